"""Which cards and decks something cannot do without."""

from collections.abc import Iterable, Iterator
from typing import Any

from core.content.cards import BoxCard, Card, Deck, Sourced
from core.content.catalogue import Catalogue

_NOUNS = dict.fromkeys(("card", "cards", "equipment", "items", "tile"), "card") | {"deck": "deck"}
"""The fields, in any of our files, that name cards or decks."""


def needed(data: Any, layers: Iterable[Catalogue]) -> tuple[set[str], set[str]]:
    """The ids of the cards and the decks that a file's `data` names, and all that those name in any of the `layers`."""
    found: dict[str, set[str]] = {"card": set(), "deck": set()}
    catalogues, waiting = list(layers), list(names_in(data))
    while waiting:
        noun, name = waiting.pop()
        if name not in found[noun]:
            found[noun].add(name)
            for cards in catalogues:
                record = cards.decks.get(name) if noun == "deck" else cards.find(name, Card)
                waiting += named_by(record) if record else ()
    return found["card"], found["deck"]


def named_by(record: Sourced) -> Iterator[tuple[str, str]]:
    """As `names_in` does, with its own kind's fields. It can do without its box."""
    yield from names_in(record.to_json())
    yield from (
        ("deck" if kind is Deck else "card", name) for _, kind, name in record.references() if kind is not BoxCard
    )


def names_in(data: Any) -> Iterator[tuple[str, str]]:
    """Each as "card" or "deck", and an id."""
    if isinstance(data, list):
        for item in data:
            yield from names_in(item)
    elif isinstance(data, dict):
        for field, value in data.items():
            if field in _NOUNS:
                names = value if isinstance(value, list | dict) else [value]
                yield from ((_NOUNS[field], name) for name in names if isinstance(name, str))
            yield from names_in(value)
