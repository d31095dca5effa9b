"""Pictures of people and things: reading one from the user, keeping it small, and getting it back from a card."""

from base64 import b64encode
from functools import lru_cache
from pathlib import Path

from PySide6.QtCore import QMimeData, QRect, Qt
from PySide6.QtGui import QColor, QImage, QImageReader, QPainter, QPixmap

from core.content.cards import Card
from core.files.errors import UnreadableError, explain_os_error
from editor.drawing.images import decoded, encoded, megapixels

PICTURE_FILTER = "Pictures (*.png *.jpg *.jpeg *.webp *.gif *.bmp);;All files (*)"
CARD_PICTURE_SIDE = 360

_SMOOTH = Qt.TransformationMode.SmoothTransformation
_MOST_MEGABYTES, _MOST_MEGAPIXELS, _MOST_MEGAPIXELS_KEPT = 40, 64, 16
_QUALITY = 85


def read_photo(path: Path, side: int) -> QImage:
    """Upright, with its shorter side no longer than `side`."""
    reader = _reader_of(path)
    if min(reader.size().toTuple()) > side:  # A photograph is read several times faster at a smaller size.
        reader.setScaledSize(reader.size().scaled(side, side, Qt.AspectRatioMode.KeepAspectRatioByExpanding))
    if (photo := reader.read()).isNull():
        raise UnreadableError(f"“{path.name}” is damaged, and cannot be shown. Choose another picture.")
    return photo


def file_in(cargo: QMimeData) -> Path | None:
    """The first that is being dragged, or that has been copied."""
    return next((Path(url.toLocalFile()) for url in cargo.urls() if url.isLocalFile()), None)


def photo_in(cargo: QMimeData, side: int) -> QImage:
    """What has been dropped or pasted, as `read_photo` gives it."""
    if path := file_in(cargo):
        return read_photo(path, side)
    photo = QImage(cargo.imageData()) if cargo.hasImage() else QImage()
    if photo.isNull():
        raise UnreadableError("There is no picture to paste. Copy a picture, or its file, and try again.")
    if min(photo.size().toTuple()) > side:
        return photo.scaled(side, side, Qt.AspectRatioMode.KeepAspectRatioByExpanding, _SMOOTH)
    return photo


def middle_square(photo: QImage) -> QRect:
    side = min(photo.width(), photo.height())
    return QRect((photo.width() - side) // 2, (photo.height() - side) // 2, side, side)


def compressed(photo: QImage) -> bytes:
    """A JPEG, unless it can be seen through."""
    return encoded(photo, b"png") if photo.hasAlphaChannel() else encoded(photo, b"jpeg", _QUALITY)


def as_card_picture(square: QImage) -> str:
    """On white, and without whatever the camera noted in it."""
    side = min(square.width(), CARD_PICTURE_SIDE)
    scaled, flat = square.scaledToWidth(side, _SMOOTH), QImage(side, side, QImage.Format.Format_RGB32)
    flat.fill(QColor(Qt.GlobalColor.white))
    with QPainter(flat) as painter:
        painter.drawImage(flat.rect(), scaled)
    return b64encode(compressed(flat)).decode()


def photo_of(card: Card, pixels: int = CARD_PICTURE_SIDE, *, greyscale: bool = False) -> QImage | None:
    """A square of that size, or None if the card has no picture or a damaged one."""
    return _fitted(card.picture, pixels, greyscale) if card.picture else None


def portrait_in(picture: bytes) -> QPixmap | None:
    """A square, whatever a campaign holds: a sliver that was scaled to a width could take any amount of memory."""
    photo = _decoded(picture)
    return None if photo is None else QPixmap.fromImage(photo.copy(middle_square(photo)))


@lru_cache(maxsize=256)
def _fitted(picture: str, pixels: int, greyscale: bool) -> QImage | None:
    if (photo := _decoded(picture)) is None:
        return None
    square = photo.copy(middle_square(photo)).scaledToWidth(max(1, pixels), _SMOOTH)
    return square.convertToFormat(QImage.Format.Format_Grayscale8) if greyscale else square


@lru_cache(maxsize=8)
def _decoded(picture: bytes | str) -> QImage | None:
    photo = decoded(picture, most_megapixels=_MOST_MEGAPIXELS_KEPT)
    return None if photo.isNull() else photo


def _reader_of(path: Path) -> QImageReader:
    try:
        megabytes = path.stat().st_size / 1e6
        if not path.is_file():
            raise OSError("it is not an ordinary file")
        path.open("rb").close()
    except OSError as error:
        raise UnreadableError(f"“{path.name}” cannot be read: {explain_os_error(error, path)}.") from None
    if megabytes > _MOST_MEGABYTES:
        raise UnreadableError(f"“{path.name}” is {megabytes:,.0f} MB. Choose a picture of up to {_MOST_MEGABYTES} MB.")
    reader = QImageReader(str(path))
    reader.setDecideFormatFromContent(True)
    reader.setAutoTransform(True)
    if not reader.canRead():
        raise UnreadableError(f"“{path.name}” is not a picture that Breachplan can read. Choose a PNG or a JPEG.")
    width, height = reader.size().width(), reader.size().height()
    if megapixels(reader) > _MOST_MEGAPIXELS:
        limit = f"Choose a picture of up to {_MOST_MEGAPIXELS} megapixels."
        raise UnreadableError(f"“{path.name}” is {width:,} by {height:,} pixels. {limit}")
    return reader
