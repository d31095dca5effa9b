"""The names of columns and rows, along a board's edges."""

from collections.abc import Iterator
from math import ceil, floor

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QTransform

from core.board.squares import MAX_SIDE, Square, column_name
from editor.drawing.colours import Colours
from editor.drawing.lettering import Lettering


def paint_square_names(
    painter: QPainter,
    squares: QRectF,
    to_painter: QTransform,
    corner: QPointF,
    lettering: Lettering,
    colours: Colours,
    pointed: Square | None = None,
) -> None:
    """Letters go level with `corner`, and numbers in line with it. Where they would crowd, some are left out."""
    room = to_painter.m11() / lettering.size
    columns = _spaced(squares.left(), squares.right(), room / (1.8 if squares.right() > 26 else 1.2))
    for column in columns:
        at = QPointF(to_painter.map(QPointF(column + 0.5, 0)).x(), corner.y())
        lit = pointed is not None and pointed.column == column
        lettering.draw(painter, column_name(column), at, colours.accent if lit else colours.muted)
    for row in _spaced(squares.top(), squares.bottom(), room / 1.3):
        at = QPointF(corner.x(), to_painter.map(QPointF(0, row + 0.5)).y())
        lit = pointed is not None and pointed.row == row
        lettering.draw(painter, str(row + 1), at, colours.accent if lit else colours.muted)


def _spaced(start: float, end: float, names_to_a_square: float) -> Iterator[int]:
    """The columns or rows whose middles lie between `start` and `end`, thinned to a round step."""
    step = next((step for step in (1, 2, 5, 10, 20) if step * names_to_a_square >= 1), 50)
    for index in range(max(0, ceil(start - 0.5)), min(MAX_SIDE, floor(end + 0.5))):
        if (index + 1) % step == 0:
            yield index
