"""How the dice games' scripted bots fare against the random one: `python -m tests.dice_trials`."""

from collections import Counter

from core.play.bots import play_on
from core.play.game import Game
from core.rules.registry import RULESETS
from tests.dice_games import DICE_GAMES, symmetric

_TRIAL_SEEDS = range(1_000_000, 1_000_200)
"""No bot was tuned on these."""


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
