"""How far it is, in inches of movement, from some cells to all the others."""

from bisect import bisect_left
from collections import defaultdict
from itertools import count

from core.board.bits import Cell, Cells, shifted
from core.board.gaits import Footing, Way


class Flood:
    """A ring for each half inch, flooded only as far as it is asked for."""

    __slots__ = ("_ahead", "_footing", "_free", "_onward", "_within")

    def __init__(self, footing: Footing, origin: Cells, blocked: Cells = 0, stops: Cells = 0) -> None:
        """Nothing enters what is `blocked`, and nothing that enters one of the `stops` goes on."""
        self._footing = footing
        self._free = ~blocked | origin
        """What may yet be entered."""
        self._onward = ~stops | origin
        self._ahead: defaultdict[int, Cells] = defaultdict(int, {0: origin})
        """By cost, where steps lead that have been taken already."""
        self._within: list[Cells] = []
        """Each ring together with those inside it."""

    def within(self, inches: int) -> Cells:
        """Without a fall."""
        halves = 2 * inches + 1
        if halves >= len(self._within):
            self._flood(halves, 0)
        return self._within[min(halves, len(self._within) - 1)]

    def falls(self, inches: int) -> Cells:
        """The cells that a move of this length reaches only by ending in a fall."""
        safe, landings = self.within(inches), 0
        for cost, offset, cells in self._footing.falls:
            landings |= shifted(self._reached(2 * inches + 1 - cost) & self._onward & cells, offset)
        return landings and landings & ~safe & (self._free | self._within[-1])

    def cost(self, cells: Cells) -> int | None:
        """Of the nearest of these, without a fall. None if there is no way to any."""
        halves = self._halves(cells)
        return None if halves is None else halves // 2

    def nearest(self, cells: Cells) -> Cells:
        halves = self._halves(cells)
        return 0 if halves is None else self._within[halves] & cells

    def route_to(self, cell: Cell, inches: int) -> list[Cell]:
        """From the origin, to a cell that a move of this length reaches. It takes a fall only if it must."""
        route = [cell]
        if not self.within(inches) >> cell & 1:
            route.append(self._before(cell, 2 * inches + 1, self._footing.falls))
        while halves := self._halves(1 << route[-1]):
            route.append(self._before(route[-1], halves, self._footing.steps))
        return route[::-1]

    def _before(self, cell: Cell, halves: int, ways: tuple[Way, ...]) -> Cell:
        for cost, offset, cells in ways:
            if cell >= offset and (self._reached(halves - cost) & cells & self._onward) >> cell - offset & 1:
                return cell - offset
        raise ValueError(f"no step leads to cell {cell}")

    def _reached(self, halves: int) -> Cells:
        return self._within[min(halves, len(self._within) - 1)] if halves >= 0 else 0

    def _halves(self, cells: Cells) -> int | None:
        within = self._within
        if not (within and within[-1] & cells):
            self._flood(None, cells)
        return bisect_left(within, 1, key=cells.__and__) if within[-1] & cells else None

    def _flood(self, most: int | None, sought: Cells) -> None:
        """Out to that many half inches, or until it meets a cell that is sought."""
        within, ahead, steps = self._within, self._ahead, self._footing.steps
        reached = within[-1] if within else 0
        for spent in count(len(within)) if most is None else range(len(within), most + 1):
            if not ahead:
                return
            ring = ahead.pop(spent, 0) & self._free
            within.append(reached := reached | ring)
            self._free ^= ring
            if onward := ring & self._onward:
                for cost, offset, cells in steps:
                    if cells := cells & onward:
                        ahead[spent + cost] |= cells << offset if offset > 0 else cells >> -offset
            if ring & sought:
                return
