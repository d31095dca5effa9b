"""Walls, with their shadows and the glow round the building."""

from collections.abc import Iterable, Sequence, Set
from math import ceil, floor
from typing import NamedTuple

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QPainter

from core.board.plan import EdgeKind, FloorPlan
from core.board.squares import Edge
from editor.drawing.brushwork import Brushwork
from editor.drawing.colours import Colour, faded, mixed
from editor.drawing.shapes import NO_PEN, Span, grown, joined_spans, pen

_INNER, _OUTER = 0.12, 0.16
_HAZE = ((1.3, 0.012), (1.15, 0.028), (1.0, 0.048), (0.85, 0.075), (0.7, 0.11))
_SHADOW_FALL = QPointF(0.04, 0.08)
_REACH = 0.7
"""How far the haze spreads."""


class WallLines(NamedTuple):
    inner: list[Span]
    outer: list[Span]
    posts: list[tuple[int, int]]
    """Where a wall ends, other than at a door."""


class Walls:
    def __init__(self, plan: FloorPlan, borders: Iterable[Set[Edge]]) -> None:
        """`borders` go round its floors. Asking about those alone is much quicker than `plan.walls`."""
        shared, outer = set(filter(plan.is_inner, plan.layout.walls)), set[Edge]()
        for border in borders:
            shared |= outer & border
            outer ^= border
        self._inner = joined_spans(edge for edge in shared if plan.kind(edge) is EdgeKind.WALL)
        self._outer = joined_spans(outer)
        self._posts = sorted(_ends(self._inner + self._outer) - _ends(joined_spans(plan.door_at)))

    def near(self, view: QRectF) -> WallLines:
        """Cut off where they can no longer be seen, so that a change at a long wall's far end changes nothing here."""
        view = grown(view, _REACH)
        box = left, top, right, bottom = floor(view.left()), floor(view.top()), ceil(view.right()), ceil(view.bottom())
        posts = [(x, y) for x, y in self._posts if left < x < right and top < y < bottom]
        return WallLines(_cut(self._inner, *box), _cut(self._outer, *box), posts)


def paint_halo(work: Brushwork, outer_walls: Sequence[Span]) -> None:
    """Goes under the floors, so that only the half outside the building shows."""
    if not (outer := _lines(outer_walls)):
        return
    colours = work.colours
    if colours.flat:
        _stroke(work, outer, 0.6, mixed(colours.ground, colours.wall, 0.14))
    if not (opacity := work.ornament(6, 14)):
        return
    haze = colours.accent if colours.dark else colours.shadow
    for width, share in _HAZE:
        _stroke(work, outer, width, mixed(colours.ground, haze, share * opacity))
    _stroke(work, outer, 0.56, mixed(colours.ground, colours.accent, 0.55 * opacity))
    _stroke(work, outer, 0.56 - 2 * work.at_least(0.025), mixed(colours.ground, colours.wall, 0.1))


def paint_walls(work: Brushwork, walls: WallLines) -> None:
    colours, inner, outer = work.colours, _lines(walls.inner), _lines(walls.outer)
    if not (inner or outer):
        return
    if opacity := work.ornament(8, 16):
        fallen = [line.translated(_SHADOW_FALL) for line in inner + outer]
        for width in (0.46, 0.34, 0.22):
            _stroke(work, fallen, width, faded(colours.shadow, (0.2 if colours.dark else 0.06) * opacity))
        if colours.dark:
            _stroke(work, inner + outer, 0.21, faded(colours.shadow, opacity))
    _stroke(work, inner, _INNER, mixed(colours.wall, colours.room, 0.2 if colours.dark else 0))
    _stroke(work, outer, work.at_least(_OUTER, 1.5), colours.wall)
    if opacity := work.ornament(18, 30):
        work.painter.setPen(NO_PEN)
        for half, colour in ((0.115, colours.wall), (0.045, colours.room)):
            work.painter.setBrush(faded(colour, opacity))
            work.painter.drawRects([QRectF(x - half, y - half, 2 * half, 2 * half) for x, y in walls.posts])


def _ends(spans: Iterable[Span]) -> set[tuple[int, int]]:
    return {end for x1, y1, x2, y2 in spans for end in ((x1, y1), (x2, y2))}


def _cut(spans: Iterable[Span], left: int, top: int, right: int, bottom: int) -> list[Span]:
    return [
        (max(x1, left), max(y1, top), min(x2, right), min(y2, bottom))
        for x1, y1, x2, y2 in spans
        if x1 < right and x2 > left and y1 < bottom and y2 > top
    ]


def _lines(spans: Iterable[Span]) -> list[QLineF]:
    return [QLineF(*span) for span in spans]


def _stroke(work: Brushwork, lines: Sequence[QLineF], width: float, colour: Colour) -> None:
    # Unsmoothed and a whole number of pixels wide, walls stay crisp and all of one weight.
    stroke = pen(colour, max(1, round(width * work.zoom)) / work.zoom)
    stroke.setCapStyle(Qt.PenCapStyle.SquareCap)
    work.painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
    work.painter.setPen(stroke)
    work.painter.drawLines(lines)
    work.painter.setRenderHint(QPainter.RenderHint.Antialiasing)
