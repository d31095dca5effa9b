"""Which cards the market shows, and in what order."""

import unicodedata
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass

from core.content.cards import Card, ItemCard, ModelCard
from core.content.catalogue import Catalogue

CHARACTERS = "Characters"
_UNCOUNTED = {"gear", "armour", "equipment"}

ORDERS: Mapping[str, Callable[[Card], tuple[int, str]]] = {
    "By name": lambda card: (0, card.name.casefold()),
    "Cheapest first": lambda card: (card.cost or 0, card.name.casefold()),
    "Dearest first": lambda card: (-(card.cost or 0), card.name.casefold()),
}


@dataclass(frozen=True)
class Sieve:
    shelf: str
    words: str = ""
    """With any, every shelf is searched."""
    trait: str = ""
    unsold: bool = False
    """Whether cards that have no price are shown too."""
    order: str = next(iter(ORDERS))

    def stock(self, cards: Catalogue) -> list[Card]:
        """Whatever their traits."""
        wanted = _plain(self.words).split()
        return [
            card
            for card in goods(cards, unsold=self.unsold)
            if (all(word in _text_of(card) for word in wanted) if wanted else shelf_of(card) == self.shelf)
        ]

    def sift(self, stock: Iterable[Card]) -> list[Card]:
        kept = (card for card in stock if not self.trait or self.trait in traits_of(card))
        return sorted(kept, key=lambda card: (card.cost is None, ORDERS[self.order](card)))


def goods(cards: Catalogue, *, unsold: bool = False) -> list[Card]:
    """A model with no price has no rules for a player to field it by."""
    return [
        card
        for card in cards
        if isinstance(card, ModelCard | ItemCard) and (card.cost is not None or (unsold and isinstance(card, ItemCard)))
    ]


def shelf_of(card: Card) -> str:
    if isinstance(card, ModelCard):
        return CHARACTERS
    return card.kind_title if card.kind in _UNCOUNTED else f"{card.kind_title}s"


def traits_of(card: Card) -> list[str]:
    """Such as its classes and its faction, or its type."""
    return card.face().subtitle.split(" · ")


def _text_of(card: Card) -> str:
    face = card.face()
    return _plain(" ".join([card.name, face.subtitle, *(f"{note.label} {note.value}" for note in face.notes)]))


def _plain(text: str) -> str:
    """Without case, accents or punctuation, so that "lenka" finds Len.Ka."""
    return "".join(each for each in unicodedata.normalize("NFKD", text.casefold()) if each.isalnum() or each.isspace())
