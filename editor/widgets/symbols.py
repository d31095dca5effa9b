"""The interface's own icons, which take the theme's colours each time they are drawn."""

import qtawesome
from PySide6.QtCore import QPoint, QRect, QSize, Qt
from PySide6.QtGui import QColor, QIcon, QIconEngine, QPainter, QPaintEvent, QPixmap
from PySide6.QtWidgets import QWidget

from editor.drawing.colours import current_colours


def symbol(name: str, colour: str = "") -> QIcon:
    """`name` is from Material Design Icons. `colour` names a theme colour; by default it follows the icon's state."""
    return QIcon(_SymbolEngine(name, colour))


class _SymbolEngine(QIconEngine):
    def __init__(self, name: str, colour: str) -> None:
        super().__init__()
        self._name, self._colour = name, colour

    def clone(self) -> QIconEngine:
        return _SymbolEngine(self._name, self._colour)

    def paint(self, painter: QPainter, rect: QRect, mode: QIcon.Mode, state: QIcon.State) -> None:
        colour = QColor(getattr(current_colours(), self._colour or ("accent" if state == QIcon.State.On else "text")))
        if mode == QIcon.Mode.Disabled:
            colour.setAlphaF(0.3)
        painter.save()
        painter.setPen(colour)
        painter.setFont(qtawesome.font("mdi6", rect.height()))
        painter.drawText(rect, Qt.AlignmentFlag.AlignCenter, qtawesome.charmap(f"mdi6.{self._name}"))
        painter.restore()

    def pixmap(self, size: QSize, mode: QIcon.Mode, state: QIcon.State) -> QPixmap:
        pixmap = QPixmap(size)
        pixmap.fill(Qt.GlobalColor.transparent)
        with QPainter(pixmap) as painter:
            self.paint(painter, QRect(QPoint(), size), mode, state)
        return pixmap


class SymbolLabel(QWidget):
    def __init__(self, name: str, size: QSize, colour: str = "muted") -> None:
        super().__init__()
        self._icon = symbol(name, colour)
        self.setFixedSize(size)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            self._icon.paint(painter, self.rect())
