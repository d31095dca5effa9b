"""The pieces to take from the box, each with its picture and a box to tick."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from app.printing import pieces
from app.printing.blocks import Block, grid, hanging, height_of, kept, shrunk
from app.printing.edition import Edition
from app.printing.maps import symbol
from app.printing.pages import Pages
from app.printing.pieces import Lot
from app.printing.special_rules import SpecialRule
from app.printing.text import Style, paragraph
from core.content.cards import MARK
from editor.drawing.colours import PAPER
from editor.drawing.fonts import REGULAR
from editor.drawing.lettering import Lettering
from editor.drawing.shapes import pen

_PICTURE, _TICK, _HEADING = 12.5, 8, 34
_STYLE = Style(Lettering(6.6, REGULAR), 7.4)


def box_list(edition: Edition, rules: Sequence[SpecialRule], pages: Pages, *, with_teams: bool) -> list[Block]:
    """A short one stays on one page, and is set small if that saves a page."""
    lots = [*pieces.terrain(edition), *pieces.doors(edition), *pieces.fixtures(edition)]
    lots += [
        *(pieces.members(edition, briefly=True) if with_teams else ()),
        *pieces.others(edition, rules),
        *pieces.decks(edition, rules),
    ]
    entries = [*pieces.tiles(edition), *((f"{lot.copies} ×" if lot.copies > 1 else "", lot) for lot in lots)]

    def rows_at(columns: int, scale: float) -> list[Block]:
        cells = [partial(_entry, *entry) for entry in entries]
        return [
            shrunk([row], scale)
            for row in grid(cells, columns, pages.width / scale, pages.tallest / scale, gap=0.5, gutter=2)
        ]

    roomy, tight = rows_at(4, 1.3), rows_at(6, 1)
    rows = tight if height_of(tight) <= pages.room_left - _HEADING < height_of(roomy) else roomy
    return [*kept(rows[:-1]), *rows[-1:]] if height_of(rows) < pages.height / 3 else rows


def _entry(lead: str, lot: Lot, width: float) -> list[Block]:
    indent = _TICK + _PICTURE + 3
    lines = paragraph(lot.name, width - indent, _STYLE, lead=lead)
    if len(lines) == 1:
        lines = paragraph(lot.name, width - indent, replace(_STYLE, leading=_PICTURE), lead=lead)

    def ornament(painter: QPainter) -> None:
        painter.setPen(pen(PAPER.text, 0.5))
        painter.drawRect(QRectF(0.3, _PICTURE / 2 - 2.5, 5, 5))
        painter.translate(_TICK, 0)
        symbol(lot.draw, _PICTURE)(painter)

    return [replace(line, has_placeholder=lot.name.endswith(MARK)) for line in hanging(ornament, indent, lines)]
