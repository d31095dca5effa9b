"""Lettering and plates for the painted parts of the board."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QPen

from editor.drawing.colours import Colour, current_colours
from editor.drawing.fonts import BOLD, font

LEFT, CENTRE, RIGHT = Qt.AlignmentFlag.AlignLeft, Qt.AlignmentFlag.AlignHCenter, Qt.AlignmentFlag.AlignRight
_WRAPPED = Qt.TextFlag.TextWordWrap.value


def write(
    painter: QPainter, rect: QRectF, text: str, face: QFont, colour: Colour, align: Qt.AlignmentFlag = LEFT
) -> None:
    """On one line, shortened if it must be."""
    painter.setFont(face)
    painter.setPen(QColor(colour))
    fitting = QFontMetricsF(face).elidedText(text, Qt.TextElideMode.ElideRight, rect.width() + 1)
    painter.drawText(rect, align | Qt.AlignmentFlag.AlignVCenter, fitting)


def wrap(painter: QPainter, rect: QRectF, text: str, face: QFont, colour: Colour) -> float:
    """Returns the height that it took."""
    painter.setFont(face)
    painter.setPen(QColor(colour))
    painter.drawText(rect, _WRAPPED, text)
    return wrapped_height(rect.width(), text, face)


def wrapped_height(width: float, text: str, face: QFont) -> float:
    return QFontMetricsF(face).boundingRect(QRectF(0, 0, width, 1000), _WRAPPED, text).height() if text else 0


def width_of(text: str, face: QFont) -> float:
    return QFontMetricsF(face).horizontalAdvance(text)


def heading(painter: QPainter, rect: QRectF, text: str) -> None:
    write(painter, rect, text.upper(), font(10, BOLD, spacing=0.08), current_colours().muted)


def plate(
    painter: QPainter, rect: QRectF, fill: Colour | None, edge: Colour | None = None, radius: float = 7, pen: float = 1
) -> None:
    painter.setBrush(Qt.BrushStyle.NoBrush if fill is None else QColor(fill))
    painter.setPen(QPen(Qt.PenStyle.NoPen) if edge is None else QPen(QColor(edge), pen))
    painter.drawRoundedRect(rect, radius, radius)
