"""Scrolls the board while a drag is held beyond its edge."""

from dataclasses import replace

from PySide6.QtCore import QObject, QPointF, QTimer

from editor.drawing.canvas import BoardCanvas
from editor.drawing.pointer import Pointer

_FRAME_MILLISECONDS = 30
_PACE = 0.15
"""The share of the way to the pointer that the view moves in a frame."""
_FASTEST = 16
"""In pixels a frame."""


class EdgeScrolling(QObject):
    def __init__(self, canvas: BoardCanvas) -> None:
        super().__init__(canvas)
        self._canvas = canvas
        self._timer = QTimer(self, interval=_FRAME_MILLISECONDS, singleShot=True)
        self._timer.timeout.connect(self._scroll)
        canvas.dragged.connect(self._follow)
        canvas.released.connect(self._timer.stop)
        canvas.hovered.connect(self._timer.stop)

    def _follow(self, at: Pointer) -> None:
        self._at = at
        if not (self._canvas.visible_squares().contains(at.position) or self._timer.isActive()):
            self._timer.start()

    def _scroll(self) -> None:
        canvas, at = self._canvas, self._at.position
        before = canvas.visible_squares()
        if before.contains(at):
            return
        beyond = (_beyond(at.x(), before.left(), before.right()), _beyond(at.y(), before.top(), before.bottom()))
        canvas.pan_by(-QPointF(*(max(-_FASTEST, min(_FASTEST, way * canvas.zoom * _PACE)) for way in beyond)))
        canvas.dragged.emit(replace(self._at, position=at + canvas.visible_squares().center() - before.center()))


def _beyond(value: float, least: float, most: float) -> float:
    return value - max(least, min(most, value))
