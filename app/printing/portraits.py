"""A card's picture on paper."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QImage, QPainter

from app.cards.strokes import chamfered
from app.printing.blocks import Block, Cell, hanging, height_of, kept
from editor.drawing.colours import PAPER
from editor.drawing.marks import saved
from editor.drawing.shapes import pen

_SIDE, _GAP = 44, 8


def print_photo(painter: QPainter, square: QRectF, photo: QImage, tint: str) -> None:
    outline = chamfered(square, square.width() / 9)
    with saved(painter):
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        painter.setClipPath(outline, Qt.ClipOperation.IntersectClip)
        painter.drawImage(square, photo)
    painter.strokePath(outline, pen(tint, 0.8))


def beside_photo(photo: QImage | None, cell: Cell, width: float) -> list[Block]:
    """They stay together, and are at least as tall as the photo."""
    if photo is None:
        return cell(width)

    def paint(painter: QPainter) -> None:
        print_photo(painter, QRectF(0, 0, _SIDE, _SIDE), photo, PAPER.muted)

    words = cell(width - _SIDE - _GAP)
    spare = Block(max(0, _SIDE - height_of(words)), lambda _: None)
    return kept([*hanging(paint, _SIDE + _GAP, words), spare])
