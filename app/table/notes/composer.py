"""The card over the board in which a note is written, above those that are pinned already."""

from PySide6.QtCore import QEvent, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication, QFrame, QHBoxLayout, QLineEdit, QPushButton, QVBoxLayout, QWidget
from shiboken6 import isValid

from core.board.board import Board
from core.board.squares import Square
from core.mission.model import Note
from editor.edits.notes import Notes
from editor.notes.field import NoteField, ends_writing
from editor.notes.listing import NoteList, place_of
from editor.widgets.labels import Label, heading, muted

_WIDTH = 330
_TALLEST_LIST = 230


class Composer(QFrame):
    """Only Esc and Cancel throw away what is typed."""

    written = Signal(Note, Note)
    """Carries the note that it began with, and what was made of it."""
    aimed = Signal()
    """`square` has changed."""

    def __init__(self) -> None:
        super().__init__()
        self.setProperty("role", "popup")
        self.setAccessibleName("Pinboard")
        self.setFixedWidth(_WIDTH)
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_NoMousePropagation)
        self.pinned = NoteList()
        self._board: Board | None = None
        """While a note is being written."""
        self._start = Note(text="")
        self._came_from: QWidget | None = None
        self._title = heading()
        self._field, self._when, self._fault = NoteField(lingers=True), muted(), Label(role="warning")
        self._where = QLineEdit(placeholderText="None")
        self._where.setAccessibleName("Square")
        self._where.setFixedWidth(64)
        self._lay_out()
        self._field.finished.connect(self._put_away)
        self._where.textChanged.connect(self._aim)
        app = QApplication.instance()
        assert isinstance(app, QApplication)
        app.focusChanged.connect(self._follow_focus)

    @property
    def square(self) -> Square | None:
        """Where the note that is being written will go."""
        try:
            square = Square.named(self._where.text().strip())
        except ValueError:
            return None
        return square if self._board and square in self._board.plan else None

    def begin(self, board: Board, note: Note) -> None:
        """A new note has no text yet."""
        self._field.finish()
        self._came_from = self.window().focusWidget()
        self._board, self._start = board, note
        self._title.setText("Edit the note" if note.text else "Pin a note")
        self._when.setText(place_of(note.but(at=None), self.pinned.turn_word))
        self._where.setText(note.at.name if note.at else "")
        self.show()
        self.raise_()
        self._field.begin()
        self._field.setPlainText(note.text)
        self._field.selectAll()
        self._aim()

    def finish(self) -> None:
        self._field.finish()

    def show_notes(self, notes: Notes) -> None:
        self.pinned.show_notes(notes)
        self.pinned.setVisible(bool(notes))
        self.pinned.setFixedHeight(min(self.pinned.height_at(_WIDTH - 14), _TALLEST_LIST))

    def event(self, event: QEvent) -> bool:
        """The game's own keys wait while this has the keyboard."""
        if event.type() is QEvent.Type.ShortcutOverride and isinstance(event, QKeyEvent) and ends_writing(event):
            event.accept()
            return True
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if ends_writing(event):
            self._field.finish(keep=event.key() != Qt.Key.Key_Escape)

    def _lay_out(self) -> None:
        head, foot, top = QHBoxLayout(), QHBoxLayout(), QVBoxLayout()
        head.addWidget(self._title, stretch=1)
        head.addWidget(self._when)
        foot.addWidget(muted("Square"))
        foot.addWidget(self._where)
        foot.addStretch()
        for label, keep in (("Cancel", False), ("Pin", True)):
            button = QPushButton(label, autoDefault=True)
            button.setProperty("role", "primary" if keep else "")
            button.clicked.connect(lambda _=False, keep=keep: self._field.finish(keep=keep))
            foot.addWidget(button)
        top.setContentsMargins(8, 10, 8, 10)
        top.setSpacing(8)
        top.addLayout(head)
        top.addWidget(self._field)
        top.addLayout(foot)
        top.addWidget(self._fault)
        column = QVBoxLayout(self)
        column.setContentsMargins(1, 1, 1, 1)
        column.setSpacing(0)
        column.addLayout(top)
        column.addWidget(self.pinned)

    def _aim(self) -> None:
        typed = self._where.text().strip()
        self._fault.setText(f"“{typed[:12]}” is not on the board, so the note will have no square.")
        self._fault.setVisible(bool(typed) and self.square is None)
        self.aimed.emit()

    def _put_away(self, text: str) -> None:
        note, self._board = self._start.but(text=text, at=self.square), None
        back = self._came_from
        if back and isValid(back) and back.isVisible() and self.isAncestorOf(self.window().focusWidget()):
            back.setFocus()
        self.hide()
        self.aimed.emit()
        if text:
            self.written.emit(self._start, note)

    def _follow_focus(self, old: QWidget | None, new: QWidget | None) -> None:
        if self._board and new and new.window() is self.window() and not self.isAncestorOf(new):
            self._field.finish()
