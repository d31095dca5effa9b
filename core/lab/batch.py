"""Plays variants on a run of seeds, and adds the lots up in order, so that the workers make no difference."""

from collections import deque
from collections.abc import Callable, Generator, Iterator, Sequence
from concurrent.futures import Future, wait
from dataclasses import dataclass, replace
from time import perf_counter
from typing import TypeAlias

from core.files.errors import BreachplanError
from core.lab.games import Lot, Variant, Yield
from core.lab.workers import Workers

Going: TypeAlias = Generator[bool, None, None]
"""Yields True when there is news, and False when there is only waiting to do. Closing it keeps what is in."""

_GAMES_TO_A_LOT, _SLOW_BOTS = 10, ("search",)
_DEATHS_ALLOWED = 2
_KILLERS_ALLOWED = 5


@dataclass(frozen=True)
class Bench:
    workers: Workers
    patience: float = 0.2
    """For how many seconds a step may wait. A window has none."""
    lots_in_hand: int | None = None
    """By default, enough to keep every worker busy."""


class Batch:
    def __init__(
        self, variants: Sequence[Variant], seeds: range, enough: Callable[["Batch"], bool] | None = None
    ) -> None:
        self.variants, self.seeds, self._enough = tuple(variants), seeds, enough
        self.total = Yield.of_nothing(len(variants))
        self.played = 0
        """How many of the seeds are in."""
        self.seconds = 0.0
        """From the start of the first game, so without the workers' own start."""
        self._killers = 0

    def run(self, bench: Bench) -> Going:
        lots, in_hand = self._lots(), deque[tuple[Lot, Future[Yield]]]()
        began: float | None = None
        try:
            while True:
                while len(in_hand) < (bench.lots_in_hand or 3 * bench.workers.size or 1) and (lot := next(lots, None)):
                    in_hand.append((lot, bench.workers.submit(lot)))
                if not in_hand:
                    return
                lot, future = in_hand[0]
                harvest = yield from self._harvest(lot, future, bench)
                in_hand.popleft()
                began = began or perf_counter() - harvest.seconds
                self.total.add(harvest)
                self.played, self.seconds = self.played + len(lot.seeds), perf_counter() - began
                yield True
                if all(tally.refusal for tally in self.total.tallies) or (self._enough and self._enough(self)):
                    return
        finally:
            for _, future in in_hand:
                future.cancel()

    def _lots(self) -> Iterator[Lot]:
        slow = any(bot in _SLOW_BOTS for each in self.variants for bot in (each.bot, each.rival_bot))
        size = 1 if slow else max(1, _GAMES_TO_A_LOT // len(self.variants))
        return (Lot(self.variants, self.seeds[start : start + size]) for start in range(0, len(self.seeds), size))

    def _harvest(self, lot: Lot, future: Future[Yield], bench: Bench) -> Generator[bool, None, Yield]:
        """A lot whose worker dies is played again. If that keeps happening, the game to blame is an error."""
        for attempt in range(_DEATHS_ALLOWED + 1):
            future = bench.workers.submit(lot) if attempt else future
            while not wait([future], bench.patience).done:
                bench.workers.check()
                yield False
            try:
                return future.result()
            except bench.workers.deaths:
                continue
            except Exception as error:  # No game's own fault gets this far.
                raise BreachplanError(f"A worker could not play: {type(error).__name__}: {error}") from error
        harvest = Yield.of_nothing(len(lot.variants))
        if len(lot.seeds) > 1:
            for seed in lot.seeds:
                single = replace(lot, seeds=range(seed, seed + 1))
                harvest.add((yield from self._harvest(single, bench.workers.submit(single), bench)))
            return harvest
        self._killers += 1
        if self._killers > _KILLERS_ALLOWED:
            raise BreachplanError("The workers keep dying, so no more games are played. Memory may be short.")
        for tally in harvest.tallies:
            tally.note_error(lot.seeds[0], "Its worker died each time that it was played.")
        return harvest
