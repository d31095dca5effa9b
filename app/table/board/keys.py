"""Esc is the window's, and is taken from it only while it would do something on the board."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget


class EscapeKey(QObject):
    def __init__(self, board: QWidget, is_wanted: Callable[[], bool], escape: Callable[[], None]) -> None:
        super().__init__(board)
        self._is_wanted, self._escape = is_wanted, escape
        board.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not (isinstance(event, QKeyEvent) and event.key() == Qt.Key.Key_Escape and self._is_wanted()):
            return False
        event.accept()
        if event.type() is QEvent.Type.KeyPress:
            self._escape()
        return True
