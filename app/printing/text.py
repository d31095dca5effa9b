"""The sheet's type: its styles, and paragraphs set one line to a block so that they can run over a page."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial

from PySide6.QtCore import QLineF, QPointF
from PySide6.QtGui import QColor, QFont, QPainter, QTextCharFormat, QTextLayout, QTextOption

from app.printing.blocks import Block, hanging, kept, spaced
from editor.drawing.colours import PAPER
from editor.drawing.fonts import BLACK, BOLD, REGULAR
from editor.drawing.lettering import Lettering
from editor.drawing.shapes import pen, polygon


@dataclass(frozen=True)
class Style:
    lettering: Lettering
    leading: float
    colour: str = PAPER.text


BODY = Style(Lettering(9.5, REGULAR), 13.5)
SMALL = Style(Lettering(8, REGULAR), 10.5)
ASIDE = Style(Lettering(8, REGULAR), 10.5, PAPER.muted)
NAME = Style(Lettering(11, BOLD), 13.5)
SUBHEADING = Style(Lettering(10, BOLD), 13.5, PAPER.accent)
_HEADING = Style(Lettering(10.5, BLACK, spacing=0.06), 19)


def unbroken(text: str) -> str:
    """The text, made to stay on one line."""
    return text.replace(" ", "\N{NO-BREAK SPACE}").replace("–", "–\N{WORD JOINER}")


def fitting(lettering: Lettering, text: str, width: float) -> Lettering:
    """Smaller, if that helps, down to three fifths."""
    return replace(lettering, size=lettering.size * max(0.6, min(1, 0.99 * width / (lettering.width(text) or 1))))


def paragraph(text: str, width: float, style: Style = BODY, *, lead: str = "") -> list[Block]:
    """Plain text, after a `lead` in bold. Neither its first line nor its last is left alone on a page."""
    if not (lead or text):
        return []
    lead = _on_one_line(lead)
    layout = QTextLayout(_on_one_line(f"{lead} {text}"), style.lettering.font)
    option = QTextOption()
    option.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
    option.setUseDesignMetrics(True)
    layout.setTextOption(option)
    layout.setFormats([_bold(lead, style.lettering)])
    layout.setCacheEnabled(True)
    layout.beginLayout()
    while (line := layout.createLine()).isValid():
        line.setLineWidth(width / style.lettering.scale)
    layout.endLayout()
    count = layout.lineCount()
    return [
        Block(
            style.leading, partial(_paint_line, layout, n, style), keep_with_next=n < count - 1 and n in (0, count - 2)
        )
        for n in range(count)
    ]


def prose(text: str, width: float) -> Iterator[Block]:
    """Each line of the text is a paragraph."""
    for number, part in enumerate(filter(str.strip, text.splitlines())):
        yield from spaced(5 if number else 0, paragraph(part, width))


def heading(text: str, width: float) -> list[Block]:
    title = text.upper()

    def ornament(painter: QPainter) -> None:
        painter.setBrush(QColor(PAPER.accent))
        painter.drawPolygon(polygon((3, 5.3), (8, 5.3), (5, 13.3), (0, 13.3)))
        painter.setPen(pen(PAPER.line, 0.6))
        painter.drawLine(QLineF(min(width, _HEADING.lettering.width(title) + 19), 9.5, width, 9.5))

    return kept(hanging(ornament, 12, paragraph(title, width - 12, _HEADING)))


def section(title: str, width: float, content: Sequence[Block]) -> list[Block]:
    """Nothing, if there is no content."""
    return [*spaced(13, heading(title, width)), *spaced(2, content)] if content else []


def _on_one_line(text: str) -> str:
    """`str.split` would not do, as it takes no-break spaces too."""
    return re.sub(r"\s+", " ", text, flags=re.ASCII).strip()


def _bold(lead: str, lettering: Lettering) -> QTextLayout.FormatRange:
    span = QTextLayout.FormatRange()
    span.start, span.length = 0, len(lead.encode("utf-16-le", "replace")) // 2
    style = QTextCharFormat()
    style.setFont(QFont(replace(lettering, weight=BOLD).font))
    span.format = style
    return span


def _paint_line(layout: QTextLayout, number: int, style: Style, painter: QPainter) -> None:
    line, scale = layout.lineAt(number), style.lettering.scale
    painter.translate(0, style.leading / 2 + 0.35 * style.lettering.size)
    painter.scale(scale, scale)
    painter.setPen(QColor(style.colour))
    line.draw(painter, QPointF(0, -line.ascent()))
