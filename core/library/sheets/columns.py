"""The columns that a kind of card has in a sheet, and what people call them."""

import re
from collections.abc import Mapping, Sequence
from functools import cache
from typing import Any

from core.content.cards import Card
from core.library.cells import folded
from core.library.fields import CardField, Sort, fields_of

ID, NAME, KIND, PLACEHOLDERS = "id", "name", "kind", "placeholders"

_ART = "art"
_NOT_LETTERS = re.compile(r"[\W_]+")
_LONGEST_HEADING = 80


@cache
def sheet_fields(model: type[Card]) -> Mapping[str, CardField]:
    """By name. Pictures stay out of sheets."""
    return {each.name: each for each in fields_of(model) if each.sort is not Sort.PICTURE}


def column_names(model: type[Card]) -> list[str]:
    """The first keeps a byte-order mark off the name. The last is never empty, so no program shortens a row."""
    return [ID, *sheet_fields(model), PLACEHOLDERS, KIND]


@cache
def spellings(model: type[Card]) -> Mapping[str, str]:
    """From a `bare` heading to its column's name. The Library's labels will do too."""
    labels = {bare(each.label): name for name, each in sheet_fields(model).items()}
    return labels | {bare(name): name for name in column_names(model)}


def bare(heading: str) -> str:
    return _NOT_LETTERS.sub("", folded(heading[:_LONGEST_HEADING]))


def sheet_value(field: CardField, card: Card) -> Any:
    """As JSON, without any pictures inside it."""
    value = field.of(card)
    if field.sort is Sort.OTHER and _is_parts(value):
        return [{name: each for name, each in part.items() if name != _ART} for part in value]
    return value


def with_pictures(field: CardField, value: Any, card: Card | None) -> Any:
    """Puts back what `sheet_value` took out. Two sides that have changed places keep their own."""
    if card is None or field.sort is not Sort.OTHER or not _is_parts(value) or not _is_parts(old := field.of(card)):
        return value
    if _names(value) == _names(old)[::-1] != _names(old):
        old = old[::-1]
    pictures = [{_ART: part[_ART]} if _ART in part else {} for part in old]
    return [part | (pictures[place] if place < len(pictures) else {}) for place, part in enumerate(value)]


def _is_parts(value: Any) -> bool:
    return isinstance(value, list) and all(isinstance(part, dict) for part in value)


def _names(parts: Sequence[Mapping[str, Any]]) -> list[Any]:
    return [part.get(NAME) for part in parts]
