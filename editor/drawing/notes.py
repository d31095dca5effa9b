"""The words that a designer has written on the map."""

from PySide6.QtCore import QPointF, QRectF

from core.board.layout import Label
from editor.drawing.brushwork import Brushwork
from editor.drawing.colours import faded
from editor.drawing.fonts import MEDIUM
from editor.drawing.lettering import Lettering
from editor.drawing.marks import saved
from editor.drawing.shapes import centre_of, pen

_WORDS = Lettering(0.42, MEDIUM)
_LINE = 0.54
_WIDEST = 14
_MOST_LINES = 8


def note_rect(label: Label) -> QRectF:
    lines = _lines(label)
    rect = QRectF(0, 0, max(0.4, *map(_WORDS.width, lines)) + 0.4, len(lines) * _LINE + 0.2)
    rect.moveCenter(centre_of(label.at))
    return rect


def paint_note(work: Brushwork, label: Label) -> None:
    painter, colours, rect = work.painter, work.colours, note_rect(label)
    with saved(painter):
        painter.setBrush(faded(colours.ground, 0.85))
        painter.setPen(pen(faded(colours.muted, 0.6), 0.03))
        painter.drawRoundedRect(rect, 0.1, 0.1)
        for number, line in enumerate(_lines(label)):
            middle = QPointF(rect.center().x(), rect.top() + 0.1 + (number + 0.5) * _LINE)
            _WORDS.draw(painter, line, middle, faded(colours.text, work.detail(4, 9)))


def _lines(label: Label) -> list[str]:
    lines = label.text.strip().splitlines() or [""]
    shown = lines if len(lines) <= _MOST_LINES else [*lines[: _MOST_LINES - 1], "…"]
    return [_WORDS.elided(line, _WIDEST) for line in shown]
