"""Choosing the square of a photo that goes on a card."""

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt, Signal
from PySide6.QtGui import (
    QImage,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPainterPath,
    QPaintEvent,
    QTransform,
    QWheelEvent,
)
from PySide6.QtWidgets import QHBoxLayout, QSlider, QVBoxLayout, QWidget

from app.cards.photos import as_card_picture
from app.cards.widget import CARD_WIDTH, CardWidget
from app.roster.results.lines import Scroll
from core.content.cards import Card
from editor.drawing.colours import current_colours, faded
from editor.drawing.shapes import pen
from editor.widgets.buttons import quiet_button
from editor.widgets.dialogs import Message
from editor.widgets.keys import ARROWS
from editor.widgets.labels import Label

_WIDTH, _HEIGHT, _MARGIN = 440, 360, 4
_WHOLE, _CLOSEST = 100, 400
"""Zoom, in percent."""
_SMOOTH = Qt.TransformationMode.SmoothTransformation


class Viewfinder(QWidget):
    """A photo, and a square that can be moved about on it."""

    moved = Signal()
    wheeled = Signal(int)

    def __init__(self, photo: QImage) -> None:
        super().__init__()
        self._photo, self._zoom = photo, 1.0
        self._shown = photo.scaled(2 * _WIDTH, 2 * _WIDTH, Qt.AspectRatioMode.KeepAspectRatio, _SMOOTH)
        self._centre, self._grip = QRectF(photo.rect()).center(), QPointF()
        self.setAccessibleName("Frame")
        self.setAccessibleDescription("The arrow keys move it.")
        self.setFixedSize(_WIDTH, _HEIGHT)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setCursor(Qt.CursorShape.SizeAllCursor)

    @property
    def framed(self) -> QImage:
        square = self._square
        side = max(1, int(square.width()))
        return self._photo.copy(int(square.left()), int(square.top()), side, side)

    def zoom_to(self, percent: int) -> None:
        self._zoom = percent / _WHOLE
        self._centre_on(self._centre)

    def turn(self) -> None:
        """A quarter, clockwise."""
        centre = QPointF(self._photo.height() - self._centre.y(), self._centre.x())
        self._photo, self._shown = (each.transformed(QTransform().rotate(90)) for each in (self._photo, self._shown))
        self._centre_on(centre)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        at = self._to_screen.inverted()[0].map(event.position())
        self._grip = self._centre - at if self._square.contains(at) else QPointF()
        self._centre_on(at + self._grip)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._centre_on(self._to_screen.inverted()[0].map(event.position()) + self._grip)

    def wheelEvent(self, event: QWheelEvent) -> None:
        self.wheeled.emit(round(event.angleDelta().y() / 8))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if step := ARROWS.get(event.key()):
            self._centre_on(self._centre + QPointF(*step) * self._square.width() / 20)
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        colours, onto = current_colours(), self._to_screen
        whole, square = onto.mapRect(QRectF(self._photo.rect())), onto.mapRect(self._square)
        outside = QPainterPath()
        outside.addRect(whole)
        outside.addRect(square)
        with QPainter(self) as painter:
            painter.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform)
            painter.fillRect(self.rect(), colours.ground)
            painter.drawImage(whole, self._shown)
            painter.fillPath(outside, faded(colours.ground, 0.7))
            painter.setPen(pen(colours.accent, 3 if self.hasFocus() else 1.5))
            painter.drawRect(square)

    @property
    def _square(self) -> QRectF:
        side = min(self._photo.width(), self._photo.height()) / self._zoom
        return QRectF(self._centre - QPointF(side, side) / 2, QSizeF(side, side))

    @property
    def _to_screen(self) -> QTransform:
        width, height = self._photo.width(), self._photo.height()
        scale = min((_WIDTH - 2 * _MARGIN) / width, (_HEIGHT - 2 * _MARGIN) / height)
        return QTransform(scale, 0, 0, scale, (_WIDTH - width * scale) / 2, (_HEIGHT - height * scale) / 2)

    def _centre_on(self, at: QPointF) -> None:
        """As nearly as keeps the square on the photo."""
        half = self._square.width() / 2
        across, down = min(max(at.x(), half), self._photo.width() - half), max(at.y(), half)
        self._centre = QPointF(across, min(down, self._photo.height() - half))
        self.update()
        self.moved.emit()


class CropDialog(Message):
    """It shows the card as it would be."""

    def __init__(self, parent: QWidget, card: Card, photo: QImage) -> None:
        advice = "Drag the frame over the part that you want."
        super().__init__(parent, f"A picture for {card.name}", advice, "Use it", "Cancel")
        self._card, self._picture = card, ""
        self._finder, self._preview = Viewfinder(photo), Scroll("The card as it would be")
        self._preview.setFixedSize(CARD_WIDTH + 16, _HEIGHT)
        zoom = QSlider(Qt.Orientation.Horizontal)
        zoom.setRange(_WHOLE, _CLOSEST)
        zoom.setSingleStep(10)
        zoom.setAccessibleName("Zoom")
        turn = quiet_button("Turn", "rotate-right", self._finder.turn)
        turn.setAutoDefault(False)
        zoom.valueChanged.connect(self._finder.zoom_to)
        self._finder.wheeled.connect(lambda percent: zoom.setValue(zoom.value() + percent))
        self._finder.moved.connect(self._show_card)
        controls, left, both = QHBoxLayout(), QVBoxLayout(), QHBoxLayout()
        for control in (Label("Zoom", "muted", wrap=False), zoom, turn):
            controls.addWidget(control, stretch=control is zoom)
        left.addWidget(self._finder)
        left.addLayout(controls)
        both.setSpacing(16)
        both.addLayout(left)
        both.addWidget(self._preview, alignment=Qt.AlignmentFlag.AlignTop)
        self.content.addLayout(both)
        self.setMinimumWidth(self.minimumSizeHint().width())
        self._show_card()

    def answer(self) -> str:
        """Waits, and returns the picture as a card keeps it, or nothing."""
        return self._picture if self.ask() == "Use it" else ""

    def exec(self) -> int:
        self._finder.setFocus()
        return super().exec()

    def _show_card(self) -> None:
        self._picture = as_card_picture(self._finder.framed)
        self._preview.hold(CardWidget(self._card.model_copy(update={"picture": self._picture}), price=True))
