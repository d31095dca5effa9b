"""An item that the team owns, and what can be done with it."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QPoint, Signal
from PySide6.QtWidgets import QMenu, QVBoxLayout, QWidget, QWidgetAction

from app.cards.widget import CardStrip, CardWidget
from campaign.roster import Item, Roster
from core.content.cards import Card, Origin
from editor.widgets.actions import Action
from editor.widgets.labels import literal


def card_of(card_id: str, roster: Roster) -> Card:
    """A blank stands in for a card that no pack has any more."""
    if card_id in roster.cards:
        return roster.cards[card_id]
    return Card(id="missing", kind="missing card", name=card_id, origins={"name": Origin.OWNER})


class ItemButton(CardStrip):
    """A click shows the whole card, over a menu."""

    move_requested = Signal(object)
    """The id of the member who is to take it, or None for the armoury."""
    sell_requested = Signal()

    def __init__(self, item: Item, roster: Roster) -> None:
        super().__init__(card_of(item.card, roster))
        self._item, self._roster = item, roster
        self.clicked.connect(self._show_menu)

    def _show_menu(self) -> None:
        item, roster = self._item, self._roster
        menu = QMenu(self.window())
        menu.setToolTipsVisible(True)
        menu.addAction(self._card_in(menu))

        def offer(text: str, run: Callable[[], None], refusal: str) -> None:
            action = Action(menu, literal(text), run)
            action.disable_because(refusal)
            menu.addAction(action)

        for member in roster.members:
            if item not in member.equipment:
                give = partial(self.move_requested.emit, member.id)
                offer(f"Give to {member.name}", give, roster.why_not_move(item, member))
        if item not in roster.armoury:
            offer("Put in the armoury", partial(self.move_requested.emit, None), "")
        menu.addSeparator()
        refusal = roster.why_not_sell(item)
        sale = "Sell" if refusal else f"Sell for {roster.money(item.paid)}"
        offer(sale, self.sell_requested.emit, refusal)
        menu.exec(self.mapToGlobal(QPoint(0, self.height())))
        menu.deleteLater()

    def _card_in(self, menu: QMenu) -> QWidgetAction:
        frame = QWidget()
        column = QVBoxLayout(frame)
        column.setContentsMargins(2, 2, 2, 6)
        column.addWidget(CardWidget(self.card))
        action = QWidgetAction(menu)
        action.setDefaultWidget(frame)
        return action
