"""Makes a portrait from a picture, and paints one."""

from pathlib import Path

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPen, QPixmap

from app.cards.photos import compressed, middle_square, photo_of, read_photo
from app.cards.strokes import chamfered
from core.content.cards import Card
from editor.drawing.colours import current_colours, faded, mixed
from editor.drawing.icons import card_glyph, draw_glyph

_SIDE = 256


def read_portrait(path: Path) -> bytes:
    """The middle of the picture, upright, square and small."""
    photo = read_photo(path, 2 * _SIDE)
    return compressed(photo.copy(middle_square(photo)).scaledToWidth(_SIDE, Qt.TransformationMode.SmoothTransformation))


def paint_portrait(painter: QPainter, square: QRectF, card: Card, picture: QPixmap | None, tint: str) -> None:
    """With no picture, it is the card's, or else is drawn from the card's icon."""
    colours, outline = current_colours(), chamfered(square, square.width() / 6)
    ground = QLinearGradient(square.topLeft(), square.bottomRight())
    ground.setColorAt(0, QColor(tint))
    ground.setColorAt(1, mixed(tint, colours.shadow, 0.45))
    painter.save()
    painter.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform)
    painter.setClipPath(outline)
    painter.fillRect(square, ground)
    pixels = round(square.width() * painter.device().devicePixelRatioF())
    if picture:
        fitted = picture.scaledToWidth(pixels, Qt.TransformationMode.SmoothTransformation)
        painter.drawPixmap(square, fitted, QRectF(fitted.rect()))
    elif photo := photo_of(card, pixels):
        painter.drawImage(square, photo)
    else:
        for down in range(2, round(square.height()), 4):
            line = QRectF(square.topLeft() + QPointF(0, down), square.topRight() + QPointF(0, down + 1))
            painter.fillRect(line, faded(colours.on_accent, 0.08))
        draw_glyph(painter, card_glyph(card.icon), square.center(), square.width() * 0.68, colours.on_accent)
    painter.setClipping(False)
    painter.strokePath(outline, QPen(QColor(tint), 1.5))
    painter.restore()
