"""What must hold at every decision of every game, in any ruleset."""

import json
from dataclasses import asdict

from core.play.bots import bot_answer
from core.play.game import Game
from core.play.saves import read_save, write_save
from core.rules.registry import find_ruleset


def record(game):
    """Everything about a game, as it would be saved."""
    return json.dumps([asdict(game.state), game.replies, [asdict(event) for event in game.events]])


def question(game):
    pending = game.pending
    return pending and (pending.side, pending.kind, pending.actor, pending.answers(), pending.about)


def reloaded(game, folder):
    write_save(folder / "copy.game.json", game)
    return read_save(folder / "copy.game.json", find_ruleset).game


def decisions(game, bot):
    """Pauses at each decision, and then has the bot answer it."""
    while game.pending:
        yield game.pending
        game.answer(bot_answer(game, bot))


def check_game(scenario, seed, bot="random", thorough_every=1):
    """Plays one game and returns it. The slower checks are made at every nth decision."""
    game = Game.new(scenario, seed)
    for number, decision in enumerate(decisions(game, bot)):
        assert list(scenario.faults(game.state)) == []
        answers = decision.answers()
        assert len(set(answers)) == len(answers) > 1
        if number % thorough_every == 0:
            _check_copies(game)
            _check_presentation(game)
    assert list(scenario.faults(game.state)) == []
    assert all(game.result(side) for side in scenario.sides)
    assert all(scenario.tell(event).sentence for event in game.events)
    return game


def _check_copies(game):
    assert (question(game.clone()), game.clone().state) == (question(game), game.state)
    before = game.state.copy()
    for offer in game.pending.offers:
        for answer in dict.fromkeys([offer.answers()[0], offer.answers()[-1]]):
            twin = game.clone()
            twin.answer(answer)
            assert list(game.scenario.faults(twin.state)) == []
    assert game.state == before


def _check_presentation(game):
    decision = game.pending
    presenter = game.scenario.presenter(game.view(decision.side))
    prompt = presenter.prompt(decision)
    assert prompt.usual in (None, *decision.answers())
    assert presenter.status().dashboards
    assert all(piece.at in game.scenario.board.plan for piece in presenter.scene().pieces)
    assert all(presenter.preview(decision, offer.answers()[-1]).label for offer in decision.offers)
