"""What is for sale, what it would leave in the bank, and why it cannot be had."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QComboBox, QHBoxLayout, QPushButton, QTabBar, QVBoxLayout, QWidget

from app.cards.widget import CARD_WIDTH, CardWidget, placeholder_legend
from app.roster.grid import CardGrid
from campaign.roster import Recruit, Roster
from core.content.cards import Card, Fact, ModelCard
from editor.widgets.empty import EmptyState
from editor.widgets.labels import Label, muted, tooltip

_SHELF_TITLES = {"character": "Characters", "weapon": "Weapons", "neurochip": "Neurochips"}


class Offer(QWidget):
    """A card for sale, over its button."""

    def __init__(self, card: Card, roster: Roster) -> None:
        super().__init__()
        self.card = card
        verb = "Hire" if isinstance(card, ModelCard) else "Buy"
        self.button = QPushButton(verb)
        self.button.setAccessibleName(f"{verb} {card.name}")
        self._outcome = Label()
        self._outcome.setMinimumHeight(2 * self.fontMetrics().lineSpacing() + 4)
        kit = ", ".join(item.name for item in roster.cards.loadout(card.id))
        notes = (Fact("Comes with", kit, card.invented("equipment")),) if kit else ()
        foot = QHBoxLayout()
        foot.setSpacing(8)
        foot.addWidget(self.button)
        foot.addWidget(self._outcome, 1)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 6)
        column.setSpacing(6)
        column.addWidget(CardWidget(card, notes=notes, price=True), 1)
        column.addLayout(foot)

    def preview(self, roster: Roster, carrier: Recruit | None) -> None:
        card = self.card
        reason = roster.why_not_hire(card) if isinstance(card, ModelCard) else roster.why_not_buy(card, carrier)
        self.button.setEnabled(not reason)
        self.button.setToolTip(tooltip(reason))
        self._outcome.setText(reason or f"Leaves {roster.money(roster.balance - (card.cost or 0))}")
        self._outcome.set_role("warning" if reason else "muted")


class Market(QWidget):
    hire_requested = Signal(str)
    buy_requested = Signal(str, object)
    """A card, and the id of the member that it is for or None for the armoury."""

    def __init__(self) -> None:
        super().__init__()
        self._roster: Roster | None = None
        self._shelves: dict[str, list[Card]] = {}
        self._offers: list[Offer] = []
        self._tabs = QTabBar()
        self._tabs.setAccessibleName("Market shelves")
        self._tabs.setExpanding(False)
        self._tabs.currentChanged.connect(self._show_shelf)
        self._carriers = QComboBox()
        self._carriers.setAccessibleName("Buy for")
        self._carriers.activated.connect(self._preview)
        self._grid = CardGrid(
            CARD_WIDTH, EmptyState("Nothing is for sale", "No card in this game has a cost."), "panel"
        )

        self._buying_for = QWidget()
        row = QHBoxLayout(self._buying_for)
        row.setContentsMargins(14, 8, 14, 2)
        row.addWidget(muted("Buy for"))
        row.addWidget(self._carriers, 1)
        legend = placeholder_legend()
        legend.setContentsMargins(14, 6, 14, 6)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(0)
        for part in (self._tabs, self._buying_for, self._grid, legend):
            column.addWidget(part)

    def show_roster(self, roster: Roster) -> None:
        restock = self._roster is None or self._roster.cards is not roster.cards
        self._roster = roster
        chosen = self._carriers.currentData()
        self._carriers.clear()
        self._carriers.addItem("The armoury", None)
        for member in roster.members:
            self._carriers.addItem(member.name, member.id)
        self._carriers.setCurrentIndex(max(0, self._carriers.findData(chosen)))
        if restock:
            self._stock(roster)
        self._preview()

    def shop_for(self, member_id: str) -> None:
        """Turns to the equipment, with this member as the buyer."""
        self._carriers.setCurrentIndex(self._carriers.findData(member_id))
        if self._hiring:
            of_items = (i for i, cards in enumerate(self._shelves.values()) if not isinstance(cards[0], ModelCard))
            self._tabs.setCurrentIndex(next(of_items, 0))
        self._preview()

    @property
    def _hiring(self) -> bool:
        return all(isinstance(offer.card, ModelCard) for offer in self._offers)

    def _stock(self, roster: Roster) -> None:
        self._shelves = {}
        for card in roster.for_sale():
            kind = "character" if isinstance(card, ModelCard) else card.kind
            self._shelves.setdefault(_SHELF_TITLES.get(kind, kind.capitalize()), []).append(card)
        while self._tabs.count():
            self._tabs.removeTab(0)
        for title in self._shelves:
            self._tabs.addTab(title)

    def _show_shelf(self, index: int) -> None:
        assert self._roster
        self._offers = [Offer(card, self._roster) for card in self._shelves.get(self._tabs.tabText(index), [])]
        for offer in self._offers:
            offer.button.clicked.connect(lambda _=False, card=offer.card: self._take(card))
        self._preview()
        self._grid.set_cards(self._offers)
        self._grid.verticalScrollBar().setValue(0)
        self._buying_for.setVisible(not self._hiring)

    def _preview(self) -> None:
        assert self._roster
        for offer in self._offers:
            offer.preview(self._roster, self._roster.member(self._carriers.currentData()))

    def _take(self, card: Card) -> None:
        if isinstance(card, ModelCard):
            self.hire_requested.emit(card.id)
        else:
            self.buy_requested.emit(card.id, self._carriers.currentData())
