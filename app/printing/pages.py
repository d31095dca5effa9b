"""Flows blocks on to pages, and paints the pages as a PDF."""

from collections.abc import Iterable, Iterator

from PySide6.QtCore import QBuffer, QIODevice, QLineF, QMarginsF, QPointF
from PySide6.QtGui import QPageSize, QPainter, QPdfWriter

from app.printing.blocks import Block, height_of
from app.printing.paper import Paper
from core.content.cards import MARK
from editor.drawing.colours import PAPER
from editor.drawing.fonts import BOLD, REGULAR
from editor.drawing.lettering import Lettering
from editor.drawing.marks import saved
from editor.drawing.shapes import pen

_SIZES = {Paper.A4: QPageSize.PageSizeId.A4, Paper.LETTER: QPageSize.PageSizeId.Letter}
_MARGIN = 40
_TOP = 34
_FOOT = 56
_POINTS_PER_INCH = 72
_DOTS_PER_INCH = 1200
_FOOTER = Lettering(7, REGULAR)
_FOLIO = Lettering(7, BOLD)
_FOOTNOTE = f"{MARK} A placeholder, invented so that the game plays. Use the value on your own card."


class Pages:
    def __init__(self, paper: Paper) -> None:
        self._size = QPageSize(_SIZES[paper])
        self.width = self._size.sizePoints().width() - 2 * _MARGIN
        self.height = self._size.sizePoints().height() - _TOP - _FOOT
        self._pages: list[list[tuple[float, Block]]] = [[]]
        self._used = 0.0
        self._stamps: dict[int, str] = {}
        """By the number of the first page that bears each."""

    @property
    def room_left(self) -> float:
        return self.height - self._used

    def add(self, blocks: Iterable[Block]) -> None:
        """Blocks that are tied together move to a new page as one, unless even that is too short for them."""
        for group in _tied(blocks):
            if height_of(group) > self.room_left and height_of(group) - group[0].space_before <= self.height:
                self._turn()
            for block in group:
                if height_of([block]) > self.room_left:
                    self._turn()
                top = self._used + block.space_before if self._used else 0
                self._pages[-1].append((top, block))
                self._used = top + block.height

    def begin_part(self, stamp: str) -> None:
        """Starts a new page. It and those after it bear the stamp in their footers."""
        self._turn()
        self._stamps[len(self._pages)] = stamp

    def pdf(self, title: str, notice: str) -> bytes:
        """Made in memory, because `QPdfWriter` does not tell of a failed write."""
        buffer = QBuffer()
        buffer.open(QIODevice.OpenModeFlag.WriteOnly)
        writer = QPdfWriter(buffer)
        writer.setTitle(title)
        writer.setCreator("Breachplan")
        writer.setResolution(_DOTS_PER_INCH)
        writer.setPageSize(self._size)
        writer.setPageMargins(QMarginsF())
        with QPainter(writer) as painter:
            painter.scale(_DOTS_PER_INCH / _POINTS_PER_INCH, _DOTS_PER_INCH / _POINTS_PER_INCH)
            painter.translate(_MARGIN, _TOP)
            stamp = ""
            for number, page in enumerate(self._pages, 1):
                stamp = self._stamps.get(number, stamp)
                if number > 1:
                    writer.newPage()
                for top, block in page:
                    block.paint_at(painter, 0, top)
                footnote = any(block.has_placeholder for _, block in page)
                self._paint_footer(painter, f"{stamp} · {title}" if stamp else title, notice, number, footnote=footnote)
        return bytes(buffer.data().data())

    def _turn(self) -> None:
        if self._pages[-1]:
            self._pages.append([])
            self._used = 0

    def _paint_footer(self, painter: QPainter, title: str, notice: str, number: int, *, footnote: bool) -> None:
        with saved(painter):
            painter.translate(0, self.height)
            if footnote:
                _FOOTER.draw(painter, _FOOTNOTE, QPointF(0, 10), PAPER.text, anchor=0)
            painter.setPen(pen(PAPER.line, 0.6))
            painter.drawLine(QLineF(0, 18, self.width, 18))
            _FOOTER.draw(painter, notice, QPointF(0, 27), PAPER.muted, anchor=0)
            name = _FOLIO.elided(title, self.width - _FOOTER.width(notice) - 60)
            _FOLIO.draw(
                painter, f"{name} · {number} / {len(self._pages)}", QPointF(self.width, 27), PAPER.text, anchor=1
            )


def _tied(blocks: Iterable[Block]) -> Iterator[list[Block]]:
    group: list[Block] = []
    for block in blocks:
        group.append(block)
        if not block.keep_with_next:
            yield group
            group = []
    if group:
        yield group
