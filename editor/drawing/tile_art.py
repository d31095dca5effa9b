"""The pictures on tiles, under the grid, the walls and the tokens."""

from collections.abc import Sequence
from functools import lru_cache
from math import ceil, log2

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPainterPath

from core.board.squares import Square
from core.mission.scene import TileArt
from editor.drawing.brushwork import Brushwork
from editor.drawing.floors import Floor
from editor.drawing.images import decoded
from editor.drawing.marks import saved
from editor.drawing.shapes import bounds_of, outline

_SMALLEST, _LARGEST = 64, 2048
"""The longer side that a picture is decoded at, in pixels."""


def paint_art(work: Brushwork, floor: Floor, tiles: Sequence[TileArt], *, alarmed: bool) -> None:
    """Over a floor that has been painted."""
    for art in tiles:
        rect, shape = _place(art.squares, floor.squares)
        if work.view is None or work.view.intersects(rect):
            with saved(work.painter):
                work.painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
                work.painter.setClipPath(shape, Qt.ClipOperation.IntersectClip)
                with saved(work.painter):
                    _paint_picture(work, art, rect)
                floor.paint_over_picture(work, alarmed=alarmed)


def _paint_picture(work: Brushwork, art: TileArt, rect: QRectF) -> None:
    painter, colours = work.painter, work.colours
    dots = max(rect.width(), rect.height()) * work.zoom * painter.device().devicePixelRatioF()
    # Paper has far more dots than its zoom tells of.
    longest = _LARGEST if colours.flat else min(_LARGEST, max(_SMALLEST, 2 ** ceil(log2(dots))))
    image = _image(art.picture, longest, grey=colours.greyscale)
    if image.isNull():
        return
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
    painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
    painter.fillRect(rect, QColor(colours.room))
    upright = QRectF(rect.transposed() if art.quarter_turns % 2 else rect)
    painter.translate(rect.center())
    painter.rotate(90 * art.quarter_turns)
    painter.setOpacity(painter.opacity() * colours.art_strength)
    painter.drawImage(upright.translated(-upright.center()), image)


@lru_cache(maxsize=256)
def _place(tile: frozenset[Square], floor: frozenset[Square]) -> tuple[QRectF, QPainterPath]:
    """The rectangle round a tile, and the part of it that is that floor's."""
    return bounds_of(tile), outline(tile & floor)


@lru_cache(maxsize=96)
def _image(picture: str, longest: int, *, grey: bool) -> QImage:
    image = decoded(picture, longest)
    return image.convertToFormat(QImage.Format.Format_Grayscale8) if grey else image
