"""Shows a design as a graph, with the board's own ways to zoom and pan."""

from collections.abc import Collection, Mapping
from time import perf_counter

from PySide6.QtCore import QEvent, QPoint, QPointF, QRect, QRectF, Qt, QTimer, Signal
from PySide6.QtGui import QHelpEvent, QKeyEvent, QMouseEvent, QPainter, QTransform
from PySide6.QtWidgets import QApplication, QToolTip

from app.roster.graph.chart import Chart, Node
from app.roster.graph.drawing import map_of, paint_arrow, paint_label, paint_node
from app.roster.graph.marks import Mark
from campaign.design.model import Chapter, Design, Link
from core.content.catalogue import Catalogue
from editor.drawing.colours import current_colours
from editor.drawing.headings import next_toward
from editor.drawing.navigation import NavigableView
from editor.drawing.shapes import grown
from editor.widgets.keys import ARROWS
from editor.widgets.labels import tooltip
from editor.widgets.speech import announce

FULL_SIZE = 58
"""How many of the chart's pixels make one of the view's squares."""
_TO_SCENE = QTransform.fromScale(1 / FULL_SIZE, 1 / FULL_SIZE)
_FROM_SCENE = QTransform.fromScale(FULL_SIZE, FULL_SIZE)
_SECONDS_FOR_MAPS = 0.04
"""In one frame. The maps that are left come in the next."""


class StoryGraph(NavigableView):
    chosen = Signal(str)
    """The user has picked this stop."""

    def __init__(self) -> None:
        super().__init__()
        self._cards = Catalogue(())
        self.chart = Chart(Design(), self._cards, {})
        self.selected: str | int | None = None
        """A stop's id, or a link's place in the design."""
        self.faulty_links: Collection[int] = ()
        self._pressed_at: QPointF | None = None
        self.setAccessibleName("Story graph")
        self.setAccessibleDescription("The arrow keys go from mission to mission. Plus and minus zoom, and 0 fits.")

    def show_design(
        self, design: Design, cards: Catalogue, marks: Mapping[str, Mark] | None = None, followed: Collection[Link] = ()
    ) -> None:
        self._cards, self.chart = cards, Chart(design, cards, marks or {}, followed)
        if self._fitted:
            self.fit()
        self.viewport().update()

    def select(self, stop_id: str | int | None) -> None:
        """Brings a newly selected stop into view. It does not emit `chosen`."""
        if stop_id != self.selected:
            self.selected, view = stop_id, self.viewport().rect()
            if stop_id in self.chart.nodes and not self._fitted and not view.contains(at := self.point_of(stop_id)):
                self.pan_by(QPointF(view.center() - at))
            self.viewport().update()

    def point_of(self, stop_id: str | int) -> QPoint:
        """The middle of a stop, or of a link's label."""
        if isinstance(stop_id, str):
            return self.to_pixel(self.chart.nodes[stop_id].rect.center())
        return self.to_pixel(next(arrow for arrow in self.chart.arrows if arrow.index == stop_id).label.center())

    def to_pixel(self, point: QPointF) -> QPoint:
        return self.mapFromScene(_TO_SCENE.map(point))

    def to_chart(self, pixel: QPointF | QPoint) -> QPointF:
        return _FROM_SCENE.map(self.to_board(QPointF(pixel)))

    def content(self) -> QRectF:
        """The view keeps a margin for rulers at the top and the left, and this adds one to match."""
        return _TO_SCENE.mapRect(self.chart.bounds.adjusted(-8, -8, 44, 36))

    def ground(self) -> QRectF:
        return grown(self.content(), 12)

    def drawBackground(self, painter: QPainter, rect: QRectF | QRect) -> None:
        painter.fillRect(rect, current_colours().ground)
        painter.save()
        painter.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform)
        painter.setTransform(_TO_SCENE, combine=True)
        self.paint_chart(painter, grown(_FROM_SCENE.mapRect(QRectF(rect)), 60))
        painter.restore()

    def paint_chart(self, painter: QPainter, seen: QRectF) -> None:
        arrows = self.chart.arrows
        travelled, deadline = any(arrow.followed for arrow in arrows), perf_counter() + _SECONDS_FOR_MAPS
        for arrow in arrows:
            paint_arrow(painter, arrow, arrow.index == self.selected, dim=travelled and not arrow.followed)
        late = False
        for name, node in self.chart.nodes.items():
            if node.rect.intersects(seen):
                picture = None
                if isinstance(node.stop, Chapter) and not node.is_secret and not (late := perf_counter() > deadline):
                    picture = map_of(node.stop.mission, self._cards, current_colours())
                began = perf_counter()
                paint_node(painter, node, picture, name == self.selected)
                deadline += perf_counter() - began
        for arrow in arrows:
            paint_label(painter, arrow, arrow.index == self.selected, arrow.index in self.faulty_links)
        if late:
            QTimer.singleShot(0, self.viewport(), self.viewport().update)

    def viewportEvent(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent) and event.type() == QEvent.Type.ToolTip:
            QToolTip.showText(event.globalPos(), tooltip(self.words_at(self.to_chart(event.pos()))), self)
            return True
        return super().viewportEvent(event)

    def words_at(self, point: QPointF) -> str:
        if node := self.chart.node_at(point):
            return "Not yet discovered" if node.is_secret else f"{node.stop.title}\n{node.mark.caption}".strip()
        return arrow.words if (arrow := self.chart.arrow_at(point)) else ""

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = event.key()
        if key in ARROWS:
            nodes, here = self.chart.nodes, self.selected if isinstance(self.selected, str) else None
            if name := next_toward({name: node.rect for name, node in nodes.items()}, here, ARROWS[key]):
                self._choose(nodes[name])
                announce(self, self.words_at(nodes[name].rect.center()))
        elif key in (Qt.Key.Key_Plus, Qt.Key.Key_Equal):
            self.zoom_in()
        elif key == Qt.Key.Key_Minus:
            self.zoom_out()
        elif key in (Qt.Key.Key_0, Qt.Key.Key_Home):
            self.fit()
        else:
            super().keyPressEvent(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        super().mousePressEvent(event)
        if event.button() is Qt.MouseButton.LeftButton and not self.panning:
            self._pressed_at = event.position()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        start = self._pressed_at
        if start is not None and (event.position() - start).manhattanLength() > QApplication.startDragDistance():
            self._pressed_at = None
            self.begin_drag(start)
        super().mouseMoveEvent(event)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        super().mouseReleaseEvent(event)
        if self._pressed_at is not None:
            point, self._pressed_at = self.to_chart(self._pressed_at), None
            self.click_at(point)

    def begin_drag(self, pixel: QPointF) -> None:
        self._grip = pixel
        self._show_cursor()

    def click_at(self, point: QPointF) -> None:
        if node := self.chart.node_at(point):
            self._choose(node)

    def _choose(self, node: Node) -> None:
        self.select(node.stop.id)
        self.chosen.emit(node.stop.id)
