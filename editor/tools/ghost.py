"""A see-through picture of what is about to be put down."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPixmap

from core.board.board import Board
from core.board.motion import Box, Motion
from core.mission.model import Mission
from core.mission.rules import MissionRules
from core.mission.scene import opening_scene
from editor.drawing import marks
from editor.drawing.colours import current_colours
from editor.drawing.painter import BoardPainter
from editor.drawing.shapes import grown
from editor.edits.fragments import whole
from editor.edits.relocating import all_relocated
from editor.edits.things import everything_placed, footprint
from editor.tools.highlight import Highlight

_OPACITY = 0.72
_LONGEST_PICTURE = 2048
"""In pixels."""


class Ghost:
    """It is painted once for each way round and each zoom, and after that only moved."""

    def __init__(self, fragment: Mission, rules: MissionRules) -> None:
        self._fragment, self._rules = fragment, rules
        self._box = Box.round(footprint(fragment, everything_placed(fragment)))
        self._shows: object = None

    def paint(self, painter: QPainter, motion: Motion, colour: str) -> None:
        corner = motion.box(self._box).corner
        at_a1 = motion.shifted(-corner.column, -corner.row)
        zoom, ratio = painter.worldTransform().m11(), painter.device().devicePixelRatioF()
        if (shows := (at_a1, zoom, ratio, current_colours())) != self._shows:
            self._shows = shows
            self._draw(all_relocated(self._fragment, at_a1), zoom, ratio)
        with marks.saved(painter):
            painter.translate(*corner)
            painter.setOpacity(_OPACITY)
            painter.drawPixmap(self._bounds, self._picture, QRectF(self._picture.rect()))
            painter.setOpacity(1)
            self._outline.paint(painter, colour)

    def _draw(self, fragment: Mission, zoom: float, ratio: float) -> None:
        board = BoardPainter(Board(fragment.board), rules=self._rules, fragment=True)
        scene = opening_scene(fragment, self._rules.cards)
        self._outline = Highlight(fragment, whole(fragment).selection)
        self._bounds = bounds = grown(board.bounds(scene), 1)
        scale = min(zoom * ratio, _LONGEST_PICTURE / max(bounds.width(), bounds.height()))
        self._picture = QPixmap((bounds.size() * scale).toSize())
        self._picture.fill(Qt.GlobalColor.transparent)
        with QPainter(self._picture) as painter:
            painter.scale(scale, scale)
            painter.translate(-bounds.topLeft())
            board.paint(painter, scene, current_colours(), scale / ratio)
