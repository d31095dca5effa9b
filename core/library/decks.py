"""What may go in a deck, and changing what one holds."""

from core.content.cards import Card, Deck
from core.content.catalogue import Catalogue, Key
from core.files.errors import RefusedError
from core.library.library import Library


def addable(cards: Catalogue, deck: Deck) -> list[Card]:
    """Those that it lacks, and that play as the ones in it do. They are in order of kind, and then of name."""
    fitting = {type(cards[card]) for card in deck.cards}
    lacking = (card for card in cards if type(card) in fitting and card.id not in deck.cards)
    return sorted(lacking, key=lambda card: (card.kind, card.name.casefold()))


def kinds_in_decks(cards: Catalogue) -> list[str]:
    """The kind that the most decks hold is first."""
    kinds = [kind for deck in cards.decks.values() for kind in sorted({cards[card].kind for card in deck.cards})]
    return sorted(dict.fromkeys(kinds), key=lambda kind: -kinds.count(kind))


def with_copies(library: Library, deck: str, card: str, copies: int | None) -> Library:
    """None takes the card off the deck's list. A refusal names the deck as the user knows it."""
    old = library.cards.decks[deck]
    wanted = {each: count for each, count in {**old.cards, card: copies}.items() if count is not None}
    try:
        return library if wanted == old.cards else library.changed({Key.of(old): {"cards": wanted}})
    except RefusedError as refusal:
        _, named, fault = str(refusal).partition(f"deck “{deck}”: ")
        raise RefusedError(f"“{old.name}” {fault}" if named else str(refusal)) from None
