"""The cards in force."""

from collections.abc import Container, Iterable, Iterator
from typing import Literal, NamedTuple, Protocol, TypeVar

from core.content.cards import BoxCard, Card, Deck, ItemCard, ModelCard, Sourced

C = TypeVar("C", bound=Card)
Part = Literal["cards", "decks"]


class Key(NamedTuple):
    """A card and a deck may have the same id."""

    part: Part
    id: str

    @classmethod
    def of(cls, record: Sourced) -> "Key":
        return cls("decks" if isinstance(record, Deck) else "cards", record.id)


class Nameable(Protocol):
    """A team's member or a neutral model."""

    @property
    def card(self) -> str: ...

    @property
    def name(self) -> str: ...


class Catalogue:
    """Cards and decks by id, in their pack's order. It never changes."""

    def __init__(self, cards: Iterable[Card], decks: Iterable[Deck] = (), packs: Iterable[str] = ()) -> None:
        self._cards = {card.id: card for card in cards}
        self.decks = {deck.id: deck for deck in decks}
        self.packs = tuple(packs)
        """The ids of the packs that the cards came from."""

    def __contains__(self, card_id: str) -> bool:
        return card_id in self._cards

    def __getitem__(self, card_id: str) -> Card:
        return self._cards[card_id]

    def __iter__(self) -> Iterator[Card]:
        return iter(self._cards.values())

    def without_pictures(self, but_for: Container[str] = ()) -> "Catalogue":
        cards = (card if card.id in but_for else card.without_pictures() for card in self)
        return Catalogue(cards, self.decks.values(), self.packs)

    def records(self) -> list[Sourced]:
        return [*self, *self.decks.values()]

    def record(self, key: Key) -> Sourced | None:
        return self.decks.get(key.id) if key.part == "decks" else self._cards.get(key.id)

    def find(self, card_id: str, kind: type[C]) -> C | None:
        card = self._cards.get(card_id)
        return card if isinstance(card, kind) else None

    def get(self, card_id: str, kind: type[C]) -> C:
        """A card that is known to exist and to be of this kind."""
        card = self._cards[card_id]
        if not isinstance(card, kind):
            raise KeyError(card_id)
        return card

    def of(self, kind: type[C]) -> list[C]:
        return [card for card in self if isinstance(card, kind)]

    def name(self, card_id: str) -> str:
        """A card's name; for an unknown card, what the mission calls it."""
        return self._cards[card_id].name if card_id in self._cards else card_id

    def name_of(self, model: Nameable) -> str:
        """Its own name, or else its card's."""
        return model.name or self.name(model.card)

    def owned(self, copies: int, box: str | None) -> int:
        """Of a piece that comes so many to a box, which is by default the game's first."""
        boxes = (each for each in self.of(BoxCard) if box in (None, each.id))
        return copies * next((each.owned for each in boxes), 1)

    def cited_by(self, card: Card) -> list[Card]:
        """The known cards that it names, other than its equipment and its box."""
        named = (
            name for field, kind, name in card.references() if field != "equipment" and kind not in (BoxCard, Deck)
        )
        return [self._cards[name] for name in named if name in self._cards]

    def loadout(self, model: str, equipment: Iterable[str] | None = None) -> list[ItemCard]:
        """The known cards among `equipment`, or if that is None, among the model's default equipment."""
        if equipment is None:
            card = self.find(model, ModelCard)
            equipment = card.equipment if card else ()
        return [item for item_id in equipment if (item := self.find(item_id, ItemCard))]
