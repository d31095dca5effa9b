"""A list of cards that drops from a button, to search and to read before one is taken."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from PySide6.QtCore import QEvent, QObject, QPoint, Qt
from PySide6.QtGui import QColor, QKeyEvent
from PySide6.QtWidgets import (
    QApplication,
    QFrame,
    QHeaderView,
    QLineEdit,
    QTreeWidget,
    QTreeWidgetItem,
    QVBoxLayout,
    QWidget,
)

from core.content.cards import LEGEND, MARK, Card
from editor.drawing.colours import current_colours
from editor.drawing.icons import card_glyph, icon
from editor.widgets.labels import Label

_LIST_KEYS = (Qt.Key.Key_Up, Qt.Key.Key_Down, Qt.Key.Key_PageUp, Qt.Key.Key_PageDown)


class Offer(NamedTuple):
    card: Card
    price: str = ""
    outcome: str = ""
    """How things would stand after taking it."""
    faults: Sequence[str] = ()
    """The rules that taking it would break. It can still be taken."""


class CardPicker(QFrame):
    def __init__(self, button: QWidget, offers: Sequence[Offer], take: Callable[[str], object]) -> None:
        """`take` is given the id of the card that is picked."""
        super().__init__(button.window(), Qt.WindowType.Popup)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setProperty("role", "popup")
        self._offers, self._take = offers, take
        self._search = QLineEdit(placeholderText="Search the cards")
        self._search.setAccessibleName("Search the cards")
        self._search.textChanged.connect(self._narrow)
        self._search.installEventFilter(self)
        self._list = self._make_list()
        self._facts, self._outcome = Label(role="muted"), Label()
        self._facts.setContentsMargins(0, 6, 0, 0)
        self._facts.setAlignment(Qt.AlignmentFlag.AlignTop)
        self._facts.setMinimumHeight(5 * self._facts.fontMetrics().lineSpacing())
        self._outcome.setAlignment(Qt.AlignmentFlag.AlignBottom)
        self._outcome.setMinimumHeight(2 * self._outcome.fontMetrics().lineSpacing())
        column = QVBoxLayout(self)
        column.setContentsMargins(10, 10, 10, 10)
        for widget in (self._search, self._list, self._facts, self._outcome, Label(LEGEND, "footnote")):
            column.addWidget(widget, stretch=widget is self._list)
        self._narrow("")
        self._drop_from(button)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() != QEvent.Type.KeyPress or not isinstance(event, QKeyEvent):
            return False
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._pick(self._list.currentItem())
            return True
        return event.key() in _LIST_KEYS and QApplication.sendEvent(self._list, event)

    def _make_list(self) -> QTreeWidget:
        cards, colours = QTreeWidget(columnCount=3), current_colours()
        cards.setAccessibleName("Cards")
        cards.setHeaderHidden(True)
        cards.setRootIsDecorated(False)
        cards.setMouseTracking(True)
        cards.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        for offer in self._offers:
            item = QTreeWidgetItem(cards, [offer.card.name, offer.card.face().subtitle, offer.price])
            item.setIcon(
                0, icon("alert-outline", colours.warning) if offer.faults else icon(card_glyph(offer.card.icon))
            )
            item.setForeground(1, QColor(colours.muted))
            item.setTextAlignment(2, Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        cards.header().setStretchLastSection(False)
        cards.header().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        cards.header().setSectionResizeMode(1, QHeaderView.ResizeMode.Stretch)
        cards.itemEntered.connect(lambda item: cards.setCurrentItem(item))
        cards.currentItemChanged.connect(self._describe)
        cards.itemClicked.connect(self._pick)
        cards.itemActivated.connect(self._pick)
        return cards

    def _drop_from(self, button: QWidget) -> None:
        self.resize(460, 520)
        room = button.window().geometry().intersected(button.screen().availableGeometry())
        corner = button.mapToGlobal(QPoint(0, button.height()))
        left, top = min(corner.x(), room.right() - self.width() - 8), min(corner.y(), room.bottom() - self.height())
        self.move(max(left, room.left()), max(top, room.top()))
        self.show()
        self._search.setFocus()

    def _narrow(self, search: str) -> None:
        matches = []
        for index, offer in enumerate(self._offers):
            item = self._list.topLevelItem(index)
            assert item
            words = f"{item.text(0)} {item.text(1)} {offer.card.kind}".casefold()
            item.setHidden(not all(word in words for word in search.casefold().split()))
            if not item.isHidden():
                matches.append(item)
        self._list.setCurrentIndex(self._list.indexFromItem(matches[0]) if matches else self._list.rootIndex())
        self._describe(next(iter(matches), None))

    def _describe(self, item: QTreeWidgetItem | None) -> None:
        if item is None:
            self._facts.setText("No card matches.")
            self._outcome.clear()
            return
        offer = self._offers[self._list.indexOfTopLevelItem(item)]
        face = offer.card.face()
        stats = "  ·  ".join(f"{f.label}\u00a0{f.value}{MARK * f.placeholder}" for f in face.stats if not f.aside)
        notes = [f"{fact.label}: {fact.value}{MARK * fact.placeholder}" for fact in face.notes]
        self._facts.setText("\n".join(filter(None, (stats, *notes))))
        self._outcome.setText("\n".join(filter(None, (" ".join(offer.faults), offer.outcome))))
        self._outcome.set_role("warning" if offer.faults else "")

    def _pick(self, item: QTreeWidgetItem | None) -> None:
        if item is not None and self.isVisible():
            self.close()
            self._take(self._offers[self._list.indexOfTopLevelItem(item)].card.id)
