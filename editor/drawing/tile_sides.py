"""One side of a tile, on its own."""

from collections.abc import Iterable
from functools import lru_cache

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QImage, QPainter

from core.board.board import Board
from core.board.layout import Layout
from core.board.squares import Edge, Square
from core.content.tiles import TileSide
from core.mission.scene import Scene, TileArt
from editor.drawing.colours import Colours
from editor.drawing.marks import saved
from editor.drawing.painter import BoardPainter
from editor.drawing.shapes import grown, joined_lines, pen


def board_and_scene(side: TileSide) -> tuple[Board, Scene]:
    """It lies at A1."""
    art = (TileArt(frozenset(side.floor), 0, side.art),) if side.art else ()
    return Board(Layout(tiles=(side.placed("side", Square(0, 0)),), walls=side.walls)), Scene({}, art=art)


def paint_gaps(painter: QPainter, edges: Iterable[Edge], colours: Colours) -> None:
    """Over the outer wall that they are left out of."""
    lines = joined_lines(edges)
    with saved(painter):
        for stroke in (pen(colours.ground, 0.3), pen(colours.good, 0.1, dashes=(0.2, 0.2))):
            painter.setPen(stroke)
            painter.drawLines(lines)


@lru_cache(maxsize=192)
def side_picture(side: TileSide, size: QSize, zoom: float, ratio: float, colours: Colours) -> QImage:
    """At `zoom`, so that all tiles are to one scale, unless it is too large for that."""
    board, scene = board_and_scene(side)
    drawing = BoardPainter(board)
    bounds = grown(drawing.bounds(scene), 0.4)
    zoom = min(size.width() / bounds.width(), size.height() / bounds.height(), zoom)
    image = QImage(size * ratio, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        painter.translate(QRectF(image.rect()).center())
        painter.scale(zoom * ratio, zoom * ratio)
        painter.translate(-bounds.center())
        drawing.paint(painter, scene, colours, zoom)
        paint_gaps(painter, (gap.between for gap in side.openings), colours)
    return image
