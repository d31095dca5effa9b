"""Brings the keys that stand for cards, or spell their names, from wherever the focus is."""

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import (
    QAbstractSpinBox,
    QApplication,
    QLineEdit,
    QMenu,
    QMenuBar,
    QPlainTextEdit,
    QTextEdit,
    QWidget,
)

from app.table.box.finder import STEPS, Finder
from editor.widgets.keys import ENTER, is_command

_SHARED = (*STEPS, *ENTER)
"""Keys that buttons and lists have a use for too."""


class CardKeys(QObject):
    """Filters whatever has the focus. Its keys come before any shortcut, but after a field that is being typed in."""

    pressed = Signal(str)

    def __init__(self, board: QWidget, finder: Finder) -> None:
        """It listens only while `board` is showing."""
        super().__init__(board)
        self._board, self._finder = board, finder
        self.wanted: frozenset[str] = frozenset()
        self._listening = False

    def listen(self) -> None:
        """From now on, so that games in which the app draws pay nothing for it."""
        application = QApplication.instance()
        if not self._listening and isinstance(application, QApplication):
            self._listening = True
            application.focusChanged.connect(self._follow_the_focus)
            self._board.window().installEventFilter(self)
            self._follow_the_focus()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QKeyEvent) or event.type() is QEvent.Type.KeyRelease or not self._board.isVisible():
            return False
        focus, pressing = QApplication.focusWidget(), event.type() is QEvent.Type.KeyPress
        in_the_finder = focus is self._finder.focusProxy()
        if _takes_typing(focus) and not in_the_finder:
            return False
        if (key := _key(event)) in self.wanted:
            if pressing and not event.isAutoRepeat():
                self.pressed.emit(key)
        elif not in_the_finder and self._is_for_the_finder(event, focus):
            if pressing:
                self._finder.take_key(event)
        else:
            return False
        event.accept()
        return True

    def _follow_the_focus(self) -> None:
        """Installing it again puts it ahead of the widget's other filters."""
        focus = QApplication.focusWidget()
        if focus and focus.window() is self._board.window():
            focus.installEventFilter(self)

    def _is_for_the_finder(self, event: QKeyEvent, focus: QWidget | None) -> bool:
        finder = self._finder
        if not finder.isVisible() or is_command(event):
            return False
        if event.key() == Qt.Key.Key_Backspace:
            return finder.erases(event)
        if event.key() in _SHARED:
            return bool(finder.typed or finder.lit) or focus is self._board
        if event.key() == Qt.Key.Key_Space:
            return bool(finder.typed)
        return bool(event.text()) and event.text().isprintable()


def _takes_typing(widget: QWidget | None) -> bool:
    if isinstance(widget, QLineEdit | QAbstractSpinBox | QPlainTextEdit | QTextEdit):
        return not widget.isReadOnly()
    return isinstance(widget, QMenu | QMenuBar)


def _key(event: QKeyEvent) -> str:
    """Some keyboards need Shift for a digit."""
    text, held = event.text().upper(), event.modifiers()
    return "" if is_command(event) or (held & Qt.KeyboardModifier.ShiftModifier and not text.isdigit()) else text
