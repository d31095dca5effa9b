"""Ledgers as points to be plotted."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from campaign.ledger import Entry, Kind

Numbers = NDArray[np.float64]


@dataclass(frozen=True)
class Series:
    entries: Sequence[Entry]
    x: Numbers
    y: Numbers

    def nearest(self, x: float) -> int:
        """The place of the entry that is closest. Of several made at one time, the last."""
        distances = np.abs(self.x - x)[::-1]
        return len(distances) - 1 - int(distances.argmin())

    def balance_at(self, x: float) -> int | None:
        """None before the team was founded."""
        reached = int(np.searchsorted(self.x, x, side="right"))
        return self.entries[reached - 1].balance if reached else None

    def steps(self, start: float, end: float, pixels: int) -> tuple[Numbers, Numbers]:
        """The corners of its line from `start` to `end`. Entries that share a pixel give only their extremes."""
        first, last = np.searchsorted(self.x, (start, end), side="right")
        x, y = self.x[max(first - 1, 0) : last], self.y[max(first - 1, 0) : last]
        if len(x) > pixels:
            columns = ((x - start) / (end - start) * pixels).astype(int)
            starts = np.flatnonzero(np.diff(columns, prepend=columns[0] - 1))
            closing = y[np.append(starts[1:], len(y)) - 1]
            extremes = np.minimum.reduceat(y, starts), np.maximum.reduceat(y, starts), closing
            x, y = np.repeat(x[starts], len(extremes)), np.column_stack(extremes).ravel()
        return np.repeat(np.append(x, end), 2)[1:-1], np.repeat(y, 2)


def series_of(ledgers: Sequence[Sequence[Entry]], *, by_date: bool) -> list[Series]:
    """Of the entries that change the funds, and the games. Unless `by_date`, they stand evenly, in their order."""
    marked = (Kind.FUNDING, Kind.GAME)
    plotted = [[entry for entry in ledger if entry.amount or entry.kind in marked] for ledger in ledgers]
    if by_date:
        # A clock may be put back, and a line may not.
        places = [np.maximum.accumulate([entry.time.timestamp() for entry in entries]) for entries in plotted]
    else:
        ids = [np.array([entry.id for entry in entries]) for entries in plotted]
        order = np.sort(np.concatenate(ids))
        places = [np.searchsorted(order, each).astype(float) for each in ids]
    return [
        Series(entries, x, np.array([entry.balance for entry in entries], dtype=float))
        for entries, x in zip(plotted, places, strict=True)
    ]
