"""A card's value as the text of a cell, and back from whatever people type in one."""

import json
import re
import unicodedata
from collections.abc import Iterable, Mapping
from decimal import Decimal
from pathlib import Path
from typing import Any

from core.content.cards import MARK, Sourced
from core.content.catalogue import Catalogue
from core.files.errors import RefusedError, UnreadableError, did_you_mean
from core.files.reading import parse_json, with_whole_numbers
from core.library.fields import CardField, Sort
from core.script.wording import listed

_WHOLE = re.compile(r"([+-]?\d{1,9})(?:[.,]0{1,2}|\.0{4,})?", re.ASCII)
"""Three noughts after a point or a comma may be thousands."""
_SCIENTIFIC = re.compile(r"[+-]?\d([.,]\d{1,15})?e\+?0?\d", re.ASCII | re.IGNORECASE)
_YES, _NO = ("yes", "y", "true", "1", "1.0", "x"), ("no", "n", "false", "0", "0.0", "")
_FULL_WIDTH = str.maketrans("０１２３４５６７８９", "0123456789")
_DASHES = "-", "–", "—"


def to_text(field: CardField, value: Any, cards: Catalogue) -> str:
    """Other cards go by their names, where those leave no doubt."""
    match field.sort:
        case _ if value is None:
            return ""
        case Sort.SWITCH:
            return "yes" if value else "no"
        case Sort.CHOICES:
            return ", ".join(map(str, value))
        case Sort.REFERENCES:
            return ", ".join(_called(item, nameable(field, cards)) for item in value)
        case Sort.REFERENCE:
            return _called(value, nameable(field, cards))
        case Sort.ABILITIES | Sort.OTHER:
            return json.dumps(value, ensure_ascii=False) if value else ""
    return str(value)


def from_text(field: CardField, typed: str, cards: Catalogue) -> Any:
    """As JSON. Raises `RefusedError` with a clause on what is wrong."""
    text = typed.strip()
    if field.optional and text in ("", *_DASHES):
        return None
    match field.sort:
        case Sort.NUMBER:
            return _number(field, text)
        case Sort.SWITCH:
            return _switch(text)
        case Sort.CHOICE:
            return _choice(text, field.choices)
        case Sort.CHOICES:
            return list(dict.fromkeys(_choice(part, field.choices) for part in _parts(text)))
        case Sort.REFERENCES:
            return [_referred_to(part, field, cards) for part in _parts(text)]
        case Sort.REFERENCE:
            return _referred_to(text, field, cards)
        case Sort.ABILITIES | Sort.OTHER:
            return _json(text)
    if field.required and not text:
        raise RefusedError("it should not be empty")
    return text


def nameable(field: CardField, cards: Catalogue) -> list[Sourced]:
    """What a field that names other cards, or a deck, may name."""
    assert field.names
    return [record for record in cards.records() if isinstance(record, field.names)]


def named(text: str, records: Iterable[Sourced], noun: str) -> str:
    """The id of the one with that id, or else that name."""
    names = {record.id: record.name for record in records}
    if matches := _matches(text, names):
        if len(matches) > 1:
            raise RefusedError(f"“{text}” could be {listed(matches, 'or')}, so give one of those ids")
        return matches[0]
    raise RefusedError(f"there is no {noun} “{text}”.{did_you_mean(text, names.values())}".removesuffix("."))


def folded(text: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", text).casefold().replace("’", "'").split())


def _referred_to(text: str, field: CardField, cards: Catalogue) -> str:
    assert field.names
    return named(text, nameable(field, cards), field.names.noun)


def _matches(text: str, names: Mapping[str, str]) -> list[str]:
    if text in names:
        return [text]
    by_name = [each for each, name in names.items() if folded(name) == folded(text)]
    return by_name or [each for each in names if each == folded(text)]


def _called(record_id: str, records: Iterable[Sourced]) -> str:
    names = {record.id: record.name for record in records}
    name = names.get(record_id, "")
    return name if _parts(name) == [name] and _matches(name, names) == [record_id] else record_id


def _parts(text: str) -> list[str]:
    return [] if text in _DASHES else [part.strip() for part in re.split(r"[,;\n]", text) if part.strip()]


def _number(field: CardField, text: str) -> int:
    figures = text.removesuffix(MARK).replace("−", "-").translate(_FULL_WIDTH)
    if _SCIENTIFIC.fullmatch(figures):
        figures = f"{Decimal(figures.replace(',', '.')).normalize():f}"
    if (whole := _WHOLE.fullmatch(figures)) is None:
        raise RefusedError(f"“{text}” should be a whole number" if text else "it needs a number")
    if not field.least <= int(whole[1]) <= field.most:
        raise RefusedError(f"{text} should be from {field.least} to {field.most}")
    return int(whole[1])


def _switch(text: str) -> bool:
    if text.casefold() not in (*_YES, *_NO):
        raise RefusedError(f"“{text}” should be yes or no")
    return text.casefold() in _YES


def _choice(text: str, choices: tuple[str | int, ...]) -> str | int:
    for choice in choices:
        if folded(str(choice)) == folded(text):
            return choice
    raise RefusedError(f"“{text}” should be {listed([str(choice) for choice in choices if choice != ''], 'or')}")


def _json(text: str) -> Any:
    try:
        return with_whole_numbers(parse_json(text or "[]", Path()))
    except UnreadableError:
        raise RefusedError("it is not as it was exported. Change this in the Library") from None
