"""Small pictures of missions."""

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QImage, QPainter

from core.board.board import Board
from core.content.catalogue import Catalogue
from core.mission.model import Mission
from core.mission.rules import MissionRules
from core.mission.scene import opening_scene
from editor.drawing.colours import Colours, current_colours
from editor.drawing.painter import BoardPainter
from editor.drawing.shapes import grown

_OVERSAMPLING = 2
"""Painted larger and then shrunk, a small picture keeps the lights and textures that would otherwise fade out."""


def thumbnail(
    mission: Mission, cards: Catalogue, size: QSize, colours: Colours | None = None, rules: MissionRules | None = None
) -> QImage:
    """The mission as it is set up, centred in an image of `size` pixels."""
    colours = colours or current_colours()
    board = BoardPainter(Board(mission.board), mission.team_ids, rules)
    scene = opening_scene(mission, cards)
    bounds = grown(board.bounds(scene), 1)
    image = QImage(size * _OVERSAMPLING, QImage.Format.Format_RGB32)
    zoom = min(image.width() / bounds.width(), image.height() / bounds.height())
    image.fill(QColor(colours.ground))
    with QPainter(image) as painter:
        painter.translate(QRectF(image.rect()).center())
        painter.scale(zoom, zoom)
        painter.translate(-bounds.center())
        board.paint(painter, scene, colours, zoom)
    return image.scaled(size, mode=Qt.TransformationMode.SmoothTransformation)
