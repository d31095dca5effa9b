"""How far along a few steps someone is."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from editor.drawing import marks
from editor.drawing.colours import current_colours

_HEIGHT, _GAP = 4, 3


class StepMeter(QWidget):
    """A bar to each step, lit as far as the present one. It only adorns a count that is given in words."""

    def __init__(self) -> None:
        super().__init__()
        self._number = self._total = 0
        self.setFixedHeight(_HEIGHT)

    def show_step(self, number: int, total: int) -> None:
        """`number` counts from 1."""
        self._number, self._total = number, total
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        colours, pitch = current_colours(), (self.width() + _GAP) / max(1, self._total)
        with QPainter(self) as painter, marks.saved(painter):
            for step in range(self._total):
                painter.setBrush(QColor(colours.accent if step < self._number else colours.line))
                painter.drawRoundedRect(QRectF(step * pitch, 0, max(1, pitch - _GAP), _HEIGHT), 2, 2)
