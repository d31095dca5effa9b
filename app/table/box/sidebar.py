"""Beside the board: what to do with the real pieces and decks, and the cards that were typed last."""

from collections.abc import Sequence

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QAction, QKeySequence, QShortcut
from PySide6.QtWidgets import QFrame, QHBoxLayout, QScrollArea, QVBoxLayout

from app.table.box.chores import Chore
from app.table.box.entries import Entry
from app.table.box.placard import Placard
from app.table.box.recent import RecentCard
from app.table.wording import Words
from editor.drawing.fonts import BOLD, font
from editor.widgets.actions import action_button, tool_button
from editor.widgets.labels import Label, section, tooltip

RECENT = 4
_WIDE, _SLIM, _MARGIN = 256, 96, 10
_MOST_DROPPED = 4
_HEADING = "ON THE REAL BOARD"


class Sidebar(QFrame):
    chosen = Signal(Entry)

    def __init__(self, take_back: QAction, correct: QAction, cancel: QAction) -> None:
        super().__init__()
        self.setProperty("role", "panel")
        self.setAccessibleName("Beside the real box")
        self.setFixedWidth(_WIDE)
        self._slim = False
        self._placard, self._scroller = Placard(), QScrollArea()
        self._heading, self._cards_heading = section(_HEADING), section("Last cards")
        self._notice, self._dropped = Label(role="warning"), Label()
        self._notice.setFont(font(16, BOLD))
        self._cancel = action_button(cancel)
        self._cancel.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        # Esc is Skip's in the menus. This one works only while its button is showing.
        QShortcut(QKeySequence("Esc"), self._cancel).activated.connect(cancel.trigger)
        self._rows = [RecentCard() for _ in range(RECENT)]
        for row in self._rows:
            row.clicked.connect(lambda _=False, row=row: self.chosen.emit(row.entry))
        self._lay_out(take_back, correct)

    def set_words(self, words: Words) -> None:
        self._cards_heading.setText(f"Last {words.things}".upper())

    def set_slim(self, slim: bool) -> None:
        """Slim, it has only the notice and the names of the last cards."""
        if slim != self._slim:
            self._slim = slim
            self.setFixedWidth(_SLIM if slim else _WIDE)
            self._notice.setFont(font(13 if slim else 16, BOLD))
            for widget in (self._heading, self._scroller, self._cards_heading):
                widget.setVisible(not slim)

    def show_chores(self, chores: list[Chore], otherwise: str) -> None:
        self._heading.setText(f"{_HEADING} · {len(chores)}" if chores else _HEADING)
        self._placard.show_chores(chores, otherwise)

    def announce(self, notice: str, dropped: Sequence[Entry], *, can_cancel: bool) -> None:
        lines = [f"• {entry}" for entry in dropped]
        rest = [f"and {len(lines) - _MOST_DROPPED} more"] if len(lines) > _MOST_DROPPED else []
        for label, text in ((self._notice, notice), (self._dropped, "\n".join(lines[:_MOST_DROPPED] + rest))):
            label.setText(text)
            label.setVisible(bool(text))
        self._dropped.setToolTip(tooltip("\n".join(lines)))
        self._cancel.setVisible(can_cancel)

    def show_cards(self, entries: list[Entry]) -> None:
        room = self.maximumWidth() - 2 * _MARGIN - 2
        for number, row in enumerate(self._rows):
            row.stand_for(entries[number] if number < len(entries) else None, room, brief=self._slim)

    def _lay_out(self, take_back: QAction, correct: QAction) -> None:
        self._scroller.setFrameShape(QFrame.Shape.NoFrame)
        self._scroller.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._scroller.setWidgetResizable(True)
        self._scroller.setWidget(self._placard)
        self._heading.setContentsMargins(0, 0, 0, 6)
        self._notice.setContentsMargins(0, 4, 0, 4)
        head = QHBoxLayout()
        head.addWidget(self._cards_heading, stretch=1)
        head.addWidget(tool_button(correct))
        head.addWidget(tool_button(take_back))
        column = QVBoxLayout(self)
        column.setContentsMargins(_MARGIN, _MARGIN, _MARGIN, 4)
        column.setSpacing(0)
        column.addWidget(self._heading)
        column.addWidget(self._scroller, stretch=1)
        column.addStretch()
        for widget in (self._notice, self._dropped, self._cancel):
            column.addWidget(widget)
            widget.hide()
        column.addSpacing(4)
        column.addLayout(head)
        for row in self._rows:
            column.addWidget(row)
