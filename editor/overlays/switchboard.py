"""Which overlays are showing."""

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QAction, QPainter
from PySide6.QtWidgets import QWidget

from editor.document import Document
from editor.drawing.pointer import Pointer
from editor.overlays.zones import paint_zones
from editor.widgets.actions import Action


class Overlays(QObject):
    changed = Signal()
    """There is something else to paint."""

    def __init__(self, document: Document) -> None:
        super().__init__()
        self._document = document
        self._zones = Action(self, "Terminal zones", self.changed.emit, "Z", icon="radar", checkable=True)
        self.actions: list[QAction | None] = [self._zones]
        """For a menu, with None for a separator."""
        self.key = QWidget()
        """Goes under the board, to say what is showing and to hold its controls. It hides when nothing is."""
        self.key.hide()

    def hover(self, at: Pointer | None) -> None:
        """The pointer has moved, or with None, left the board."""

    def paint_under(self, painter: QPainter) -> None:
        """Above the building, and below the pieces."""
        if self._zones.isChecked():
            paint_zones(painter, self._document.mission)

    def paint_over(self, painter: QPainter) -> None:
        """Above the pieces."""
