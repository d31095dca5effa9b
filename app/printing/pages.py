"""Flows blocks on to pages."""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial

from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QPainter

from app.printing.blocks import Block, Paint, height_of
from app.printing.paper import Order
from app.printing.printout import Bookmark, Printout, Shortcut, size_of
from core.content.cards import MARK
from editor.drawing.colours import PAPER
from editor.drawing.fonts import BOLD, REGULAR
from editor.drawing.lettering import Lettering
from editor.drawing.shapes import pen

_MARGIN = 40
_TOP = 34
_FOOT = 56
_HEADING_ROOM = 80
_WORTH_SHARING, _PART_GAP = 0.25, 36
_FOOTER = Lettering(7, REGULAR)
_FOLIO = Lettering(7, BOLD)
_FOOTNOTE = f"{MARK} A placeholder, invented so that the game plays. Use the value on your own card."


class Pages:
    def __init__(self, order: Order) -> None:
        self._order, size = order, size_of(order.paper)
        self.width, self.height = size.width() - 2 * _MARGIN, size.height() - _TOP - _FOOT
        self.tallest = self.height - _HEADING_ROOM
        """What a block may be, and leave room on its page for the headings that are tied to it."""
        self.anchors: dict[str, int] = {}
        """The page of each, from 0. A block may read it as it is painted, by when all are known."""
        self.footnote = _FOOTNOTE
        """For each page that shows a placeholder."""
        self._pages: list[list[tuple[float, Block]]] = [[]]
        self._used = 0.0
        self._names: dict[int, str] = {}
        """By the first page of each part."""
        self._bookmarks: list[Bookmark] = []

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

    def begin_part(
        self, name: str, *, bookmark: str = "", nested: bool = False, anchor: str = "", runs_on: bool = False
    ) -> None:
        """Starts a new page. It and those after it bear the name in their footers.

        One that `runs_on` takes over a page on which the last part has only left its tail.
        """
        if runs_on and len(self._pages) - 1 not in self._names and self.room_left > self.height * _WORTH_SHARING:
            self._used += _PART_GAP
        else:
            self._turn()
        page = len(self._pages) - 1
        self._names[page] = name
        if bookmark:
            self._bookmarks.append(Bookmark(bookmark, page, nested))
        if anchor:
            self.anchors[anchor] = page

    def printout(self, title: str, notice: str, more: Sequence[Paint] = ()) -> Printout:
        """`more` are whole pages, which come after those that have flowed."""
        pages, name = [], title
        for number in range(len(self._pages)):
            name = self._names.get(number, name)
            pages.append(partial(self._paint, number, name, notice, len(self._pages) + len(more)))
        shortcuts = [
            Shortcut(number, QRectF(_MARGIN, _TOP + top, self.width, block.height), self.anchors[block.leads_to])
            for number, page in enumerate(self._pages)
            for top, block in page
            if block.leads_to in self.anchors
        ]
        bookmarks = [] if all(each.nested for each in self._bookmarks) else self._bookmarks
        return Printout(title, self._order, [*pages, *more], bookmarks, shortcuts)

    def _turn(self) -> None:
        if self._pages[-1]:
            self._pages.append([])
            self._used = 0

    def _paint(self, number: int, name: str, notice: str, count: int, painter: QPainter) -> None:
        painter.translate(_MARGIN, _TOP)
        for top, block in self._pages[number]:
            block.paint_at(painter, 0, top)
        painter.translate(0, self.height)
        if any(block.has_placeholder for _, block in self._pages[number]):
            _FOOTER.draw(painter, self.footnote, QPointF(0, 10), PAPER.text, anchor=0)
        _paint_footer(painter, self.width, notice, name, f"{number + 1} / {count}")


def _paint_footer(painter: QPainter, width: float, notice: str, name: str, folio: str) -> None:
    painter.setPen(pen(PAPER.line, 0.6))
    painter.drawLine(QLineF(0, 18, width, 18))
    _FOOTER.draw(painter, notice, QPointF(0, 27), PAPER.muted, anchor=0)
    name = _FOLIO.elided(name, width - _FOOTER.width(notice) - 60)
    _FOLIO.draw(painter, f"{name} · {folio}", QPointF(width, 27), PAPER.text, anchor=1)


def _tied(blocks: Iterable[Block]) -> Iterator[list[Block]]:
    group: list[Block] = []
    for block in blocks:
        group.append(block)
        if not block.keep_with_next:
            yield group
            group = []
    if group:
        yield group
