"""Squares and edges as points, lines and outlines. A square's top left corner is at (column, row)."""

from collections.abc import Iterable, Iterator
from math import ceil, floor

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainterPath, QPen, QPolygonF

from core.board.squares import Edge, Square
from editor.drawing.colours import Colour

NO_PEN = Qt.PenStyle.NoPen
NO_BRUSH = Qt.BrushStyle.NoBrush

Span = tuple[float, float, float, float]
"""A level or upright line along the grid: the column and row of its top left end, and then of its other."""

_Corner = tuple[int, int]


def pen(colour: Colour, width: float, *, dashes: tuple[float, ...] = (), rounded: bool = False) -> QPen:
    """`dashes` are lengths of line and gap, in the same units as `width`."""
    result = QPen(QColor(colour), width)
    result.setCapStyle(Qt.PenCapStyle.RoundCap if rounded else Qt.PenCapStyle.FlatCap)
    result.setJoinStyle(Qt.PenJoinStyle.RoundJoin if rounded else Qt.PenJoinStyle.MiterJoin)
    if dashes:
        result.setDashPattern([length / width for length in dashes])
    return result


def centre_of(square: Square) -> QPointF:
    return QPointF(square.column + 0.5, square.row + 0.5)


def rect_of(square: Square) -> QRectF:
    return QRectF(square.column, square.row, 1, 1)


def square_at(point: QPointF) -> Square:
    return Square(floor(point.x()), floor(point.y()))


def squares_under(rect: QRectF) -> Iterator[Square]:
    for row in range(floor(rect.top()), ceil(rect.bottom())):
        for column in range(floor(rect.left()), ceil(rect.right())):
            yield Square(column, row)


def line_of(edge: Edge) -> QLineF:
    """The edge's squares must be side by side."""
    column, row = edge.second
    return QLineF(column, row, column, row + 1) if edge.upright else QLineF(column, row, column + 1, row)


def grown(rect: QRectF, margin: float) -> QRectF:
    return rect.adjusted(-margin, -margin, margin, margin)


def bounds_of(squares: Iterable[Square]) -> QRectF:
    """Empty if there are none."""
    listed = list(squares)
    if not listed:
        return QRectF()
    columns, rows = zip(*listed, strict=True)
    return QRectF(QPointF(min(columns), min(rows)), QPointF(max(columns) + 1, max(rows) + 1))


def runs(cells: Iterable[tuple[int, int]]) -> Iterator[tuple[int, int, int]]:
    """Joins (line, place) pairs into unbroken (line, first place, length) runs."""
    present = set(cells)
    for line, first in sorted(cell for cell in present if (cell[0], cell[1] - 1) not in present):
        length = 1
        while (line, first + length) in present:
            length += 1
        yield line, first, length


def joined_spans(edges: Iterable[Edge]) -> list[Span]:
    """As few as cover the edges."""
    listed = list(edges)
    upright = runs(second for first, second in listed if first[1] == second[1])
    level = runs((second[1], second[0]) for first, second in listed if first[1] != second[1])
    return [*((x, y, x, y + n) for x, y, n in upright), *((x, y, x + n, y) for y, x, n in level)]


def joined_lines(edges: Iterable[Edge]) -> list[QLineF]:
    """As few lines as cover the edges, each running right or down."""
    return [QLineF(*span) for span in joined_spans(edges)]


def polygon(*points: tuple[float, float]) -> QPolygonF:
    return QPolygonF([QPointF(x, y) for x, y in points])


def outline(squares: Iterable[Square], inset: float = 0, bevel: float = 0) -> QPainterPath:
    """The border of some squares, holes and all, drawn `inset` inside them and with `bevel` cut off each corner."""
    path = QPainterPath()
    for loop in _loops(set(squares)):
        points = []
        for (x, y), (in_x, in_y), (out_x, out_y) in loop:
            corner = QPointF(x - inset * (in_y + out_y), y + inset * (in_x + out_x))
            points.append(corner - QPointF(in_x, in_y) * bevel)
            if bevel:
                points.append(corner + QPointF(out_x, out_y) * bevel)
        path.addPolygon(QPolygonF(points))
        path.closeSubpath()
    return path


def _loops(squares: set[Square]) -> Iterator[list[tuple[_Corner, _Corner, _Corner]]]:
    """Walks each border with the squares on the right hand, and gives every turn with its headings in and out."""
    steps: set[tuple[_Corner, _Corner]] = set()
    for x, y in squares:
        if (x, y - 1) not in squares:
            steps.add(((x, y), (1, 0)))
        if (x + 1, y) not in squares:
            steps.add(((x + 1, y), (0, 1)))
        if (x, y + 1) not in squares:
            steps.add(((x + 1, y + 1), (-1, 0)))
        if (x - 1, y) not in squares:
            steps.add(((x, y + 1), (0, -1)))
    walked = set()
    for step in sorted(steps):
        turns = []
        while step not in walked:
            walked.add(step)
            (x, y), (dx, dy) = step
            corner = (x + dx, y + dy)
            heading = next(way for way in ((-dy, dx), (dx, dy), (dy, -dx)) if (corner, way) in steps)
            if heading != (dx, dy):
                turns.append((corner, (dx, dy), heading))
            step = (corner, heading)
        if turns:
            yield turns
