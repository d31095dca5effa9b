"""A glyph on its own, in one of the theme's colours."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from editor.drawing.colours import current_colours
from editor.drawing.icons import draw_glyph


class Symbol(QWidget):
    def __init__(self, glyph: str, pixels: int, colour: str = "muted") -> None:
        """`colour` is the name of a field of `Colours`."""
        super().__init__()
        self._glyph, self._colour = glyph, colour
        self.setFixedSize(pixels, pixels)

    def paintEvent(self, event: QPaintEvent) -> None:
        colour = getattr(current_colours(), self._colour)
        with QPainter(self) as painter:
            draw_glyph(painter, self._glyph, QRectF(self.rect()).center(), self.width(), colour)
