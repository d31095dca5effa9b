import multiprocessing
from concurrent.futures import BrokenExecutor, Future

import pytest

from core.files.errors import BreachplanError
from core.lab.batch import Bench
from core.lab.simulation import Simulation
from core.lab.workers import InProcess, hire
from tests.core.lab.missions import finish, stroll, subject


def simulation(games=75):
    return Simulation(subject(), games, seed=5)


@pytest.fixture(scope="module")
def expected():
    return finish(simulation()).tally


def interrupted(workers, mishap, games=75):
    study = simulation(games)
    going = study.run(Bench(workers, lots_in_hand=3))
    while not next(going):
        pass
    mishap()
    for _ in going:
        pass
    return study.tally


@pytest.mark.slow
def test_two_workers_count_as_one_does_even_if_one_of_them_is_killed(expected):
    others = set(multiprocessing.active_children())
    with hire(2) as workers:
        assert finish(simulation(), workers).tally == expected
        ours = set(multiprocessing.active_children()) - others
        assert len(ours) == 2
        assert interrupted(workers, next(iter(ours)).kill) == expected
        assert not ours & set(multiprocessing.active_children())


@pytest.mark.slow
def test_a_dask_cluster_counts_as_one_worker_does_even_if_one_of_its_own_is_killed(expected, monkeypatch):
    from distributed import LocalCluster

    private = {"host": "127.0.0.1", "dashboard_address": None}
    quiet = {"dashboard": False, "dashboard_address": "127.0.0.1:0"}
    with (
        LocalCluster(n_workers=2, threads_per_worker=1, scheduler_kwargs=quiet, **private) as cluster,
        hire(scheduler=cluster.scheduler_address) as workers,
    ):
        assert finish(simulation(), workers).tally == expected
        (victim,) = (child for child in multiprocessing.active_children() if child.pid == cluster.workers[0].pid)
        assert interrupted(workers, victim.kill) == expected
        monkeypatch.setattr("core.lab.workers._CONNECTING_SECONDS", 0.3)
        with pytest.raises(BreachplanError, match="has no workers"):
            interrupted(workers, lambda: cluster.scale(0), games=100_000)


class Doomed(InProcess):
    """Dies of any lot that holds one of the seeds."""

    deaths = (BrokenExecutor,)

    def __init__(self, seeds):
        self._seeds = set(seeds)

    def submit(self, lot):
        if self._seeds.isdisjoint(lot.seeds):
            return super().submit(lot)
        (future := Future()).set_exception(BrokenExecutor())
        return future


def test_a_game_that_kills_its_worker_every_time_is_one_error():
    tally = finish(Simulation(subject(stroll()), 20), Doomed([13])).tally
    assert (tally.rate.count, list(tally.faults)) == (19, [13])


def test_it_gives_up_if_every_worker_dies():
    with pytest.raises(BreachplanError, match="keep dying"):
        finish(Simulation(subject(stroll()), 1000), Doomed(range(1000)))
