"""Photographs of a tile, made in code."""

import base64

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QImage, QPainter

from app.library.tiles.photos import perspective
from editor.drawing.images import encoded

QUARTERS = {"red": (0, 0), "lime": (1, 0), "blue": (1, 1), "yellow": (0, 1)}
"""Clockwise from the top left."""
ASKEW = QPointF(0.3, 0.12), QPointF(0.75, 0.2), QPointF(0.92, 0.85), QPointF(0.1, 0.75)


def photograph(corners=ASKEW, width=800, height=600):
    """Of a tile with a colour to each quarter, on a black table."""
    photo = QImage(width, height, QImage.Format.Format_RGB32)
    photo.fill(QColor("black"))
    with QPainter(photo) as painter:
        points = [QPointF(corner.x() * width, corner.y() * height) for corner in corners]
        painter.setTransform(perspective(QRectF(0, 0, 2, 2), points))
        for colour, (across, down) in QUARTERS.items():
            painter.fillRect(QRectF(across, down, 1, 1), QColor(colour))
    return photo


def quartered_art():
    whole = QPointF(0, 0), QPointF(1, 0), QPointF(1, 1), QPointF(0, 1)
    return base64.b64encode(encoded(photograph(whole, 256, 256), b"jpeg")).decode()


def hue(colour):
    """The name of the quarter that it is from, or None."""
    colour = QColor(colour)
    gaps = {
        name: max(abs(a - b) for a, b in zip(QColor(name).getRgb(), colour.getRgb(), strict=True)) for name in QUARTERS
    }
    return next((name for name, gap in gaps.items() if gap < 70), None)


def corner_hues(art, inset=0.03):
    image = QImage.fromData(base64.b64decode(art))
    places = ((abs(across - inset), abs(down - inset)) for across, down in QUARTERS.values())
    return [hue(image.pixelColor(int(x * image.width()), int(y * image.height()))) for x, y in places]
