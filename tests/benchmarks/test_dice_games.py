"""Whole games of each dice ruleset's shipped missions, as the lab plays them."""

import pytest

from core.mission.file import read_mission, shipped_missions
from core.play.observation import Topic
from core.rules.registry import find_ruleset
from tests.benchmarks.test_games import ROUNDS, Series
from tests.dice_games import DICE_GAMES

MISSIONS = [path for game in DICE_GAMES for path in shipped_missions(game)]


@pytest.mark.parametrize("path", MISSIONS, ids=lambda path: f"{path.parent.name}/{path.name.partition('.')[0]}")
def test_scripted_games_per_second(benchmark, path, publish):
    mission = read_mission(path)
    series = Series(mission, find_ruleset(mission.ruleset))
    benchmark.pedantic(series.play_round, rounds=ROUNDS)
    publish(
        games_per_second=series.rate,
        activations_per_game=series.tally.counts[Topic.ACTIVATIONS,] / series.tally.games,
        games=series.tally.games,
        **{result: series.tally.ended_in(result) for result in ("win", "draw", "loss")},
    )
