"""The small buttons by which a card is played."""

from PySide6.QtCore import QEvent, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QPushButton, QWidget

from app.table.special.human_interface.ink import CENTRE, RIGHT, plate, width_of, write
from app.table.special.human_interface.seating import Seat
from core.rules.human_interface.telling.cyber_moves import Move
from editor.drawing.colours import current_colours, mixed
from editor.drawing.fonts import BOLD, font
from editor.drawing.icons import draw_glyph
from editor.widgets.keys import ENTER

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
        self.hinted = False
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def event(self, event: QEvent) -> bool:
        if event.type() in (*_ARRIVING, *_LEAVING):
            self.pointed.emit(event.type() in _ARRIVING)
            self.update()
        elif isinstance(event, QKeyEvent) and event.key() in ENTER:
            # Left to the window, Enter would give the usual answer in place of the one that has the focus.
            if event.type() is QEvent.Type.KeyPress and not event.isAutoRepeat():
                self.click()
            event.accept()
            return True
        return super().event(event)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """Its second half would press whatever the key had become."""
        event.accept()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.offer is None:
            return
        colours, lit = current_colours(), self.hinted or self.underMouse() or self.hasFocus()
        tint = colours.warning if self.hinted else colours.accent if self.offer.obvious else colours.muted
        rect = QRectF(0, 0, self.width() / self.scale, self.height() / self.scale).adjusted(0.5, 0.5, -0.5, -0.5)
        price = f"{self.offer.cost} SR" if self.offer.cost and not (self.offer.odds or self.hinted) else ""
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.scale(self.scale, self.scale)
            plate(painter, rect, tint if lit else mixed(colours.raised, tint, 0.16), tint, 5)
            ink, words = colours.on_accent if lit else colours.text, rect.adjusted(4, 0, -4, 0)
            if self.hinted:
                draw_glyph(painter, "lightbulb-on", QPointF(words.left() + 5, words.center().y()), 12, ink)
                words.setLeft(words.left() + 11)
            if price:
                write(painter, words, price, font(9, BOLD), colours.on_accent if lit else tint, RIGHT)
                words.setRight(words.right() - width_of(price, font(9, BOLD)) - 1)
            sizes = (size for size in (11, 10) if width_of(self.offer.caption, font(size, BOLD)) <= words.width())
            write(painter, words, self.offer.caption, font(next(sizes, 9), BOLD), ink, CENTRE)
