"""What can be dragged onto a team: a card from the market, or an item that the team owns."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QMimeData, QObject, QPoint, QRect, Qt
from PySide6.QtGui import QDrag, QMouseEvent, QPixmap
from PySide6.QtWidgets import QAbstractButton, QApplication, QWidget

_CARD, _ITEM = "application/x-breachplan-card", "application/x-breachplan-item"
_WIDEST_PICTURE = 150
_HEAD = 54
"""Of a card, which is all that follows the pointer."""
_BESIDE_THE_POINTER = QPoint(-14, -18)


def card_cargo(card_id: str) -> QMimeData:
    """Dropping it buys or hires the card. An item view's model may return it from `mimeData`."""
    return _cargo(_CARD, card_id)


def item_cargo(item_id: int) -> QMimeData:
    return _cargo(_ITEM, str(item_id))


def card_in(cargo: QMimeData) -> str:
    """Empty if it holds none."""
    return _read(cargo, _CARD)


def item_in(cargo: QMimeData) -> int | None:
    return int(text) if (text := _read(cargo, _ITEM)).isdecimal() else None


def make_draggable(widget: QWidget, cargo: Callable[[], QMimeData]) -> None:
    """Its picture follows the pointer. Clicks reach it as before."""
    widget.installEventFilter(_Handle(widget, cargo))


def start_drag(source: QWidget, cargo: QMimeData, picture: QPixmap) -> None:
    """Returns when it is dropped. The picture is kept small and to one side, so as not to hide what a target says."""
    widest = round(_WIDEST_PICTURE * picture.devicePixelRatio())
    if picture.width() > widest:
        picture = picture.scaledToWidth(widest, Qt.TransformationMode.SmoothTransformation)
    drag = QDrag(source.window())  # The drop may do away with `source`.
    drag.setMimeData(cargo)
    drag.setPixmap(picture)
    drag.setHotSpot(_BESIDE_THE_POINTER)
    drag.exec(Qt.DropAction.CopyAction)


class _Handle(QObject):
    def __init__(self, widget: QWidget, cargo: Callable[[], QMimeData]) -> None:
        super().__init__(widget)
        self._cargo = cargo
        self._pressed_at: QPoint | None = None

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not (isinstance(event, QMouseEvent) and isinstance(watched, QWidget)):
            return False
        at, held = event.position().toPoint(), event.buttons() == Qt.MouseButton.LeftButton
        if event.type() != QEvent.Type.MouseMove or not held:
            self._pressed_at = at if held else None
        elif (
            self._pressed_at is not None
            and (at - self._pressed_at).manhattanLength() >= QApplication.startDragDistance()
        ):
            self._pressed_at = None
            if isinstance(watched, QAbstractButton):
                watched.setDown(False)  # The drag takes the release.
            start_drag(watched, self._cargo(), watched.grab(QRect(0, 0, watched.width(), min(watched.height(), _HEAD))))
            return True
        return False


def _cargo(kind: str, text: str) -> QMimeData:
    cargo = QMimeData()
    cargo.setData(kind, text.encode())
    return cargo


def _read(cargo: QMimeData, kind: str) -> str:
    return bytes(cargo.data(kind).data()).decode(errors="replace")
