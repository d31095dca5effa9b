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

Ways: TypeAlias = frozenset[frozenset[str]]
"""The sets of doors that would let sight through: it passes if every door of any one set is open."""

CLEAR: Ways = frozenset({frozenset()})
BLOCKED: Ways = frozenset()

_FULL_QUADRANT = 1 << 24


@dataclass(frozen=True, slots=True)
class SightLine:
    """A segment that no wall blocks."""

    start: Square
    end: Square
    ways: Ways

    @property
    def squares(self) -> tuple[Square, ...]:
        return squares_crossed(self.start, self.end)

    def is_clear(self, open_doors: Collection[str]) -> bool:
        return any(all(door in open_doors for door in way) for way in self.ways)


class SightGraph:
    """Joins squares that see each other through some setting of the doors. An edge has its `line`.

    All pairs on a large board would take many seconds, so a square's edges are filled in when it is first asked about.
    """

    def __init__(self, plan: FloorPlan) -> None:
        self._plan = plan
        self._filled: set[Square] = set()
        self.graph: nx.Graph[Square] = nx.Graph()

    def lines_from(self, origin: Square) -> dict[Square, SightLine]:
        if origin not in self._filled:
            self.graph.add_node(origin)
            for across, down in ((1, 1), (1, -1), (-1, 1), (-1, -1)):
                for square, ways in _light_quadrant(self._plan, origin, across, down):
                    self.graph.add_edge(origin, square, line=SightLine(origin, square, ways))
            self._filled.add(origin)
        return {square: edge["line"] for square, edge in self.graph[origin].items()}


def squares_crossed(start: Square, end: Square) -> tuple[Square, ...]:
    """The squares that the segment enters on its way, in order. Touching a corner is not entering."""
    columns, rows = abs(end.column - start.column), abs(end.row - start.row)
    across, down = (1 if end.column > start.column else -1), (1 if end.row > start.row else -1)
    crossed = []
    x = y = 0
    while (x, y) != (columns, rows):
        past_corner = (2 * x + 1) * rows - (2 * y + 1) * columns
        x, y = x + (past_corner <= 0), y + (past_corner >= 0)
        crossed.append(start.shifted(x * across, y * down))
    return tuple(crossed[:-1])


class _Beam(NamedTuple):
    first: int
    last: int
    ways: Ways


def _direction(x: int, y: int) -> int:
    """Ranks directions from along the row, 0, to along the column, `_FULL_QUADRANT`.

    No two different fractions that a board of the largest size can produce round to the same rank, so it is exact.
    """
    return y * _FULL_QUADRANT // (x + y)


def _light_quadrant(plan: FloorPlan, origin: Square, across: int, down: int) -> Iterator[tuple[Square, Ways]]:
    lit = {(0, 0): [_Beam(0, _FULL_QUADRANT, CLEAR)]}
    while lit:
        # Beams only move away from the origin, so the nearest squares have received all of theirs.
        nearest = min(map(sum, lit))
        for x, y in [offset for offset in lit if sum(offset) == nearest]:
            square = origin.shifted(x * across, y * down)
            beams = _joined(lit.pop((x, y)))
            if nearest:
                centre = _direction(x, y)
                yield from ((square, beam.ways) for beam in beams if beam.first <= centre <= beam.last)
            corner = _direction(2 * x + 1, 2 * y + 1)
            sideways, onward, diagonally = _exits(plan, square, across, down)
            for first, last, ways in beams:
                for offset, beam in (
                    ((x + 1, y), _Beam(first, min(last, corner - 1), _both(ways, sideways))),
                    ((x + 1, y + 1), _Beam(max(first, corner), min(last, corner), _both(ways, diagonally))),
                    ((x, y + 1), _Beam(max(first, corner + 1), last, _both(ways, onward))),
                ):
                    if beam.ways and beam.first <= beam.last:
                        lit.setdefault(offset, []).append(beam)


def _exits(plan: FloorPlan, square: Square, across: int, down: int) -> tuple[Ways, Ways, Ways]:
    """The ways out of a square: along its row, along its column, and round the corner between those two."""
    beside, below, beyond = square.shifted(across, 0), square.shifted(0, down), square.shifted(across, down)
    sideways, onward = _through(plan, square, beside), _through(plan, square, below)
    round_corner = _both(sideways, _through(plan, beside, beyond)) | _both(onward, _through(plan, below, beyond))
    return sideways, onward, _fewest(round_corner)


def _through(plan: FloorPlan, one: Square, other: Square) -> Ways:
    edge = Edge.between(one, other)
    kind = plan.kind(edge)
    if kind is EdgeKind.DOOR:
        return frozenset({frozenset({plan.door_at[edge].id})})
    return CLEAR if kind is EdgeKind.FREE else BLOCKED


def _both(earlier: Ways, later: Ways) -> Ways:
    if later == CLEAR:
        return earlier
    return _fewest(frozenset(one | other for one in earlier for other in later))


def _fewest(ways: Ways) -> Ways:
    """Drops any way that needs all the doors of another and more."""
    return ways if len(ways) < 2 else frozenset(way for way in ways if not any(other < way for other in ways))


def _joined(beams: list[_Beam]) -> list[_Beam]:
    """Mends the splits that changed nothing, or their number would grow with every corner passed."""
    joined: list[_Beam] = []
    for beam in sorted(beams):
        if joined and joined[-1].last + 1 == beam.first and joined[-1].ways == beam.ways:
            joined[-1] = _Beam(joined[-1].first, beam.last, beam.ways)
        else:
            joined.append(beam)
    return joined
