"""Steps as bitsets: a whole frontier moves one step in a few shifts."""

from dataclasses import dataclass

from core.board.bits import Cell, Cells


@dataclass(frozen=True, slots=True)
class Stepper:
    """The steps that one setting of the doors allows. Each mask holds the cells from which that step can be made."""

    stride: int
    east: Cells
    south: Cells
    south_east: Cells
    south_west: Cells

    def step_into(self, cell: Cell, cells: Cells) -> Cell:
        """One of `cells` that is a step from `cell`: a straight step if there is one, so that routes do not weave."""
        down = self.stride
        for mask, offset in (
            (self.east, 1),
            (self.south, down),
            (self.south_east, down + 1),
            (self.south_west, down - 1),
        ):
            if mask >> cell & cells >> (cell + offset) & 1:
                return cell + offset
            if cell >= offset and (mask & cells) >> (cell - offset) & 1:
                return cell - offset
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

    __slots__ = ("_open", "_rings", "_stepper")

    def __init__(self, stepper: Stepper, origin: Cells, blocked: Cells = 0) -> None:
        self._stepper = stepper
        self._rings = [origin]
        self._open = ~(origin | blocked)

    def ring(self, distance: int) -> Cells:
        rings = self._rings
        while len(rings) <= distance and rings[-1]:
            self._grow()
        return rings[distance] if distance < len(rings) else 0

    def within(self, distance: int) -> Cells:
        self.ring(distance)
        return sum(self._rings[: distance + 1])

    def distance(self, cells: Cells) -> int | None:
        """How far the nearest of these is, or None if none can be reached."""
        rings = self._rings
        # The loop also visits the rings that it appends.
        for distance, ring in enumerate(rings):
            if ring & cells:
                return distance
            if ring and distance + 1 == len(rings):
                self._grow()
        return None

    def nearest(self, cells: Cells) -> Cells:
        distance = self.distance(cells)
        return 0 if distance is None else self._rings[distance] & cells

    def route_from(self, cell: Cell, most: int | None = None) -> list[Cell]:
        """Up to `most` steps of a shortest route from `cell` to the origin; none if there is no route."""
        distance = self.distance(1 << cell) or 0
        route = []
        for ring in self._rings[:distance][::-1][:most]:
            cell = self._stepper.step_into(cell, ring)
            route.append(cell)
        return route

    def route_to(self, cell: Cell) -> list[Cell]:
        """A shortest route out to a cell that can be reached, beginning with the origin's cell."""
        return [*reversed(self.route_from(cell)), cell]

    def _grow(self) -> None:
        ring = self._stepper.spread(self._rings[-1]) & self._open
        self._open ^= ring
        self._rings.append(ring)
