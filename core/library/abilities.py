"""A card's abilities as they are being built. Until all of them are sound, the card keeps those that it had."""

from collections.abc import Sequence

from core.content.catalogue import Key
from core.files.errors import RefusedError
from core.library.library import Library
from core.script.rule import Rule

FIELD = "abilities"


def abilities_in_hand(library: Library, key: Key) -> tuple[Rule, ...]:
    return library.unfinished.get(key, _on_the_card(library, key))


def with_abilities(library: Library, key: Key, abilities: Sequence[Rule]) -> Library:
    """On the card if it can take them all, and otherwise beside it as `unfinished`."""
    try:
        return finished(library, key, abilities)
    except RefusedError:
        return library.but(unfinished={**library.unfinished, key: tuple(abilities)})


def finished(library: Library, key: Key, abilities: Sequence[Rule]) -> Library:
    """Raises `RefusedError` unless the card can take them all."""
    if tuple(abilities) == _on_the_card(library, key):
        return library.without_unfinished(key)
    if any(fault for each in abilities for fault in library.rules.ability_faults(library.cards[key.id], each)):
        raise RefusedError("An ability is unfinished.")
    marks = {key: [FIELD]} if _keeps_an_invented_one(library, key, abilities) else None
    return library.changed({key: {FIELD: [each.to_json() for each in abilities]}}, marks).without_unfinished(key)


def _keeps_an_invented_one(library: Library, key: Key, abilities: Sequence[Rule]) -> bool:
    """A card's abilities have one origin between them, which must not vouch for one that nobody has looked at."""
    invented = getattr(library.beneath(key, FIELD) or library[key], FIELD) if library[key].invented(FIELD) else ()
    return any(each in invented for each in abilities)


def _on_the_card(library: Library, key: Key) -> tuple[Rule, ...]:
    abilities: tuple[Rule, ...] = getattr(library[key], FIELD)
    return abilities
