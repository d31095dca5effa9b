"""The single keys that stand for cards."""

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

_COMMAND = Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.AltModifier | Qt.KeyboardModifier.MetaModifier


class CardKeys(QObject):
    """Filters a window's events. Its keys come before any shortcut, but after a field that is being typed in."""

    pressed = Signal(str)

    def __init__(self, table: QWidget) -> None:
        """It listens only while `table` is showing."""
        super().__init__(table)
        self._table = table
        self.wanted: frozenset[str] = frozenset()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not (isinstance(event, QKeyEvent) and (key := _key(event)) in self.wanted and self._table.isVisible()):
            return False
        event.accept()
        if event.type() is QEvent.Type.KeyPress and not event.isAutoRepeat():
            self.pressed.emit(key)
        return True


def _key(event: QKeyEvent) -> str:
    """Some keyboards need Shift for a digit."""
    text, held = event.text().upper(), event.modifiers()
    return "" if held & _COMMAND or (held & Qt.KeyboardModifier.ShiftModifier and not text.isdigit()) else text
