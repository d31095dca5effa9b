"""A card, enlarged so that it can be read, with what using it would do or why it cannot be used."""

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from app.table.special.human_interface.faces import CARD, Faces
from app.table.special.human_interface.ink import plate, wrap, wrapped_height
from app.table.special.human_interface.seating import Seat
from core.rules.human_interface.secrets import FACE_DOWN
from core.rules.human_interface.telling.cyber_board import Place
from editor.drawing.colours import current_colours
from editor.drawing.fonts import MEDIUM, font

_PAD = 6


class Closeup(QWidget):
    """It keeps to `room`, and clear of what is being pointed at."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._faces: Faces | None = None
        self._cards: list[str] = []
        self._scale, self._barred = 1.0, False
        self.setAccessibleName("Enlarged card")
        self.hide()

    def show_seat(self, seat: Seat, remark: str, faces: Faces, room: QRectF, scale: float) -> None:
        """`remark` is for when nothing is against using it."""
        held = seat.holds.held if isinstance(seat.holds, Place) else None
        self._cards = [card for card in held.cards if card != FACE_DOWN] if held else []
        self._faces, self._scale, self._barred = faces, scale, bool(seat.acts_as.why_not)
        remark = seat.acts_as.why_not or remark
        self.setAccessibleDescription(remark)
        width = max(len(self._cards), 1) * (CARD.width() + _PAD) + _PAD
        words = wrapped_height(width - 4 * _PAD, remark, font(13, MEDIUM)) + 2 * _PAD if remark else 0
        size = QSizeF(width, self._cards_height + _PAD + words)
        rect = QRectF(_corner(seat.rect, size, room) * scale, size * scale)
        self.setGeometry(rect.toRect())
        self.setVisible(bool(self._cards or remark))
        self.raise_()
        self.update()

    @property
    def _cards_height(self) -> float:
        return CARD.height() + _PAD if self._cards else 0

    def paintEvent(self, event: QPaintEvent) -> None:
        colours, whole = current_colours(), QRectF(QPointF(), QSizeF(self.size()) / self._scale)
        with QPainter(self) as painter:
            painter.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform)
            painter.scale(self._scale, self._scale)
            plate(painter, whole.adjusted(0.5, 0.5, -0.5, -0.5), colours.raised, colours.muted, 14)
            for number, card in enumerate(self._cards):
                assert self._faces is not None
                self._faces.paint(painter, QRectF(QPointF(_PAD + number * (CARD.width() + _PAD), _PAD), CARD), card)
            top = self._cards_height + 1.5 * _PAD
            words = whole.adjusted(2 * _PAD, top, -2 * _PAD, 0)
            ink = colours.warning if self._barred else colours.text
            wrap(painter, words, self.accessibleDescription(), font(13, MEDIUM), ink)


def _corner(near: QRectF, size: QSizeF, room: QRectF) -> QPointF:
    """Above if it fits, so that the rest of the row stays in sight, and otherwise to one side."""
    if near.top() - _PAD - size.height() >= room.top():
        left, top = near.center().x() - size.width() / 2, near.top() - _PAD - size.height()
    else:
        right = near.right() + 3 * _PAD
        left = right if right + size.width() <= room.right() else near.left() - _PAD - size.width()
        top = min(near.top(), room.bottom() - size.height())
    return QPointF(max(room.left(), min(left, room.right() - size.width())), top)
