"""The pieces to take from the box, each with its picture and a box to tick."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from app.printing import pieces
from app.printing.blocks import Block, grid, hanging, height_of, kept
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

_COLUMNS, _PICTURE, _TICK = 6, 12.5, 8
_STYLE = Style(Lettering(6.6, REGULAR), 7.4)


def box_list(edition: Edition, rules: Sequence[SpecialRule], pages: Pages, *, with_teams: bool) -> list[Block]:
    """A short one stays on one page."""
    lots = [*pieces.doors(edition), *pieces.fixtures(edition), *(pieces.members(edition) if with_teams else ())]
    lots += [*pieces.others(edition, rules), *pieces.decks(edition, rules)]
    cells = [partial(_entry, tag, lot) for tag, lot in pieces.tiles(edition)]
    cells += [partial(_entry, f"{lot.copies} ×" * (lot.copies > 1), lot) for lot in lots]
    rows = list(grid(cells, _COLUMNS, pages.width, pages.tallest, gap=0.5, gutter=2))
    return [*kept(rows[:-1]), *rows[-1:]] if height_of(rows) < pages.height / 4 else rows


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
