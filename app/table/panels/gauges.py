"""Paints a model's dials and pips."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter

from core.content.cards import MARK
from core.mission.scene import Piece
from core.play.presentation.status import Gauge
from editor.drawing import marks
from editor.drawing.brushwork import Brushwork
from editor.drawing.colours import Colour, current_colours, faded
from editor.drawing.fonts import BLACK
from editor.drawing.lettering import Lettering
from editor.drawing.pieces import paint_piece
from editor.drawing.shapes import NO_PEN, pen

_START, _SWEEP, _GAP = 230, 280, 7
"""In degrees. A dial is open at the foot, and fills clockwise."""
_MOST_NOTCHES = 12
_PIP, _PITCH = 3.0, 8.5


def reading(gauge: Gauge) -> str:
    return f"{gauge.label} {gauge.value} of {gauge.most}{MARK * gauge.placeholder}"


def gauge_colour(gauge: Gauge) -> str:
    colours = current_colours()
    return colours.danger if gauge.alarming else colours.warning if gauge.harmful else colours.good


def paint_dial(painter: QPainter, gauge: Gauge, centre: QPointF, size: float) -> None:
    """A notch to a point, or a plain arc where there are too many to count."""
    colours, thickness = current_colours(), size / 8
    radius = (size - thickness) / 2
    ring = QRectF(centre, centre).adjusted(-radius, -radius, radius, radius)
    empty, full = faded(colours.muted, 0.28), gauge_colour(gauge)
    arcs: list[tuple[float, float, Colour]]
    if 0 < gauge.most <= _MOST_NOTCHES:
        pitch = (_SWEEP + _GAP) / gauge.most
        arcs = [(n * pitch, pitch - _GAP, full if n < gauge.value else empty) for n in range(gauge.most)]
    else:
        arcs = [(0, _SWEEP, empty), (0, _SWEEP * min(1, gauge.value / max(1, gauge.most)), full)]
    with marks.saved(painter):
        for start, sweep, colour in arcs:
            stroke = pen(colour, thickness)
            stroke.setCapStyle(Qt.PenCapStyle.FlatCap)
            painter.setPen(stroke)
            painter.drawArc(ring, round((_START - start) * 16), -round(sweep * 16))
        ink = colours.danger if gauge.alarming else colours.text if gauge.value else colours.muted
        Lettering(size * 0.44, BLACK).draw(painter, str(gauge.value), centre, ink)


def pips_width(gauge: Gauge) -> float:
    return _PITCH * min(_MOST_NOTCHES, max(gauge.most, gauge.value))


def paint_pips(painter: QPainter, gauge: Gauge, left: QPointF, colour: Colour) -> None:
    """Full for what it has, and hollow for the rest."""
    with marks.saved(painter):
        for number in range(round(pips_width(gauge) / _PITCH)):
            held = number < gauge.value
            painter.setBrush(QColor(colour) if held else Qt.BrushStyle.NoBrush)
            painter.setPen(NO_PEN if held else pen(faded(current_colours().muted, 0.6), 1))
            radius = _PIP + (0.4 if held else -0.4)
            painter.drawEllipse(left + QPointF(_PITCH * (number + 0.5), 0), radius, radius)


def paint_portrait(painter: QPainter, piece: Piece, centre: QPointF, size: float) -> None:
    """The piece as it looks on the board."""
    with marks.saved(painter):
        painter.translate(centre)
        painter.scale(size, size)
        paint_piece(Brushwork(painter, current_colours(), size), piece, QPointF())
