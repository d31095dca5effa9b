"""A card that has been typed, as a row that can be clicked to correct it."""

from PySide6.QtCore import QPointF
from PySide6.QtGui import QColor, QPainter, QPaintEvent

from app.table.box.entries import Entry
from editor.drawing.colours import current_colours
from editor.drawing.fonts import BOLD, REGULAR
from editor.drawing.lettering import Lettering
from editor.widgets.buttons import RowButton
from editor.widgets.labels import tooltip

_CARD, _PURPOSE = Lettering(13, BOLD), Lettering(12, REGULAR)
_LINE, _PADDING, _INDENT = 15, 3, 24


class RecentCard(RowButton):
    """What the card was for runs on to more lines, since it is the last words that tell two draws apart."""

    def __init__(self) -> None:
        super().__init__()
        self.entry: Entry | None = None
        self.lines: list[str] = []
        self._name, self._left, self._room = "", 0.0, 0
        self.hide()

    def stand_for(self, entry: Entry | None, room: int, *, brief: bool) -> None:
        """`brief` leaves what it was for to the tooltip."""
        if (entry, room) == (self.entry, self._room):
            return
        self.entry, self._room = entry, room
        if entry:
            self._name = _CARD.elided(entry.name, room - 8)
            self._left = max(_INDENT, _CARD.width(self._name) + 12)
            self.lines = [""] if brief else _wrapped(entry.purpose, room - self._left, room - _INDENT)
            self.setFixedHeight(_LINE * len(self.lines) + 2 * _PADDING)
            self.setAccessibleName(f"Correct {entry}")
            self.setToolTip(tooltip(f"{entry}\nClick to correct it."))
        self.setVisible(entry is not None)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        colours, level = current_colours(), _PADDING + _LINE / 2
        with QPainter(self) as painter:
            if self.underMouse() or self.hasFocus():
                painter.fillRect(self.rect(), QColor(colours.line))
            _CARD.draw(painter, self._name, QPointF(4, level), colours.text, anchor=0)
            for number, line in enumerate(self.lines):
                at = QPointF(_INDENT if number else self._left, level + number * _LINE)
                _PURPOSE.draw(painter, line, at, colours.muted, anchor=0)


def _wrapped(text: str, first_room: float, room: float) -> list[str]:
    lines = [""]
    for word in text.split():
        longer = f"{lines[-1]} {word}".lstrip()
        if _PURPOSE.width(longer) <= (room if len(lines) > 1 else first_room):
            lines[-1] = longer
        else:
            lines.append(_PURPOSE.elided(word, room))
    return lines
