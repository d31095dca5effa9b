"""Where a note is typed."""

from PySide6.QtCore import QEvent, Qt, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent
from PySide6.QtWidgets import QPlainTextEdit

_ENTER = (Qt.Key.Key_Return, Qt.Key.Key_Enter)
_STILL_WRITING = (Qt.FocusReason.ActiveWindowFocusReason, Qt.FocusReason.PopupFocusReason)


class NoteField(QPlainTextEdit):
    """Enter keeps what is typed, and so does a click elsewhere. Only Esc throws it away."""

    finished = Signal(str)
    """Carries the note's text, once for each `begin`. After Esc, that is the text that it began with."""

    def __init__(self, *, lingers: bool = False) -> None:
        """One that `lingers` is part of a form, which decides when the user has gone elsewhere."""
        super().__init__()
        self._lingers = lingers
        self._original: str | None = None
        self.setAccessibleName("Note")
        self.setPlaceholderText("What did you notice?")
        self.setTabChangesFocus(True)
        self.setFixedHeight(72)

    def begin(self, text: str = "") -> None:
        self._original = text
        self.setPlainText(text)
        self.selectAll()
        self.setFocus()

    def finish(self, *, keep: bool = True) -> None:
        original, self._original = self._original, None
        if original is not None:
            self.finished.emit(self.toPlainText().strip() if keep else original)

    def event(self, event: QEvent) -> bool:
        asked_first = event.type() is QEvent.Type.ShortcutOverride
        if asked_first and isinstance(event, QKeyEvent) and ends_writing(event):
            event.accept()
            return True
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.finish(keep=False)
        elif event.key() not in _ENTER:
            super().keyPressEvent(event)
        elif event.modifiers() & Qt.KeyboardModifier.ShiftModifier:
            self.insertPlainText("\n")
        else:
            self.finish()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        if not self._lingers and event.reason() not in _STILL_WRITING:
            self.finish()


def ends_writing(event: QKeyEvent) -> bool:
    return event.key() in (*_ENTER, Qt.Key.Key_Escape)
