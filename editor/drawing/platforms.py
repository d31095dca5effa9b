"""Heights. A side that can be climbed has rungs, and a sheer one is a heavy line with teeth that point down it."""

from collections.abc import Iterator, Set
from dataclasses import dataclass
from functools import cached_property

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPolygonF

from core.board.plan import EdgeKind, FloorPlan
from core.board.squares import Edge, Offset, Square
from editor.drawing.brushwork import Brushwork
from editor.drawing.colours import Colours, faded, mixed
from editor.drawing.fonts import BLACK
from editor.drawing.labels import LEGIBLE
from editor.drawing.lettering import Lettering
from editor.drawing.marks import saved
from editor.drawing.shapes import bounds_of, centre_of, outline, pen

SHADOW_REACH = 0.5
_SIDES: tuple[Offset, ...] = ((0, -1), (1, 0), (0, 1), (-1, 0))
_RIM = 0.17
_SHADOWS = (0.4, 0.27, 0.14)
_FIGURE = Lettering(0.4, BLACK)


@dataclass(frozen=True)
class Platform:
    """Squares of one height that lie side by side."""

    squares: frozenset[Square]
    inches: int
    sheer: bool
    drops: frozenset[tuple[Square, Offset]]
    """Each square that has lower floor beside it and no wall between, with the way to that floor."""

    @cached_property
    def bounds(self) -> QRectF:
        return bounds_of(self.squares)

    @cached_property
    def shape(self) -> QPainterPath:
        return outline(self.squares)

    def place_for_figure(self, taken: Set[Square]) -> Square:
        """As near its middle as is free."""
        return next((square for square in self._from_the_middle if square not in taken), self._from_the_middle[0])

    def strips(self, inside: float, outside: float, sides: tuple[Offset, ...] = _SIDES) -> QPainterPath:
        """A band along its drops, from so far inside the edge to so far outside it."""
        path = QPainterPath()
        path.setFillRule(Qt.FillRule.WindingFill)
        for drop in self._in_order:
            if drop[1] in sides:
                corners = ((-0.5, -inside), (0.5, -inside), (0.5, outside), (-0.5, outside))
                path.addPolygon(QPolygonF([_point(drop, *corner) for corner in corners]))
        return path

    @cached_property
    def rim(self) -> QPainterPath:
        return self.strips(_RIM, 0)

    @cached_property
    def shadows(self) -> list[QPainterPath]:
        """The light falls from the top left, as it does on the walls. A taller platform's reach further."""
        length = min(1, 0.55 + self.inches / 10)
        return [self.strips(0, 0.07), *(self.strips(0, reach * length, ((1, 0), (0, 1))) for reach in _SHADOWS)]

    @cached_property
    def brink(self) -> list[QLineF]:
        return [QLineF(_point(drop, -0.5, 0), _point(drop, 0.5, 0)) for drop in self._in_order]

    @cached_property
    def rungs(self) -> list[QLineF]:
        places = (-0.3, -0.1, 0.1, 0.3)
        return [QLineF(_point(drop, at, -_RIM), _point(drop, at, 0)) for drop in self._in_order for at in places]

    @cached_property
    def teeth(self) -> QPainterPath:
        path = QPainterPath()
        for drop in self._in_order:
            for at in (-1 / 3, 0, 1 / 3):
                corners = ((at - 0.13, 0), (at + 0.13, 0), (at, 0.22))
                path.addPolygon(QPolygonF([_point(drop, *corner) for corner in corners]))
        return path

    @cached_property
    def _in_order(self) -> list[tuple[Square, Offset]]:
        return sorted(self.drops)

    @cached_property
    def _from_the_middle(self) -> list[Square]:
        x, y = (sum(values) / len(values) for values in zip(*self.squares, strict=True))
        return sorted(self.squares, key=lambda square: ((square.column - x) ** 2 + (square.row - y) ** 2, square))


def platforms_of(plan: FloorPlan) -> list[Platform]:
    """The lowest first, as the higher cast their shadows on them."""
    levels = {square: (height.inches, height.sheer) for square, height in plan.height_at.items()}
    platforms, left = [], set(levels)
    for first in sorted(levels, key=lambda square: (levels[square], square)):
        if first in left:
            left.remove(first)
            patch = [first]
            for square in patch:
                alike = [
                    other for _, other in _beside(plan, square) if other in left and levels[other] == levels[first]
                ]
                left.difference_update(alike)
                patch += alike
            inches, sheer = levels[first]
            sides = ((square, *beside) for square in patch for beside in _beside(plan, square))
            drops = frozenset((square, way) for square, way, other in sides if levels.get(other, (0,))[0] < inches)
            platforms.append(Platform(frozenset(patch), inches, sheer, drops))
    return platforms


def standing_alone(squares: Set[Square], inches: int, *, sheer: bool) -> Platform:
    """With the ground on every side."""
    drops = frozenset((square, way) for square in squares for way in _SIDES if square.shifted(*way) not in squares)
    return Platform(frozenset(squares), inches, sheer, drops)


def paint_platform(work: Brushwork, platform: Platform) -> None:
    painter, colours = work.painter, work.colours
    ink = _ink(colours)
    with saved(painter):
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
        if opacity := work.ornament(4, 10):
            for shadow in platform.shadows:
                painter.fillPath(shadow, faded(colours.shadow, (0.24 if colours.dark else 0.09) * opacity))
        tint = (0.05 if colours.flat else 0.09) + 0.025 * min(platform.inches, 8)
        painter.fillPath(platform.shape, faded(colours.door, tint))
        painter.fillPath(platform.rim, faded(colours.door, 0.2))
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        brink = pen(ink, work.at_least(0.085, 2) if platform.sheer else work.at_least(0.035))
        brink.setCapStyle(Qt.PenCapStyle.SquareCap)
        painter.setPen(brink)
        painter.drawLines(platform.brink)
        if platform.sheer:
            painter.fillPath(platform.teeth, ink)
        elif opacity := work.detail(8, 14):
            painter.setPen(pen(faded(ink, 0.8 * opacity), work.at_least(0.03)))
            painter.drawLines(platform.rungs)


def paint_inches(work: Brushwork, centre: QPointF, inches: int) -> None:
    painter, colours, text = work.painter, work.colours, f"{inches}″"
    if opacity := work.detail(LEGIBLE - 1, 13):
        half = _FIGURE.width(text) / 2 + 0.07
        with saved(painter):
            painter.translate(centre)
            painter.setBrush(faded(colours.ground if colours.dark else colours.room, 0.7 * opacity))
            painter.drawRoundedRect(QRectF(-half, -0.24, 2 * half, 0.48), 0.12, 0.12)
            _FIGURE.draw(painter, text, QPointF(), faded(colours.text, opacity))


def paint_sample_platform(work: Brushwork, centre: QPointF, inches: int, *, sheer: bool) -> None:
    """One square, for a legend."""
    square = Square(0, 0)
    with saved(work.painter):
        work.painter.translate(centre)
        work.painter.scale(0.72, 0.72)
        work.painter.translate(-centre_of(square))
        paint_platform(work, standing_alone({square}, inches, sheer=sheer))
        paint_inches(work, centre_of(square), inches)


def _beside(plan: FloorPlan, square: Square) -> Iterator[tuple[Offset, Square]]:
    for way in _SIDES:
        other = square.shifted(*way)
        if plan.kind(Edge.between(square, other)) is not EdgeKind.WALL:
            yield way, other


def _point(drop: tuple[Square, Offset], along: float, outward: float) -> QPointF:
    """Measured from the middle of the edge."""
    square, (x, y) = drop
    return centre_of(square) + QPointF(x, y) * (0.5 + outward) + QPointF(-y, x) * along


def _ink(colours: Colours) -> QColor:
    return mixed(colours.door, colours.wall, 0.3)
