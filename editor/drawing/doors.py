"""Doors. An open one is two stubs, a closed one a hollow slab, and a locked one solid, with a padlock."""

from collections.abc import Iterable, Sequence

from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QColor

from core.board.squares import Edge
from core.mission.scene import DoorState
from editor.drawing.brushwork import Brushwork
from editor.drawing.colours import faded, mixed
from editor.drawing.fonts import BLACK
from editor.drawing.lettering import Lettering
from editor.drawing.marks import saved
from editor.drawing.shapes import NO_BRUSH, NO_PEN, grown, joined_lines, line_of, pen

_THICKNESS = 0.32
_JAMB = 0.1
_GLOW = 0.55
_NUMBER = Lettering(0.38, BLACK)


def door_rect(edges: Sequence[Edge]) -> QRectF:
    """Holds all that is painted of a door with one edge or two."""
    first, last = line_of(edges[0]).center(), line_of(edges[-1]).center()
    return grown(QRectF(first, last).normalized(), len(edges) / 2 + _GLOW)


def paint_door(work: Brushwork, edges: Iterable[Edge], state: DoorState, terminal: int | None) -> None:
    colour = work.colours.terminal(terminal)
    for span in joined_lines(edges):
        with saved(work.painter):
            work.painter.translate(span.center())
            if terminal or state.locked:
                work.glow(QPointF(), span.length() / 2 + _GLOW, colour, 0.4 if state.locked else 0.2)
            with saved(work.painter):
                work.painter.rotate(90 if span.dy() else 0)
                _paint_leaves(work, span.length() / 2, state, colour)
            if work.zoom >= 10:
                _paint_badge(work, state, terminal, colour)


def _paint_leaves(work: Brushwork, half: float, state: DoorState, colour: str) -> None:
    """Drawn level, about the origin."""
    painter, colours = work.painter, work.colours
    reach = half - _JAMB
    slab = QRectF(-reach, -_THICKNESS / 2, 2 * reach, _THICKNESS)
    if state.open:
        painter.setPen(pen(faded(colour, 0.8), work.at_least(0.035), dashes=(0.06, 0.07)))
        painter.drawLine(QLineF(-reach, 0, reach, 0))
    elif state.locked:
        painter.fillRect(slab, QColor(colour))
        if opacity := work.detail(14, 22):
            painter.setPen(pen(faded(colours.ground, 0.75 * opacity), 0.05))
            places = [side * tenths / 10 for tenths in range(4, round(reach * 10), 2) for side in (-1, 1)]
            painter.drawLines([QLineF(x - 0.07, 0.11, x + 0.07, -0.11) for x in places])
    else:
        painter.setPen(pen(colour, work.at_least(0.045)))
        painter.setBrush(mixed(colours.ground, colour, 0.3))
        painter.drawRect(slab.adjusted(0, 0.02, 0, -0.02))
        painter.drawLine(QLineF(0, -0.14, 0, 0.14))
    painter.setPen(NO_PEN)
    painter.setBrush(QColor(colour))
    painter.drawRects([QRectF(x, -0.22, _JAMB + 0.04, 0.44) for x in (-half - 0.04, reach)])


def _paint_badge(work: Brushwork, state: DoorState, terminal: int | None, colour: str) -> None:
    painter, colours = work.painter, work.colours
    ink = colour
    if state.locked:
        painter.translate(0, 0.06)
        _paint_padlock(work, colour, keyhole=terminal is None)
        ink = colours.on_accent
    elif terminal:
        painter.setPen(NO_PEN if state.open else pen(colour, 0.045))
        painter.setBrush(QColor(colours.room if state.open else colours.ground))
        radius = 0.19 if state.open else 0.25
        painter.drawEllipse(QPointF(), radius, radius)
    if terminal:
        _NUMBER.draw(painter, str(terminal), QPointF(), ink)


def _paint_padlock(work: Brushwork, colour: str, *, keyhole: bool) -> None:
    painter, ground = work.painter, work.colours.ground
    shackle = QRectF(-0.13, -0.38, 0.26, 0.4)
    painter.setPen(pen(ground, 0.16))
    painter.setBrush(QColor(ground))
    painter.drawRoundedRect(shackle, 0.13, 0.13)
    painter.setPen(pen(ground, 0.05))
    painter.setBrush(QColor(colour))
    painter.drawRoundedRect(QRectF(-0.26, -0.225, 0.52, 0.45), 0.07, 0.07)
    painter.setPen(pen(colour, 0.065))
    painter.setBrush(NO_BRUSH)
    painter.drawRoundedRect(shackle, 0.13, 0.13)
    if keyhole:
        painter.setPen(pen(ground, 0.09, rounded=True))
        painter.drawLine(QLineF(0, -0.05, 0, 0.06))
