"""Where a card or a deck is used."""

from collections.abc import Iterable

from core.content.cards import Deck
from core.content.catalogue import Catalogue, Key
from core.content.needs import named_by, names_in
from core.mission.model import Mission


def uses(key: Key, cards: Catalogue, missions: Iterable[tuple[str, Mission]]) -> list[str]:
    """In words. Each of the `missions` comes with what to call it."""
    wanted = key.part.removesuffix("s"), key.id
    holders = (each for each in cards.records() if wanted in named_by(each))
    return [
        *(f"The {'deck' if isinstance(each, Deck) else 'card'} “{each.name}”" for each in holders),
        *(f"The mission “{name}”" for name, mission in missions if wanted in names_in(mission.to_json())),
    ]
