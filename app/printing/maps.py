"""The board on paper."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import pairwise, product
from math import ceil, floor

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QTransform

from app.printing.blocks import Block, Paint
from app.printing.tags import paint_tags, tags
from core.board.board import Board
from core.board.layout import Label
from core.mission.rules import MissionRules
from core.mission.scene import Scene
from editor.drawing.brushwork import Brushwork
from editor.drawing.colours import PAPER
from editor.drawing.fonts import MEDIUM
from editor.drawing.lettering import Lettering
from editor.drawing.notes import note_rect
from editor.drawing.painter import BoardPainter
from editor.drawing.rulers import paint_square_names
from editor.drawing.scenery import paint_plated_label
from editor.drawing.shapes import grown, square_at, squares_under

LEGIBLE = 12
"""The fewest points to a square at which room names and door numbers can be read."""
_LARGEST = 36
_EDGE = 14
"""Room for square names, on every side, in points."""
_BLEED = 0.32
"""How far a wall's shadow reaches past the floor, in squares. The names keep outside it."""
_LONGEST_NOTE, _TALLEST_NOTE = 13, 8
"""In squares and in lines. Past these the board may shorten a designer's label."""
FULL_DETAIL, OUTLINE_ONLY = 60, 9
"""As zooms."""
_NAMES = Lettering(6.5, MEDIUM)
_WASHED = replace(PAPER, art_strength=0.3)
"""At this size, art at full strength would drown the doors and the tokens."""


class Map:
    def __init__(
        self,
        board: Board,
        scene: Scene,
        teams: Sequence[str],
        rules: MissionRules,
        width: float,
        *,
        tagged: bool = True,
    ) -> None:
        self._painter, self._scene, self._width = BoardPainter(board, teams, rules), scene, width
        self.bounds = self._painter.bounds(scene)
        self._names = self._painter.labels(scene)
        self._tags = list(tags(board, scene, self._names, rules)) if tagged else []

    def scale(self, part: QRectF, height: float) -> float:
        """The points to a square at which `part` fills the width, or else `height`."""
        drawn = grown(part, _BLEED)
        return min((self._width - 2 * _EDGE) / drawn.width(), (height - 2 * _EDGE) / drawn.height(), _LARGEST)

    def block(self, part: QRectF, scale: float, over: Paint | None = None) -> Block:
        """`over` paints in squares, and the rooms' names are written again on top of it."""
        return Block(grown(part, _BLEED).height() * scale + 2 * _EDGE, partial(self._paint, part, scale, over))

    def unclear_labels(self, scale: float) -> list[Label]:
        """Those that the map shortens, covers with something else, or draws too small to read."""
        layout = self._painter.board.layout
        rects = [(label, note_rect(label)) for label in layout.labels if label.text.strip()]
        covers = Counter([m.at for m in layout.markers] + [t.at for t in layout.terminals])
        covers.update(piece.at for piece in self._scene.pieces)
        covers.update(square for _, rect in rects for square in squares_under(rect))
        return [
            label
            for label, rect in rects
            if scale < LEGIBLE
            or rect.width() > _LONGEST_NOTE
            or len(label.text.strip().splitlines()) > _TALLEST_NOTE
            or any(covers[square] > 1 for square in squares_under(rect))
        ]

    def legible_parts(self, height: float) -> Iterator[tuple[str, QRectF]]:
        """The board cut into equal parts that each fit `height` legibly, with their names. Bare ground is left out."""
        columns = _cuts(self.bounds.left(), self.bounds.width(), _legible_squares(self._width))
        rows = _cuts(self.bounds.top(), self.bounds.height(), _legible_squares(height))
        for (top, bottom), (left, right) in product(pairwise(rows), pairwise(columns)):
            part = QRectF(QPointF(left, top), QPointF(right, bottom))
            if any(square in self._painter.board.plan for square in squares_under(part)):
                # A label at the edge can reach past the first column or row.
                first = square_at(QPointF(max(left, 0), max(top, 0)))
                yield f"{first} to {square_at(part.bottomRight()).shifted(-1, -1)}", part

    def _paint(self, part: QRectF, scale: float, over: Paint | None, painter: QPainter) -> None:
        left, top = (self._width - part.width() * scale) / 2, _EDGE + _BLEED * scale
        to_page = QTransform().translate(left, top).scale(scale, scale).translate(-part.left(), -part.top())
        frame = grown(to_page.mapRect(part), top - _EDGE / 2)
        for corner in (frame.topLeft(), frame.bottomRight()):
            paint_square_names(painter, part, to_page, corner, _NAMES, PAPER)
        painter.setTransform(to_page, combine=True)
        if part != self.bounds:
            painter.setClipRect(grown(part, _BLEED))
        self._painter.paint(painter, self._scene, _WASHED, FULL_DETAIL if scale >= LEGIBLE else OUTLINE_ONLY, part)
        work = Brushwork(painter, PAPER, FULL_DETAIL)
        if scale >= LEGIBLE:
            paint_tags(work, self._tags, part)
        if over:
            over(painter)
            for name in self._names if scale >= LEGIBLE else ():
                paint_plated_label(work, name)


def symbol(draw: Callable[[Brushwork, QPointF], None], size: float) -> Paint:
    """One square's worth of the map, `size` points across. `draw` is given the square's centre."""

    def paint(painter: QPainter) -> None:
        painter.scale(size, size)
        draw(Brushwork(painter, PAPER, FULL_DETAIL), QPointF(0.5, 0.5))

    return paint


def _legible_squares(length: float) -> int:
    return floor((length - 2 * _EDGE) / LEGIBLE - 2 * _BLEED)


def _cuts(start: float, length: float, longest: float) -> list[float]:
    parts = ceil(length / longest)
    return [start + round(length * part / parts) for part in range(parts + 1)]
