"""Where the mouse or the caret is, in the board's terms."""

from dataclasses import dataclass

from PySide6.QtCore import QPoint, QPointF, Qt

from core.board.squares import Edge, Square
from editor.drawing.shapes import centre_of, square_at


@dataclass(frozen=True)
class Pointer:
    position: QPointF
    """In squares, from the top left corner of A1."""
    button: Qt.MouseButton = Qt.MouseButton.NoButton
    """The one that was just pressed or released."""
    buttons: Qt.MouseButton = Qt.MouseButton.NoButton
    """Those that are held."""
    modifiers: Qt.KeyboardModifier = Qt.KeyboardModifier.NoModifier
    on_screen: QPoint | None = None
    """Where to open a menu or a tooltip."""

    @property
    def square(self) -> Square:
        """May have no floor, and may lie outside the board's limits."""
        return square_at(self.position)

    @property
    def edge(self) -> Edge:
        """The nearest side of `square`."""
        offset = self.position - centre_of(self.square)
        if abs(offset.x()) > abs(offset.y()):
            return Edge.between(self.square, self.square.shifted(1 if offset.x() > 0 else -1, 0))
        return Edge.between(self.square, self.square.shifted(0, 1 if offset.y() > 0 else -1))

    @property
    def edge_distance(self) -> float:
        """How far off `edge` is: 0 on it, and 0.5 at the square's centre."""
        offset = self.position - centre_of(self.square)
        return 0.5 - max(abs(offset.x()), abs(offset.y()))
