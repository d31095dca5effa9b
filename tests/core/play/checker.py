"""What must hold at every decision of every game, in any ruleset."""

import json
from collections import Counter
from dataclasses import asdict

from core.play.bots import bot_answer
from core.play.game import Game
from core.play.saves import read_save, write_snapshot
from core.play.snapshots import Course, Snapshot
from core.rules.registry import find_ruleset

ENDLESS = 2000
"""So many decisions in one turn mean that it will never end."""


def write_save(path, game, bots=None):
    """For a game that nobody has sat down to."""
    scenario = game.scenario
    write_snapshot(path, Snapshot(scenario, Course(game.history()), scenario.mission.notes, bots or {}))


def record(game):
    """Everything about a game, as it would be saved."""
    return json.dumps([asdict(game.state), game.replies, [asdict(event) for event in game.events]], default=asdict)


def question(game):
    pending = game.pending
    return pending and (pending.side, pending.kind, pending.actor, pending.answers(), pending.about)


def reloaded(game, folder):
    write_save(folder / "copy.game.json", game)
    saved = read_save(folder / "copy.game.json", find_ruleset)
    assert not saved.notice
    return saved.game


def decisions(game, bot):
    """Pauses at each decision, and then has the bot answer it."""
    while game.pending:
        yield game.pending
        game.answer(bot_answer(game, bot))


def check_game(scenario, seed, bot="random", thorough_every=1, *, save_in=None, at_each=None, at_sample=None):
    """Plays one game and returns it. The slower checks are made at every nth decision, starting where the seed says.

    With a folder to `save_in`, it is also saved and loaded at the second of those. `at_each` and `at_sample` are given
    the game at every decision and at every nth.
    """
    game, in_turn, samples = Game.new(scenario, seed), Counter(), 0
    for number, decision in enumerate(decisions(game, bot), seed):
        _check_state(game)
        answers = decision.answers()
        assert all(offer.targets for offer in decision.offers), f"an offer has no target in {decision}"
        assert len(set(answers)) == len(answers) > 0, f"no answer, or the same one twice, in {decision}"
        in_turn[game.state.turn] += 1
        assert in_turn[game.state.turn] < ENDLESS, f"the turn never ends: {game.replies[-6:]}"
        if at_each:
            at_each(game)
        if number % thorough_every == 0:
            samples += 1
            _check_copies(game)
            _check_presentation(game)
            if at_sample:
                at_sample(game)
            if save_in and samples == 2:
                _check_save(game, save_in)
    _check_state(game)
    assert all(game.result(side) for side in scenario.sides), "the game stopped without a result"
    assert all(scenario.tell(event).sentence for event in game.events)
    for side in scenario.sides:
        _check_table(game, side)
    return game


def _check_state(game):
    faults = list(game.scenario.faults(game.state))
    assert not faults, faults


def _check_save(game, folder):
    loaded = reloaded(game, folder)
    assert (question(loaded), record(loaded)) == (question(game), record(game)), "a loaded game differs"


def _check_copies(game):
    twin = game.clone()
    assert (question(twin), twin.state) == (question(game), game.state), "a clone differs"
    before = game.state.copy()
    for offer in game.pending.offers:
        for answer in dict.fromkeys([offer.answers()[0], offer.answers()[-1]]):
            twin = game.clone()
            twin.answer(answer)
            _check_state(twin)
    assert game.state == before, "playing a clone changed the original"


def _check_presentation(game):
    decision = game.pending
    presenter = game.scenario.presenter(game.view(decision.side))
    prompt = presenter.prompt(decision)
    assert {prompt.usual, prompt.unprompted} <= {None, *decision.answers()}
    assert all(presenter.preview(decision, offer.answers()[-1]).label for offer in decision.offers)
    _check_table(game, decision.side)


def _check_table(game, side):
    presenter = game.scenario.presenter(game.view(side))
    assert presenter.status().dashboards or game.state.turn == 0
    assert all(piece.at in game.scenario.board.plan for piece in presenter.scene().pieces)
