"""A spin box that can also stand for no number, or for several that differ."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QSpinBox

from editor.panels.binding import MIXED


class NumberField(QSpinBox):
    edited = Signal(object)
    """A number, or None."""

    _mixed = False

    def __init__(self, least: int, most: int, none: str = "") -> None:
        """With `none`, an emptied field or one step below `least` shows those words and stands for no number."""
        super().__init__()
        self._least = least
        self.setRange(least - bool(none), most)
        self.setSpecialValueText(none)
        self.setMinimumWidth(86 if none else 60)
        self.valueChanged.connect(self._announce)
        self.lineEdit().textEdited.connect(self._leave_mixed)

    def show_value(self, value: object) -> None:
        was_mixed, self._mixed = self._mixed, value is MIXED
        self.lineEdit().setPlaceholderText("Mixed" if self._mixed else "")
        if self._mixed:
            value = max(self._least, 0)
        number = min(value, self.maximum()) if isinstance(value, int) else self.minimum()
        if number != self.value() or was_mixed != self._mixed:
            self.setValue(number)

    def textFromValue(self, value: int) -> str:
        return "" if self._mixed else super().textFromValue(value)

    def fixup(self, text: str) -> str:
        return str(self.minimum()) if self.specialValueText() and not text else text

    def stepBy(self, steps: int) -> None:
        self._mixed = False
        super().stepBy(steps)

    def _leave_mixed(self, text: str) -> None:
        """Qt would stay silent if what is typed happened to be the number that the blank hides."""
        if self._mixed and self.hasAcceptableInput():
            self._mixed = False
            self._announce(self.valueFromText(text))

    def _announce(self, number: int) -> None:
        if not self._mixed:
            self.edited.emit(None if number < self._least else number)
