"""Whole games a second on Cold Storage, on one core."""

from itertools import count

import pytest

from core.play.bots import play_on
from core.play.game import Game

GAMES = 20


@pytest.mark.parametrize("bot", ["scripted", "random"])
def test_games_per_second(benchmark, ruleset, cold_storage, bot, capsys):
    """Every game has a new seed. The first round is left out, as it also works out the sight from each square."""
    scenario, seeds, results = ruleset.prepare(cold_storage), count(), []

    def batch():
        for _ in range(GAMES):
            game = Game.new(scenario, next(seeds))
            play_on(game, {"crew": bot})
            results.append((game.result("crew"), game.state.turn))

    benchmark.pedantic(batch, rounds=20, warmup_rounds=1)
    assert all(result for result, _ in results)
    wins, turns = sum(result == "win" for result, _ in results), sum(turn for _, turn in results)
    benchmark.extra_info["games_per_second"] = rate = GAMES / benchmark.stats["median"]
    with capsys.disabled():
        print(
            f"\n{bot}: {rate:.1f} games/s; won {wins} of {len(results)}, in {turns / len(results):.1f} turns on average"
        )
