"""One deck: what it holds, the chosen card, and any odds that follow from it."""

from functools import partial
from itertools import groupby

from PySide6.QtWidgets import QBoxLayout, QFrame, QHBoxLayout, QVBoxLayout, QWidget

from app.cards.strokes import marked
from app.cards.widget import CardWidget
from app.library.decks.contents import Contents, holdings
from app.library.librarian import Librarian
from app.library.odds.plots import Plots
from app.library.origins import OriginButton
from app.library.records import quiet_column
from app.roster.results.lines import Scroll, prose, stack
from app.roster.team.popups import popup
from app.shell.notice import Notice
from core.content.cards import Deck
from core.content.catalogue import Key
from core.library.decks import addable, with_copies
from core.library.fields import fields_of
from core.script.wording import counted
from editor.widgets.actions import Action, action_button
from editor.widgets.labels import Label, literal
from editor.widgets.rows import refill

_CARD_WIDTH = 236
_ADVICE = "Type how many copies your deck has, and Enter for the next card. + and − also work."
_NOTHING_TO_ADD = "It has every card that fits it. Make another on the Cards page."
_GHOSTS = "The faint bars are the shipped deck. What is written on the cards is left out."


class DeckEditor(QFrame):
    def __init__(self, librarian: Librarian) -> None:
        super().__init__()
        self.setProperty("role", "ground")
        self._librarian, self._key, self._card = librarian, Key("decks", ""), ""
        self._title, self._totals, self._legend = prose("", "heading"), prose("", "muted"), Label(_GHOSTS, "footnote")
        self._origin = OriginButton(librarian, next(each for each in fields_of(Deck) if each.name == "cards"))
        self.contents, self._plots = Contents(), Plots(QBoxLayout.Direction.LeftToRight)
        self._notice, self._face, self._faces = Notice("alert-outline", "danger"), QVBoxLayout(), list[QWidget]()
        self._add = Action(self, "Add a card…", self._offer_cards, "Ins", icon="plus")
        self._remove = Action(self, "Take it out", partial(self._set_copies, None), icon="close")
        self._edit = Action(self, "Edit the card", self._open_card, icon="pencil-outline")
        self._add_button = action_button(self._add, primary=True)
        self.commands = [self._add, self._remove, self._edit]
        self._lay_out()
        self.contents.chosen.connect(self._show_card)
        self.contents.chosen.connect(self._notice.hide)
        self.contents.copies_wanted.connect(self._set_copies)
        self.contents.removal_wanted.connect(self._remove.trigger)

    def show_deck(self, key: Key) -> None:
        library, chosen = self._librarian.library, self._card if key == self._key else None
        self._key, deck, shipped = key, library.cards.decks[key.id], library.shipped.cards
        size = marked(counted(sum(deck.cards.values()), "card"), deck.invented("cards"))
        self._title.setText(marked(deck.name, deck.invented("name")))
        self._totals.setText(f"{size}, {sum(map(bool, deck.cards.values()))} different")
        self._origin.show_for(key)
        self._notice.hide()
        self.contents.show_holdings(holdings(deck, library.cards, shipped.decks.get(key.id)), chosen)
        self._show_card()
        self._add.disable_because("" if addable(library.cards, deck) else _NOTHING_TO_ADD)
        calculator = library.rules.calculator
        charts = calculator(library.cards).deck_charts(key.id)
        for part in (self._plots, self._legend):
            part.setVisible(bool(charts))
        self._plots.show_charts(charts, calculator(shipped).deck_charts(key.id) if key.id in shipped.decks else ())

    def refuse(self, reason: str) -> None:
        if reason:
            self._notice.tell(reason, {})

    def _show_card(self) -> None:
        assert self.contents.current
        self._card = self.contents.current.card.id
        old, self._faces = self._faces, [CardWidget(self.contents.current.card)]
        refill(self._face, old, self._faces)

    def _set_copies(self, copies: int | None, card: str = "") -> None:
        card, deck, cards = card or self._card, self._key.id, self._librarian.library.cards
        verb = "Take out" if copies is None else "Change the copies of" if card == self._card else "Add"
        gesture = self.contents.visit if card == self._card and copies is not None else None
        self._card, chosen = card, self._card
        self._notice.hide()
        edit = partial(with_copies, deck=deck, card=card, copies=copies)
        if refusal := self._librarian.attempt(f"{verb} {cards.name(card)}", edit, gesture):
            self._card = chosen
            self.refuse(refusal)
        self.contents.setFocus()

    def _offer_cards(self) -> None:
        cards = self._librarian.library.cards
        offered = addable(cards, cards.decks[self._key.id])
        with popup(self._add_button) as menu:
            for kind, group in groupby(offered, lambda card: card.kind_title):
                inner = menu if offered[0].kind == offered[-1].kind else menu.addMenu(kind)
                for card in group:
                    inner.addAction(Action(inner, literal(card.name), partial(self._set_copies, 1, card.id)))

    def _open_card(self) -> None:
        self._librarian.show_requested.emit(Key("cards", self._card))

    def _lay_out(self) -> None:
        face, side = QWidget(), Scroll("The chosen card")
        face.setLayout(self._face)
        self._face.setContentsMargins(0, 0, 0, 0)
        commands = quiet_column((self._edit, self._remove))
        side.hold(stack(face, commands, prose(_ADVICE, "muted"), spacing=8))
        side.setFixedWidth(_CARD_WIDTH)
        head, middle, column = QHBoxLayout(), QHBoxLayout(), QVBoxLayout(self)
        head.addWidget(stack(self._title, self._totals, spacing=0), 1)
        head.addWidget(self._origin)
        head.addWidget(self._add_button)
        middle.setSpacing(14)
        middle.addWidget(stack(self.contents, self._notice, spacing=0), 1)
        middle.addWidget(side)
        column.setContentsMargins(18, 12, 14, 8)
        column.setSpacing(10)
        column.addLayout(head)
        column.addLayout(middle, 2)
        column.addWidget(self._plots, 1)
        column.addWidget(self._legend)
