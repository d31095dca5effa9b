"""Rooms are plated and edged with a strip of light. Hallways are darker, and grated."""

from collections.abc import Sequence
from functools import cached_property
from zlib import crc32

from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPainterPath

from core.board.squares import Square
from editor.drawing.brushwork import Brushwork, light
from editor.drawing.colours import Colour, faded, mixed
from editor.drawing.shapes import NO_BRUSH, NO_PEN, bounds_of, grown, outline, pen, rect_of, runs

_SLATS = 5


class Floor:
    """A stretch of one area with one kind of floor and one TAC. Each layer of detail is worked out when first seen."""

    def __init__(self, squares: Sequence[Square], *, hallway: bool) -> None:
        self.squares = squares
        self.hallway = hallway
        self.bounds = bounds_of(squares)
        self.shape = outline(squares)

    def paint(self, work: Brushwork, *, alarmed: bool) -> None:
        painter, colours = work.painter, work.colours
        # Smoothing would leave a seam between two floors, and these lines are all level or upright.
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
        painter.fillPath(self.shape, QColor(colours.hallway if self.hallway else colours.room))
        if self.hallway:
            self._paint_grating(work)
        else:
            self._paint_plates(work)
        if opacity := work.detail(4, 14):
            painter.setPen(pen(faded(self._seam_colour(work), opacity), work.at_least(0.02)))
            painter.drawLines(self._seams)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if alarmed:
            self._paint_alarm(work)
        else:
            self._paint_trim(work)

    def shine(self, work: Brushwork, centre: QPointF, radius: float, colour: Colour) -> None:
        """A pool of light that stops at this floor's edge."""
        work.painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
        work.painter.fillPath(self.shape, light(centre, radius, colour))
        work.painter.setRenderHint(QPainter.RenderHint.Antialiasing)

    def _seam_colour(self, work: Brushwork) -> QColor:
        colours = work.colours
        return mixed(colours.hallway, colours.wall, 0.16) if self.hallway else QColor(colours.grid)

    def _paint_plates(self, work: Brushwork) -> None:
        painter, colours = work.painter, work.colours
        if opacity := work.ornament(9, 18):
            painter.setPen(NO_PEN)
            painter.setBrush(faded(colours.wall, 0.03 * opacity))
            painter.drawRects(self._odd_plates)
        if opacity := work.ornament(16, 30):
            painter.setPen(pen(faded(colours.wall, 0.045 * opacity), work.at_least(0.02)))
            painter.setBrush(NO_BRUSH)
            painter.drawRects(self._plate_rims)
            painter.setPen(pen(faded(colours.shadow, (0.24 if colours.dark else 0.08) * opacity), 0.05))
            painter.drawLines(self._vents)

    def _paint_grating(self, work: Brushwork) -> None:
        if opacity := work.ornament(12, 24):
            work.painter.setPen(pen(faded(work.colours.wall, 0.06 * opacity), work.at_least(0.04)))
            work.painter.drawLines(self._slats)

    def _paint_trim(self, work: Brushwork) -> None:
        painter, colours = work.painter, work.colours
        painter.setBrush(NO_BRUSH)
        if not (opacity := work.ornament(10, 20)):
            return
        if self.hallway:
            painter.setPen(pen(faded(colours.accent, 0.5 * opacity), 0.045, dashes=(0.14, 0.36)))
        else:
            painter.setPen(pen(faded(colours.accent, 0.36 * opacity), work.at_least(0.025)))
        painter.drawPath(self._trim)

    def _paint_alarm(self, work: Brushwork) -> None:
        for width, opacity in ((0.24, 0.14), (work.at_least(0.045), 0.85)):
            work.painter.strokePath(self._trim, pen(faded(work.colours.danger, opacity), width))

    @cached_property
    def _trim(self) -> QPainterPath:
        return outline(self.squares, inset=0.25, bevel=0 if self.hallway else 0.2)

    @cached_property
    def _seams(self) -> list[QLineF]:
        tops = runs((row, column) for column, row in self.squares)
        level = [QLineF(x, y, x + length, y) for y, x, length in tops]
        return level + [QLineF(x, y, x, y + length) for x, y, length in runs(self.squares)]

    @cached_property
    def _slats(self) -> list[QLineF]:
        """They lie across the way that the hallway runs."""
        offsets = [slat / _SLATS for slat in range(1, _SLATS)]
        if self.bounds.width() >= self.bounds.height():
            return [QLineF(x + o, y + 0.25, x + o, y + n - 0.25) for x, y, n in runs(self.squares) for o in offsets]
        rows = runs((row, column) for column, row in self.squares)
        return [QLineF(x + 0.25, y + o, x + n - 0.25, y + o) for y, x, n in rows for o in offsets]

    @cached_property
    def _odd_plates(self) -> list[QRectF]:
        return [rect_of(square) for square in self.squares if _lot(square) % 3 == 0]

    @cached_property
    def _plate_rims(self) -> list[QRectF]:
        return [grown(rect_of(square), -0.07) for square in self.squares]

    @cached_property
    def _vents(self) -> list[QLineF]:
        vented = [square for square in self.squares if _lot(square) % 23 == 1]
        return [QLineF(x + 0.3, y + o, x + 0.7, y + o) for x, y in vented for o in (0.34, 0.447, 0.553, 0.66)]


def _lot(square: Square) -> int:
    """A number that looks random, but is the same for a square every time that it is drawn."""
    return crc32(square.name.encode()) >> 3
