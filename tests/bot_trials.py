"""Measures the bots, in one process: `python -m tests.bot_trials [TRIAL]...`. Every figure is a bot's win rate.

The missions in `lab_missions` were written after the bots and the cards were settled, so neither was fitted to them.
Each needs a terminal, and its turn limit was set by a pilot on seeds 0 to 59 so that it is neither easy nor hopeless.
"""

import argparse
from collections import Counter
from pathlib import Path

from core.lab.breakdown import first_mover
from core.lab.games import Lot, Variant, play_lot
from core.lab.rates import Difference, Rate
from core.mission.file import read_mission, shipped_missions, tutorial
from core.play.bots import play_on
from core.play.game import Game
from core.rules.registry import find_ruleset
from tests.core.rules.human_interface.unopposed import GOALS, unopposed

LAB_MISSIONS = sorted(Path(__file__).with_name("lab_missions").glob("*.mission.json"))
FIRST_SEED = 20_000
"""Well past any that the bots were tried on while they were being written."""


def more_opposition(mission):
    first, *rest = mission.opposition
    return mission.but(opposition=(first.but(count=first.total + 2), *rest))


def stronger_terminals(mission):
    terminals = tuple(each.but(strength=each.strength + 1) for each in mission.board.terminals)
    return mission.but(board=mission.board.but(terminals=terminals))


def fewer_turns(mission):
    return mission.but(turn_limit=mission.turn_limit * 2 // 3)


HARDER = (more_opposition, stronger_terminals, fewer_turns)


def wins(mission, bot, games):
    """For each seed, whether the first team won. Any other team is played by the scripted bot."""
    scenario, won = find_ruleset(mission.ruleset).prepare(mission), []
    for seed in range(FIRST_SEED, FIRST_SEED + games):
        game = Game.new(scenario, seed)
        play_on(game, dict.fromkeys(scenario.sides, "scripted") | {scenario.sides[0]: bot})
        won.append(game.result(scenario.sides[0]) == "win")
    return won


def rate(won):
    return f"{sum(won) / len(won):.1%} of {len(won)}"


def against(won, before):
    change = Difference.of_pairs(Counter(zip(before, won, strict=True)))
    return f"{rate(won)} (+{change.gained} −{change.lost}, p = {change.p:.2g})"


def shipped(games=500):
    for mission in (read_mission(path) for path in shipped_missions("human-interface") if path != tutorial()):
        yield f"{mission.title}: " + ", ".join(f"{b} {rate(wins(mission, b, games))}" for b in ("scripted", "random"))


def share(count, of):
    return "{:.1%} ({:.1%} to {:.1%})".format(count / max(of, 1), *Rate(count, of).interval)


def skirmishes(games=2000):
    """Scripted against scripted. A seat's share of the decided games is never less than its share of all."""
    rules = find_ruleset("human-interface")
    for mission in (each for each in map(read_mission, shipped_missions(rules.id)) if each.mode == "skirmish"):
        (tally,) = play_lot(Lot((Variant.of(mission, rules),), range(FIRST_SEED, FIRST_SEED + games))).tallies
        seats, opener = (tally.ended_in("win"), tally.ended_in("loss")), first_mover(tally)
        yield f"{mission.title}: {tally.games} games, {tally.ended_in('draw')} drawn, {tally.errors} errors"
        for team, won in zip(mission.teams, seats, strict=True):
            yield f"  {team.title}: {share(won, tally.games)} of all, {share(won, sum(seats))} of those decided"
        yield f"  whoever activates first: {share(opener.count, opener.of)} of those decided"


def objectives(games=100):
    for kind in GOALS:
        yield f"Unopposed, {kind}: {rate(wins(unopposed(kind), 'scripted', games))}"


def harder(games=150):
    for mission in map(read_mission, LAB_MISSIONS):
        before = wins(mission, "scripted", games)
        yield f"{mission.title}: {rate(before)}"
        for change in HARDER:
            yield f"  {change.__name__.replace('_', ' ')}: {against(wins(change(mission), 'scripted', games), before)}"


def search(games=200):
    searched, scripted = [], []
    for mission in map(read_mission, LAB_MISSIONS):
        before, won = wins(mission, "scripted", games), wins(mission, "search", games)
        searched, scripted = searched + won, scripted + before
        yield f"{mission.title}: scripted {rate(before)}, search {against(won, before)}"
    yield f"In all: scripted {rate(scripted)}, search {against(searched, scripted)}"


TRIALS = {trial.__name__: trial for trial in (shipped, skirmishes, objectives, harder, search)}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("trials", nargs="*", metavar="|".join(TRIALS), help="by default, all")
    parser.add_argument("--games", type=int, help="for each figure")
    given = parser.parse_args()
    if unknown := set(given.trials) - set(TRIALS):
        parser.error(f"there is no trial called {min(unknown)}")
    for name in given.trials or TRIALS:
        for line in TRIALS[name](*filter(None, [given.games])):
            print(line, flush=True)
