"""Shapes that are worked out once, to be painted in every frame."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QPainter, QPainterPath, QPolygonF

from core.board.squares import Edge, Square
from editor.drawing.marks import saved
from editor.drawing.shapes import centre_of, grown, joined_lines, line_of, outline
from editor.overlays.inks import Badge, Stroke, Tint

_SMALLEST_BADGE_ZOOM = 12


@dataclass
class Figures:
    """Washes and lines go under the pieces, and badges over them."""

    shapes: list[tuple[Tint | Stroke, QPainterPath, QRectF]] = field(default_factory=list)
    badges: list[tuple[Badge, QPointF, str]] = field(default_factory=list)

    def wash(self, tint: Tint, squares: Iterable[Square], inset: float = 0.05) -> None:
        self._add(tint, outline(squares, inset, bevel=0.08) if tint.edged else outline(squares))

    def line(self, stroke: Stroke, points: Sequence[QPointF]) -> None:
        path = QPainterPath()
        path.addPolygon(QPolygonF(points))
        self._add(stroke, path)

    def ring(self, stroke: Stroke, square: Square) -> None:
        path = QPainterPath()
        path.addEllipse(centre_of(square), 0.55, 0.55)
        self._add(stroke, path)

    def box(self, stroke: Stroke, rect: QRectF) -> None:
        path = QPainterPath()
        path.addRoundedRect(rect, 0.25, 0.25)
        self._add(stroke, path)

    def frame(self, stroke: Stroke, edges: Iterable[Edge]) -> None:
        """Round a door, an opening or a wall."""
        for span in joined_lines(edges):
            across, down = (0.42, 0.14) if span.dy() else (0.14, 0.42)
            self.box(stroke, QRectF(span.p1(), span.p2()).adjusted(-across, -down, across, down))

    def badge(self, badge: Badge, at: Square | QPointF, text: object) -> None:
        self.badges.append((badge, centre_of(at) if isinstance(at, Square) else at, str(text)))

    def paint_under(self, painter: QPainter) -> None:
        view = _view(painter)
        with saved(painter):
            for ink, path, bounds in self.shapes:
                if bounds.intersects(view):
                    ink.paint(painter, path)

    def paint_over(self, painter: QPainter) -> None:
        view = _view(painter)
        with saved(painter):
            for badge, at, text in self.badges if painter.worldTransform().m11() >= _SMALLEST_BADGE_ZOOM else ():
                if view.contains(at):
                    badge.paint(painter, at, text)

    def _add(self, ink: Tint | Stroke, path: QPainterPath) -> None:
        if not path.isEmpty():
            self.shapes.append((ink, path, grown(path.controlPointRect(), 0.2)))


def middle_of(edges: Sequence[Edge]) -> QPointF:
    """Of edges that lie end to end, in order."""
    return QLineF(line_of(edges[0]).p1(), line_of(edges[-1]).p2()).center()


def _view(painter: QPainter) -> QRectF:
    device = painter.device()
    return grown(painter.worldTransform().inverted()[0].mapRect(QRectF(0, 0, device.width(), device.height())), 1)
