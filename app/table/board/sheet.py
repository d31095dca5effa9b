"""A column of words and boxes, written from the top down in pixels, and painted afterwards."""

from collections.abc import Callable, Iterator

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter

from editor.drawing.colours import Colour, Colours
from editor.drawing.fonts import BOLD, MEDIUM, REGULAR
from editor.drawing.icons import draw_glyph
from editor.drawing.lettering import Lettering
from editor.drawing.shapes import NO_PEN

TITLE, BODY, STRONG, SMALL = Lettering(14, BOLD), Lettering(12, REGULAR), Lettering(12, MEDIUM), Lettering(11, REGULAR)
LINE = 16
_INDENT = 20


class Sheet:
    def __init__(self, width: float, colours: Colours) -> None:
        self.width, self.colours = width, colours
        self.y = 0.0
        """How far down the next thing goes."""
        self.widest = 0.0
        """How far to the right anything reaches."""
        self.words: list[str] = []
        self._strokes: list[Callable[[QPainter], None]] = []

    def write(self, text: str, x: float, y: float, style: Lettering, colour: Colour, *, anchor: float = 0) -> None:
        """`y` is the middle of the line, from `self.y`."""
        at = QPointF(x, self.y + y)
        if text:
            self.words.append(text)
            self.widest = max(self.widest, x + (1 - anchor) * style.width(text))
            self._strokes.append(lambda painter: style.draw(painter, text, at, colour, anchor=anchor))

    def box(self, rect: QRectF, colour: Colour, radius: float = 0) -> None:
        """`rect` is measured from `self.y`."""
        placed = rect.translated(0, self.y)
        self.widest = max(self.widest, rect.right())

        def fill(painter: QPainter) -> None:
            painter.setPen(NO_PEN)
            painter.setBrush(QColor(colour))
            painter.drawRoundedRect(placed, radius, radius)

        self._strokes.append(fill)

    def rule(self) -> None:
        self.box(QRectF(0, 5, self.width, 1), self.colours.line)
        self.y += 11

    def paragraph(self, text: str, colour: Colour, style: Lettering = BODY, *, glyph: str = "") -> None:
        left, at = _INDENT if glyph else 0, QPointF(7, self.y + LINE / 2)
        if glyph:
            self._strokes.append(lambda painter: draw_glyph(painter, glyph, at, 15, colour))
        for line in wrapped(text, style, self.width - left):
            self.write(line, left, LINE / 2, style, colour)
            self.y += LINE

    def paint(self, painter: QPainter) -> None:
        for stroke in self._strokes:
            stroke(painter)


def wrapped(text: str, style: Lettering, width: float) -> Iterator[str]:
    line = ""
    for word in text.split():
        if line and style.width(f"{line} {word}") > width:
            yield line
            line = ""
        line = f"{line} {word}" if line else style.elided(word, width)
    if line:
        yield line
