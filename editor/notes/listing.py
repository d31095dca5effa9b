"""Notes as a column of cards, each of which can be reworded or deleted."""

from functools import partial

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtWidgets import QFrame, QHBoxLayout, QScrollArea, QSizePolicy, QVBoxLayout, QWidget

from core.board.squares import Square
from core.mission.model import Note
from editor.edits.notes import Notes, reworded
from editor.notes.field import NoteField
from editor.widgets.buttons import icon_button, quiet_button
from editor.widgets.labels import Label, body, tooltip


def place_of(note: Note, turn_word: str = "turn") -> str:
    """Such as "C4 · Turn 3"."""
    turn = "" if note.turn is None else f"{turn_word.capitalize()} {note.turn}" if note.turn else "Set-up"
    return " · ".join(filter(None, (note.at and note.at.name, turn))) or "Anywhere"


class NoteList(QScrollArea):
    """It only shows. Its owner makes each change, and calls `show_notes`."""

    edited = Signal(tuple)
    """Carries all the notes, as the user would have them."""
    visited = Signal(Square)

    def __init__(self) -> None:
        super().__init__(widgetResizable=True)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.turn_word = "turn"
        """The game's, from the next `show_notes` on."""
        self._cards: list[_Card] = []
        self._column = QVBoxLayout(page := QWidget())
        self._column.setContentsMargins(8, 8, 8, 8)
        self._column.setSpacing(6)
        self._column.addStretch()
        self.setWidget(page)

    def show_notes(self, notes: Notes) -> None:
        """Cards are used again, so that a click which ends one's editing still lands on another's button."""
        while len(self._cards) > len(notes):
            card = self._cards.pop()
            card.field.finish(keep=False)
            card.hide()
            card.deleteLater()
        for index, note in enumerate(notes):
            if index == len(self._cards):
                self._cards.append(card := _Card(note, self.turn_word))
                card.reworded.connect(partial(self._reword, index))
                card.visited.connect(self.visited)
                self._column.insertWidget(index, card)
                card.show()
            elif (note, self.turn_word) != (self._cards[index].note, self._cards[index].turn_word):
                self._cards[index].show_note(note, self.turn_word)

    def height_at(self, width: int) -> int:
        """What it takes to show every note."""
        return max(self._column.totalHeightForWidth(width), 0)

    def _reword(self, index: int, text: str) -> None:
        self.edited.emit(reworded(tuple(card.note for card in self._cards), index, text))


class _Card(QFrame):
    reworded = Signal(str)
    visited = Signal(Square)

    def __init__(self, note: Note, turn_word: str) -> None:
        super().__init__()
        self.setProperty("role", "card")
        self.field, self._text, self._turn = NoteField(), body(), Label(role="muted", wrap=False)
        # A word with no end must not widen the panel.
        self._text.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self._text.setWordWrap(True)
        self._place = quiet_button("", "pin", lambda: self.visited.emit(self.note.at))
        self._place.setToolTip(tooltip("Show it on the board"))
        self._edit = icon_button("Edit", "pencil-outline", self._begin)
        self._delete = icon_button("Delete", "delete-outline", lambda: self.reworded.emit(""))
        head = QHBoxLayout()
        head.setSpacing(0)
        head.addWidget(self._place)
        head.addWidget(self._turn)
        head.addStretch()
        for button in (self._edit, self._delete):
            button.setIconSize(QSize(14, 14))
            head.addWidget(button)
        column = QVBoxLayout(self)
        column.setContentsMargins(4, 2, 4, 8)
        column.setSpacing(0)
        column.addLayout(head)
        for widget in (self._text, self.field):
            column.addWidget(widget)
        for label in (self._text, self._turn):
            label.setContentsMargins(6, 0, 6, 0)
        self.field.hide()
        self.field.finished.connect(self._finish)
        self.show_note(note, turn_word)

    def show_note(self, note: Note, turn_word: str) -> None:
        self.field.finish(keep=False)
        self.note, self.turn_word, place = note, turn_word, place_of(note, turn_word)
        self._text.setText(note.text)
        self._turn.setText(place)
        self._place.setText(place)
        self._turn.setVisible(note.at is None)
        self._place.setVisible(note.at is not None)
        self._edit.setAccessibleName(f"Edit “{note.text}”")
        self._delete.setAccessibleName(f"Delete “{note.text}”")

    def _begin(self) -> None:
        self._text.hide()
        self.field.show()
        self.field.begin(self.note.text)

    def _finish(self, text: str) -> None:
        if self.field.hasFocus():
            # Or hiding the field would pass the keyboard to whatever comes next, which may be another panel.
            self._edit.setFocus()
        self.field.hide()
        self._text.show()
        if text != self.note.text:
            self.reworded.emit(text)
