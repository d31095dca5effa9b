"""Who plays the games: this process, others on this computer, or a Dask cluster."""

import gc
import multiprocessing
import os
import signal
from abc import ABC, abstractmethod
from collections.abc import Iterator
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor
from contextlib import contextmanager, suppress
from threading import Thread, current_thread, main_thread
from types import TracebackType
from typing import Self

from core.files.errors import BreachplanError
from core.lab.games import Lot, Yield, play_lot

MOST_WORKERS = 61
"""Windows can wait for no more."""
_CONNECTING_SECONDS = 10


class Workers(ABC):
    size: int
    """How many lots they play at once."""
    deaths: tuple[type[BaseException], ...] = ()
    """What a lot's future raises if its worker has died."""

    @abstractmethod
    def submit(self, lot: Lot) -> Future[Yield]: ...

    @abstractmethod
    def close(self) -> None: ...

    def check(self) -> None:  # noqa: B027
        """Raises `BreachplanError` if waiting for them is in vain."""

    def __enter__(self) -> Self:
        return self

    def __exit__(self, kind: type[BaseException] | None, error: BaseException | None, _: TracebackType | None) -> None:
        self.close()


def cores() -> int:
    usable = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return min(usable or 1, MOST_WORKERS)


def hire(count: int | None = None, scheduler: str | None = None) -> Workers:
    """By default, one for each core."""
    count = count or cores()
    return Cluster(scheduler) if scheduler else InProcess() if count == 1 else Processes(count)


class InProcess(Workers):
    size = 0
    """It has no use for lots in hand."""

    def submit(self, lot: Lot) -> Future[Yield]:
        future: Future[Yield] = Future()
        future.set_result(play_lot(lot))
        return future

    def close(self) -> None:
        """It holds nothing."""


class Processes(Workers):
    """They start when they are first needed, and again if one dies, which breaks the whole pool."""

    deaths = (BrokenExecutor,)

    def __init__(self, count: int, *, polite: bool = False) -> None:
        """`polite` ones give way to a window."""
        self.size, self._polite = count, polite
        self._pool: ProcessPoolExecutor | None = None

    def submit(self, lot: Lot) -> Future[Yield]:
        """If not even a new pool will take it, it fails as if its worker had died."""
        for _ in range(2):
            # A pool that breaks while it is starting a worker fails in whatever that was using, such as a closed pipe.
            with _deaf_to_ctrl_c(), suppress(OSError, RuntimeError, ValueError):
                self._pool = self._pool or self._new_pool()
                return self._pool.submit(play_lot, lot)
            if self._pool:
                self._pool.shutdown()
            self._pool = None
        failed: Future[Yield] = Future()
        failed.set_exception(BrokenExecutor())
        return failed

    def _new_pool(self) -> ProcessPoolExecutor:
        # A forked child would inherit the locks of Qt's threads.
        context = multiprocessing.get_context("spawn")
        return ProcessPoolExecutor(self.size, context, initializer=_settle_in, initargs=(self._polite,))

    def close(self) -> None:
        if self._pool:
            self._pool.shutdown(cancel_futures=True)
        self._pool = None


class Cluster(Workers):
    """Dask itself plays a dead worker's lots again, and gives up on one that has killed several."""

    def __init__(self, address: str) -> None:
        try:
            from distributed import Client, KilledWorker
        except ImportError:
            raise BreachplanError("--scheduler needs Dask. Install Breachplan with its “cluster” extra.") from None
        try:
            self._client = Client(address, timeout=_CONNECTING_SECONDS, set_as_default=False)
        except (OSError, ValueError) as error:
            raise BreachplanError(f"{address}: no Dask scheduler answers there. {error}") from None
        self._address = address
        try:
            self.check()
        except BreachplanError:
            self._client.close()
            raise
        self._executor, self.deaths = self._client.get_executor(pure=False), (KilledWorker,)
        self.size = sum(self._client.nthreads().values())

    def submit(self, lot: Lot) -> Future[Yield]:
        future: Future[Yield] = self._executor.submit(play_lot, lot)
        return future

    def check(self) -> None:
        try:
            self._client.wait_for_workers(1, timeout=_CONNECTING_SECONDS)
        except (OSError, TimeoutError):
            raise BreachplanError(f"{self._address}: the scheduler has no workers.") from None

    def close(self) -> None:
        self._executor.shutdown(wait=False)
        self._client.close()


@contextmanager
def _deaf_to_ctrl_c() -> Iterator[None]:
    """A worker that is started meanwhile inherits this, and so cannot be killed by one while it imports."""
    if current_thread() is not main_thread():
        yield
        return
    handler = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, handler)


def _settle_in(polite: bool) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # What Ctrl+C means is for the parent to say.
    if polite and hasattr(os, "nice"):
        os.nice(10)
    gc.freeze()
    gc.set_threshold(20_000)
    Thread(target=_leave_with_the_parent, daemon=True).start()


def _leave_with_the_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
