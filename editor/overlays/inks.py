"""What overlays are drawn with. The key shows a sample of each ink, so no two may differ by colour alone."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache
from math import ceil
from typing import Literal, TypeAlias

from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QBrush, QColor, QImage, QPainter, QPainterPath, QTransform

from editor.drawing.colours import Colour, Colours, current_colours, faded
from editor.drawing.fonts import BLACK
from editor.drawing.lettering import Lettering
from editor.drawing.marks import saved
from editor.drawing.shapes import pen

Hue: TypeAlias = Callable[[Colours], Colour]
"""Asked at each painting, as the theme may have changed."""
Hatch: TypeAlias = Literal["", "/", "\\", "-", "|"]
HATCHES: tuple[Hatch, ...] = ("/", "\\", "-", "|")
"""For washes that may lie over one another."""

_DIGITS = Lettering(0.42, BLACK)
_BADGE_RADIUS = 0.3
_SMALLEST_BADGE = 25
"""The zoom below which a badge shrinks no further."""
_LINES = {
    "": [],
    "/": [QLineF(n / 2 - 0.5, 1.25, n / 2 + 1, -0.25) for n in range(-2, 3)],
    "\\": [QLineF(n / 2 - 0.5, -0.25, n / 2 + 1, 1.25) for n in range(-2, 3)],
    "-": [QLineF(0, at, 1, at) for at in (0.25, 0.75)],
    "|": [QLineF(at, 0, at, 1) for at in (0.25, 0.75)],
}


@dataclass(frozen=True)
class Tint:
    """Fills squares."""

    hue: Hue
    opacity: float = 0.22
    hatch: Hatch = ""
    dot: float = 0
    """The radius of a dot in the middle of each square."""
    edged: bool = True

    def paint(self, painter: QPainter, path: QPainterPath) -> None:
        colours, zoom = current_colours(), _zoom(painter)
        brush = QBrush(faded(self.hue(colours), self.opacity))
        if self.hatch or self.dot:
            brush = _texture(self, colours, round(zoom * painter.device().devicePixelRatioF()))
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
        painter.fillPath(path, brush)
        if self.edged:
            # A line of one pixel is many times quicker to draw, and from afar it is all that would show.
            painter.setRenderHint(QPainter.RenderHint.Antialiasing, zoom > 16)
            painter.strokePath(path, pen(faded(self.hue(colours), 0.85), 0.045 if zoom > 16 else 0))

    def paint_sample(self, painter: QPainter) -> None:
        path = QPainterPath()
        path.addRect(QRectF(0, 0, 1, 1))
        painter.fillPath(path, QColor(current_colours().room))
        self.paint(painter, path)


@dataclass(frozen=True)
class Stroke:
    """Draws lines, which a halo keeps clear of whatever is under them."""

    hue: Hue
    width: float = 0.09
    dashes: tuple[float, ...] = ()
    halo: bool = True

    def paint(self, painter: QPainter, path: QPainterPath) -> None:
        colours, zoom = current_colours(), _zoom(painter)
        width = max(self.width, 1.5 / zoom)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if self.halo and zoom > 16:
            painter.strokePath(path, pen(faded(colours.ground, 0.6), width + 0.09, rounded=True))
        dashes = tuple(length * width / self.width for length in self.dashes)
        painter.strokePath(path, pen(self.hue(colours), width, dashes=dashes, rounded=not dashes and zoom > 16))

    def paint_sample(self, painter: QPainter) -> None:
        painter.setPen(pen(self.hue(current_colours()), self.width * 1.5, dashes=self.dashes))
        painter.drawLine(QLineF(0, 0.5, 1, 0.5))


@dataclass(frozen=True)
class Badge:
    """A number, on a disc or, if it is `hollow`, in a ring."""

    hue: Hue
    hollow: bool = False
    sample: str = "1"
    cornered: bool = False

    def paint(self, painter: QPainter, at: QPointF, text: str) -> None:
        ratio, centre = painter.device().devicePixelRatioF(), painter.worldTransform().map(at)
        picture = _picture(self, text, current_colours(), max(round(_zoom(painter)), _SMALLEST_BADGE), ratio)
        size = picture.deviceIndependentSize()
        painter.save()
        painter.resetTransform()
        painter.drawImage((centre - QPointF(size.width(), size.height()) / 2).toPoint(), picture)
        painter.restore()

    def paint_sample(self, painter: QPainter) -> None:
        self.paint(painter, QPointF(0.5, 0.5), self.sample)


Ink: TypeAlias = Tint | Stroke | Badge


def _zoom(painter: QPainter) -> float:
    return painter.worldTransform().m11()


@lru_cache(maxsize=64)
def _texture(tint: Tint, colours: Colours, pixels: int) -> QBrush:
    """One square of a pattern, at the size that it is shown."""
    pixels, colour = max(pixels, 2), tint.hue(colours)
    tile = QImage(pixels, pixels, QImage.Format.Format_ARGB32_Premultiplied)
    tile.fill(faded(colour, tint.opacity))
    with QPainter(tile) as painter, saved(painter):
        painter.scale(pixels, pixels)
        painter.setBrush(faded(colour, 0.7))
        painter.drawEllipse(QPointF(0.5, 0.5), tint.dot, tint.dot)
        painter.setPen(pen(faded(colour, 0.42), max(0.045, 0.8 / pixels)))
        painter.drawLines(_LINES[tint.hatch])
    brush = QBrush(tile)
    brush.setTransform(QTransform.fromScale(1 / pixels, 1 / pixels))
    return brush


@lru_cache(maxsize=256)
def _picture(badge: Badge, text: str, colours: Colours, zoom: int, ratio: float) -> QImage:
    """Hundreds may be in view, and lettering each afresh would take a whole frame."""
    colour, radius = badge.hue(colours), _BADGE_RADIUS
    corner = radius / 4 if badge.cornered else radius
    half = max(radius, _DIGITS.width(text) / 2 + 0.12)
    width, height = (2 * ceil((reach + 0.05) * zoom) for reach in (half, radius))
    picture = QImage(ceil(width * ratio), ceil(height * ratio), QImage.Format.Format_ARGB32_Premultiplied)
    picture.setDevicePixelRatio(ratio)
    picture.fill(0)
    with QPainter(picture) as painter, saved(painter):
        painter.translate(width / 2, height / 2)
        painter.scale(zoom, zoom)
        painter.setPen(pen(colour if badge.hollow else colours.ground, 0.05))
        painter.setBrush(QColor(colours.ground if badge.hollow else colour))
        painter.drawRoundedRect(QRectF(-half, -radius, 2 * half, 2 * radius), corner, corner)
        _DIGITS.draw(painter, text, QPointF(), colours.text if badge.hollow else colours.on_accent)
    return picture
