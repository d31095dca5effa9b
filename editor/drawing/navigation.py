"""Fitting, zooming and panning."""

from typing import NamedTuple

from PySide6.QtCore import QEvent, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import (
    QFocusEvent,
    QKeyEvent,
    QMouseEvent,
    QNativeGestureEvent,
    QResizeEvent,
    QTransform,
    QWheelEvent,
)
from PySide6.QtWidgets import QFrame, QGraphicsScene, QGraphicsView, QWidget

from core.board.squares import MAX_SIDE
from editor.drawing.shapes import grown

RULER = 24
"""The pixels at the top and the left that square names take."""
MIN_ZOOM, MAX_ZOOM = 1.0, 160.0
_MARGIN = 8
_STEP = 1.25
_WHEEL_NOTCH = 120
_SCROLL_ROOM = 4096


class Viewpoint(NamedTuple):
    middle: QPointF
    zoom: float


class NavigableView(QGraphicsView):
    """A view whose scene units are squares. It keeps `content` fitted until the user zooms or pans."""

    zoom_changed = Signal(float)
    largest_fit = 64.0

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.setScene(QGraphicsScene(self))
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setViewportUpdateMode(QGraphicsView.ViewportUpdateMode.FullViewportUpdate)
        self.setTransformationAnchor(QGraphicsView.ViewportAnchor.NoAnchor)
        self.setAcceptDrops(False)
        self.viewport().setMouseTracking(True)
        self._fitted = True
        self._space_held = False
        self._grip: QPointF | None = None

    def content(self) -> QRectF:
        """What `fit` brings into view."""
        return self.ground()

    def ground(self) -> QRectF:
        """Where anything may be drawn."""
        return QRectF(0, 0, MAX_SIDE, MAX_SIDE)

    @property
    def zoom(self) -> float:
        """Pixels to a square."""
        return self.transform().m11()

    @property
    def panning(self) -> bool:
        return self._grip is not None

    def to_board(self, point: QPointF) -> QPointF:
        return self.viewportTransform().inverted()[0].map(point)

    def visible_squares(self) -> QRectF:
        return self.viewportTransform().inverted()[0].mapRect(self._clear_area())

    def fit(self) -> None:
        room, content = grown(self._clear_area(), -_MARGIN), self.content()
        zoom = min(room.width() / content.width(), room.height() / content.height(), self.largest_fit)
        self._look(content.center(), room.center(), zoom)
        self._fitted = True

    @property
    def viewpoint(self) -> Viewpoint | None:
        """None while it is keeping everything in view."""
        return None if self._fitted else Viewpoint(self.to_board(self._clear_area().center()), self.zoom)

    def look_from(self, viewpoint: Viewpoint | None) -> None:
        if viewpoint is None:
            self.fit()
        else:
            self._fitted = False
            self._look(viewpoint.middle, self._clear_area().center(), viewpoint.zoom)

    def follow_shift(self, columns: int, rows: int) -> None:
        """Moves with a board that is about to move, so that it seems to stay still."""
        middle = self._clear_area().center()
        self._look(self.to_board(middle) + QPointF(columns, rows), middle, self.zoom)

    def zoom_in(self) -> None:
        self.zoom_by(_STEP)

    def zoom_out(self) -> None:
        self.zoom_by(1 / _STEP)

    def zoom_by(self, factor: float, about: QPointF | None = None) -> None:
        """What lies at `about`, by default the middle of the view, stays there."""
        about = self._clear_area().center() if about is None else about
        self._fitted = False
        self._look(self.to_board(about), about, self.zoom * factor)

    def pan_by(self, pixels: QPointF) -> None:
        """The middle of the view cannot leave the `ground`."""
        middle, ground = self._clear_area().center(), self.ground()
        target = self.to_board(middle - pixels)
        self._fitted = False
        x, y = max(ground.left(), min(ground.right(), target.x())), max(ground.top(), min(ground.bottom(), target.y()))
        self._look(QPointF(x, y), middle, self.zoom)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if self._fitted:
            self.fit()

    def wheelEvent(self, event: QWheelEvent) -> None:
        """A wheel zooms. Two fingers pan where the system tells them from a wheel, and with Ctrl they zoom."""
        touchpad = event.phase() is not Qt.ScrollPhase.NoScrollPhase
        if touchpad and not event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            self.pan_by(QPointF(event.pixelDelta()))
        elif notches := event.angleDelta().y() / _WHEEL_NOTCH:
            self.zoom_by(_STEP**notches, event.position())

    def viewportEvent(self, event: QEvent) -> bool:
        if isinstance(event, QNativeGestureEvent) and event.gestureType() is Qt.NativeGestureType.ZoomNativeGesture:
            self.zoom_by(1 + event.value(), event.position())
            return True
        return super().viewportEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Space:
            self._hold_space(True)
        else:
            event.ignore()

    def keyReleaseEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Space and not event.isAutoRepeat():
            self._hold_space(False)
        else:
            event.ignore()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        self._hold_space(False)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        button = event.button()
        if button is Qt.MouseButton.MiddleButton or (button is Qt.MouseButton.LeftButton and self._space_held):
            self._grip = event.position()
            self._show_cursor()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._grip is not None:
            self.pan_by(event.position() - self._grip)
            self._grip = event.position()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self._grip = None
        self._show_cursor()

    def _clear_area(self) -> QRectF:
        return QRectF(self.viewport().rect()).adjusted(RULER, RULER, 0, 0)

    def _look(self, place: QPointF, pixel: QPointF, zoom: float) -> None:
        """Puts a place on the board at a pixel of the viewport."""
        zoom, before = max(MIN_ZOOM, min(MAX_ZOOM, zoom)), self.zoom
        self.setSceneRect(grown(self.ground(), _SCROLL_ROOM / zoom))
        self.setTransform(QTransform.fromScale(zoom, zoom))
        self.horizontalScrollBar().setValue(round(place.x() * zoom - pixel.x()))
        self.verticalScrollBar().setValue(round(place.y() * zoom - pixel.y()))
        if zoom != before:
            self.zoom_changed.emit(zoom)

    def _hold_space(self, held: bool) -> None:
        self._space_held = held
        self._show_cursor()

    def _show_cursor(self) -> None:
        """On the viewport alone, so that a tool's cursor, set on the view, comes back afterwards."""
        if self.panning or self._space_held:
            hand = Qt.CursorShape.ClosedHandCursor if self.panning else Qt.CursorShape.OpenHandCursor
            self.viewport().setCursor(hand)
        else:
            self.viewport().unsetCursor()
