"""Lets a tool be dragged out of a palette."""

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QAbstractButton

from editor.toolbox import Toolbox
from editor.tools.tool import Tool


class ToolDrag(QObject):
    """The button keeps the mouse, unlike in a `QDrag`, so the tool shows its own ghost and the keys can turn it."""

    def __init__(self, button: QAbstractButton, tool: Tool, toolbox: Toolbox) -> None:
        super().__init__(button)
        self._button, self._tool, self._toolbox = button, tool, toolbox
        self._pressed = self._dragging = False
        button.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QMouseEvent):
            return False
        if event.type() is QEvent.Type.MouseMove:
            return self._move(event)
        if event.button() is not Qt.MouseButton.LeftButton:
            return False
        dropped, self._dragging = self._dragging and self._toolbox.tool is self._tool, False
        self._pressed = event.type() is not QEvent.Type.MouseButtonRelease
        if dropped:
            self._toolbox.dropped.emit(event.globalPosition().toPoint())
        return False

    def _move(self, event: QMouseEvent) -> bool:
        if not self._pressed:
            return False
        if not self._dragging and not self._button.rect().contains(event.position().toPoint()):
            self._dragging = True
            self._button.setDown(False)
            self._toolbox.take(self._tool)
        if self._dragging and self._toolbox.tool is self._tool:
            self._toolbox.carried.emit(event.globalPosition().toPoint())
        return self._dragging
