"""Plays seeded games of one dice ruleset on random missions, checking each decision and the designer's changes."""

import sys
import traceback
from argparse import ArgumentParser
from collections import Counter
from functools import lru_cache
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from time import process_time

from core.board.squares import Square
from core.play.bots import bot_answer
from core.play.decisions import Chance, Decision, Pick
from core.play.game import Game
from core.play.observation import Counts
from core.rules.registry import find_ruleset
from tests.core.play.checker import check_game
from tests.dice_games import missions_of
from tests.soak.skirmishes import skirmish

GAMES_PER_MISSION = 4
"""The last of them is the scripted bot's."""
_THOROUGH_EVERY = 50
_SAVED_EVERY = 7


def soak(ruleset_id, seeds):
    """Returns the failures by seed, and how often each kind of decision and event was met."""
    failures, met = {}, Counter()
    with TemporaryDirectory() as folder:
        for seed in seeds:
            try:
                _play(ruleset_id, seed, met, Path(folder) if seed % _SAVED_EVERY == 0 else None)
            except Exception:
                failures[seed] = traceback.format_exc(limit=-5)
    return failures, met


@lru_cache(maxsize=1)
def scenario(ruleset_id, number):
    ruleset = find_ruleset(ruleset_id)
    return ruleset.prepare(skirmish(ruleset, number, missions_of(ruleset_id).random_team))


def _play(ruleset_id, seed, met, folder):
    number, place = divmod(seed, GAMES_PER_MISSION)
    bot, dice = "scripted" if place == GAMES_PER_MISSION - 1 else "random", Random(seed)

    def at_each(game):
        met["decision", game.pending.kind] += 1

    def at_sample(game):
        _ask_the_guide(game, dice)
        _meddle(game, dice, bot)

    played = scenario(ruleset_id, number)
    game = check_game(played, seed, bot, _THOROUGH_EVERY, save_in=folder, at_each=at_each, at_sample=at_sample)
    met.update(("event", event.kind) for event in game.events)
    _use_the_result(find_ruleset(ruleset_id), game)


def _ask_the_guide(game, dice):
    decision = game.pending
    presenter = game.scenario.presenter(game.view(decision.side))
    guide, pieces, floor = presenter.guide(), presenter.scene().pieces, sorted(game.scenario.board.plan.tile_at)
    guide.bands(decision)
    for piece in pieces:
        guide.why_not(decision, piece.at)
    for piece in dice.sample(pieces, min(2, len(pieces))):
        guide.reach(piece.id)
        guide.journey(piece.id, dice.choice(floor))
    guide.why_not(decision, dice.choice(floor))
    for door in game.scenario.board.layout.doors:
        guide.why_not_door(decision, door.id)
    for offer in decision.offers:
        assert offer.pick is not Pick.MODEL or set(offer.targets) <= {piece.id for piece in pieces}, offer
    if decision.actor in guide.movers(decision):
        for square in (min(band.squares) for band in guide.reach(decision.actor).bands):
            assert decision.offer_of(guide.journey(decision.actor, square).answer), f"{square} is shown but not offered"


def _meddle(game, dice, bot):
    """A designer changes a copy, which then plays on a little with its dice typed in."""
    twin = Game(game.scenario, game.history(), draws_itself=False)
    for _ in range(3):
        designer, board = twin.designer, twin.scenario.board
        if not isinstance(twin.pending, Decision) or designer.hindrance(twin.pending):
            break
        square = dice.choice(sorted(board.plan.tile_at)).name
        model = dice.choice([twin.state.acting, *twin.state.models, twin.state.acting])
        things = [(Pick.MODEL, model)] * 4 + [(Pick.SQUARE, square)]
        things += [(Pick.DOOR, door.id) for door in board.layout.doors[:1]]
        things += [(Pick.TERMINAL, terminal.id) for terminal in board.layout.terminals[:1]]
        inspection = designer.inspect(*dice.choice(things))
        controls = inspection.controls if inspection else ()
        changes = [*dice.choice(controls).interventions()] if controls else []
        change = dice.choice(changes or [designer.moving(model, Square.named(square))])
        if twin.accepts(change):
            twin.answer(change)
    for _ in range(25):
        assert not list(twin.scenario.faults(twin.state)), (list(twin.scenario.faults(twin.state)), twin.replies[-9:])
        if isinstance(pending := twin.pending, Chance):
            draw = twin.scenario.presenter(twin.view(twin.scenario.sides[0])).draw(pending)
            assert draw.title and draw.card(twin.outcome_of(pending))  # noqa: PT018
            twin.answer(twin.outcome_of(pending))
        elif pending:
            twin.answer(bot_answer(twin, bot))
    assert all(twin.scenario.tell(event).sentence for event in twin.events[len(game.events) :])


def _use_the_result(ruleset, game):
    observer, steps = ruleset.observer(game.scenario), ruleset.campaign_steps({}, ruleset.cards)
    observer.count(game, Counts())
    assert game.result(game.scenario.sides[0]) == "win" or observer.cause(game).words
    assert game.scenario.statistics(game.state, game.events).verdict
    debrief = steps.debrief(game)
    for team in game.scenario.mission.teams:
        for member, fate in zip(team.members, debrief.teams[team.id].fates, strict=True):
            assert steps.tell_fate(fate)
            assert all(0 <= fate.readings.get(gauge.id, 0) <= gauge.most for gauge in steps.gauges(member)), fate


def main():
    parser = ArgumentParser(prog="python -m tests.soak.tabletop", description=__doc__)
    parser.add_argument("ruleset")
    parser.add_argument("games", type=int, nargs="?", default=2000)
    parser.add_argument("--first-seed", type=int, default=0)
    asked, start = parser.parse_args(), process_time()
    failures, met = soak(asked.ruleset, range(asked.first_seed, asked.first_seed + asked.games))
    for failure, seed in {failure: seed for seed, failure in reversed(failures.items())}.items():
        print(f"Seed {seed} failed:\n{failure}")
    decisions = sum(times for (sort, _), times in met.items() if sort == "decision")
    told = scenario(asked.ruleset, asked.first_seed // GAMES_PER_MISSION).tellers
    unmet = [kind for kind in sorted(told) if ("event", kind) not in met and not kind.startswith("designer")]
    print(f"{asked.games:,} games and {decisions:,} decisions in {process_time() - start:.0f} s of processor time.")
    print(f"Events never met: {', '.join(unmet) or 'none'}.")
    print(f"Failing seeds: {', '.join(map(str, failures)) or 'none'}.")
    return bool(failures)


if __name__ == "__main__":
    sys.exit(main())
