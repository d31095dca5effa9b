"""Beside the board: what to do with the real pieces and decks, and the cards that were typed last."""

from PySide6.QtCore import QPointF, Qt, Signal
from PySide6.QtGui import QAction, QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QFrame, QHBoxLayout, QScrollArea, QVBoxLayout

from app.table.box.entries import Entry
from app.table.box.placard import Placard
from editor.drawing.colours import current_colours
from editor.drawing.fonts import BOLD, REGULAR, font
from editor.drawing.lettering import Lettering
from editor.widgets.actions import tool_button
from editor.widgets.buttons import RowButton
from editor.widgets.labels import Label, section, tooltip

RECENT = 4
_WIDTH = 256
_CARD, _PURPOSE = Lettering(13, BOLD), Lettering(12, REGULAR)


def card_name(entry: Entry) -> str:
    return "A secret card" if entry.secret else entry.card


class Sidebar(QFrame):
    chosen = Signal(Entry)

    def __init__(self, take_back: QAction, correct: QAction) -> None:
        super().__init__()
        self.setProperty("role", "panel")
        self.setFixedWidth(_WIDTH)
        self.placard = Placard()
        self._notice = Label(role="warning")
        self._notice.setFont(font(18, BOLD))
        self._notice.hide()
        self._rows = [_Row() for _ in range(RECENT)]
        scroller = QScrollArea()
        scroller.setFrameShape(QFrame.Shape.NoFrame)
        scroller.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        scroller.setWidgetResizable(True)
        scroller.setWidget(self.placard)
        head = QHBoxLayout()
        head.addWidget(section("Last cards"), stretch=1)
        head.addWidget(tool_button(correct))
        head.addWidget(tool_button(take_back))
        column = QVBoxLayout(self)
        column.setContentsMargins(10, 10, 10, 4)
        column.setSpacing(0)
        column.addWidget(section("On the real board"))
        column.addSpacing(6)
        column.addWidget(scroller, stretch=1)
        column.addSpacing(4)
        column.addWidget(self._notice)
        column.addLayout(head)
        for row in self._rows:
            row.clicked.connect(lambda _=False, row=row: self.chosen.emit(row.entry))
            column.addWidget(row)

    def announce(self, notice: str) -> None:
        self._notice.setText(notice)
        self._notice.setVisible(bool(notice))

    def show_cards(self, entries: list[Entry]) -> None:
        for number, row in enumerate(self._rows):
            row.stand_for(entries[number] if number < len(entries) else None)


class _Row(RowButton):
    def __init__(self) -> None:
        super().__init__()
        self.entry: Entry | None = None
        self.setFixedHeight(22)
        self.hide()

    def stand_for(self, entry: Entry | None) -> None:
        if entry != self.entry:
            self.entry = entry
            words = f"{card_name(entry)}: {entry.purpose}" if entry else ""
            self.setAccessibleName(f"Correct {words}")
            self.setToolTip(tooltip(f"{words}\nClick to correct it."))
            self.setVisible(entry is not None)
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.entry is None:
            return
        colours, middle = current_colours(), self.height() / 2
        name = _CARD.elided(card_name(self.entry), 130)
        left = max(20, _CARD.width(name)) + 12
        with QPainter(self) as painter:
            if self.underMouse() or self.hasFocus():
                painter.fillRect(self.rect(), QColor(colours.line))
            _CARD.draw(painter, name, QPointF(4, middle), colours.text, anchor=0)
            purpose = _PURPOSE.elided(self.entry.purpose, self.width() - left - 2)
            _PURPOSE.draw(painter, purpose, QPointF(left, middle), colours.muted, anchor=0)
