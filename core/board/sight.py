"""Exact sight between the centres of squares, at a cost in proportion to what is seen.

Light spreads from the origin through one quadrant at a time. Each square holds the beams that enter it, a beam being
a range of directions. The square's far corner splits a beam in three: the directions on one side leave through one
edge, those on the other side through the other, and the one direction that meets the corner goes round it.
"""

from __future__ import annotations

from collections.abc import Collection, Iterator
from dataclasses import dataclass
from typing import NamedTuple, TypeAlias

import networkx as nx

from core.board.plan import EdgeKind, FloorPlan
from core.board.squares import Edge, Square

Gate: TypeAlias = frozenset[frozenset[str]]
"""A place where doors decide. Sight passes if every door of any one set is open: a corner has two ways round."""
Gates: TypeAlias = frozenset[Gate]
"""All that a line must pass."""

CLEAR: Gates = frozenset()

_FULL_QUADRANT = 1 << 24


@dataclass(frozen=True, slots=True)
class SightLine:
    """A segment that no wall blocks."""

    start: Square
    end: Square
    gates: Gates

    @property
    def squares(self) -> tuple[Square, ...]:
        return squares_crossed(self.start, self.end)

    def is_clear(self, open_doors: Collection[str]) -> bool:
        return all(any(all(door in open_doors for door in way) for way in gate) for gate in self.gates)


class SightGraph:
    """Joins squares that see each other through some setting of the doors. An edge has its `line`.

    All pairs on a large board would take many seconds, so a square's edges are filled in when it is first asked about.
    """

    def __init__(self, plan: FloorPlan, *, strict_corners: bool = False) -> None:
        """With `strict_corners`, a line through a corner needs both ways round it to be clear."""
        self._plan = plan
        self._strict = strict_corners
        self._filled: set[Square] = set()
        self.graph: nx.Graph[Square] = nx.Graph()

    def lines_from(self, origin: Square) -> dict[Square, SightLine]:
        if origin not in self._filled:
            self.graph.add_node(origin)
            for across, down in ((1, 1), (1, -1), (-1, 1), (-1, -1)):
                for square, gates in _light_quadrant(self._plan, origin, across, down, self._strict):
                    self.graph.add_edge(origin, square, line=SightLine(origin, square, gates))
            self._filled.add(origin)
        return {square: edge["line"] for square, edge in self.graph[origin].items()}


def squares_crossed(start: Square, end: Square, *, touching: bool = False) -> tuple[Square, ...]:
    """The squares that the segment enters on its way, in order, and with `touching` those whose corners it touches."""
    columns, rows = abs(end.column - start.column), abs(end.row - start.row)
    across, down = (1 if end.column > start.column else -1), (1 if end.row > start.row else -1)
    crossed = []
    x = y = 0
    while (x, y) != (columns, rows):
        past_corner = (2 * x + 1) * rows - (2 * y + 1) * columns
        if touching and past_corner == 0:
            crossed += [start.shifted((x + 1) * across, y * down), start.shifted(x * across, (y + 1) * down)]
        x, y = x + (past_corner <= 0), y + (past_corner >= 0)
        crossed.append(start.shifted(x * across, y * down))
    return tuple(crossed[:-1])


class _Beam(NamedTuple):
    first: int
    last: int
    gates: Gates


def _direction(x: int, y: int) -> int:
    """Ranks directions from along the row, 0, to along the column, `_FULL_QUADRANT`.

    No two different fractions that a board of the largest size can produce round to the same rank, so it is exact.
    """
    return y * _FULL_QUADRANT // (x + y)


def _light_quadrant(
    plan: FloorPlan, origin: Square, across: int, down: int, strict: bool
) -> Iterator[tuple[Square, Gates]]:
    lit = {(0, 0): [_Beam(0, _FULL_QUADRANT, CLEAR)]}
    while lit:
        # Beams only move away from the origin, so the nearest squares have received all of theirs.
        nearest = min(map(sum, lit))
        for x, y in [offset for offset in lit if sum(offset) == nearest]:
            square = origin.shifted(x * across, y * down)
            beams = _joined(lit.pop((x, y)))
            if nearest:
                centre = _direction(x, y)
                yield from ((square, beam.gates) for beam in beams if beam.first <= centre <= beam.last)
            corner = _direction(2 * x + 1, 2 * y + 1)
            parts = ((0, corner - 1), (corner, corner), (corner + 1, _FULL_QUADRANT))
            exits = zip(
                ((x + 1, y), (x + 1, y + 1), (x, y + 1)), parts, _exits(plan, square, across, down, strict), strict=True
            )
            for offset, (low, high), more in exits:
                for first, last, gates in beams:
                    if more is not None and first <= high and low <= last:
                        beam = _Beam(max(first, low), min(last, high), gates | more if more else gates)
                        lit.setdefault(offset, []).append(beam)


def _exits(plan: FloorPlan, square: Square, across: int, down: int, strict: bool) -> tuple[Gates | None, ...]:
    """The gates on leaving a square along its row, round its far corner and along its column. None is a wall."""
    beside, below, beyond = square.shifted(across, 0), square.shifted(0, down), square.shifted(across, down)
    sideways, onward = _doors_between(plan, square, beside), _doors_between(plan, square, below)
    halves = ((sideways, _doors_between(plan, beside, beyond)), (onward, _doors_between(plan, below, beyond)))
    ways = [near | far for near, far in halves if near is not None and far is not None]
    if strict:
        round_corner = _each_of(ways[0] | ways[1]) if len(ways) == 2 else None
    elif len(ways) == 2 and not (ways[0] <= ways[1] or ways[1] <= ways[0]):
        round_corner = frozenset({frozenset(ways)})
    else:
        round_corner = _each_of(min(ways, key=len, default=None))
    return _each_of(sideways), round_corner, _each_of(onward)


def _doors_between(plan: FloorPlan, one: Square, other: Square) -> frozenset[str] | None:
    edge = Edge.between(one, other)
    kind = plan.kind(edge)
    if kind is EdgeKind.DOOR:
        return frozenset({plan.door_at[edge].id})
    return frozenset() if kind is EdgeKind.FREE else None


def _each_of(doors: frozenset[str] | None) -> Gates | None:
    if not doors:
        return None if doors is None else CLEAR
    return frozenset(frozenset({frozenset({door})}) for door in doors)


def _joined(beams: list[_Beam]) -> list[_Beam]:
    """Mends the splits that changed nothing, or their number would grow with every corner passed."""
    joined: list[_Beam] = []
    for beam in sorted(beams):
        if joined and joined[-1].last + 1 == beam.first and joined[-1].gates == beam.gates:
            joined[-1] = _Beam(joined[-1].first, beam.last, beam.gates)
        else:
            joined.append(beam)
    return joined
