"""The market."""

from functools import partial

from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QFrame, QVBoxLayout

from app.cards.widget import CARD_WIDTH
from app.roster.desk import Desk
from app.roster.grid import CardGrid
from app.roster.market.comparison import MOST_COMPARED, compare
from app.roster.market.controls import Controls
from app.roster.market.offer import Offer
from app.roster.market.sifting import CHARACTERS, goods, shelf_of, traits_of
from app.roster.page import Page
from app.roster.results.lines import prose
from app.roster.team.deals import Deal, buying, hiring
from app.shell.notice import Notice
from app.shell.workspace import Menus
from core.content.cards import LEGEND, Card, ModelCard
from core.content.catalogue import Catalogue
from core.script.wording import listed
from editor.widgets.actions import Action
from editor.widgets.empty import EmptyState


class Market(Page):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._offers: dict[str, Offer] = {}
        self._cards: Catalogue | None = None
        self._stocked: object = None
        self._stock: list[Card] = []
        self._compared: list[str] = []
        self._leaver: tuple[int, str] | None = None
        """The team and the member whose successor is being chosen."""
        self._controls = Controls()
        self._find = Action(self, "Search the market", self._controls.search.setFocus, QKeySequence.StandardKey.Find)
        self._replacing, self._tray = Notice("account-switch-outline", "accent"), Notice("compare-horizontal", "accent")
        clear = Action(self, "Clear the search and filters", self._controls.clear)
        self._grid = CardGrid(CARD_WIDTH, EmptyState("Nothing matches", "Try fewer words or filters.", clear), "panel")
        self._lay_out()
        self._controls.changed.connect(self._browse)
        desk.opened.connect(self._forget)
        desk.shop_requested.connect(self._shop_for)
        desk.replacement_requested.connect(self._replace)

    def menus(self) -> Menus:
        return {"Edit": [self._find]}

    def refresh(self) -> None:
        roster, controls = self.desk.roster, self._controls
        if roster.cards is not self._cards:
            self._cards, self._offers, self._stocked = roster.cards, {}, None
            self._compared = [card for card in self._compared if card in roster.cards]
            controls.offer_shelves(list(dict.fromkeys(map(shelf_of, goods(roster.cards)))))
        if controls.sieve != self._stocked:
            stock = controls.sieve.stock(roster.cards)
            controls.offer_traits(sorted({trait for card in stock for trait in traits_of(card)}))
            self._stocked, self._stock = controls.sieve, controls.sieve.sift(stock)
        controls.offer_carriers(roster, needed=any(not isinstance(card, ModelCard) for card in self._stock))
        self._show_the_leaver()
        self._offers = {card.id: self._offer_of(card) for card in self._stock if self._passes(card)}
        for offer in self._offers.values():
            offer.invalidate()
        self._grid.set_cards(list(self._offers.values()))

    def _lay_out(self) -> None:
        panel, legend = QFrame(), prose(LEGEND, "footnote")
        panel.setProperty("role", "panel")
        legend.setContentsMargins(14, 5, 14, 6)
        outer, column = QVBoxLayout(self), QVBoxLayout(panel)
        for layout in (outer, column):
            layout.setContentsMargins(0, 0, 0, 0)
            layout.setSpacing(0)
        outer.addWidget(panel)
        for part in (self._replacing, self._controls, self._grid, self._tray, legend):
            column.addWidget(part, stretch=part is self._grid)

    def _browse(self) -> None:
        before = self._stocked
        self.invalidate()
        if self._stocked != before:
            self._grid.verticalScrollBar().setValue(0)

    def _deal(self, card: Card) -> Deal:
        roster = self.desk.roster
        if isinstance(card, ModelCard):
            return hiring(self.desk, card, roster.member(self._leaver and self._leaver[1]))
        return buying(self.desk, card, roster.member(self._controls.carrier))

    def _passes(self, card: Card) -> bool:
        affordable, allowed = self._controls.affordable.isChecked(), self._controls.allowed.isChecked()
        if not (affordable or allowed):
            return True
        quote = self._deal(card).quote
        return not (affordable and quote.leaves < 0 > quote.amount) and not (allowed and quote.breaches + quote.advice)

    def _offer_of(self, card: Card) -> Offer:
        if card.id in self._offers:
            return self._offers[card.id]
        offer = Offer(card, self.desk.roster.cards, partial(self._deal, card))
        offer.compare.setChecked(card.id in self._compared)
        offer.compared.connect(partial(self._pick, card.id))
        return offer

    def _pick(self, card: str, wanted: bool) -> None:
        """With too many, the earliest gives way."""
        others = [other for other in self._compared if other != card]
        self._set_compared([*others, card][-MOST_COMPARED:] if wanted else others)

    def _set_compared(self, cards: list[str]) -> None:
        self._compared = cards
        for card, offer in self._offers.items():
            offer.compare.setChecked(card in cards)
        names = [self.desk.roster.cards.name(card) for card in cards]
        clear = {"Clear": lambda: self._set_compared([])}
        if len(cards) > 1:
            self._tray.tell(listed(names), {"Compare": self._compare, **clear})
        elif cards:
            self._tray.tell(f"Choose more to compare with {names[0]}.", {})
        else:
            self._tray.hide()

    def _compare(self) -> None:
        roster = self.desk.roster
        cards, carrier = [roster.cards[card] for card in self._compared], roster.member(self._controls.carrier)
        if deal := compare(self, [(card, self._deal(card)) for card in cards], carrier.name if carrier else ""):
            deal.make()

    def _shop_for(self, member: str | None) -> None:
        self._leaver = None
        self.refresh()
        shelves = [self._controls.sieve.shelf, *map(shelf_of, goods(self.desk.roster.cards))]
        shelf = next((shelf for shelf in shelves if shelf != CHARACTERS), "") if member else CHARACTERS
        self._controls.turn_to(shelf, member)

    def _replace(self, member: str | None) -> None:
        self._leaver = (self.desk.roster.id, member) if member else None
        self._controls.turn_to(CHARACTERS)

    def _show_the_leaver(self) -> None:
        roster = self.desk.roster
        if leaver := self._leaver and self._leaver[0] == roster.id and roster.member(self._leaver[1]):
            words = f"Choose who replaces {leaver.name}, whose leaving returns {roster.money(leaver.value)}."
            self._replacing.tell(words, {"Cancel": lambda: self._replace(None)})
        else:
            self._leaver = None
            self._replacing.hide()

    def _forget(self) -> None:
        self._leaver = None
        self._set_compared([])
        self._controls.clear()
