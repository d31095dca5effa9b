"""Shows a diagram, with the board's own ways to zoom and pan."""

from PySide6.QtCore import QEvent, QPoint, QPointF, QRect, QRectF, Qt, Signal
from PySide6.QtGui import QHelpEvent, QKeyEvent, QMouseEvent, QPainter, QResizeEvent, QTransform
from PySide6.QtWidgets import QApplication, QToolTip

from core.mission.flow import Node
from editor.drawing.colours import current_colours
from editor.drawing.headings import next_toward
from editor.drawing.navigation import NavigableView
from editor.logic.diagram import Box, Diagram
from editor.widgets.keys import ARROWS, ENTER
from editor.widgets.labels import tooltip
from editor.widgets.speech import describe

_FULL_SIZE = 56
"""How many of the diagram's pixels make one of the view's squares."""
_READABLE = 0.78
_TO_SCENE = QTransform.fromScale(1 / _FULL_SIZE, 1 / _FULL_SIZE)
_FROM_SCENE = QTransform.fromScale(_FULL_SIZE, _FULL_SIZE)


class FlowCanvas(NavigableView):
    clicked = Signal(object)
    """A node, or None for the ground."""

    def __init__(self, diagram: Diagram) -> None:
        super().__init__()
        self.setAccessibleName("Flow diagram")
        self.diagram = diagram
        self._selected: Node | None = None
        self._hovered: Node | None = None
        self._pressed_at: QPointF | None = None

    def show_diagram(self, diagram: Diagram) -> None:
        self.diagram = diagram
        if self._fitted:
            self.frame()
        self.viewport().update()

    def frame(self) -> None:
        """Shows all of it if it can then be read, and otherwise its top. `fit` always shows all."""
        self.fit()
        if (closer := _READABLE * _FULL_SIZE / self.zoom) > 1:
            content = self.content()
            self.zoom_by(closer, QPointF(self.mapFromScene(QPointF(content.center().x(), content.top()))))
            self._fitted = True

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if self._fitted:
            self.frame()

    def show_selected(self, node: Node | None) -> None:
        """Brings it into view, if it is newly selected."""
        if node != self._selected:
            self._selected = node
            if node:
                self._reveal(node)
            self.viewport().update()

    def point_of(self, node: Node) -> QPoint:
        box = next(box for box in self.diagram.boxes if box.node == node)
        return self.mapFromScene(_TO_SCENE.map(box.rect.center()))

    def content(self) -> QRectF:
        """The view keeps a margin for rulers at the top and the left, and this adds one to match."""
        return _TO_SCENE.mapRect(self.diagram.bounds.adjusted(0, 0, 24, 24))

    def drawBackground(self, painter: QPainter, rect: QRectF | QRect) -> None:
        painter.fillRect(rect, current_colours().ground)
        painter.save()
        painter.setTransform(_TO_SCENE, combine=True)
        self.diagram.paint(painter, _FROM_SCENE.mapRect(QRectF(rect)), self._selected, self._hovered)
        painter.restore()

    def viewportEvent(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Leave:
            self._hover(None)
        elif isinstance(event, QHelpEvent) and event.type() == QEvent.Type.ToolTip:
            box = self._box_at(QPointF(event.pos()))
            QToolTip.showText(event.globalPos(), tooltip(_words_of(box) if box else ""), self)
            return True
        return super().viewportEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """The arrows point at a box, and Enter clicks it."""
        boxes, here = {box.node: box for box in self.diagram.boxes}, self._hovered or self._selected
        if event.key() in ARROWS:
            if node := next_toward({node: box.rect for node, box in boxes.items()}, here, ARROWS[event.key()]):
                self._hover(boxes[node])
                self._reveal(node)
                describe(self, _words_of(boxes[node]))
        elif event.key() in ENTER and here in boxes:
            self.clicked.emit(here)
        else:
            super().keyPressEvent(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        super().mousePressEvent(event)
        if event.button() is Qt.MouseButton.LeftButton and not self.panning:
            self._pressed_at = event.position()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        """Nothing here can be dragged, so a plain drag pans too."""
        start = self._pressed_at
        if start is not None and (event.position() - start).manhattanLength() > QApplication.startDragDistance():
            self._grip, self._pressed_at = start, None
            self._show_cursor()
        super().mouseMoveEvent(event)
        self._hover(None if self.panning else self._box_at(event.position()))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        super().mouseReleaseEvent(event)
        if self._pressed_at is not None:
            box, self._pressed_at = self._box_at(self._pressed_at), None
            self.clicked.emit(box and box.node)

    def _reveal(self, node: Node) -> None:
        if not self.viewport().rect().contains(point := self.point_of(node)):
            self.pan_by(QPointF(self.viewport().rect().center() - point))

    def _box_at(self, pixel: QPointF) -> Box | None:
        return self.diagram.box_at(_FROM_SCENE.map(self.to_board(pixel)))

    def _hover(self, box: Box | None) -> None:
        node = box.node if box else None
        if node != self._hovered:
            self._hovered = node
            self.setCursor(Qt.CursorShape.PointingHandCursor if node and node.is_rule else Qt.CursorShape.ArrowCursor)
            self.viewport().update()


def _words_of(box: Box) -> str:
    return "\n".join(filter(None, (box.node.text, box.node.small_print, *(each.message for each in box.problems))))
