"""A page that covers the stage until it is put away."""

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QFrame, QScrollArea, QSizePolicy, QWidget

from app.table.stage import Stage
from editor.drawing.colours import current_colours


class Cover(QWidget):
    """It takes the room that the board has, and never asks for more."""

    closing_keys: tuple[Qt.Key, ...] = (Qt.Key.Key_Escape,)
    """While it has the keyboard, these do not reach the table beneath."""

    def __init__(self, stage: Stage) -> None:
        super().__init__()
        self._stage = stage
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.body = QScrollArea()
        self.body.setAccessibleName("Contents")
        self.body.setWidgetResizable(True)
        self.body.setFrameShape(QFrame.Shape.NoFrame)
        stage.lay_over(self)

    def bring_out(self) -> None:
        self.show()
        self.raise_()
        self.body.setFocus()

    def put_away(self) -> None:
        if self.isAncestorOf(self.window().focusWidget()):
            self._stage.setFocus()
        self.hide()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), current_colours().panel)

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QKeyEvent) and event.key() in self.closing_keys:
            if event.type() is QEvent.Type.KeyPress:
                self.put_away()
            event.accept()
            return True
        return super().event(event)
