"""What every part of the board needs to know in order to paint itself."""

from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QRadialGradient

from editor.drawing.colours import Colour, Colours, faded
from editor.drawing.shapes import NO_PEN


@dataclass(frozen=True)
class Brushwork:
    painter: QPainter
    colours: Colours
    zoom: float
    """Pixels to a square. On paper, how many a screen would need to show as much detail."""
    view: QRectF | None = None
    """What lies outside these squares may be left out."""

    def detail(self, gone: float, full: float) -> float:
        """The opacity of something that is invisible below one zoom and fully there above another."""
        return max(0.0, min(1.0, (self.zoom - gone) / (full - gone)))

    def ornament(self, gone: float, full: float) -> float:
        """The same, for what is only there for looks."""
        return 0 if self.colours.flat else self.detail(gone, full)

    def at_least(self, width: float, pixels: float = 1) -> float:
        """A line's width, kept from vanishing as the view zooms out."""
        return max(width, pixels / self.zoom)

    def glow(self, centre: QPointF, radius: float, colour: Colour, strength: float) -> None:
        if opacity := strength * self.ornament(8, 16) * (1 if self.colours.dark else 0.5):
            self.painter.setPen(NO_PEN)
            self.painter.setBrush(light(centre, radius, faded(colour, opacity)))
            self.painter.drawRect(QRectF(centre.x() - radius, centre.y() - radius, 2 * radius, 2 * radius))


def light(centre: QPointF, radius: float, colour: Colour) -> QRadialGradient:
    """A pool of light that dies away softly."""
    gradient = QRadialGradient(centre, radius)
    for distance, opacity in ((0, 1), (0.35, 0.65), (0.7, 0.18), (1, 0)):
        gradient.setColorAt(distance, faded(colour, opacity))
    return gradient
