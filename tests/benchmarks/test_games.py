"""Whole games of Cold Storage on one core: by themselves, beside Catanatron's, and on ten times the squares."""

from itertools import count
from time import process_time

import pytest

from core.play.bots import play_on
from core.play.game import Game
from tests.benchmarks.boards import joined

GAMES, ROUNDS = 20, 20
WARM_UP = 2
"""Rounds that are left out, as they also work out the sight from each square."""


class Series:
    """Games that each have a new seed, and the processor's time that they took."""

    def __init__(self, scenario, bot="scripted"):
        self._scenario, self._seats, self._seeds = scenario, {"crew": bot}, count()
        for _ in range(WARM_UP * GAMES):
            self._play()
        self.seconds = self.games = self.wins = self.turns = self.activations = 0

    def play_round(self):
        for _ in range(GAMES):
            start = process_time()
            game = self._play()
            self.seconds += process_time() - start
            self.games += 1
            self.wins += game.result("crew") == "win"
            self.turns += game.state.turn
            self.activations += _activations(game.events)

    def _play(self):
        game = Game.new(self._scenario, next(self._seeds), keeps_history=False)
        play_on(game, self._seats)
        assert game.over
        return game


def _activations(events):
    """A character's is one event. An OPFOR model explains each of its plans, so it is counted once a turn."""
    turn, characters, opfor = 0, 0, set()
    for event in events:
        turn += event.kind == "turn"
        characters += event.kind == "activate"
        if event.kind == "opfor" and event.facts["plan"] != "doorway":
            opfor.add((turn, event.facts["model"]))
    return characters + len(opfor)


@pytest.mark.parametrize("bot", ["scripted", "random"])
def test_games_per_second(benchmark, ruleset, cold_storage, bot, publish):
    series = Series(ruleset.prepare(cold_storage), bot)
    benchmark.pedantic(series.play_round, rounds=ROUNDS)
    publish(
        games_per_second=series.games / series.seconds,
        activations_per_second=series.activations / series.seconds,
        games=series.games,
        won=series.wins,
        turns_per_game=series.turns / series.games,
    )


def test_beside_catanatron(benchmark, ruleset, cold_storage, publish):
    """The two take turns, so that a change in the machine's speed falls on both."""
    catan = pytest.importorskip("catanatron", reason="Catanatron is no dependency: see docs/performance.md")
    series, seeds, theirs = Series(ruleset.prepare(cold_storage)), count(1), []

    def both():
        series.play_round()
        for _ in range(GAMES):
            start = process_time()
            catan.Game([catan.RandomPlayer(colour) for colour in catan.Color], seed=next(seeds)).play()
            theirs.append(process_time() - start)

    benchmark.pedantic(both, rounds=ROUNDS // 2)
    rate, their_rate = series.games / series.seconds, len(theirs) / sum(theirs)
    publish(games_per_second=rate, catanatron_games_per_second=their_rate, ratio=rate / their_rate)


def test_a_turn_on_ten_times_the_squares(benchmark, ruleset, cold_storage, publish):
    """The same models begin on the same squares, but their reinforcements may come by any copy's entries."""
    ten_times = joined(cold_storage, 10).but(opposition=cold_storage.opposition)
    small, large = Series(ruleset.prepare(cold_storage)), Series(ruleset.prepare(ten_times))

    def both():
        small.play_round()
        large.play_round()

    benchmark.pedantic(both, rounds=ROUNDS // 4)
    usual, costlier = (1000 * series.seconds / series.turns for series in (small, large))
    publish(ms_per_turn=usual, ms_per_turn_at_ten_times=costlier, ratio=costlier / usual)
