"""The head of the first page."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import QLineF, QPointF
from PySide6.QtGui import QColor, QPainter

from app.printing.blocks import Block, hanging
from app.printing.text import Style, paragraph
from editor.drawing.colours import PAPER
from editor.drawing.fonts import BLACK, BOLD, MEDIUM
from editor.drawing.lettering import Lettering
from editor.drawing.shapes import pen, polygon

_KICKER = Style(Lettering(8, BOLD, spacing=0.08), 12, PAPER.accent)
_BYLINE = Style(Lettering(10, MEDIUM), 14, PAPER.muted)
_TITLE_SIZES = (36, 28, 22)
_CLOCK_WIDTH, _CLOCK_HEIGHT = 62, 46
_CLOCK_LABEL = Lettering(6.5, BOLD, spacing=0.06)
_CLOCK_NUMBER = Lettering(25, BLACK)


def masthead(
    kicker: str, title: str, turn_limit: int | None, width: float, author: str = "", turn_word: str = "turn"
) -> list[Block]:
    room = width - _CLOCK_WIDTH - 14 if turn_limit else width
    lines = paragraph(kicker.upper(), room, _KICKER) + _title(title.upper(), room)
    if author.strip():
        lines += paragraph(f"by {author}", room, _BYLINE)
    if turn_limit:
        lines = hanging(partial(_paint_clock, turn_limit, turn_word, width), 0, lines)
    return [*lines, rule(width)]


def rule(width: float) -> Block:
    return Block(5, partial(_paint_rule, width), space_before=3)


def _title(title: str, width: float) -> list[Block]:
    """As large as fits on one line. A long title takes the smallest size and as many lines as it needs."""
    for size in _TITLE_SIZES:
        lines = paragraph(title, width, Style(Lettering(size, BLACK), size * 1.1))
        if len(lines) == 1:
            return [replace(lines[0], space_before=_TITLE_SIZES[0] * 1.1 - lines[0].height)]
    return lines


def _paint_clock(turns: int, turn_word: str, width: float, painter: QPainter) -> None:
    right, bottom = _CLOCK_WIDTH, _CLOCK_HEIGHT
    painter.translate(width - right - 0.6, 1)
    painter.setPen(pen(PAPER.text, 1.2))
    painter.drawPolygon(polygon((8, 0), (right, 0), (right, bottom - 8), (right - 8, bottom), (0, bottom), (0, 8)))
    _CLOCK_LABEL.draw(painter, f"{turn_word} limit".upper(), QPointF(right / 2, 10), PAPER.accent)
    _CLOCK_NUMBER.draw(painter, str(turns), QPointF(right / 2, 28), PAPER.text)


def _paint_rule(width: float, painter: QPainter) -> None:
    painter.setBrush(QColor(PAPER.text))
    painter.drawPolygon(polygon((0, 0), (150, 0), (145, 5), (0, 5)))
    painter.setBrush(QColor(PAPER.accent))
    for left in (155, 165, 175):
        painter.drawPolygon(polygon((left, 0), (left + 5, 0), (left, 5), (left - 5, 5)))
    painter.setPen(pen(PAPER.text, 0.8))
    painter.drawLine(QLineF(184, 0.4, width, 0.4))
