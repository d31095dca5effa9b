"""Reads and writes the pictures that missions, packs and campaigns hold, any of which may be a stranger's."""

import base64
from math import inf

from PySide6.QtCore import QBuffer, QByteArray, QSize, Qt
from PySide6.QtGui import QImage, QImageReader, QImageWriter

from core.files.errors import RefusedError

_FORMATS = (b"png", b"jpeg", b"webp")


def decoded(picture: bytes | str, longest: int | None = None, *, most_megapixels: float = inf) -> QImage:
    """From its bytes, or those in base 64. Null if it is damaged, of another format, or too large.

    It is shrunk to any `longest` side as it is read, which for a JPEG is much faster, and not grainy.
    """
    buffer = QBuffer()
    try:
        buffer.setData(QByteArray(base64.b64decode(picture) if isinstance(picture, str) else picture))
    except ValueError:
        return QImage()
    buffer.open(QBuffer.OpenModeFlag.ReadOnly)
    reader = QImageReader(buffer)
    reader.setAutoTransform(True)
    if reader.format().data() not in _FORMATS or megapixels(reader) > most_megapixels:
        return QImage()
    if longest and max(reader.size().width(), reader.size().height()) > longest:
        size = reader.size().scaled(longest, longest, Qt.AspectRatioMode.KeepAspectRatio)
        reader.setScaledSize(size.expandedTo(QSize(1, 1)))
    return reader.read()


def encoded(image: QImage, form: bytes, quality: int = -1) -> bytes:
    """Raises `RefusedError` if it cannot be, as when there was no memory for the image."""
    buffer = QBuffer()
    writer = QImageWriter(buffer, form)
    writer.setQuality(quality)
    if not writer.write(image):
        raise RefusedError(f"The picture could not be stored: {writer.errorString()}. It may need fewer pixels.")
    return bytes(buffer.data().data())


def megapixels(reader: QImageReader) -> float:
    return reader.size().width() * reader.size().height() / 1e6
