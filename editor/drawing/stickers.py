"""Pictures of what lies over the board, which are much quicker to put down again than to paint again."""

from collections.abc import Callable, Hashable

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPixmap, QTransform


class Stickers:
    """Each is kept for as long as every frame uses it."""

    def __init__(self) -> None:
        self._kept: dict[Hashable, QPixmap] = {}
        self._used: dict[Hashable, QPixmap] = {}

    def next_frame(self) -> None:
        self._kept, self._used = self._used, {}

    def put(self, painter: QPainter, rect: QRectF, subject: Hashable, paint: Callable[[QPainter], None]) -> None:
        """What `paint` does, which must stay inside `rect` and depend on nothing but `subject`."""
        ratio, to_pixels = painter.device().devicePixelRatioF(), painter.worldTransform()
        exact = (to_pixels * QTransform.fromScale(ratio, ratio)).mapRect(rect)
        dots = exact.toAlignedRect()
        corner, between_dots = QPointF(dots.topLeft()) / ratio, exact.topLeft() - dots.topLeft()
        key = subject, ratio, to_pixels.m11(), rect.getRect(), round(between_dots.x(), 3), round(between_dots.y(), 3)
        if (picture := self._kept.get(key)) is None:
            picture = QPixmap(dots.size())
            picture.setDevicePixelRatio(ratio)
            picture.fill(Qt.GlobalColor.transparent)
            with QPainter(picture) as own:
                own.setTransform(to_pixels * QTransform.fromTranslate(-corner.x(), -corner.y()))
                paint(own)
        self._used[key] = picture
        painter.setWorldMatrixEnabled(False)
        painter.drawPixmap(corner, picture)
        painter.setWorldMatrixEnabled(True)
