"""A photo, with a handle to drag onto each corner of the tile in it."""

from PySide6.QtCore import QLineF, QPoint, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QFocusEvent,
    QImage,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPainterPath,
    QPaintEvent,
    QResizeEvent,
)
from PySide6.QtWidgets import QWidget

from app.library.tiles.photos import WHOLE_PICTURE, Corners, go_round, perspective
from core.board.squares import Square
from editor.drawing.colours import current_colours, faded
from editor.drawing.marks import saved
from editor.drawing.shapes import NO_BRUSH, bounds_of, grown, outline, pen, rect_of
from editor.widgets.keys import ARROWS

_NAMES = "Top left corner", "Top right corner", "Bottom right corner", "Bottom left corner"
_HANDLE, _MARGIN, _LOUPE = 36, 24, 132
_MAGNIFICATION, _STRIDE = 4, 10


class CornerPicker(QWidget):
    moved = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.setMinimumSize(560, 440)
        self.corners = list(WHOLE_PICTURE)
        self._photo = self._fitted = QImage()
        self._floor = {Square(0, 0)}
        self._handles = [_Handle(self, name) for name in _NAMES]

    def show_photo(self, photo: QImage, corners: Corners) -> None:
        self._photo, self._fitted = photo, QImage()
        self.put(corners)

    def show_floor(self, floor: set[Square]) -> None:
        self._floor = floor
        self.update()

    def put(self, corners: Corners) -> None:
        self.corners = list(corners)
        self._place_handles()
        self.moved.emit()

    @property
    def frame(self) -> QRectF:
        """Where the photo is shown."""
        room = grown(QRectF(self.rect()), -_MARGIN)
        frame = QRectF(QPointF(), self._photo.size().toSizeF().scaled(room.size(), Qt.AspectRatioMode.KeepAspectRatio))
        frame.moveCenter(room.center())
        return frame

    def point_of(self, handle: "_Handle") -> QPointF:
        frame, corner = self.frame, self.corners[self._handles.index(handle)]
        return frame.topLeft() + QPointF(corner.x() * frame.width(), corner.y() * frame.height())

    def bring(self, handle: "_Handle", point: QPointF) -> None:
        """It may leave the photo, as the corner of a tile that is no rectangle may."""
        frame, room = self.frame, grown(QRectF(self.rect()), -4)
        x, y = max(room.left(), min(room.right(), point.x())), max(room.top(), min(room.bottom(), point.y()))
        corner = QPointF((x - frame.left()) / frame.width(), (y - frame.top()) / frame.height())
        self.put([corner if each is handle else old for each, old in zip(self._handles, self.corners, strict=True)])

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fitted = QImage()
        self._place_handles()

    def paintEvent(self, event: QPaintEvent) -> None:
        colours, frame = current_colours(), self.frame
        if self._fitted.isNull():
            size, smoothly = (
                (frame.size() * self.devicePixelRatioF()).toSize(),
                Qt.TransformationMode.SmoothTransformation,
            )
            self._fitted = self._photo.scaled(size, Qt.AspectRatioMode.IgnoreAspectRatio, smoothly)
        with QPainter(self) as painter, saved(painter):
            painter.setBrush(QColor(colours.ground))
            painter.drawRoundedRect(self.rect(), 6, 6)
            painter.drawImage(frame, self._fitted)
            self._paint_grid(painter)
            for handle in self._handles:
                if handle.is_moving:
                    self._paint_loupe(painter, self.point_of(handle))

    def _place_handles(self) -> None:
        for handle in self._handles:
            handle.move(self.point_of(handle).toPoint() - QPoint(_HANDLE // 2, _HANDLE // 2))
        self.update()

    def _paint_grid(self, painter: QPainter) -> None:
        colours, points = current_colours(), [self.point_of(handle) for handle in self._handles]
        painter.setBrush(NO_BRUSH)
        if not go_round(self.corners):
            painter.setPen(pen(colours.danger, 2))
            painter.drawPolygon(points)
            return
        onto, squares, outside = perspective(bounds_of(self._floor), points), QPainterPath(), QPainterPath()
        for square in self._floor:
            squares.addRect(rect_of(square))
        border = onto.map(outline(self._floor))
        outside.addRect(self.frame)
        painter.fillPath(outside.subtracted(border), faded(colours.ground, 0.5))
        painter.strokePath(onto.map(squares), pen(faded(colours.accent, 0.75), 1))
        painter.setPen(pen(colours.accent, 1, dashes=(4, 4)))
        painter.drawPolygon(points)
        painter.strokePath(border, pen(colours.accent, 2))

    def _paint_loupe(self, painter: QPainter, point: QPointF) -> None:
        """In the middle, where no corner is likely to be."""
        colours, lens = current_colours(), QPainterPath()
        centre = QRectF(self.rect()).center()
        lens.addEllipse(centre, _LOUPE / 2, _LOUPE / 2)
        with saved(painter):
            painter.setClipPath(lens)
            painter.fillPath(lens, QColor(colours.ground))
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            painter.translate(centre)
            painter.scale(_MAGNIFICATION, _MAGNIFICATION)
            painter.translate(-point)
            painter.drawImage(self.frame, self._photo)
        painter.strokePath(lens, pen(colours.accent, 2))
        for stroke in (pen(colours.ground, 3), pen(colours.accent, 1)):
            painter.setPen(stroke)
            painter.drawLines([QLineF(centre - arm, centre + arm) for arm in (QPointF(14, 0), QPointF(0, 14))])


class _Handle(QWidget):
    def __init__(self, picker: CornerPicker, name: str) -> None:
        super().__init__(picker)
        self._picker, self._grip = picker, QPointF()
        self.is_moving = False
        self.setAccessibleName(name)
        self.setToolTip(f"{name}. Drag it, or use the arrows; with Shift they go further.")
        self.setFixedSize(_HANDLE, _HANDLE)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setCursor(Qt.CursorShape.SizeAllCursor)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._grip = self._picker.point_of(self) - self.mapToParent(event.position())
        self._show_loupe(True)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._picker.bring(self, self.mapToParent(event.position()) + self._grip)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self._show_loupe(False)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ARROWS:
            stride = _STRIDE if event.modifiers() & Qt.KeyboardModifier.ShiftModifier else 1
            self._show_loupe(True)
            self._picker.bring(self, self._picker.point_of(self) + QPointF(*ARROWS[event.key()]) * stride)
        else:
            super().keyPressEvent(event)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self._show_loupe(False)

    def paintEvent(self, event: QPaintEvent) -> None:
        colours, centre = current_colours(), QRectF(self.rect()).center()
        with QPainter(self) as painter, saved(painter):
            ink, radius = (colours.text, 14) if self.hasFocus() else (colours.accent, 11)
            for stroke in (pen(colours.ground, 6), pen(ink, 3)):
                painter.setPen(stroke)
                painter.drawEllipse(centre, radius, radius)

    def _show_loupe(self, shown: bool) -> None:
        self.is_moving = shown
        self._picker.update()
