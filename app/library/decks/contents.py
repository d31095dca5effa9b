"""The list of what a deck holds, in which copies are typed or clicked up and down."""

from typing import NamedTuple

from PySide6.QtCore import QModelIndex, Qt, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent, QMouseEvent

from app.cards.strokes import marked
from app.roster.listing import Cell, Column, Listing
from core.content.cards import Card, Deck
from core.content.catalogue import Catalogue
from core.content.custom import MOST_IN_A_DECK
from core.play.calculator.reckoning import percentage
from editor.widgets.keys import is_delete

_COLUMNS = (
    Column("Card", 200),
    Column("Share", 60, numbers=True),
    Column("Copies", 70, numbers=True),
    Column("", 28),
    Column("", 28),
    Column("", 66),
    Column("What it says"),
)
_STEP_IN_COLUMN = {3: -1, 4: 1}
_STEP_OF_KEY = {Qt.Key.Key_Minus: -1, Qt.Key.Key_Left: -1, Qt.Key.Key_Plus: 1, Qt.Key.Key_Equal: 1, Qt.Key.Key_Right: 1}


class Holding(NamedTuple):
    card: Card
    copies: int
    share: float
    shipped: int | None
    """How many the shipped deck has, if that differs."""


def holdings(deck: Deck, cards: Catalogue, shipped: Deck | None) -> list[Holding]:
    total = sum(deck.cards.values())
    before = {card: shipped.cards.get(card, 0) for card in deck.cards} if shipped else deck.cards
    return [
        Holding(cards[card], copies, copies / total, None if before[card] == copies else before[card])
        for card, copies in deck.cards.items()
    ]


class Contents(Listing[Holding]):
    copies_wanted = Signal(int)
    removal_wanted = Signal()
    """Each is of the `current` card."""

    def __init__(self) -> None:
        super().__init__("Cards in the deck", _COLUMNS, _worded)
        self.visit = object()
        """Stays the same while one number is typed, so that its digits are one step to undo."""
        self._typed = ""
        self.chosen.connect(self._begin_again)
        self.pressed.connect(self._step_at)

    def show_holdings(self, rows: list[Holding], chosen: str | None) -> None:
        """It keeps its place. With `chosen` gone, it chooses the card that follows."""
        place, scrolled = max(0, self.currentIndex().row()), self.verticalScrollBar().value()
        ids, was = [row.card.id for row in rows], self.current
        place = ids.index(chosen) if chosen in ids else min(place, len(rows) - 1) if chosen else 0
        self.blockSignals(True)
        self.show_rows(rows)
        self.verticalScrollBar().setValue(scrolled)
        self.choose(lambda row: row is rows[place])
        self.blockSignals(False)
        is_being_typed = was and chosen == was.card.id == ids[place] and int(self._typed or 0) == rows[place].copies
        if not is_being_typed:
            self._begin_again()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, text = Qt.Key(event.key()), event.text()
        if text.isdecimal():
            fits = len(self._typed) < len(str(MOST_IN_A_DECK))
            self._typed = self._typed + text if fits else text
            self.copies_wanted.emit(int(self._typed))
        elif key == Qt.Key.Key_Backspace and self._typed:
            self._typed = self._typed[:-1]
            self.copies_wanted.emit(int(self._typed or 0))
        elif key in _STEP_OF_KEY:
            self._step(_STEP_OF_KEY[key])
        elif is_delete(event):
            self.removal_wanted.emit()
        elif key in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._begin_again()
            self.setCurrentIndex(self.model().index(min(self.currentIndex().row() + 1, len(self.rows) - 1), 0))
        else:
            super().keyPressEvent(event)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self._begin_again()
        super().focusOutEvent(event)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """Two quick clicks are two steps."""
        self._step_at(self.indexAt(event.position().toPoint()))

    def _step_at(self, index: QModelIndex) -> None:
        self._begin_again()
        if index.column() in _STEP_IN_COLUMN:
            self._step(_STEP_IN_COLUMN[index.column()])

    def _step(self, change: int) -> None:
        self._begin_again()
        if self.current and self.current.copies + change >= 0:
            self.copies_wanted.emit(self.current.copies + change)

    def _begin_again(self) -> None:
        self._typed, self.visit = "", object()


def _worded(row: Holding) -> list[Cell]:
    card, colour, face = row.card, "text" if row.copies else "muted", row.card.face()
    stats = ", ".join(f"{fact.label} {marked(fact.value, fact.placeholder)}" for fact in face.stats)
    says = [f"{stats}." if stats else "", *(marked(fact.value, fact.placeholder) for fact in face.notes)]
    return [
        Cell(marked(card.name, card.invented("name")), colour),
        Cell(percentage(row.share), "muted"),
        Cell(str(row.copies), colour),
        Cell("", "accent" if row.copies else "line", "minus", tip="One fewer" if row.copies else "There is none left."),
        Cell("", "accent", "plus", tip="One more"),
        Cell() if row.shipped is None else Cell(f"was {row.shipped}", "muted", tip="In the shipped deck"),
        Cell(" ".join(filter(None, says)), "muted"),
    ]
