"""How far it is, in inches of movement, from some cells to all the others."""

from collections import defaultdict
from sys import maxsize

from core.board.bits import Cell, Cells, shifted
from core.board.gaits import Footing, Way


class Flood:
    """A ring for each half inch, flooded only as far as it is asked for.

    A large board can have many thousands of rings, so what is kept is one set for each binary digit of the cost.
    """

    __slots__ = ("_ahead", "_blocked", "_digits", "_footing", "_onward", "_reached", "_spent")

    def __init__(self, footing: Footing, origin: Cells, blocked: Cells = 0, stops: Cells = 0) -> None:
        """Nothing enters what is `blocked`, and nothing that enters one of the `stops` goes on."""
        self._footing = footing
        self._blocked = blocked & ~origin
        self._onward = ~stops | origin
        self._ahead: defaultdict[int, Cells] = defaultdict(int, {0: origin})
        """By cost, where steps lead that have been taken already."""
        self._reached, self._spent = 0, -1
        """All that costs no more than this has been reached."""
        self._digits: list[Cells] = []
        """The nth holds the cells whose cost has bit n set."""

    def within(self, inches: int) -> Cells:
        """Without a fall."""
        halves = 2 * inches + 1
        if halves > self._spent:
            self._flood(halves, 0)
        return self._costing_up_to(halves)

    def falls(self, inches: int) -> Cells:
        """The cells that a move of this length reaches only by ending in a fall."""
        safe, landings = self.within(inches), 0
        for cost, offset, cells in self._footing.falls:
            if edge := cells & safe:
                landings |= shifted(self._costing_up_to(2 * inches + 1 - cost) & self._onward & edge, offset)
        return landings and landings & ~safe & ~self._blocked

    def cost(self, cells: Cells) -> int | None:
        """Of the nearest of these, without a fall. None if there is no way to any."""
        halves, nearest = self._cheapest(cells)
        return halves // 2 if nearest else None

    def nearest(self, cells: Cells) -> Cells:
        return self._cheapest(cells)[1]

    def route_to(self, cell: Cell, inches: int) -> list[Cell]:
        """From the origin, to a cell that a move of this length reaches. It takes a fall only if it must."""
        route = [cell]
        if not self.within(inches) >> cell & 1:
            route.append(self._before(cell, 2 * inches + 1, self._footing.falls))
        while halves := self._cheapest(1 << route[-1])[0]:
            route.append(self._before(route[-1], halves, self._footing.steps))
        return route[::-1]

    def _before(self, cell: Cell, halves: int, ways: tuple[Way, ...]) -> Cell:
        for cost, offset, cells in ways:
            start = cell >= offset and 1 << cell - offset & cells & self._onward
            if start and start & self._costing_up_to(halves - cost):
                return cell - offset
        raise ValueError(f"no step leads to cell {cell}")

    def _costing_up_to(self, halves: int) -> Cells:
        """Of those that have been reached."""
        if not 0 <= halves < self._spent:
            return self._reached if halves >= 0 else 0
        dearer = 0
        for cells in self._digits:
            dearer = dearer & cells if halves & 1 else dearer | cells
            halves >>= 1
        return self._reached ^ dearer

    def _cheapest(self, cells: Cells) -> tuple[int, Cells]:
        """The least that any of these costs, and those that cost it."""
        if not cells & self._reached:
            self._flood(maxsize, cells)
        halves, cells = 0, cells & self._reached
        for digit in reversed(self._digits):
            dearer = cells & digit
            halves += halves
            if dearer == cells:
                halves += 1
            else:
                cells ^= dearer
        return halves, cells

    def _flood(self, most: int, sought: Cells) -> None:
        """Out to that many half inches, or until it meets a cell that is sought."""
        ahead, digits, steps = self._ahead, self._digits, self._footing.steps
        free = ~(self._blocked | self._reached)
        while ahead and self._spent < most:
            spent = self._spent = self._spent + 1
            if spent >> len(digits):
                digits.append(0)
            if not (ring := ahead.pop(spent, 0) & free):
                continue
            free ^= ring
            self._reached |= ring
            for place in range(len(digits)):
                if spent >> place & 1:
                    digits[place] |= ring
            if onward := ring & self._onward:
                for cost, offset, cells in steps:
                    if cells := cells & onward:
                        ahead[spent + cost] |= cells << offset if offset > 0 else cells >> -offset
            if ring & sought:
                return
