"""The keys that stand in for the mouse while the board has the keyboard."""

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

_STEPS = {Qt.Key.Key_Left: (-1, 0), Qt.Key.Key_Right: (1, 0), Qt.Key.Key_Up: (0, -1), Qt.Key.Key_Down: (0, 1)}


class BoardKeys(QObject):
    """Enter and Esc are the window's, and are taken from it only while they would do something here."""

    stepped = Signal(int, int)
    entered = Signal()
    escaped = Signal()

    def __init__(self, board: QWidget) -> None:
        super().__init__(board)
        self.can_step = self.can_enter = self.can_escape = False
        board.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() not in (QEvent.Type.KeyPress, QEvent.Type.ShortcutOverride) or not isinstance(event, QKeyEvent):
            return False
        key, plain = event.key(), not event.modifiers() & ~Qt.KeyboardModifier.KeypadModifier
        step = next((step for arrow, step in _STEPS.items() if arrow == key), None) if self.can_step else None
        entering = self.can_enter and key in (Qt.Key.Key_Return, Qt.Key.Key_Enter)
        if not plain or not (step or entering or (self.can_escape and key == Qt.Key.Key_Escape)):
            return False
        event.accept()
        if event.type() is QEvent.Type.KeyPress:
            if step:
                self.stepped.emit(*step)
            else:
                (self.entered if entering else self.escaped).emit()
        return True
