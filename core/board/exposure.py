"""How many squares see each square, for the whole board at once.

Lines in one direction all take the same steps, so they are walked together as a bitset, and each step drops those
that a wall or a closed door stops. The cost goes by the number of directions, and not by the number of pairs.
"""

from collections.abc import Iterator
from itertools import product
from math import gcd
from operator import and_, or_

from core.board.bits import Cell, Cells
from core.board.walking import Stepper
from core.board.work import Work


def onlookers(floor: Cells, stepper: Stepper, *, strict_corners: bool) -> Work[dict[Cell, int]]:
    """For every cell up to the last of the floor. Sight crosses just the edges that `stepper` can step across."""
    lines, tally = _Lines(floor, stepper, strict_corners), _Tally()
    columns, rows = stepper.stride - 1, floor.bit_length() // stepper.stride + 1
    for done, (down, across) in enumerate(product(range(rows), range(1 - columns, columns))):
        # Sight is mutual, so each pair is counted from the one that is read first.
        if gcd(across, down) == 1 and (down or across > 0):
            yield done / (2 * rows * columns)
            for starts, ends in lines.clear(across, down):
                tally.add(starts)
                tally.add(ends)
    return tally.counts(floor.bit_length())


class _Lines:
    def __init__(self, floor: Cells, stepper: Stepper, strict_corners: bool) -> None:
        self._floor, self._stride = floor, stepper.stride
        east, west, south, below = stepper.east, stepper.east << 1, stepper.south, stepper.stride
        ways_round = and_ if strict_corners else or_
        south_east = ways_round(east & south >> 1, south & east >> below)
        south_west = ways_round(west & south << 1, south & west >> below)
        self._passes = {1: east, -1: west, below: south, below + 1: south_east, below - 1: south_west}
        """By the offset to the next cell, the cells from which a line can go on to it."""

    def clear(self, across: int, down: int) -> Iterator[tuple[Cells, Cells]]:
        """Where the clear lines of this offset start and end; then those twice as long, and so on."""
        offset = length = down * self._stride + across
        ends = shortest = self._walk(across, down)
        while ends:
            yield ends >> length, ends
            ends, length = ends << offset & shortest, length + offset

    def _walk(self, across: int, down: int) -> Cells:
        cells, columns, sideways = self._floor, abs(across), 1 if across > 0 else -1
        x = y = 0
        while cells and (x < columns or y < down):
            past_corner = (2 * x + 1) * down - (2 * y + 1) * columns
            along, onward = past_corner <= 0, past_corner >= 0
            x, y, step = x + along, y + onward, along * sideways + onward * self._stride
            cells &= self._passes[step]
            cells = cells << step if step > 0 else cells >> 1
        return cells


class _Tally:
    """A counter for every cell. Plane n holds the cells whose count has bit n set."""

    def __init__(self) -> None:
        self._planes: list[Cells] = [0]

    def add(self, cells: Cells) -> None:
        for n, plane in enumerate(self._planes):
            self._planes[n], cells = plane ^ cells, plane & cells
            if not cells:
                return
        self._planes.append(cells)

    def counts(self, size: int) -> dict[Cell, int]:
        digits = (reversed(f"{plane:0{size}b}") for plane in reversed(self._planes))
        return {cell: int("".join(bits), 2) for cell, bits in enumerate(zip(*digits, strict=True))}
