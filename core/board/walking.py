"""Steps as bitsets: a whole frontier moves one step in a few shifts."""

import sys
from bisect import bisect_left

from core.board.bits import Cell, Cells


class Stepper:
    """The steps that one setting of the doors allows. Each mask holds the cells from which that step can be made."""

    __slots__ = ("directions", "east", "floor", "south", "south_east", "south_west", "stride")

    def __init__(
        self, stride: int, floor: Cells, east: Cells, south: Cells, south_east: Cells, south_west: Cells
    ) -> None:
        self.stride, self.floor = stride, floor
        self.east, self.south, self.south_east, self.south_west = east, south, south_east, south_west
        forward = (1, east), (stride, south), (stride + 1, south_east), (stride - 1, south_west)
        self.directions = [way for offset, mask in forward for way in ((offset, mask), (-offset, mask << offset))]
        """Each offset with the cells from which it can be stepped. The four straight ones are first."""

    def step_into(self, cell: Cell, cells: Cells) -> Cell:
        """One of `cells` that is a step from `cell`: a straight step if there is one, so that routes do not weave."""
        here = 1 << cell
        for offset, mask in self.directions:
            if mask & here and cells >> (cell + offset) & 1:
                return cell + offset
        raise ValueError(f"no step leads from cell {cell} into those cells")

    def spread(self, cells: Cells) -> Cells:
        """Every cell that is one step from any of these."""
        down = self.stride
        return (
            (cells & self.east) << 1
            | (cells >> 1) & self.east
            | (cells & self.south) << down
            | (cells >> down) & self.south
            | (cells & self.south_east) << (down + 1)
            | (cells >> (down + 1)) & self.south_east
            | (cells & self.south_west) << (down - 1)
            | (cells >> (down - 1)) & self.south_west
        )


class Field:
    """Distances in steps from a set of cells, as rings that are flooded only as far as they are asked for."""

    __slots__ = ("_onward", "_open", "_stepper", "_within")

    def __init__(self, stepper: Stepper, origin: Cells, blocked: Cells = 0) -> None:
        self._stepper = stepper
        self._within = [origin]
        """Each ring together with those inside it, so that a distance can be found by halving."""
        self._open = stepper.floor & ~blocked if blocked else stepper.floor
        """Where the flood may go, or nothing once it has gone everywhere that it can."""
        self._onward: dict[Cell, Cell] = {}
        """The next step toward the origin, from each cell that a route has passed."""

    def ring(self, distance: int) -> Cells:
        return self.within(distance) ^ self.within(distance - 1) if distance else self._within[0]

    def within(self, distance: int) -> Cells:
        within = self._within
        return within[distance] if distance < len(within) else self._flood(distance)

    def distance(self, cells: Cells) -> int | None:
        """How far the nearest of these is, or None if none can be reached."""
        within = self._within
        if within[-1] & cells:
            return bisect_left(within, 1, key=cells.__and__)
        return len(within) - 1 if self._flood(sys.maxsize, cells) & cells else None

    def nearest(self, cells: Cells) -> Cells:
        distance = self.distance(cells)
        return 0 if distance is None else self._within[distance] & cells

    def route_from(self, cell: Cell, most: int | None = None) -> list[Cell]:
        """Up to `most` steps of a shortest route from `cell` to the origin; none if there is no route."""
        distance = self.distance(1 << cell) or 0
        onward, route = self._onward, []
        for nearer in self._within[:distance][::-1][:most]:
            if cell not in onward:
                onward[cell] = self._stepper.step_into(cell, nearer)
            route.append(cell := onward[cell])
        return route

    def route_to(self, cell: Cell) -> list[Cell]:
        """A shortest route out to a cell that can be reached, beginning with the origin's cell."""
        return [*reversed(self.route_from(cell)), cell]

    def _flood(self, distance: int, sought: Cells = 0) -> Cells:
        """Out to that distance, or until it meets a cell that is sought. Returns all that it has reached."""
        within, spread, unblocked = self._within, self._stepper.spread, self._open
        reached = within[-1]
        for _ in range(len(within) - 1, distance) if unblocked else ():
            further = spread(reached) & unblocked | reached
            if further == reached:
                self._open = 0
                break
            within.append(reached := further)
            if reached & sought:
                break
        return reached
