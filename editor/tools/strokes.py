"""Turns a drag, as a hand really makes it, into squares and edges."""

from collections.abc import Iterator, Sequence
from itertools import pairwise, product, starmap
from math import ceil, floor

from PySide6.QtCore import QPointF, Qt

from core.board.plan import FloorPlan
from core.board.squares import Edge, Square
from editor.drawing.pointer import Pointer

_LEAST_DRAG = 0.5
"""In squares. A shorter drag is a click with an unsteady hand."""
_GRAZE = 0.2
"""People aim at grid lines and miss by a little, so a square that a drag enters by no more than this is left out."""
_STRIDE = 0.2
"""How finely a quick drag is filled in."""


def is_click(start: Pointer, end: Pointer) -> bool:
    travel = end.position - start.position
    return max(abs(travel.x()), abs(travel.y())) < _LEAST_DRAG


def with_shift(at: Pointer) -> bool:
    return bool(at.modifiers & Qt.KeyboardModifier.ShiftModifier)


def with_ctrl(at: Pointer) -> bool:
    return bool(at.modifiers & Qt.KeyboardModifier.ControlModifier)


def filled_in(trail: Sequence[Pointer]) -> Iterator[Pointer]:
    """A trail, with the places that the mouse passed over too quickly to report."""
    yield trail[0]
    for start, end in pairwise(trail):
        travel = end.position - start.position
        strides = ceil(travel.manhattanLength() / _STRIDE)
        yield from (Pointer(start.position + travel * (stride / strides)) for stride in range(1, strides + 1))


def swept(trail: Sequence[Pointer], width: int) -> set[Square]:
    """The squares under a square brush. It never cuts a corner, so they are all joined side to side."""
    back = QPointF(width - 1, width - 1) / 2
    corners = [Pointer(at.position - back).square for at in filled_in(trail)]
    corners += [Square(after.column, before.row) for before, after in pairwise(corners)]
    return {corner.shifted(across, down) for corner in set(corners) for across in range(width) for down in range(width)}


def corners_of(start: Pointer, end: Pointer) -> tuple[Square, Square]:
    """The first and the last square of the rectangle that a drag spans."""
    columns, rows = _places(start.position.x(), end.position.x()), _places(start.position.y(), end.position.y())
    return Square(columns[0], rows[0]), Square(columns[-1], rows[-1])


def floor_between(start: Pointer, end: Pointer, plan: FloorPlan) -> set[Square]:
    """In the rectangle that a drag spans. Zoomed far out, that may be much larger than the board."""
    (left, right), (top, bottom) = map(sorted, zip(*corners_of(start, end), strict=True))
    columns, rows = range(max(left, 0), min(right + 1, plan.columns)), range(max(top, 0), min(bottom + 1, plan.rows))
    return {square for square in starmap(Square, product(columns, rows)) if square in plan}


def edges_along(start: Pointer, end: Pointer) -> list[Edge]:
    """The edges that a drag runs along, in its order. It keeps to the grid line nearest to where it began."""
    origin, travel = start.position, end.position - start.position
    if is_click(start, end):
        return [start.edge]
    if abs(travel.y()) > abs(travel.x()):
        line, rows = round(origin.x()), _places(origin.y(), end.position.y())
        return [Edge(Square(line - 1, row), Square(line, row)) for row in rows]
    line, columns = round(origin.y()), _places(origin.x(), end.position.x())
    return [Edge(Square(column, line - 1), Square(column, line)) for column in columns]


def _places(start: float, end: float) -> range:
    if abs(end - start) < _LEAST_DRAG:
        return range(floor(start), floor(start) + 1)
    step = 1 if end > start else -1
    return range(floor(start + _GRAZE * step), floor(end - _GRAZE * step) + step, step)
