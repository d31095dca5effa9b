"""A quiet bar that tells of something without interrupting."""

from collections.abc import Callable, Mapping

from PySide6.QtCore import Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QHBoxLayout, QPushButton, QWidget

from editor.drawing.colours import current_colours, mixed
from editor.widgets.labels import body
from editor.widgets.symbols import Symbol


class Notice(QWidget):
    def __init__(self, glyph: str, colour: str = "warning") -> None:
        """`colour` is the name of a field of `Colours`."""
        super().__init__()
        self._colour = colour
        self._message = body()
        self._buttons: list[QPushButton] = []
        self._row = QHBoxLayout(self)
        self._row.setContentsMargins(14, 7, 10, 8)
        self._row.setSpacing(8)
        self._row.addWidget(Symbol(glyph, 20, colour))
        self._row.addWidget(self._message, 1)
        self.hide()

    def tell(self, message: str, choices: Mapping[str, Callable[[], object]], *, urged: bool = False) -> None:
        """It stays until it is hidden. Choices that are `urged` are lit as the way on."""
        self._message.setText(message)
        while self._buttons:
            old = self._buttons.pop()
            old.hide()
            old.deleteLater()
        for label, choose in choices.items():
            button = QPushButton(label)
            button.setProperty("role", "primary" if urged else "")
            button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
            button.clicked.connect(lambda _=False, choose=choose: choose())
            self._row.addWidget(button)
            self._buttons.append(button)
            button.show()
        self.show()

    def paintEvent(self, event: QPaintEvent) -> None:
        colours = current_colours()
        tint = getattr(colours, self._colour)
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), mixed(colours.panel, tint, 0.13))
            painter.fillRect(0, self.height() - 1, self.width(), 1, mixed(colours.panel, tint, 0.4))
