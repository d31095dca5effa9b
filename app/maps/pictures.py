"""An imported map's picture, as a mission's backdrop."""

import base64

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QColor, QImage, QImageReader, QPainter

from core.interchange.foreign import ForeignMap
from editor.drawing.colours import DARK
from editor.drawing.images import decoded, encoded

MOST_LETTERS = 3_000_000
"""Of a backdrop, in base64."""
_LONGEST_SIDE = 4096
_MOST_TO_A_SQUARE = 128
_DECODING_MEGABYTES = 512
"""Dungeondraft's usual map at its finest setting needs more than Qt allows by default."""


def backdrop_of(foreign: ForeignMap) -> str | None:
    """Its picture, made small enough for a mission to carry. None if it has none, and empty if it cannot be read."""
    if not foreign.picture:
        return None
    usual = QImageReader.allocationLimit()
    QImageReader.setAllocationLimit(_DECODING_MEGABYTES)
    try:
        image = decoded(foreign.picture)
    finally:
        QImageReader.setAllocationLimit(usual)
    if image.isNull():
        return ""
    longest = max(image.width(), image.height())
    scale = min(1, _LONGEST_SIDE / longest, _MOST_TO_A_SQUARE * max(foreign.columns, foreign.rows) / longest)
    size = (image.size() * scale).expandedTo(QSize(1, 1))
    while True:
        image = image.scaled(size, Qt.AspectRatioMode.IgnoreAspectRatio, Qt.TransformationMode.SmoothTransformation)
        text = base64.b64encode(encoded(_opaque(image), b"jpeg", 85)).decode()
        if len(text) <= MOST_LETTERS:
            return text
        size = (size * (0.95 * (MOST_LETTERS / len(text)) ** 0.5)).expandedTo(QSize(1, 1))


def _opaque(image: QImage) -> QImage:
    flat = QImage(image.size(), QImage.Format.Format_RGB32)
    flat.fill(QColor(DARK.room))
    with QPainter(flat) as painter:
        painter.drawImage(0, 0, image)
    return flat
