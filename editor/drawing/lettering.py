"""Single lines of text at any size, however small the painter's units. `QFont` alone only has whole pixels."""

from dataclasses import dataclass
from functools import cache, lru_cache

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter

from editor.drawing.colours import Colour
from editor.drawing.fonts import BOLD, font

_EM = 100
_CAPITAL_HEIGHT = 0.71


@dataclass(frozen=True)
class Lettering:
    size: float
    weight: QFont.Weight = BOLD
    spacing: float = 0

    @property
    def font(self) -> QFont:
        """To be drawn at `scale`."""
        return _font(self.weight, self.spacing)

    @property
    def scale(self) -> float:
        return self.size / _EM

    def width(self, text: str) -> float:
        return _advance(self.weight, self.spacing, text) * self.scale

    def elided(self, text: str, width: float) -> str:
        if self.width(text) <= width:
            return text
        return QFontMetricsF(self.font).elidedText(text, Qt.TextElideMode.ElideRight, width / self.scale)

    def draw(self, painter: QPainter, text: str, at: QPointF, colour: Colour, *, anchor: float = 0.5) -> None:
        """`at` is level with the middle of the capitals. `anchor` puts it at the left (0), centre or right (1)."""
        painter.save()
        painter.translate(at.x() - anchor * self.width(text), at.y() + self.size * _CAPITAL_HEIGHT / 2)
        painter.scale(self.scale, self.scale)
        painter.setFont(self.font)
        painter.setPen(QColor(colour))
        painter.drawText(QPointF(), text)
        painter.restore()


@lru_cache(maxsize=4096)
def _advance(weight: QFont.Weight, spacing: float, text: str) -> float:
    return QFontMetricsF(_font(weight, spacing)).horizontalAdvance(text)


@cache
def _font(weight: QFont.Weight, spacing: float) -> QFont:
    result = font(_EM, weight, spacing=spacing)
    result.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    result.setStyleStrategy(QFont.StyleStrategy.NoSubpixelAntialias)
    # A ligature would reach a PDF as one odd character, and "Office" could not be searched for.
    result.setFeature(QFont.Tag("liga"), 0)
    return result
