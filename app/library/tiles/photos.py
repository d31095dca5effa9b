"""Makes a tile's art from a photograph that was taken at an angle."""

import base64
from collections.abc import Sequence
from pathlib import Path

from PySide6.QtCore import QLineF, QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QBrush, QImage, QPainter, QPolygonF, QTransform

from app.cards.photos import read_photo
from core.files.errors import UnreadableError
from editor.drawing.images import encoded

Corners = Sequence[QPointF]
"""Clockwise from the tile's top left, each as a share of the photo's width and of its height."""

WHOLE_PICTURE = QPointF(0, 0), QPointF(1, 0), QPointF(1, 1), QPointF(0, 1)
_TO_A_SQUARE, _LONGEST_ART = 128, 1280
_SMALLEST_PHOTO, _AMPLE_PHOTO = 16, 2000
"""Its shorter side, in pixels."""
_QUALITIES, _AMPLE_BYTES = (85, 72, 58), 300_000
_LEAST_SINE, _LEAST_EDGE = 0.1, 0.01
_SMOOTHLY = Qt.TransformationMode.SmoothTransformation


def photo_of_tile(path: Path) -> QImage:
    """Upright, whichever way the camera was held. Raises `UnreadableError`."""
    photo = read_photo(path, _AMPLE_PHOTO)
    if min(photo.width(), photo.height()) < _SMALLEST_PHOTO:
        raise UnreadableError(f"“{path.name}” is only {photo.width()} by {photo.height()} pixels. Choose a larger one.")
    return photo


def turned(corners: Corners, quarter_turns: int) -> list[QPointF]:
    """Where they are once the photo has been turned clockwise. Another of them is then the top left."""
    for _ in range(quarter_turns % 4):
        corners = [QPointF(1 - corner.y(), corner.x()) for corner in (corners[-1], *corners[:-1])]
    return list(corners)


def go_round(corners: Corners) -> bool:
    """Whether they could be a rectangle's, seen from its front."""
    edges = [end - start for start, end in zip(corners, (*corners[1:], corners[0]), strict=True)]
    lengths = [QLineF(QPointF(), edge).length() for edge in edges]
    return min(lengths) > _LEAST_EDGE and all(
        edges[n - 1].x() * edges[n].y() - edges[n - 1].y() * edges[n].x() > _LEAST_SINE * lengths[n - 1] * lengths[n]
        for n in range(4)
    )


def perspective(rect: QRectF, corners: Corners) -> QTransform:
    """Takes a rectangle's corners to those."""
    transform, own = QTransform(), [rect.topLeft(), rect.topRight(), rect.bottomRight(), rect.bottomLeft()]
    QTransform.quadToQuad(QPolygonF(own), QPolygonF(list(corners)), transform)
    return transform


def rectified(photo: QImage, corners: Corners, size: QSize) -> QImage:
    """The corners must `go_round`. What lies off the photo, or is transparent in it, is white."""
    points = [QPointF(corner.x() * photo.width(), corner.y() * photo.height()) for corner in corners]
    image = QImage(size, QImage.Format.Format_RGB32)
    image.fill(Qt.GlobalColor.white)
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        painter.setTransform(perspective(QRectF(image.rect()), points).inverted()[0])
        # The rest of the photo may lie beyond the horizon, where a perspective makes no sense.
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QBrush(photo))
        painter.drawPolygon(QPolygonF(points).intersected(QPolygonF(QRectF(photo.rect()))))
    return image


def art_from(photo: QImage, corners: Corners, columns: int, rows: int) -> str:
    """As a card holds it."""
    size = QSize(columns, rows) * min(_TO_A_SQUARE, _LONGEST_ART // max(columns, rows))
    # Smoothing looks at only four pixels, so a large photo would come out grainy if it were shrunk in one step.
    image = rectified(photo, corners, size * 2).scaled(size, Qt.AspectRatioMode.IgnoreAspectRatio, _SMOOTHLY)
    for quality in _QUALITIES:
        if len(content := encoded(image, b"jpeg", quality)) <= _AMPLE_BYTES:
            break
    return base64.b64encode(content).decode()
