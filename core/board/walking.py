"""Steps as bitsets: a whole frontier moves one step in a few shifts."""

import sys
from bisect import bisect_left

from core.board.bits import Cell, Cells


class Stepper:
    """The steps that one setting of the doors allows. Each mask holds the cells from which that step can be made."""

    __slots__ = ("_directions", "east", "floor", "south", "south_east", "south_west", "stride")

    def __init__(
        self, stride: int, floor: Cells, east: Cells, south: Cells, south_east: Cells, south_west: Cells
    ) -> None:
        self.stride, self.floor = stride, floor
        self.east, self.south, self.south_east, self.south_west = east, south, south_east, south_west
        forward = (1, east), (stride, south), (stride + 1, south_east), (stride - 1, south_west)
        self._directions = [way for offset, mask in forward for way in ((offset, mask), (-offset, mask << offset))]

    def step_into(self, cell: Cell, cells: Cells) -> Cell:
        """One of `cells` that is a step from `cell`: a straight step if there is one, so that routes do not weave."""
        here = 1 << cell
        for offset, mask in self._directions:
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

    __slots__ = ("_onward", "_open", "_rings", "_stepper", "_within")

    def __init__(self, stepper: Stepper, origin: Cells, blocked: Cells = 0) -> None:
        self._stepper = stepper
        self._rings = [origin]
        self._within = [origin]
        """Each ring together with those inside it, so that a distance can be found by halving."""
        self._onward: dict[Cell, Cell] = {}
        """The next step toward the origin, from each cell that a route has passed."""
        self._open = stepper.floor ^ stepper.floor & (origin | blocked)

    def ring(self, distance: int) -> Cells:
        self._flood(distance)
        return self._rings[distance] if distance < len(self._rings) else 0

    def within(self, distance: int) -> Cells:
        self._flood(distance)
        return self._within[distance if distance < len(self._within) else -1]

    def distance(self, cells: Cells) -> int | None:
        """How far the nearest of these is, or None if none can be reached."""
        within = self._within
        if within[-1] & cells:
            return bisect_left(within, 1, key=cells.__and__)
        self._flood(sys.maxsize, cells)
        return len(within) - 1 if within[-1] & cells else None

    def nearest(self, cells: Cells) -> Cells:
        distance = self.distance(cells)
        return 0 if distance is None else self._rings[distance] & cells

    def route_from(self, cell: Cell, most: int | None = None) -> list[Cell]:
        """Up to `most` steps of a shortest route from `cell` to the origin; none if there is no route."""
        distance = self.distance(1 << cell) or 0
        onward, route = self._onward, []
        for inner in range(distance - 1, -1, -1)[:most]:
            if cell not in onward:
                onward[cell] = self._stepper.step_into(cell, self._rings[inner])
            route.append(cell := onward[cell])
        return route

    def route_to(self, cell: Cell) -> list[Cell]:
        """A shortest route out to a cell that can be reached, beginning with the origin's cell."""
        return [*reversed(self.route_from(cell)), cell]

    def _flood(self, distance: int, sought: Cells = 0) -> None:
        """Out to that distance, or to the first ring that holds a cell that is sought."""
        rings, within, spread = self._rings, self._within, self._stepper.spread
        ring = rings[-1]
        while ring and len(rings) <= distance and not ring & sought:
            ring = spread(ring) & self._open
            self._open ^= ring
            rings.append(ring)
            within.append(within[-1] | ring)
