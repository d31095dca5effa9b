"""The board on paper."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import pairwise, product
from math import ceil

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QTransform

from app.printing.blocks import Block, Paint
from core.board.board import Board
from core.mission.scene import Scene
from editor.drawing.brushwork import Brushwork
from editor.drawing.colours import PAPER
from editor.drawing.fonts import MEDIUM
from editor.drawing.lettering import Lettering
from editor.drawing.painter import BoardPainter
from editor.drawing.rulers import paint_square_names
from editor.drawing.shapes import grown, square_at, squares_under

LEGIBLE = 12
"""The fewest points to a square at which room names and door numbers can be read."""
_LARGEST = 36
_EDGE = 17
"""Room for square names, on every side."""
_BLEED = 0.3
_FULL_DETAIL, _OUTLINE_ONLY = 60, 9
_NAMES = Lettering(6.5, MEDIUM)


class Map:
    def __init__(self, board: Board, scene: Scene, width: float) -> None:
        self._painter, self._scene, self._width = BoardPainter(board), scene, width
        self.bounds = self._painter.bounds(scene)

    def scale(self, part: QRectF, height: float) -> float:
        """The points to a square at which `part` fills the width, or else `height`."""
        return min((self._width - 2 * _EDGE) / part.width(), (height - 2 * _EDGE) / part.height(), _LARGEST)

    def block(self, part: QRectF, scale: float) -> Block:
        return Block(part.height() * scale + 2 * _EDGE, partial(self._paint, part, scale))

    def legible_parts(self, height: float) -> Iterator[tuple[str, QRectF]]:
        """The board cut into equal parts that each fit `height` legibly, with their names. Bare ground is left out."""
        columns = _cuts(self.bounds.left(), self.bounds.width(), (self._width - 2 * _EDGE) // LEGIBLE)
        rows = _cuts(self.bounds.top(), self.bounds.height(), (height - 2 * _EDGE) // LEGIBLE)
        for (top, bottom), (left, right) in product(pairwise(rows), pairwise(columns)):
            part = QRectF(QPointF(left, top), QPointF(right, bottom))
            if any(square in self._painter.board.plan for square in squares_under(part)):
                yield f"{square_at(part.topLeft())} to {square_at(part.bottomRight()).shifted(-1, -1)}", part

    def _paint(self, part: QRectF, scale: float, painter: QPainter) -> None:
        left = (self._width - part.width() * scale) / 2
        to_page = QTransform().translate(left, _EDGE).scale(scale, scale).translate(-part.left(), -part.top())
        frame = grown(to_page.mapRect(part), _EDGE - 5)
        for corner in (frame.topLeft(), frame.bottomRight()):
            paint_square_names(painter, part, to_page, corner, _NAMES, PAPER)
        painter.setTransform(to_page, combine=True)
        if part != self.bounds:
            painter.setClipRect(grown(part, _BLEED))
        self._painter.paint(painter, self._scene, PAPER, _FULL_DETAIL if scale >= LEGIBLE else _OUTLINE_ONLY, part)


def symbol(draw: Callable[[Brushwork, QPointF], None], size: float) -> Paint:
    """One square's worth of the map, `size` points across. `draw` is given the square's centre."""

    def paint(painter: QPainter) -> None:
        painter.scale(size, size)
        draw(Brushwork(painter, PAPER, _FULL_DETAIL), QPointF(0.5, 0.5))

    return paint


def _cuts(start: float, length: float, longest: float) -> list[float]:
    parts = ceil(length / longest)
    return [start + round(length * part / parts) for part in range(parts + 1)]
