"""Paints one card."""

import re
from collections.abc import Sequence

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import (
    QColor,
    QFont,
    QLinearGradient,
    QPainter,
    QPainterPath,
    QPen,
    QTextBlockFormat,
    QTextCharFormat,
    QTextCursor,
    QTextDocument,
)

from app.cards.photos import photo_of
from app.cards.strokes import (
    STAT_HEIGHT,
    chamfered,
    even_rows,
    marked,
    paint_photo,
    paint_stats,
    stat_widths,
    tint_of,
    write,
)
from core.content.cards import LEGEND, MARK, Card, Fact
from editor.drawing.colours import Colour, Colours, current_colours, faded, mixed
from editor.drawing.fonts import BLACK, BOLD, MEDIUM, font
from editor.drawing.icons import card_glyph, draw_glyph

_ALIGN = Qt.AlignmentFlag
_PAD, _ART, _ROW = 9, 120, STAT_HEIGHT + 3
_MOST_SQUEEZED = 4
"""So few values stay in one row, however narrow the card."""
_BLURRED = 2
"""Pixels across, in the wash of its colours that a picture lies on."""
_BEFORE_NUMBER = re.compile(r" (?=\d)")


class CardPicture:
    """`title` replaces the card's name, and `notes` follow its own. A compact card leaves its notes to `words`.

    Its picture has a band of its own. On a compact card, or one without `art`, that takes the place of its icon.
    """

    def __init__(
        self,
        card: Card,
        *,
        title: str = "",
        notes: tuple[Fact, ...] = (),
        price: bool = False,
        compact: bool = False,
        art: bool = True,
    ) -> None:
        face = card.face()
        renamed = title not in ("", card.name)
        self.card = card
        self._title = Fact("Name", title or card.name, not renamed and card.invented("name"))
        subtitle = marked(face.subtitle, face.subtitle_is_placeholder)
        self._subtitle = f"{card.name} · {subtitle}" if renamed else subtitle
        self._price = Fact("Cost", str(card.cost), card.invented("cost")) if price and card.cost is not None else None
        self._stats, self._notes = face.stats, (*face.notes, *notes)
        self._compact = compact
        self._heights: dict[int, int] = {}
        self._head = 40 if compact else 54
        self._art = _ART if art and not compact and photo_of(card, _BLURRED) else 0

    @property
    def words(self) -> str:
        """All that the card says, for tooltips and screen readers."""
        facts = [*filter(None, [self._price]), *self._stats, *self._notes]
        lines = [marked(self._title.value, self._title.placeholder), self._subtitle]
        lines += [f"{fact.label}: {marked(fact.value, fact.placeholder)}" for fact in facts]
        return "\n".join([*lines, LEGEND] if any(MARK in line for line in lines) else lines)

    @property
    def least_width(self) -> int:
        """Any narrower, and its values would be cut short or take a second row."""
        return self._width_of(self._stats)

    def height(self, width: int) -> int:
        """Remembered, as a layout asks again and again."""
        if width not in self._heights:
            notes = self._document(width, current_colours()).size().height() if self._shows_notes else 0
            foot = _PAD if notes or (self._art and not self._stats) else 0
            self._heights[width] = round(self._notes_top(width) + notes) + foot
        return self._heights[width]

    def paint(self, painter: QPainter, rect: QRectF, *, lit: bool = False) -> None:
        colours = current_colours()
        tint = tint_of(self.card, colours)
        outline = chamfered(rect.adjusted(0.5, 0.5, -0.5, -0.5), 8 if self._compact else 13)
        head = QRectF(rect.left(), rect.top(), rect.width(), self._head)
        glow = QLinearGradient(head.topLeft(), head.topRight())
        glow.setColorAt(0, mixed(colours.raised, tint, 0.3 if colours.dark else 0.2))
        glow.setColorAt(1, mixed(colours.raised, tint, 0.05))
        band = QPainterPath()
        band.addRect(head)

        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.fillPath(outline, QColor(colours.raised))
        painter.fillPath(outline & band, glow)
        painter.fillRect(QRectF(head.left() + 1, head.bottom() - 1, head.width() - 2, 1), faded(tint, 0.6))
        painter.strokePath(outline, QPen(QColor(tint), 2) if lit else QPen(mixed(colours.line, tint, 0.2), 1))
        self._paint_head(painter, head, tint, colours)
        art = QRectF(head.left() + 1, head.bottom(), head.width() - 2, self._art)
        if self._art:
            self._paint_art(painter, art, colours)
        row = QRectF(head.left() + self._gap, art.bottom() + self._gap, head.width() - 2 * self._gap, STAT_HEIGHT)
        for number, stats in enumerate(self._stat_rows(rect.width())):
            paint_stats(painter, row.translated(0, number * _ROW), stats)
        if self._shows_notes:
            painter.translate(rect.left() + _PAD, rect.top() + self._notes_top(rect.width()))
            self._document(rect.width(), colours).drawContents(painter)
        painter.restore()

    def paint_gist(self, painter: QPainter, rect: QRectF) -> None:
        """On a compact card with no values, the start of its notes in their place."""
        if not self._stats:
            room = rect.adjusted(_PAD, self._head + self._gap, -_PAD, -self._gap)
            words = " ".join(f"{marked(note.label, note.placeholder)}: {note.value}" for note in self._notes)
            painter.setFont(font(11))
            painter.setPen(QColor(current_colours().muted))
            words = painter.fontMetrics().elidedText(words, Qt.TextElideMode.ElideRight, round(1.7 * room.width()))
            painter.drawText(room, Qt.TextFlag.TextWordWrap | _ALIGN.AlignVCenter, words)

    def paint_strip(self, painter: QPainter, rect: QRectF, *, lit: bool = False, copies: int = 1) -> None:
        """Only its icon and name, on one line."""
        colours = current_colours()
        tint = tint_of(self.card, colours)
        outline = chamfered(rect.adjusted(0.5, 0.5, -0.5, -0.5), 6)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.fillPath(outline, mixed(colours.raised, tint, 0.2 if lit else 0.08))
        painter.strokePath(outline, QPen(mixed(colours.line, tint, 1 if lit else 0.2), 1))
        badge = QRectF(rect.left() + 8, rect.center().y() - 10, 20, 20)
        if not self._paint_photo(painter, badge, 4):
            draw_glyph(painter, card_glyph(self.card.icon), badge.center(), 17, tint)
        room = rect.adjusted(35, 0, -_PAD, 0)
        if copies > 1:
            count = Fact("", f"×{copies}", False)
            room.setRight(room.right() - 4 - write(painter, room, count, font(13, BOLD), tint, _ALIGN.AlignRight))
        write(painter, room, self._title, font(13, MEDIUM), colours.text)

    @property
    def _shows_notes(self) -> bool:
        return bool(self._notes) and not self._compact

    @property
    def _gap(self) -> int:
        return 5 if self._compact else _PAD

    def _width_of(self, stats: Sequence[Fact]) -> int:
        return round(sum(stat_widths(stats)) + 7 * len(stats)) + 2 * self._gap

    def _stat_rows(self, width: float) -> list[Sequence[Fact]]:
        squeezed = len(self._stats) if self._compact else _MOST_SQUEEZED
        return even_rows(self._stats, lambda row: len(row) <= squeezed or self._width_of(row) + 4 * len(row) <= width)

    def _notes_top(self, width: float) -> int:
        rows = len(self._stat_rows(width))
        return self._head + self._art + self._gap + (STAT_HEIGHT + (rows - 1) * _ROW + self._gap if rows else 0)

    def _paint_head(self, painter: QPainter, head: QRectF, tint: str, colours: Colours) -> None:
        room = head.adjusted(self._gap + 1, 0, -self._gap - 1, 0)
        size = 24 if self._compact else 34
        badge = QRectF(room.left(), room.center().y() - size / 2, size, size)
        if not self._art and self._paint_photo(painter, badge.adjusted(-2, -3, 4, 3), 6):
            room.setLeft(badge.right() + self._gap + 3)
        elif self.card.icon:
            painter.fillPath(chamfered(badge, size / 5), QColor(tint))
            draw_glyph(painter, card_glyph(self.card.icon), badge.center(), size * 0.72, colours.on_accent)
            room.setLeft(badge.right() + self._gap - 1)
        name = QRectF(room.left(), room.center().y() - 18, room.width(), 20)
        kind = QRectF(room.left(), room.center().y() + 1, room.width(), 16)
        if self._price:
            kind.setRight(
                kind.right() - 4 - write(painter, kind, self._price, font(15, BLACK), tint, _ALIGN.AlignRight)
            )
        write(painter, name, self._title, font(13 if self._compact else 15, BOLD), colours.text)
        write(painter, kind, Fact("", self._subtitle, False), font(11), mixed(colours.muted, colours.text, 0.35))

    def _paint_art(self, painter: QPainter, band: QRectF, colours: Colours) -> None:
        if wash := photo_of(self.card, _BLURRED):
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            painter.drawImage(band, wash)
        painter.fillRect(band, faded(colours.raised, 0.55))
        beside = (band.width() - band.height()) / 2
        self._paint_photo(painter, band.adjusted(beside, 0, -beside, 0), 0)

    def _paint_photo(self, painter: QPainter, square: QRectF, cut: float) -> bool:
        """Returns whether there was one."""
        photo = photo_of(self.card, round(square.width() * painter.device().devicePixelRatioF()))
        if photo:
            paint_photo(painter, square, photo, cut)
        return photo is not None

    def _document(self, width: float, colours: Colours) -> QTextDocument:
        document = QTextDocument()
        document.setDocumentMargin(0)
        document.setTextWidth(width - 2 * _PAD)
        cursor = QTextCursor(document)
        spaced = QTextBlockFormat()
        spaced.setTopMargin(4)
        for note in self._notes:
            if not cursor.atStart():
                cursor.insertBlock(spaced)
            # The mark goes on the label: after a sentence, it would seem to be about the last number only.
            cursor.insertText(note.label, _style(font(12, BOLD), colours.text))
            cursor.insertText(marked("", note.placeholder), _style(font(12, BOLD), colours.warning))
            cursor.insertText(
                " " + _BEFORE_NUMBER.sub("\N{NO-BREAK SPACE}", note.value), _style(font(12), colours.muted)
            )
        return document


def _style(face: QFont, colour: Colour) -> QTextCharFormat:
    style = QTextCharFormat()
    style.setFont(face)
    style.setForeground(QColor(colour))
    return style
