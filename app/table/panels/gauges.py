"""The parts of a dashboard: its dials, pips, portrait and lines of words."""

from dataclasses import replace

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter

from core.content.cards import MARK
from core.mission.scene import Piece
from core.play.presentation.status import Dashboard, Gauge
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
_FIGURE = Lettering(11, BLACK)


def reading(gauge: Gauge) -> str:
    return f"{gauge.label} {gauge.value} of {gauge.most}{MARK * gauge.placeholder}"


def gauges_of(dashboard: Dashboard) -> tuple[Gauge, ...]:
    return *dashboard.dials, *dashboard.pools, *filter(None, [dashboard.actions])


def stat_line(dashboard: Dashboard) -> str:
    return "  ".join(f"{fact.label} {fact.value}{MARK * fact.placeholder}" for fact in dashboard.stats)


def state_line(dashboard: Dashboard) -> str:
    """The condition comes last, where it may be cut short, since the piece shows it too."""
    return " · ".join(filter(None, (*dashboard.effects, dashboard.condition)))


def brief_state_line(dashboard: Dashboard) -> str:
    """An effect that begins with the name of one of the piece's marks is cut down to that."""
    names = sorted((mark.name for mark in dashboard.piece.marks), key=len, reverse=True)
    effects = (next(filter(effect.startswith, names), effect) for effect in dashboard.effects)
    return state_line(replace(dashboard, effects=tuple(effects)))


def gauge_colour(gauge: Gauge, dashboard: Dashboard) -> str:
    colours = current_colours()
    if gauge.alarming:
        return colours.danger
    if gauge in dashboard.dials:
        return colours.warning if gauge.harmful else colours.good
    return colours.objective if gauge in dashboard.pools else colours.accent


def paint_dial(painter: QPainter, gauge: Gauge, centre: QPointF, size: float, colour: Colour) -> None:
    """A notch to a point, or a plain arc where there are too many to count."""
    colours, thickness = current_colours(), size / 8
    radius = (size - thickness) / 2
    ring = QRectF(centre, centre).adjusted(-radius, -radius, radius, radius)
    empty = faded(colours.muted, 0.28)
    arcs: list[tuple[float, float, Colour]]
    if 0 < gauge.most <= _MOST_NOTCHES:
        pitch = (_SWEEP + _GAP) / gauge.most
        arcs = [(n * pitch, pitch - _GAP, colour if n < gauge.value else empty) for n in range(gauge.most)]
    else:
        arcs = [(0, _SWEEP, empty), (0, _SWEEP * min(1, gauge.value / max(1, gauge.most)), colour)]
    with marks.saved(painter):
        for start, sweep, shade in arcs:
            stroke = pen(shade, thickness)
            stroke.setCapStyle(Qt.PenCapStyle.FlatCap)
            painter.setPen(stroke)
            painter.drawArc(ring, round((_START - start) * 16), -round(sweep * 16))
        ink = colours.danger if gauge.alarming else colours.text if gauge.value else colours.muted
        Lettering(size * 0.44, BLACK).draw(painter, str(gauge.value), centre, ink)


def pips_width(gauge: Gauge) -> float:
    count = max(gauge.most, gauge.value)
    return _PITCH * count if count <= _MOST_NOTCHES else _FIGURE.width(str(gauge.value))


def paint_pips(painter: QPainter, gauge: Gauge, left: QPointF, colour: Colour) -> None:
    """Full for what it has, and hollow for the rest. Where there are too many to count, it is a number."""
    count = max(gauge.most, gauge.value)
    if count > _MOST_NOTCHES:
        _FIGURE.draw(painter, str(gauge.value), left, colour, anchor=0)
        return
    with marks.saved(painter):
        for number in range(count):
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
