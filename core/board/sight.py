"""Exact sight between the centres of squares, at a cost in proportion to what is seen.

Light spreads from the origin through one quadrant at a time. Each square holds the beams that enter it, a beam being
a range of directions. The square's far corner splits a beam in three: the directions on one side leave through one
edge, those on the other side through the other, and the one direction that meets the corner goes round it.
"""

from __future__ import annotations

from collections.abc import Collection, Iterator
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import chain, islice, pairwise
from typing import TypeAlias, cast

import networkx as nx

from core.board.plan import EdgeKind, FloorPlan
from core.board.squares import Edge, Square
from core.board.work import Work

Gate: TypeAlias = frozenset[frozenset[str]]
"""A place where doors decide. Sight passes if every door of any one set is open: a corner has two ways round."""
Gates: TypeAlias = frozenset[Gate]
"""All that a line must pass."""

CLEAR: Gates = frozenset()

_NO_DOORS: frozenset[str] = frozenset()
_SQUARES_AT_A_TIME = 1000
_FULL_QUADRANT = 1 << 24
_QUADRANTS = ((1, 1), (-1, 1), (1, -1), (-1, -1))
"""Across and down."""

# Plain tuples, as these are made in the innermost loop. A place is equal to the `Square` with the same numbers.
_Place: TypeAlias = tuple[int, int]
_Beam: TypeAlias = tuple[int, int, Gates]
"""Its first and last directions, and what it has passed."""
_Side: TypeAlias = frozenset[str] | None
"""The door on an edge, if any. None is a wall."""
_Exits: TypeAlias = tuple[Gates | None, Gates | None, Gates | None]
"""The gates on leaving a square along its row, round its far corner and along its column. None is a wall."""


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
        return _passes(self.gates, open_doors)


class SightGraph:
    """Joins squares that see each other through some setting of the doors. An edge has its `line`.

    All pairs on a large board would take many seconds, so a square's edges are filled in when it is first asked about.
    """

    def __init__(self, plan: FloorPlan, *, strict_corners: bool = False) -> None:
        """With `strict_corners`, a line through a corner needs both ways round it to be clear."""
        self._plan = plan
        self._strict = strict_corners
        self._filled: set[Square] = set()
        self._known_exits: dict[_Place, dict[_Place, _Exits]] = {quadrant: {} for quadrant in _QUADRANTS}
        self.graph: nx.Graph[Square] = nx.Graph()

    def lines_from(self, origin: Square) -> dict[Square, SightLine]:
        if origin not in self._filled:
            self.graph.add_node(origin)
            for place, gates in self.gates_from(origin):
                square = Square(*place)
                self.graph.add_edge(origin, square, line=SightLine(origin, square, gates))
            self._filled.add(origin)
        return {square: edge["line"] for square, edge in self.graph.adj[origin].items()}

    def gates_from(self, origin: Square) -> Iterator[tuple[_Place, Gates]]:
        """As `lines_from`, for a caller that keeps the answer in its own way. A place in line with it comes twice."""
        return chain.from_iterable(self._light(origin, across, down) for across, down in _QUADRANTS)

    def seen_from(self, origin: Square, open_doors: Collection[str]) -> Work[set[Square]]:
        """For a pointer that may sweep the whole board. The lines are not kept, as a large board has millions."""
        seen: set[Square] = set()
        for done, (across, down) in enumerate(_QUADRANTS):
            light = self._light(origin, across, down, open_doors)
            while lit := list(islice(light, _SQUARES_AT_A_TIME)):
                seen.update(Square(*place) for place, _ in lit)
                yield done / len(_QUADRANTS)
        return seen

    def obstacle(self, start: Square, end: Square, open_doors: Collection[str]) -> tuple[Edge, ...]:
        """The walls and closed doors that first stop a line: one, or at a corner several. None if it is clear."""
        for one, other in pairwise((start, *squares_crossed(start, end), end) if start != end else ()):
            across, down = other.column - one.column, other.row - one.row
            gates = self._exits(one, across or 1, down or 1)[1 if across and down else 0 if across else 2]
            if gates is None or not _passes(gates, open_doors):
                middles = (one.shifted(across, 0), one.shifted(0, down))
                sides = {Edge.between(side, middle) for middle in middles for side in (one, other) if side != middle}
                built = (edge for edge in sides if edge.first in self._plan or edge.second in self._plan)
                return tuple(sorted(edge for edge in built if not self._is_open(edge, open_doors)))
        return ()

    def _is_open(self, edge: Edge, open_doors: Collection[str]) -> bool:
        doors = self._doors_between(*edge)
        return doors is not None and all(door in open_doors for door in doors)

    def _light(
        self, origin: Square, across: int, down: int, open_doors: Collection[str] | None = None
    ) -> Iterator[tuple[_Place, Gates]]:
        """What is lit in one quadrant: through every door, or else through `open_doors` alone."""
        column, row = origin
        known = self._known_exits[across, down]
        # Beams only move away from the origin, so they are kept by x for this diagonal and for the next two.
        lit: dict[int, list[_Beam]] = {0: [(0, _FULL_QUADRANT, CLEAR)]}
        near: dict[int, list[_Beam]] = {}
        distance = 0
        while lit or near:
            far: dict[int, list[_Beam]] = {}
            for x, beams in lit.items():
                y = distance - x
                place = column + x * across, row + y * down
                exits = known.get(place) or known.setdefault(place, self._exits(place, across, down))
                if open_doors is not None and any(exits):
                    exits = _settled(exits, open_doors)
                sideways, round_corner, onward = exits
                centre, corner = _directions(x, y)
                for first, last, gates in _joined(beams) if len(beams) > 1 else beams:
                    if first <= centre <= last:
                        yield place, gates
                    if sideways is not None and first < corner:
                        beam = first, last if last < corner else corner - 1, gates | sideways if sideways else gates
                        near.setdefault(x + 1, []).append(beam)
                    if round_corner is not None and first <= corner <= last:
                        far[x + 1] = [(corner, corner, gates | round_corner if round_corner else gates)]
                    if onward is not None and corner < last:
                        beam = first if corner < first else corner + 1, last, gates | onward if onward else gates
                        near.setdefault(x, []).append(beam)
            lit, near, distance = near, far, distance + 1

    def _exits(self, place: _Place, across: int, down: int) -> _Exits:
        column, row = place
        beside, below, beyond = (column + across, row), (column, row + down), (column + across, row + down)
        between = self._doors_between
        sides = between(place, beside), between(beside, beyond), between(place, below), between(below, beyond)
        return _exits_past(*sides, self._strict)

    def _doors_between(self, one: _Place, other: _Place) -> _Side:
        edge = cast(Edge, (one, other) if one < other else (other, one))
        kind = self._plan.kind(edge)
        if kind is EdgeKind.DOOR:
            return frozenset({self._plan.door_at[edge].id})
        return _NO_DOORS if kind is EdgeKind.FREE else None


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


def comes_near(start: Square, end: Square, square: Square) -> bool:
    """Whether the segment so much as touches the square, which is far quicker to tell than what it crosses."""
    across, down, x, y = end[0] - start[0], end[1] - start[1], square[0] - start[0], square[1] - start[1]
    between = x * (across - x) >= 0 and y * (down - y) >= 0
    return between and 2 * abs(across * y - down * x) <= abs(across) + abs(down)


@cache
def _directions(x: int, y: int) -> tuple[int, int]:
    """To the centre of the square at this offset, and to its far corner. No beam lights the origin's own centre."""
    return _direction(x, y) if x or y else -1, _direction(2 * x + 1, 2 * y + 1)


def _direction(x: int, y: int) -> int:
    """Ranks directions from along the row, 0, to along the column, `_FULL_QUADRANT`.

    No two different fractions that a board of the largest size can produce round to the same rank, so it is exact.
    """
    return y * _FULL_QUADRANT // (x + y)


@lru_cache(maxsize=4096)
def _exits_past(sideways: _Side, beside_corner: _Side, onward: _Side, below_corner: _Side, strict: bool) -> _Exits:
    """From what stands on the four edges that meet at a square's far corner."""
    halves = ((sideways, beside_corner), (onward, below_corner))
    ways = [near | far for near, far in halves if near is not None and far is not None]
    if strict:
        round_corner = _each_of(ways[0] | ways[1]) if len(ways) == 2 else None
    elif len(ways) == 2 and not (ways[0] <= ways[1] or ways[1] <= ways[0]):
        round_corner = frozenset({frozenset(ways)})
    else:
        round_corner = _each_of(min(ways, key=len, default=None))
    return _each_of(sideways), round_corner, _each_of(onward)


def _settled(exits: _Exits, open_doors: Collection[str]) -> _Exits:
    """Once the doors are known, each exit is either clear or as good as a wall."""
    sideways, round_corner, onward = (CLEAR if e is not None and _passes(e, open_doors) else None for e in exits)
    return sideways, round_corner, onward


def _passes(gates: Gates, open_doors: Collection[str]) -> bool:
    return not gates or all(any(all(door in open_doors for door in way) for way in gate) for gate in gates)


def _each_of(doors: _Side) -> Gates | None:
    if not doors:
        return None if doors is None else CLEAR
    return frozenset(frozenset({frozenset({door})}) for door in doors)


def _joined(beams: list[_Beam]) -> list[_Beam]:
    """Mends the splits that changed nothing, or their number would grow with every corner passed."""
    beams.sort()
    joined = []
    first, last, gates = beams[0]
    for beam in beams[1:]:
        if last + 1 == beam[0] and gates == beam[2]:
            last = beam[1]
        else:
            joined.append((first, last, gates))
            first, last, gates = beam
    joined.append((first, last, gates))
    return joined
