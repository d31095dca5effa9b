"""The dice games, and how their bots fare. Run it for the figures in docs/performance.md."""

from collections import Counter
from importlib import import_module

from core.mission.file import read_mission, shipped_missions
from core.play.bots import play_on
from core.play.game import Game
from core.play.tabletop.ruleset import TabletopRuleset
from core.rules.registry import RULESETS

DICE_GAMES = [name for name, ruleset in RULESETS.items() if isinstance(ruleset, TabletopRuleset)]
_TRIAL_SEEDS = range(1_000_000, 1_000_200)
"""No bot was tuned on these."""


def missions_of(game):
    """The module with its `random_team` and the name of its `SYMMETRIC` mission."""
    return import_module(f"tests.core.rules.{game.replace('-', '_')}.missions")


def symmetric(game):
    return read_mission(next(path for path in shipped_missions(game) if path.name == missions_of(game).SYMMETRIC))


def against_random(scenario, side, seeds):
    """How the scripted bot's games ended, from that seat."""
    results = Counter()
    for seed in seeds:
        game = Game.new(scenario, seed, keeps_history=False)
        play_on(game, dict.fromkeys(scenario.sides, "random") | {side: "scripted"})
        results[game.result(side)] += 1
    return results


if __name__ == "__main__":
    for name in DICE_GAMES:
        played = RULESETS[name].prepare(symmetric(name))
        for seat in played.sides:
            print(name, played.mission.title, seat, dict(against_random(played, seat, _TRIAL_SEEDS)), sep=": ")
