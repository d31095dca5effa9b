"""Moves lines that run anywhere onto the edges between squares.

A line stands on each edge whose two squares' centres it passes between. So a closed outline stays closed, at any angle.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise, product
from math import ceil, dist, floor
from typing import NamedTuple

from core.board.squares import Edge, Square
from core.files.errors import UnreadableError
from core.interchange.report import Fate, Report

Point = tuple[float, float]
"""In squares, from the top left corner of A1."""

_CENTRE = (0.5013, 0.5007)
"""A hair off true, so that a line right through a centre falls to one side of it."""
_ON_THE_GRID = 0.01
_CRACK = 0.2
"""Two ends that are closer than this were meant to meet."""
_MOST_LENGTH = 500_000


class Segment(NamedTuple):
    start: Point
    end: Point

    @property
    def middle(self) -> Point:
        return (self.start[0] + self.end[0]) / 2, (self.start[1] + self.end[1]) / 2

    @property
    def spans(self) -> Point:
        return abs(self.end[0] - self.start[0]), abs(self.end[1] - self.start[1])

    @property
    def slants(self) -> bool:
        return min(self.spans) > _ON_THE_GRID

    @property
    def on_the_grid(self) -> bool:
        across = self.middle[0 if self.spans[0] < self.spans[1] else 1]
        return not self.slants and abs(across - round(across)) <= _ON_THE_GRID


def segments_of(lines: Iterable[Sequence[Point]]) -> list[Segment]:
    return [Segment(start, end) for line in lines for start, end in pairwise(line) if start != end]


def cracks_between(lines: Iterable[Sequence[Point]]) -> list[Segment]:
    """What would join the ends that all but meet."""
    near: dict[tuple[int, int], Point] = {}
    cracks = []
    for end in dict.fromkeys(end for line in lines if len(line) > 1 for end in (line[0], line[-1])):
        x, y = floor(end[0] / _CRACK), floor(end[1] / _CRACK)
        others = filter(None, map(near.get, product((x - 1, x, x + 1), (y - 1, y, y + 1))))
        cracks += [Segment(other, end) for other in others if dist(other, end) < _CRACK]
        near[x, y] = end
    return cracks


@dataclass(frozen=True)
class Frame:
    """The squares of a map. What lies outside them is cut off."""

    columns: int
    rows: int

    def squares(self) -> list[Square]:
        return [Square(column, row) for row in range(self.rows) for column in range(self.columns)]

    def holds(self, point: Point) -> bool:
        x, y = point
        return -_ON_THE_GRID <= x <= self.columns + _ON_THE_GRID and -_ON_THE_GRID <= y <= self.rows + _ON_THE_GRID

    def is_inner(self, edge: Edge) -> bool:
        return min(edge.first) >= 0 and edge.second.column < self.columns and edge.second.row < self.rows

    def need_little_enough(self, segments: Iterable[Segment], source: str) -> None:
        length = sum(1 + len(self._lines(each, 0)) + len(self._lines(each, 1)) for each in segments)
        if length > _MOST_LENGTH:
            raise UnreadableError(f"{source}: its lines add up to more than the limit of {_MOST_LENGTH:,} squares.")

    def crossed(self, segment: Segment) -> Iterator[Edge]:
        """Those round the rim are among them."""
        for row, column in self._crossings(segment, 1):
            if 0 <= column <= self.columns:
                yield Edge(Square(column - 1, row), Square(column, row))
        for column, row in self._crossings(segment, 0):
            if 0 <= row <= self.rows:
                yield Edge(Square(column, row - 1), Square(column, row))

    def within(self, outline: Sequence[Point]) -> Iterator[tuple[int, int, int]]:
        """The squares whose centres a closed outline holds, as runs: a row, a first column, and one past the last."""
        turns: dict[int, list[int]] = {}
        for segment in segments_of([outline]):
            for row, column in self._crossings(segment, 1):
                turns.setdefault(row, []).append(min(max(column, 0), self.columns))
        for row, columns in turns.items():
            columns.sort()
            yield from ((row, first, last) for first, last in zip(columns[::2], columns[1::2], strict=False))

    def walls(self, segments: Sequence[Segment], report: Report) -> set[Edge]:
        inside = [each for each in segments if self.holds(each.middle)]
        slanting = sum(each.slants for each in inside)
        astray = sum(not each.on_the_grid for each in inside) - slanting
        report.count(Fate.APPROXIMATED, slanting, "diagonal or curved wall piece", ", made into steps along the grid")
        report.count(Fate.APPROXIMATED, astray, "wall piece", " off the grid, moved to the nearest grid line")
        edges, outside = set[Edge](), 0
        for segment in segments:
            crossed = list(self.crossed(segment))
            edges.update(crossed)
            outside += not (crossed or self.holds(segment.middle))
        report.count(Fate.DROPPED, outside, "wall piece", " outside the map")
        return edges

    def _lines(self, segment: Segment, axis: int) -> range:
        """The columns, for axis 0, or the rows whose line of centres it crosses."""
        low, high = sorted((segment.start[axis] - _CENTRE[axis], segment.end[axis] - _CENTRE[axis]))
        return range(max(ceil(low), 0), min(ceil(high), self.rows if axis else self.columns))

    def _crossings(self, segment: Segment, axis: int) -> Iterator[tuple[int, int]]:
        """Each of those lines, with the first square along it that lies beyond the segment."""
        (start, end), other = segment, 1 - axis
        for line in self._lines(segment, axis):
            share = (line + _CENTRE[axis] - start[axis]) / (end[axis] - start[axis])
            yield line, ceil(start[other] + share * (end[other] - start[other]) - _CENTRE[other])


def line_of(edge: Edge) -> Segment:
    x, y = edge.second
    return Segment((x, y), (x, y + 1) if edge.upright else (x + 1, y))
