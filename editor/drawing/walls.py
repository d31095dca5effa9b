"""Walls, with their shadows and the glow round the building."""

from collections.abc import Sequence

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QPainter

from core.board.plan import FloorPlan
from editor.drawing.brushwork import Brushwork
from editor.drawing.colours import Colour, faded, mixed
from editor.drawing.shapes import NO_PEN, grown, joined_lines, pen

_INNER, _OUTER = 0.12, 0.16
_HAZE = ((1.3, 0.012), (1.15, 0.028), (1.0, 0.048), (0.85, 0.075), (0.7, 0.11))
_SHADOW_FALL = QPointF(0.04, 0.08)


class Walls:
    def __init__(self, plan: FloorPlan) -> None:
        self._inner = joined_lines(edge for edge in plan.walls if plan.is_inner(edge))
        self._outer = joined_lines(edge for edge in plan.walls if not plan.is_inner(edge))
        self._jambs = {(end.x(), end.y()) for door in joined_lines(plan.door_at) for end in (door.p1(), door.p2())}

    def paint_halo(self, work: Brushwork, view: QRectF) -> None:
        """Goes under the floors, so that only the half outside the building shows."""
        colours, outer = work.colours, _within(self._outer, view)
        if colours.flat:
            _stroke(work, outer, 0.6, mixed(colours.ground, colours.wall, 0.14))
        if not (opacity := work.ornament(6, 14)):
            return
        haze = colours.accent if colours.dark else colours.shadow
        for width, share in _HAZE:
            _stroke(work, outer, width, mixed(colours.ground, haze, share * opacity))
        _stroke(work, outer, 0.56, mixed(colours.ground, colours.accent, 0.55 * opacity))
        _stroke(work, outer, 0.56 - 2 * work.at_least(0.025), mixed(colours.ground, colours.wall, 0.1))

    def paint(self, work: Brushwork, view: QRectF) -> None:
        colours = work.colours
        inner, outer = _within(self._inner, view), _within(self._outer, view)
        if opacity := work.ornament(8, 16):
            fallen = [line.translated(_SHADOW_FALL) for line in inner + outer]
            for width in (0.46, 0.34, 0.22):
                _stroke(work, fallen, width, faded(colours.shadow, (0.2 if colours.dark else 0.06) * opacity))
            if colours.dark:
                _stroke(work, inner + outer, 0.21, faded(colours.shadow, opacity))
        _stroke(work, inner, _INNER, mixed(colours.wall, colours.room, 0.2 if colours.dark else 0))
        _stroke(work, outer, work.at_least(_OUTER, 1.5), colours.wall)
        if opacity := work.ornament(18, 30):
            self._paint_posts(work, inner + outer, opacity)

    def _paint_posts(self, work: Brushwork, lines: Sequence[QLineF], opacity: float) -> None:
        ends = {(end.x(), end.y()) for line in lines for end in (line.p1(), line.p2())} - self._jambs
        work.painter.setPen(NO_PEN)
        for half, colour in ((0.115, work.colours.wall), (0.045, work.colours.room)):
            work.painter.setBrush(faded(colour, opacity))
            work.painter.drawRects([QRectF(x - half, y - half, 2 * half, 2 * half) for x, y in sorted(ends)])


def _within(lines: Sequence[QLineF], view: QRectF) -> list[QLineF]:
    return [line for line in lines if grown(QRectF(line.p1(), line.p2()), 1).intersects(view)]


def _stroke(work: Brushwork, lines: Sequence[QLineF], width: float, colour: Colour) -> None:
    # Unsmoothed and a whole number of pixels wide, walls stay crisp and all of one weight.
    stroke = pen(colour, max(1, round(width * work.zoom)) / work.zoom)
    stroke.setCapStyle(Qt.PenCapStyle.SquareCap)
    work.painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
    work.painter.setPen(stroke)
    work.painter.drawLines(lines)
    work.painter.setRenderHint(QPainter.RenderHint.Antialiasing)
