"""Walls, with their shadows and the glow round the building."""

from collections.abc import Iterable, Sequence, Set
from functools import lru_cache
from typing import NamedTuple

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPen

from core.board.plan import EdgeKind, FloorPlan
from core.board.squares import Edge
from editor.drawing.brushwork import Brushwork
from editor.drawing.colours import Colour, Colours, faded, mixed
from editor.drawing.shapes import NO_PEN, Span, grown, joined_spans, pen

_INNER, _OUTER = 0.12, 0.16
_HAZE = ((1.3, 0.012), (1.15, 0.028), (1.0, 0.048), (0.85, 0.075), (0.7, 0.11))
_SHADOW_FALL = QPointF(0.04, 0.08)
_INNER_REACH, _OUTER_REACH = 0.35, 0.7
"""How far a wall's shadow spreads, and the haze."""


class WallLines(NamedTuple):
    inner: list[Span]
    outer: list[Span]
    posts: list[tuple[float, float]]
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
        close, far = grown(view, _INNER_REACH), grown(view, _OUTER_REACH)
        left, top, right, bottom = close.left(), close.top(), close.right(), close.bottom()
        posts = [(x, y) for x, y in self._posts if left < x < right and top < y < bottom]
        return WallLines(_cut(self._inner, close), _cut(self._outer, far), posts)


def paint_halo(work: Brushwork, outer_walls: Sequence[Span]) -> None:
    """Goes under the floors, so that only the half outside the building shows."""
    if outer_walls:
        _stroke(work, _lines(outer_walls), _halo_pens(work.colours, work.zoom, work.ornament(6, 14)))


def paint_walls(work: Brushwork, walls: WallLines) -> None:
    colours, inner, outer = work.colours, _lines(walls.inner), _lines(walls.outer)
    if not (inner or outer):
        return
    pens = _wall_pens(colours, work.zoom, work.ornament(8, 16))
    _stroke(work, [line.translated(_SHADOW_FALL) for line in inner + outer], pens.shadows)
    _stroke(work, inner + outer, pens.edging)
    _stroke(work, inner, [pens.inner])
    _stroke(work, outer, [pens.outer])
    if opacity := work.ornament(18, 30):
        work.painter.setPen(NO_PEN)
        for half, colour in ((0.115, colours.wall), (0.045, colours.room)):
            work.painter.setBrush(faded(colour, opacity))
            work.painter.drawRects([QRectF(x - half, y - half, 2 * half, 2 * half) for x, y in walls.posts])


def paint_casing(work: Brushwork, walls: WallLines, *, on_paper_too: bool) -> None:
    """Goes under the walls, so that dark ones stand out from a dark picture. Pale ones have their own edging."""
    if not work.colours.dark and (on_paper_too or not work.colours.flat):
        _stroke(work, _lines(walls.inner + walls.outer), [_crisp(work.colours.room, 0.3, work.zoom)])


def _ends(spans: Iterable[Span]) -> set[tuple[float, float]]:
    return {end for x1, y1, x2, y2 in spans for end in ((x1, y1), (x2, y2))}


def _cut(spans: Iterable[Span], box: QRectF) -> list[Span]:
    left, top, right, bottom = box.left(), box.top(), box.right(), box.bottom()
    return [
        (max(x1, left), max(y1, top), min(x2, right), min(y2, bottom))
        for x1, y1, x2, y2 in spans
        if x1 < right and x2 > left and y1 < bottom and y2 > top
    ]


def _lines(spans: Iterable[Span]) -> list[QLineF]:
    return [QLineF(*span) for span in spans]


def _stroke(work: Brushwork, lines: Sequence[QLineF], pens: Iterable[QPen]) -> None:
    work.painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
    for each in pens:
        work.painter.setPen(each)
        work.painter.drawLines(lines)
    work.painter.setRenderHint(QPainter.RenderHint.Antialiasing)


class _WallPens(NamedTuple):
    shadows: list[QPen]
    edging: list[QPen]
    inner: QPen
    outer: QPen


@lru_cache(maxsize=8)
def _wall_pens(colours: Colours, zoom: float, opacity: float) -> _WallPens:
    shade = faded(colours.shadow, (0.2 if colours.dark else 0.06) * opacity)
    return _WallPens(
        shadows=[_crisp(shade, width, zoom) for width in (0.46, 0.34, 0.22) if opacity],
        edging=[_crisp(faded(colours.shadow, opacity), 0.21, zoom)] if opacity and colours.dark else [],
        inner=_crisp(mixed(colours.wall, colours.room, 0.2 if colours.dark else 0), _INNER, zoom),
        outer=_crisp(colours.wall, max(_OUTER, 1.5 / zoom), zoom),
    )


@lru_cache(maxsize=8)
def _halo_pens(colours: Colours, zoom: float, opacity: float) -> list[QPen]:
    haze = colours.accent if colours.dark else colours.shadow
    bands = [(0.6, colours.wall, 0.14)] if colours.flat else []
    if opacity:
        bands += [(width, haze, share * opacity) for width, share in _HAZE]
        bands += [(0.56, colours.accent, 0.55 * opacity), (0.56 - 2 * max(0.025, 1 / zoom), colours.wall, 0.1)]
    return [_crisp(mixed(colours.ground, colour, share), width, zoom) for width, colour, share in bands]


def _crisp(colour: Colour, width: float, zoom: float) -> QPen:
    """Unsmoothed and a whole number of pixels wide, walls stay crisp and all of one weight."""
    result = pen(colour, max(1, round(width * zoom)) / zoom)
    result.setCapStyle(Qt.PenCapStyle.SquareCap)
    return result
