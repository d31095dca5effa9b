"""What the two palettes share."""

from PySide6.QtCore import QEvent, Qt, QTimer
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QScrollArea, QVBoxLayout, QWidget

from editor.drawing.colours import current_colours
from editor.toolbox import Toolbox


class Palette(QScrollArea):
    """It is filled when it is first seen, and again for another ruleset or theme."""

    def __init__(self, toolbox: Toolbox) -> None:
        super().__init__(widgetResizable=True)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.toolbox = toolbox
        self._shows: object = None
        toolbox.stocked.connect(self._refill)

    def fill(self, column: QVBoxLayout) -> None:
        raise NotImplementedError

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self._refill()

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() is QEvent.Type.PaletteChange:
            # Qt is in the middle of restyling the very widgets that this would delete.
            QTimer.singleShot(0, self, self._refill)

    def _refill(self) -> None:
        if self.isVisible() and self._shows != (shows := (self.toolbox.actions, current_colours())):
            self._shows, page = shows, QWidget()
            column = QVBoxLayout(page)
            column.setContentsMargins(8, 8, 8, 8)
            column.setSpacing(2)
            self.fill(column)
            column.addStretch()
            self.setWidget(page)
