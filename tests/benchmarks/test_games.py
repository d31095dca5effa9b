"""Whole games of Cold Storage, as the lab plays them: alone, beside Catanatron's, on a large board and on two cores."""

from itertools import count
from time import perf_counter, process_time

import pytest

from core.lab.batch import Bench
from core.lab.games import Lot, Variant, play_lot
from core.lab.simulation import Simulation
from core.lab.study import Subject
from core.lab.tally import Tally
from core.lab.workers import Processes, cores
from core.play.observation import Topic
from tests.benchmarks.boards import joined

GAMES, ROUNDS = 20, 20
WARM_UP = 2 * GAMES
"""Games that are left out, as they also work out the sight from each square."""


class Series:
    """Games that each have a new seed, with the lab's counts of them and the processor's time that both took."""

    def __init__(self, mission, ruleset, bot="scripted"):
        self._variants = (Variant.of(mission, ruleset, bot),)
        play_lot(Lot(self._variants, range(WARM_UP)))
        self.tally, self.seconds = Tally(), 0

    def play_round(self):
        seed, start = WARM_UP + self.tally.games, process_time()
        self.tally.add(play_lot(Lot(self._variants, range(seed, seed + GAMES))).tallies[0])
        self.seconds += process_time() - start
        assert not self.tally.errors

    @property
    def rate(self):
        return self.tally.games / self.seconds

    @property
    def turns(self):
        return sum(ending.turn * games for ending, games in self.tally.endings.items())


@pytest.mark.parametrize("bot", ["scripted", "random"])
def test_games_per_second(benchmark, ruleset, cold_storage, bot, publish):
    series = Series(cold_storage, ruleset, bot)
    benchmark.pedantic(series.play_round, rounds=ROUNDS)
    publish(
        games_per_second=series.rate,
        activations_per_second=series.tally.counts[Topic.ACTIVATIONS,] / series.seconds,
        games=series.tally.games,
        won=series.tally.ended_in("win"),
        turns_per_game=series.turns / series.tally.games,
    )


def test_beside_catanatron(benchmark, ruleset, cold_storage, publish):
    """The two take turns, so that a change in the machine's speed falls on both."""
    catan = pytest.importorskip("catanatron", reason="Catanatron is no dependency: see docs/performance.md")
    series, seeds, theirs = Series(cold_storage, ruleset), count(1), []

    def both():
        series.play_round()
        for _ in range(GAMES):
            start = process_time()
            catan.Game([catan.RandomPlayer(colour) for colour in catan.Color], seed=next(seeds)).play()
            theirs.append(process_time() - start)

    benchmark.pedantic(both, rounds=ROUNDS // 2)
    rate, their_rate = series.rate, len(theirs) / sum(theirs)
    publish(games_per_second=rate, catanatron_games_per_second=their_rate, ratio=rate / their_rate)


def test_a_turn_on_ten_times_the_squares(benchmark, ruleset, cold_storage, publish):
    """The same models begin on the same squares, but their reinforcements may come by any copy's entries."""
    ten_times = joined(cold_storage, 10).but(opposition=cold_storage.opposition)
    small, large = Series(cold_storage, ruleset), Series(ten_times, ruleset)

    def both():
        small.play_round()
        large.play_round()

    benchmark.pedantic(both, rounds=ROUNDS // 4)
    usual, costlier = (1000 * series.seconds / series.turns for series in (small, large))
    publish(ms_per_turn=usual, ms_per_turn_at_ten_times=costlier, ratio=costlier / usual)


@pytest.mark.skipif(cores() < 2, reason="It takes two cores")
def test_two_workers_beside_one(benchmark, ruleset, cold_storage, publish):
    """By the wall clock. The two take turns at the same games, and their first turn is left out, as it starts them."""
    subject, seeds, games = Subject(cold_storage, ruleset), count(), 10 * GAMES

    def both():
        seed = next(seeds)
        return [_seconds_for(Simulation(subject, games, seed), workers) for workers in (one, two)]

    with Processes(1) as one, Processes(2) as two:
        both()
        rounds = benchmark.pedantic(lambda: [both() for _ in range(ROUNDS // 2)], rounds=1)
    rate, doubled = (games * len(seconds) / sum(seconds) for seconds in zip(*rounds, strict=True))
    publish(games_per_second=rate, games_per_second_with_two=doubled, ratio=doubled / rate)


def _seconds_for(simulation, workers):
    start = perf_counter()
    for _ in simulation.run(Bench(workers)):
        pass
    assert simulation.progress == 1
    return perf_counter() - start
