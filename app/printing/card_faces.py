"""One card at its true size: its front, and its back."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QLineF, QPointF, QRectF, QSizeF
from PySide6.QtGui import QColor, QPainter

from app.cards.photos import photo_of
from app.cards.strokes import chamfered, even_rows, marked, tint_of
from app.printing.blocks import Block, Paint, height_of, shrunk, spaced
from app.printing.portraits import print_photo
from app.printing.printout import MM
from app.printing.text import ASIDE, SMALL, fitting, paragraph
from core.content.cards import MARK, Card, CardFace, Fact, ItemCard, ModelCard
from editor.drawing.colours import PAPER, mixed
from editor.drawing.fonts import BLACK, BOLD, MEDIUM, REGULAR
from editor.drawing.icons import card_glyph, draw_glyph
from editor.drawing.lettering import Lettering
from editor.drawing.marks import saved
from editor.drawing.shapes import grown, pen

CARD = QSizeF(63 * MM, 88 * MM)
_FRAME = grown(QRectF(QPointF(), CARD), -2.5 * MM)
"""A cut may miss by this much."""
_INSIDE = grown(_FRAME, -7)
_HEAD, _STATS, _FOOT, _LEAST_ART = 38, 33, 10, 30
_THUMBNAIL, _MOST_IN_A_ROW = 29, 7
_SCALES = 1, 0.9, 0.8, 0.7
_NAME, _KIND = Lettering(13, BLACK), Lettering(7, MEDIUM)
_VALUE, _LABEL, _FOOTNOTE = Lettering(14, BLACK), Lettering(5.4, BOLD, spacing=0.02), Lettering(5.4, REGULAR)
_BACK = Lettering(12, BLACK, spacing=0.06)


def fronts(card: Card, face: CardFace, *, greyscale: bool, turned: bool = False) -> Iterator[Paint]:
    """Text that is too long even in small type runs on to further cards."""
    room = _INSIDE.height() - _HEAD - _FOOT - _STATS * len(_stat_rows(face))
    for scale in _SCALES:
        lines = _text(face.notes, _INSIDE.width() / scale)
        if height_of(lines) * scale <= room:
            break
    for number, part in enumerate(_fitted(lines, room / scale)):
        shown = replace(face, subtitle="Continued", subtitle_is_placeholder=False) if number else face
        yield partial(
            _paint_front, card, shown, shrunk(part, scale), PAPER.danger if turned else tint_of(card, PAPER), greyscale
        )


def back(title: str, icon: str, *, greyscale: bool) -> Paint:
    """It has no border, which would show up a printer whose two sides do not quite meet."""

    def paint(painter: QPainter) -> None:
        centre = QPointF(CARD.width() / 2, CARD.height() * 0.42)
        for radius, share in ((58, 0.25), (50, 0.5), (42, 1)):
            plate = chamfered(QRectF(centre, centre).adjusted(-radius, -radius, radius, radius), radius / 2.4)
            painter.strokePath(plate, pen(mixed(PAPER.ground, PAPER.accent, share), 1.2))
        if not greyscale:
            painter.fillPath(plate, mixed(PAPER.ground, PAPER.accent, 0.12))
        draw_glyph(painter, card_glyph(icon), centre, 52, PAPER.accent)
        lettering = fitting(_BACK, title.upper(), _INSIDE.width())
        lettering.draw(painter, lettering.elided(title.upper(), _INSIDE.width()), centre + QPointF(0, 80), PAPER.text)

    return paint


def _stat_rows(face: CardFace) -> list[Sequence[Fact]]:
    return even_rows(face.stats, lambda row: len(row) <= _MOST_IN_A_ROW)


def _text(notes: Sequence[Fact], width: float) -> list[Block]:
    return [
        line
        for note in notes
        for line in spaced(
            2.5, paragraph(note.value, width, ASIDE if note.aside else SMALL, lead=marked(note.label, note.placeholder))
        )
    ]


def _fitted(lines: list[Block], room: float) -> Iterator[list[Block]]:
    part: list[Block] = []
    for line in lines:
        if height_of([*part, line]) > room:
            yield part
            part = []
        part.append(line)
    yield part


def _write(painter: QPainter, text: str, mark: bool, lettering: Lettering, line: QRectF, colour: str) -> None:
    lettering = fitting(lettering, marked(text, mark), line.width())
    words = marked(lettering.elided(text, line.width() - lettering.width(marked("", mark))), mark)
    lettering.draw(painter, words, line.topLeft(), colour, anchor=0)


def _paint_front(card: Card, face: CardFace, text: Block, tint: str, greyscale: bool, painter: QPainter) -> None:
    left, width = _INSIDE.left(), _INSIDE.width()
    wash = QColor(PAPER.ground) if greyscale else mixed(PAPER.ground, tint, 0.1)
    frame, top = chamfered(_FRAME, 11), _INSIDE.top() + _HEAD
    with saved(painter):
        painter.setClipPath(frame)
        painter.fillRect(QRectF(_FRAME.topLeft(), QPointF(_FRAME.right(), top - 6)), wash)
    painter.strokePath(frame, pen(tint, 1))
    painter.setPen(pen(tint, 0.6))
    painter.drawLine(QLineF(_FRAME.left(), top - 6, _FRAME.right(), top - 6))
    art = min(118, _INSIDE.bottom() - _FOOT - text.height - _STATS * len(_stat_rows(face)) - top - 4)
    indent = 0
    if art < _LEAST_ART and (photo := photo_of(card, greyscale=greyscale)):
        print_photo(painter, QRectF(left - 2, _INSIDE.top() - 2, _THUMBNAIL, _THUMBNAIL), photo, tint)
        indent = _THUMBNAIL + 3
    line = QRectF(left + indent, _INSIDE.top() + 8, width - indent - 6, 0)
    _write(painter, card.name, card.invented("name"), _NAME, line, PAPER.text)
    price = "" if card.cost is None else f"Cost {marked(str(card.cost), card.invented('cost'))}"
    line = QRectF(left + indent, _INSIDE.top() + 22, width - indent - _KIND.width(price) - 6, 0)
    _write(painter, face.subtitle, face.subtitle_is_placeholder, _KIND, line, PAPER.muted)
    _KIND.draw(painter, price, QPointF(_INSIDE.right(), line.top()), tint, anchor=1)
    if art >= _LEAST_ART:
        _paint_art(painter, QRectF(left, top, width, art), card, face, tint, greyscale)
        top += art + 4
    for row in _stat_rows(face):
        step = (width + 3) / len(row)
        for place, stat in enumerate(row):
            _paint_stat(painter, QRectF(left + place * step, top, step - 3, _STATS - 5), stat, wash, tint)
        top += _STATS
    text.paint_at(painter, left, top - 2)
    if _has_placeholder(card, face):
        at = QPointF(_INSIDE.right(), _INSIDE.bottom())
        _FOOTNOTE.draw(painter, f"{MARK} A placeholder, not an official value", at, PAPER.muted, anchor=1)


def _paint_stat(painter: QPainter, box: QRectF, stat: Fact, wash: QColor, tint: str) -> None:
    painter.fillPath(chamfered(box, 4), wash)
    painter.strokePath(chamfered(box, 4), pen(mixed(PAPER.ground, tint, 0.5), 0.5))
    value, label = marked(stat.value, stat.placeholder), stat.label.upper()
    fitting(_VALUE, value, box.width() - 2).draw(painter, value, box.center() - QPointF(0, 4), PAPER.text)
    fitting(_LABEL, label, box.width() - 2).draw(painter, label, box.center() + QPointF(0, 8.5), PAPER.muted)


def _paint_art(painter: QPainter, room: QRectF, card: Card, face: CardFace, tint: str, greyscale: bool) -> None:
    """A card that is drawn for its one number shows that, to be read across a table."""
    photo = photo_of(card, greyscale=greyscale)
    centre, size = room.center(), room.height() if photo else min(room.height() * 0.7, 66)
    if not photo or size * 1.7 + 30 < room.width():
        _paint_traces(painter, room, size, tint)
    ink = mixed(PAPER.ground, tint, 0.45 if greyscale else 1)
    if photo:
        print_photo(painter, grown(QRectF(centre, centre), size / 2), photo, tint)
    elif len(face.stats) == 1 and not isinstance(card, ItemCard | ModelCard):
        number = face.stats[0].value
        fitting(Lettering(size, BLACK), number, size * 1.15).draw(painter, number, centre, ink)
    else:
        draw_glyph(painter, card_glyph(card.icon), centre, size, ink)


def _paint_traces(painter: QPainter, room: QRectF, size: float, tint: str) -> None:
    centre = room.center()
    painter.setPen(pen(mixed(PAPER.ground, tint, 0.3), 0.6))
    for side in (-1, 1):
        for row in (-1, 0, 1):
            start = centre + QPointF(side * size * 0.62, row * size * 0.2)
            bend, end = start + QPointF(side * 10, 0), QPointF(centre.x() + side * (room.width() / 2 - 5), start.y())
            shift = QPointF(0, row * size * 0.16)
            painter.drawPolyline([start, bend, bend + QPointF(side * abs(shift.y()), shift.y()), end + shift])
            painter.drawEllipse(end + shift + QPointF(side * 1.6, 0), 1.6, 1.6)


def _has_placeholder(card: Card, face: CardFace) -> bool:
    own = card.invented("name") or face.subtitle_is_placeholder or (card.cost is not None and card.invented("cost"))
    return own or any(fact.placeholder for fact in (*face.stats, *face.notes))
