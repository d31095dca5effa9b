"""The small buttons by which a card is played."""

from PySide6.QtCore import QEvent, QRectF, Qt, Signal
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QPushButton, QWidget

from app.table.special.human_interface.ink import CENTRE, RIGHT, plate, width_of, write
from app.table.special.human_interface.seating import Seat
from core.rules.human_interface.telling.cyber_moves import Move
from editor.drawing.colours import current_colours, mixed
from editor.drawing.fonts import BOLD, font

_ARRIVING, _LEAVING = (QEvent.Type.Enter, QEvent.Type.FocusIn), (QEvent.Type.Leave, QEvent.Type.FocusOut)


class Key(QPushButton):
    """It is kept from one decision to the next, and given another move."""

    pointed = Signal(bool)
    """The pointer or the focus has come to it, or left."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.offer: Move | None = None
        self.seat: Seat | None = None
        self.scale = 1.0
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def event(self, event: QEvent) -> bool:
        if event.type() in (*_ARRIVING, *_LEAVING):
            self.pointed.emit(event.type() in _ARRIVING)
            self.update()
        return super().event(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.offer is None:
            return
        colours, lit = current_colours(), self.underMouse() or self.hasFocus()
        tint = colours.accent if self.offer.obvious else colours.muted
        rect = QRectF(0, 0, self.width() / self.scale, self.height() / self.scale).adjusted(0.5, 0.5, -0.5, -0.5)
        price = f"{self.offer.cost} SR" if self.offer.cost and self.seat and not self.offer.odds else ""
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.scale(self.scale, self.scale)
            plate(painter, rect, tint if lit else mixed(colours.raised, tint, 0.16), tint, 5)
            ink, words = colours.on_accent if lit else colours.text, rect.adjusted(4, 0, -4, 0)
            if price:
                write(painter, words, price, font(9, BOLD), colours.on_accent if lit else tint, RIGHT)
                words.setRight(words.right() - width_of(price, font(9, BOLD)) - 1)
            sizes = (size for size in (11, 10) if width_of(self.offer.caption, font(size, BOLD)) <= words.width())
            write(painter, words, self.offer.caption, font(next(sizes, 9), BOLD), ink, CENTRE)
