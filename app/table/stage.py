"""The middle of the table: the board, and whatever lies over it."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QGridLayout, QWidget

_FILLING = Qt.AlignmentFlag(0)


class Stage(QWidget):
    """What lies over the board does not resize it, so squares never shift under the pointer."""

    covered = Signal(bool)
    """Emitted by a panel as it takes the place of the board, or gives it back."""

    def __init__(self, board: QWidget) -> None:
        super().__init__()
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setSpacing(0)
        self._grid.addWidget(board, 0, 0)
        self.setFocusProxy(board)
        self._grid.setColumnStretch(0, 1)

    def lay_over(self, widget: QWidget, alignment: Qt.AlignmentFlag = _FILLING) -> None:
        """It starts hidden, and lies above whatever was laid before."""
        self._grid.addWidget(widget, 0, 0, alignment)
        widget.hide()

    def lay_beside(self, widget: QWidget) -> None:
        """It starts hidden. The board makes room for it."""
        self._grid.addWidget(widget, 0, self._grid.columnCount())
        widget.hide()
