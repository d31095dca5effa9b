"""What overlays are made of. Each takes a painter on which one unit is one square, and leaves it as it was."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import lru_cache

from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPolygonF

from core.board.squares import Edge, Square
from editor.drawing.colours import Colour, current_colours, faded
from editor.drawing.fonts import MEDIUM
from editor.drawing.lettering import Lettering
from editor.drawing.shapes import NO_BRUSH, NO_PEN, centre_of, grown, joined_lines, outline, pen, polygon

_CALLOUT = Lettering(12.5, MEDIUM)
_CALLOUT_LINE = 17


@contextmanager
def saved(painter: QPainter) -> Iterator[None]:
    """Smooth drawing with no pen or brush to begin with, and the painter's state put back afterwards."""
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(NO_PEN)
    painter.setBrush(NO_BRUSH)
    try:
        yield
    finally:
        painter.restore()


def wash(painter: QPainter, squares: Iterable[Square], colour: Colour, *, opacity: float = 0.18) -> None:
    """Tints some squares and draws a line round them."""
    with saved(painter):
        painter.setBrush(faded(colour, opacity))
        painter.setPen(pen(faded(colour, 0.85), 0.045))
        painter.drawPath(_wash_outline(frozenset(squares)))


def path(painter: QPainter, squares: Sequence[Square], colour: Colour) -> None:
    """A route from its first square, with an arrow head on its last."""
    if len(squares) < 2:
        return
    points = [centre_of(square) for square in squares]
    first, last = QLineF(points[0], points[1]), QLineF(points[-1], points[-2])
    route = QPolygonF([_along(first, 0.42), *points[1:-1], _along(last, 0.15)])
    with saved(painter):
        for stroke in (pen(_halo(), 0.2, rounded=True), pen(colour, 0.1, rounded=True)):
            painter.setPen(stroke)
            painter.drawPolyline(route)
        painter.translate(points[-1])
        painter.rotate(180 - last.angle())
        painter.setPen(pen(_halo(), 0.04, rounded=True))
        painter.setBrush(QColor(colour))
        painter.drawPolygon(polygon((0.22, 0), (-0.26, 0.24), (-0.16, 0), (-0.26, -0.24)))


def line(painter: QPainter, origin: Square, target: Square, colour: Colour, *, dashed: bool = False) -> None:
    """A shot, or if dashed a line of sight. It stops short of the pieces at its ends."""
    if origin == target:
        return
    start, end = centre_of(origin), centre_of(target)
    beam = QLineF(_along(QLineF(start, end), 0.42), _along(QLineF(end, start), 0.42))
    with saved(painter):
        painter.setPen(pen(faded(colour, 0.22), 0.2, rounded=True))
        painter.drawLine(beam)
        painter.setPen(pen(colour, 0.06, dashes=(0.2, 0.14) if dashed else ()))
        painter.drawLine(beam)


def ring(painter: QPainter, square: Square, colour: Colour, *, dashed: bool = False) -> None:
    """Picks out a square, clear of any piece on it."""
    with saved(painter):
        for stroke in (pen(faded(colour, 0.25), 0.18), pen(colour, 0.06, dashes=(0.22, 0.126) if dashed else ())):
            painter.setPen(stroke)
            painter.drawEllipse(centre_of(square), 0.55, 0.55)


def door_highlight(painter: QPainter, edges: Iterable[Edge], colour: Colour) -> None:
    """A frame round a door, a wall or any other edges."""
    with saved(painter):
        painter.setBrush(faded(colour, 0.22))
        painter.setPen(pen(colour, 0.05))
        for span in joined_lines(edge for edge in edges if edge.side_by_side):
            across, down = (0.28, 0.04) if span.dy() else (0.04, 0.28)
            painter.drawRoundedRect(QRectF(span.p1(), span.p2()).adjusted(-across, -down, across, down), 0.12, 0.12)


def frame(painter: QPainter, rect: QRectF, colour: Colour, *, dashed: bool = False) -> None:
    with saved(painter):
        painter.setBrush(faded(colour, 0.08))
        painter.setPen(pen(colour, 0.05, dashes=(0.22, 0.14) if dashed else ()))
        painter.drawRoundedRect(rect, 0.1, 0.1)


def caret(painter: QPainter, rect: QRectF, colour: Colour, width: float) -> None:
    """A frame with a halo, which shows on any floor."""
    with saved(painter):
        for ink in (pen(_halo(), 2.5 * width), pen(colour, width)):
            painter.setPen(ink)
            painter.drawRoundedRect(rect, 0.1, 0.1)


def cable(painter: QPainter, start: QPointF, end: QPointF, colour: Colour) -> None:
    """A link between two things. It sags, so that it is not taken for a wall or a line of sight."""
    span = QLineF(start, end)
    curve = QPainterPath(_along(span, 0.45))
    curve.quadTo(span.center() + QPointF(-span.dy(), span.dx()) * 0.12, _along(QLineF(end, start), 0.5))
    with saved(painter):
        for stroke in (pen(_halo(), 0.18, rounded=True), pen(colour, 0.07, dashes=(0.26, 0.12))):
            painter.setPen(stroke)
            painter.drawPath(curve)
        painter.setPen(NO_PEN)
        painter.setBrush(QColor(colour))
        for place in (0, 1):
            painter.drawEllipse(curve.pointAtPercent(place), 0.11, 0.11)


def callout(painter: QPainter, at: Square | QPointF, text: str, colour: Colour | None = None) -> None:
    """A few lines of plain text above a place. It is the same size at any zoom, and stays within the view."""
    colours = current_colours()
    centre = centre_of(at) if isinstance(at, Square) else at
    above, below = (painter.worldTransform().map(centre + QPointF(0, offset)) for offset in (-0.6, 0.6))
    view = grown(QRectF(0, 0, painter.device().width(), painter.device().height()), -4)
    lines = [_CALLOUT.elided(part, view.width() - 16) for part in text.splitlines()]
    if not lines:
        return
    box = QRectF(0, 0, max(map(_CALLOUT.width, lines)) + 16, len(lines) * _CALLOUT_LINE + 8)
    box.moveLeft(max(view.left(), min(above.x() - box.width() / 2, view.right() - box.width())))
    box.moveTop(above.y() - box.height() if above.y() - box.height() > view.top() else below.y())
    with saved(painter):
        painter.resetTransform()
        painter.setBrush(faded(colours.panel, 0.95))
        painter.setPen(pen(colour or colours.line, 1.2))
        painter.drawRoundedRect(box, 4, 4)
        for number, part in enumerate(lines):
            middle = QPointF(box.center().x(), box.top() + 4 + (number + 0.5) * _CALLOUT_LINE)
            _CALLOUT.draw(painter, part, middle, colours.muted if number else colours.text)


@lru_cache(maxsize=32)
def _wash_outline(squares: frozenset[Square]) -> QPainterPath:
    return outline(squares, inset=0.05, bevel=0.08)


def _along(span: QLineF, distance: float) -> QPointF:
    return span.pointAt(distance / span.length()) if span.length() else span.p1()


def _halo() -> QColor:
    return faded(current_colours().ground, 0.7)
