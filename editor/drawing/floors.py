"""Rooms are plated and edged with a strip of light. Hallways are darker, and grated."""

from collections.abc import Iterable
from functools import cached_property, lru_cache
from itertools import product
from typing import NamedTuple
from zlib import crc32

from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPainterPath

from core.board.squares import Edge, Square
from editor.drawing.brushwork import Brushwork, light
from editor.drawing.colours import Colour, faded, mixed
from editor.drawing.shapes import NO_BRUSH, NO_PEN, bounds_of, centre_of, grown, outline, pen, rect_of, runs

_SLATS = 5


class Lighting(NamedTuple):
    alarmed: bool
    screens: tuple[tuple[Square, int | None], ...]
    """The square and the number of each terminal that is lit."""


class Floor:
    """A stretch of one area with one kind of floor and one TAC. Each layer of detail is worked out when first seen."""

    def __init__(self, squares: Iterable[Square], *, hallway: bool) -> None:
        self.squares = frozenset(squares)
        self.hallway = hallway

    @cached_property
    def bounds(self) -> QRectF:
        return bounds_of(self.squares)

    @cached_property
    def shape(self) -> QPainterPath:
        return outline(self.squares)

    @cached_property
    def border(self) -> frozenset[Edge]:
        return frozenset(
            Edge.between(Square(x, y), Square(*beside))
            for x, y in self.squares
            for beside in ((x + 1, y), (x, y + 1), (x - 1, y), (x, y - 1))
            if beside not in self.squares
        )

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

    def paint_over_picture(self, work: Brushwork, *, alarmed: bool) -> None:
        """Only what the game needs to show."""
        if opacity := work.detail(4, 14):
            work.painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
            work.painter.setPen(pen(faded(work.colours.shadow, 0.45 * opacity), work.at_least(0.02)))
            work.painter.drawLines(self._seams)
            work.painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if alarmed:
            self._paint_alarm(work)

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
        if not (opacity := work.ornament(9, 18)):
            return
        plates = self._plates_in(work.view or self.bounds)
        painter.setPen(NO_PEN)
        painter.setBrush(faded(colours.wall, 0.03 * opacity))
        painter.drawRects([plate.rect for plate in plates if plate.odd])
        if opacity := work.ornament(16, 30):
            painter.setPen(pen(faded(colours.wall, 0.045 * opacity), work.at_least(0.02)))
            painter.setBrush(NO_BRUSH)
            painter.drawRects([plate.rim for plate in plates])
            painter.setPen(pen(faded(colours.shadow, (0.24 if colours.dark else 0.08) * opacity), 0.05))
            painter.drawLines([slot for plate in plates for slot in plate.vent])

    def _plates_in(self, view: QRectF) -> list["_Plate"]:
        box = view.intersected(self.bounds).toAlignedRect()
        places = product(range(box.left(), box.right() + 1), range(box.top(), box.bottom() + 1))
        return [_plate(*place) for place in places if place in self.squares]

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


def paint_floor(work: Brushwork, floor: Floor, lighting: Lighting) -> None:
    colours = work.colours
    floor.paint(work, alarmed=lighting.alarmed)
    if not (opacity := work.ornament(8, 16)) or not colours.dark or floor.hallway:
        return
    reach = max(floor.bounds.width(), floor.bounds.height()) * 0.7
    lamp = faded(colours.danger, 0.2) if lighting.alarmed else faded(colours.lamp, 0.13)
    floor.shine(work, floor.bounds.center(), reach, faded(lamp, opacity))
    for square, number in lighting.screens:
        floor.shine(work, centre_of(square), 4, faded(colours.terminal(number), 0.2 * opacity))


class _Plate(NamedTuple):
    rect: QRectF
    rim: QRectF
    odd: bool
    vent: list[QLineF]


@lru_cache(maxsize=1 << 15)
def _plate(x: int, y: int) -> _Plate:
    """It looks random, but is the same for a square every time that it is drawn."""
    square = Square(x, y)
    lot, rect = crc32(square.name.encode()) >> 3, rect_of(square)
    slots = (0.34, 0.447, 0.553, 0.66) if lot % 23 == 1 else ()
    return _Plate(rect, grown(rect, -0.07), lot % 3 == 0, [QLineF(x + 0.3, y + o, x + 0.7, y + o) for o in slots])
