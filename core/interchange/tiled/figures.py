"""Tiled's objects, measured in squares."""

from collections.abc import Iterable, Iterator, Mapping, Set
from dataclasses import dataclass
from math import cos, dist, floor, radians, sin

from pytiled_parser import tiled_object as shapes

from core.board.squares import Square
from core.interchange.limits import FARTHEST
from core.interchange.tracing import Frame, Point, Segment

_THIN = 0.5
"""A rectangle that is no thicker than this is meant as a line."""
_CIRCLE = [(0.5 + cos(radians(angle)) / 2, 0.5 + sin(radians(angle)) / 2) for angle in range(0, 360, 10)]


@dataclass(frozen=True)
class Figure:
    sort: str
    """Its class, in lower case."""
    name: str
    properties: Mapping[str, object]
    points: tuple[Point, ...]
    """At least one. If it is closed, the last is the first again."""
    is_box: bool
    text: str | None

    @property
    def middle(self) -> Point:
        x, y = ((min(values) + max(values)) / 2 for values in zip(*self.points, strict=True))
        return x, y

    @property
    def square(self) -> Square:
        return Square(floor(self.middle[0]), floor(self.middle[1]))

    @property
    def spine(self) -> Segment:
        """The line that a door drawn like this would close."""
        if not self.is_box:
            return Segment(self.points[0], max(self.points, key=lambda point: dist(point, self.points[0])))
        a, b, c, d, _ = self.points
        if abs(dist(a, b) - dist(b, c)) < 0.01 and dist(a, b) <= 1.01:
            return Segment(self.middle, self.middle)
        ends = ((a, d), (b, c)) if dist(a, b) > dist(b, c) else ((a, b), (d, c))
        return Segment(*(Segment(*end).middle for end in ends))

    @property
    def wall(self) -> tuple[Point, ...]:
        thin = self.is_box and min(dist(*self.points[:2]), dist(*self.points[1:3])) <= _THIN
        return tuple(self.spine) if thin else self.points

    def word(self, name: str) -> str:
        value = self.properties.get(name)
        return "" if value is None else str(value).strip()

    def number(self, name: str, least: int, most: int) -> int | None:
        """None unless it has that property, within those bounds."""
        word = self.word(name).removesuffix(".0")
        return (
            int(word) if word.removeprefix("-").isdecimal() and len(word) < 9 and least <= int(word) <= most else None
        )

    def flag(self, name: str) -> bool | None:
        return {"true": True, "false": False}.get(self.word(name).lower())


def figure_of(thing: shapes.TiledObject, offset: Point, tile: tuple[int, int]) -> Figure:
    """`offset` and `tile` are in pixels."""
    outline, turn = _outline(thing), radians(thing.rotation if abs(thing.rotation) < FARTHEST else 0)
    left, top = thing.coordinates.x + offset[0], thing.coordinates.y + offset[1]
    points = tuple(
        ((left + x * cos(turn) - y * sin(turn)) / tile[0], (top + x * sin(turn) + y * cos(turn)) / tile[1])
        for x, y in outline
    )
    if not all(abs(value) <= FARTHEST for point in points for value in point):
        raise ValueError(f"object {str(thing.id)[:12]} is not within the limit of {FARTHEST:,} squares from the origin")
    return Figure(
        sort=str(thing.class_ or "").strip().lower(),
        name=str(thing.name or "").strip(),
        properties={str(name).lower(): value for name, value in (thing.properties or {}).items()},
        points=points,
        is_box=isinstance(thing, shapes.Rectangle | shapes.Tile),
        text=str(thing.text) if isinstance(thing, shapes.Text) else None,
    )


def claims(figures: Iterable[Figure], floor: Set[Square], frame: Frame) -> Iterator[list[Square]]:
    """For each, the floor within it that no earlier one has taken."""
    free = [0] * frame.rows
    for column, row in floor:
        free[row] |= 1 << column
    for figure in figures:
        squares = []
        for row, first, last in frame.within(figure.points):
            if taken := free[row] & ((1 << last) - (1 << first)):
                free[row] ^= taken
                squares += [Square(column, row) for column in range(first, last) if taken >> column & 1]
        yield squares


def _outline(thing: shapes.TiledObject) -> list[Point]:
    if isinstance(thing, shapes.Point):
        return [(0, 0)]
    if isinstance(thing, shapes.Polyline):
        return [(x, y) for x, y in thing.points]
    if isinstance(thing, shapes.Polygon):
        return [(x, y) for x, y in (*thing.points, thing.points[0])]
    width, height = thing.size
    corners = _CIRCLE if isinstance(thing, shapes.Ellipse) else [(0, 0), (1, 0), (1, 1), (0, 1)]
    # A tile stands on its place, and everything else hangs from it.
    top = -height if isinstance(thing, shapes.Tile) else 0
    return [(x * width, top + y * height) for x, y in (*corners, corners[0])]
