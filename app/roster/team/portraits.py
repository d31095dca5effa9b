"""Makes a portrait from a picture, and paints one."""

from pathlib import Path

from PySide6.QtCore import QBuffer, QMimeData, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QImageReader, QImageWriter, QLinearGradient, QPainter, QPen, QPixmap

from app.cards.strokes import chamfered
from core.content.cards import Card
from core.files.errors import UnreadableError, explain_os_error
from editor.drawing.colours import current_colours, faded, mixed
from editor.drawing.icons import card_glyph, draw_glyph

PICTURE_FILTER = "Pictures (*.png *.jpg *.jpeg *.webp *.gif *.bmp);;All files (*)"
_SIDE = 256
_MOST_MEGABYTES, _MOST_MEGAPIXELS = 40, 64
_QUALITY = 88


def read_portrait(path: Path) -> bytes:
    """The middle of the picture, upright, square and small."""
    reader = _reader_of(path)
    if min(reader.size().toTuple()) > 2 * _SIDE:  # A photograph is read several times faster at a smaller size.
        reader.setScaledSize(reader.size().scaled(2 * _SIDE, 2 * _SIDE, Qt.AspectRatioMode.KeepAspectRatioByExpanding))
    if (picture := reader.read()).isNull():
        raise UnreadableError(f"“{path.name}” is damaged, and cannot be shown. Choose another picture.")
    side = min(picture.width(), picture.height())
    square = picture.copy((picture.width() - side) // 2, (picture.height() - side) // 2, side, side)
    square = square.scaledToWidth(_SIDE, Qt.TransformationMode.SmoothTransformation)
    kept = QBuffer()
    writer = QImageWriter(kept, b"png" if square.hasAlphaChannel() else b"jpeg")
    if not square.hasAlphaChannel():
        writer.setQuality(_QUALITY)
    if not writer.write(square):
        raise UnreadableError(f"“{path.name}” could not be made into a portrait: {writer.errorString()}.")
    return bytes(kept.data().data())


def file_in(cargo: QMimeData) -> Path | None:
    """The first that is being dragged."""
    return next((Path(url.toLocalFile()) for url in cargo.urls() if url.isLocalFile()), None)


def paint_portrait(painter: QPainter, square: QRectF, card: Card, picture: QPixmap | None, tint: str) -> None:
    """With no picture, it is drawn from the card's icon."""
    colours, outline = current_colours(), chamfered(square, square.width() / 6)
    ground = QLinearGradient(square.topLeft(), square.bottomRight())
    ground.setColorAt(0, QColor(tint))
    ground.setColorAt(1, mixed(tint, colours.shadow, 0.45))
    painter.save()
    painter.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform)
    painter.setClipPath(outline)
    painter.fillRect(square, ground)
    if picture:
        pixels = round(square.width() * painter.device().devicePixelRatioF())
        fitted = picture.scaledToWidth(pixels, Qt.TransformationMode.SmoothTransformation)
        painter.drawPixmap(square, fitted, QRectF(fitted.rect()))
    else:
        for down in range(2, round(square.height()), 4):
            line = QRectF(square.topLeft() + QPointF(0, down), square.topRight() + QPointF(0, down + 1))
            painter.fillRect(line, faded(colours.on_accent, 0.08))
        draw_glyph(painter, card_glyph(card.icon), square.center(), square.width() * 0.68, colours.on_accent)
    painter.setClipping(False)
    painter.strokePath(outline, QPen(QColor(tint), 1.5))
    painter.restore()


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
    if width * height > _MOST_MEGAPIXELS * 1e6:
        limit = f"Choose a picture of up to {_MOST_MEGAPIXELS} megapixels."
        raise UnreadableError(f"“{path.name}” is {width:,} by {height:,} pixels. {limit}")
    return reader
