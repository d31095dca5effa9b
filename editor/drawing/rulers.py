"""The names of columns and rows, along a board's edges."""

from collections.abc import Iterable, Iterator
from math import ceil, floor
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QTransform

from core.board.squares import MAX_SIDE, Square, column_name
from editor.drawing.colours import Colours
from editor.drawing.lettering import Lettering


class Name(NamedTuple):
    text: str
    x: float
    y: float
    lit: bool


def paint_square_names(
    painter: QPainter, squares: QRectF, to_painter: QTransform, corner: QPointF, lettering: Lettering, colours: Colours
) -> None:
    for names in square_names(squares, to_painter, corner, lettering):
        paint_names(names, lettering, colours, painter)


def square_names(
    squares: QRectF, to_painter: QTransform, corner: QPointF, lettering: Lettering, pointed: Square | None = None
) -> tuple[tuple[Name, ...], tuple[Name, ...]]:
    """Letters, level with `corner`, and numbers in line with it. Where they would crowd, some are left out."""
    zoom, left, top = to_painter.m11(), to_painter.dx(), to_painter.dy()
    room, (lit_column, lit_row) = zoom / lettering.size, pointed or (None, None)
    columns = _spaced(squares.left(), squares.right(), room / (1.8 if squares.right() > 26 else 1.2))
    rows = _spaced(squares.top(), squares.bottom(), room / 1.3)
    return (
        tuple(Name(column_name(n), left + (n + 0.5) * zoom, corner.y(), n == lit_column) for n in columns),
        tuple(Name(str(n + 1), corner.x(), top + (n + 0.5) * zoom, n == lit_row) for n in rows),
    )


def paint_names(names: Iterable[Name], lettering: Lettering, colours: Colours, painter: QPainter) -> None:
    for text, x, y, lit in names:
        lettering.draw(painter, text, QPointF(x, y), colours.accent if lit else colours.muted)


def _spaced(start: float, end: float, names_to_a_square: float) -> Iterator[int]:
    """The columns or rows whose middles lie between `start` and `end`, thinned to a round step."""
    step = next((step for step in (1, 2, 5, 10, 20) if step * names_to_a_square >= 1), 50)
    for index in range(max(0, ceil(start - 0.5)), min(MAX_SIDE, floor(end + 0.5))):
        if (index + 1) % step == 0:
            yield index
