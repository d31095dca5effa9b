"""Puts a printout on paper, in a PDF or in a picture. It needs a `QGuiApplication`."""

from collections.abc import Sequence
from io import BytesIO
from pathlib import Path

from PySide6.QtCore import QBuffer, QIODevice, QMarginsF, QPointF
from PySide6.QtGui import QFontMetricsF, QImage, QPagedPaintDevice, QPageSize, QPainter, QPainterPath, QPdfWriter
from PySide6.QtPrintSupport import QPrinter

from app.printing.blocks import Paint
from app.printing.printout import PAGE_SIZES, POINTS_PER_INCH, Printout, size_of
from core.board.work import Work
from core.files.errors import UnwritableError
from core.files.writing import write_atomically
from editor.drawing.marks import saved

_DOTS_PER_INCH = 1200


def write_pdf(printout: Printout, path: Path) -> Work[None]:
    """It is made in memory, because `QPdfWriter` does not tell of a failed write. Raises `UnwritableError`."""
    buffer = QBuffer()
    buffer.open(QIODevice.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(buffer)
    writer.setTitle(printout.title)
    writer.setCreator("Breachplan")
    writer.setResolution(_DOTS_PER_INCH)
    writer.setPageSize(QPageSize(PAGE_SIZES[printout.order.paper]))
    writer.setPageMargins(QMarginsF())
    if printout.order.greyscale:
        writer.setColorModel(QPdfWriter.ColorModel.Grayscale)
    yield from print_pages(printout.pages, writer)
    content = bytes(buffer.data().data())
    write_atomically(path, _with_navigation(content, printout) if printout.bookmarks else content)


def print_pages(pages: Sequence[Paint], device: QPagedPaintDevice) -> Work[None]:
    """The device's origin must be the paper's corner."""
    painter = _Press()
    if not painter.begin(device):
        raise UnwritableError("The printer did not take the job. See that it is switched on, or save a PDF instead.")
    with painter:
        painter.scale(device.logicalDpiX() / POINTS_PER_INCH, device.logicalDpiY() / POINTS_PER_INCH)
        for number, page in enumerate(pages):
            try:
                yield number / len(pages)
            except GeneratorExit:
                if isinstance(device, QPrinter):
                    device.abort()
                raise
            if number and not device.newPage():
                raise UnwritableError("The printer stopped taking pages.")
            with saved(painter):
                page(painter)


def picture_of(printout: Printout, number: int, width: int) -> QImage:
    size = size_of(printout.order.paper)
    scale = width / size.width()
    image = QImage((size * scale).toSize(), QImage.Format.Format_RGB32)
    image.fill("white")
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.scale(scale, scale)
        printout.pages[number](painter)
    return image.convertToFormat(QImage.Format.Format_Grayscale8) if printout.order.greyscale else image


class _Press(QPainter):
    """Words that a map's edge cuts become shapes. As text, a PDF would keep them whole, running off the page."""

    def drawText(self, at: QPointF, text: str, /) -> None:  # type: ignore[override]
        words = QFontMetricsF(self.font()).boundingRect(text).translated(at)
        if not self.hasClipping() or (clip := self.clipPath()).contains(words):
            super().drawText(at, text)
        elif clip.intersects(words):
            shape = QPainterPath()
            shape.addText(at, self.font(), text)
            self.fillPath(shape, self.pen().color())


def _with_navigation(content: bytes, printout: Printout) -> bytes:
    """Qt writes neither bookmarks nor links."""
    from pypdf import PdfWriter
    from pypdf.annotations import Link

    writer, height = PdfWriter(clone_from=BytesIO(content)), size_of(printout.order.paper).height()
    chapter = None
    for title, page, nested in printout.bookmarks:
        item = writer.add_outline_item(title=title, page_number=page, parent=chapter if nested else None)
        chapter = chapter if nested else item
    for page, rect, target in printout.shortcuts:
        box = rect.left(), height - rect.bottom(), rect.right(), height - rect.top()
        writer.add_annotation(page, Link(rect=box, target_page_index=target))
    writer.page_mode = "/UseOutlines"
    writer.write(out := BytesIO())
    return out.getvalue()
