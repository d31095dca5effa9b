"""An item that the team owns, and what can be done with it."""

from collections.abc import Iterable

from PySide6.QtCore import Qt
from PySide6.QtGui import QContextMenuEvent, QKeyEvent
from PySide6.QtWidgets import QMenu, QVBoxLayout, QWidget, QWidgetAction

from app.cards.widget import CardStrip, CardWidget
from app.roster.desk import Desk
from app.roster.team.deals import moving, selling
from app.roster.team.dragging import item_cargo, make_draggable
from app.roster.team.popups import popup
from campaign.roster import Item


class ItemStrip(CardStrip):
    """It can be dragged, and a click shows the whole card over a menu. It may stand for several that are alike."""

    def __init__(self, desk: Desk, item: Item) -> None:
        super().__init__(desk.charter.cards[item.card])
        self.item, self._desk = item, desk
        self.setCursor(Qt.CursorShape.OpenHandCursor)
        self.clicked.connect(self._show_menu)
        make_draggable(self, lambda: item_cargo(self.item.id))

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        self._show_menu()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._show_menu()
        else:
            super().keyPressEvent(event)

    def _show_menu(self) -> None:
        desk, item = self._desk, self.item
        with popup(self) as menu:
            menu.addAction(self._card_in(menu))
            for member in desk.roster.members:
                if item not in member.equipment and not member.fitness.lost:
                    moving(desk, item, member).offer(menu, f"Give to {member.name}")
            if item not in desk.roster.armoury:
                moving(desk, item, None).offer(menu, "Put in the armoury")
            menu.addSeparator()
            sale = selling(desk, item)
            sale.offer(menu, "Sell" if sale.quote.impossible else f"Sell for {sale.price}")
            sale.offer(menu, "Sell at a custom price", custom=True)

    def _card_in(self, menu: QMenu) -> QWidgetAction:
        frame = QWidget()
        column = QVBoxLayout(frame)
        column.setContentsMargins(2, 2, 2, 6)
        column.addWidget(CardWidget(self.card))
        action = QWidgetAction(menu)
        action.setDefaultWidget(frame)
        return action


def strips_for(desk: Desk, items: Iterable[Item], earlier: Iterable[ItemStrip]) -> list[ItemStrip]:
    """One for each kind of item. It reuses the `earlier` ones that still serve."""
    kinds: dict[object, list[Item]] = {}
    for item in items:
        kinds.setdefault(_kind_of(item), []).append(item)
    cards = desk.charter.cards
    spare = {_kind_of(old.item): old for old in earlier if old.card.id in cards and old.card == cards[old.card.id]}
    strips = []
    for kind, alike in kinds.items():
        strip = spare.get(kind) or ItemStrip(desk, alike[-1])
        strip.item = alike[-1]
        strip.set_copies(len(alike))
        strips.append(strip)
    return strips


def _kind_of(item: Item) -> object:
    return item.card, item.value, item.came_with
