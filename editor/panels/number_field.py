"""A spin box that can also stand for no number, or for several that differ."""

from PySide6.QtCore import QSignalBlocker, Signal
from PySide6.QtWidgets import QSpinBox

from editor.panels.binding import MIXED

_LARGEST_IN_QT = 2**31 - 1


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
        self.lineEdit().textEdited.connect(self._follow_typing)

    def show_value(self, value: object) -> None:
        was_mixed, self._mixed = self._mixed, value is MIXED
        self.lineEdit().setPlaceholderText("Mixed" if self._mixed else "")
        if self._mixed:
            value = max(self._least, 0)
        number = self._admitted(value) if isinstance(value, int) else self.minimum()
        if number != self.value() or was_mixed != self._mixed:
            self.setValue(number)

    def textFromValue(self, value: int) -> str:
        return "" if self._mixed else super().textFromValue(value)

    def stepBy(self, steps: int) -> None:
        self._mixed = False
        super().stepBy(steps)

    def _admitted(self, number: int) -> int:
        """Widens the range, since a file may hold a number that the field would not offer."""
        number = min(number, _LARGEST_IN_QT)
        if not self._least <= number <= self.maximum():
            self._least = min(self._least, number)
            self.setRange(self._least - bool(self.specialValueText()), max(self.maximum(), number))
        return number

    def _follow_typing(self, text: str) -> None:
        """Qt says nothing of an empty field, nor of typing the very number that a mixed field's blank hides."""
        if not text and self.specialValueText():
            with QSignalBlocker(self):
                self.setValue(self.minimum())
                self.lineEdit().setText("")
            self.edited.emit(None)
        elif self._mixed and self.hasAcceptableInput():
            self._mixed = False
            self._announce(self.valueFromText(text))

    def _announce(self, number: int) -> None:
        if not self._mixed:
            self.edited.emit(None if number < self._least else number)
