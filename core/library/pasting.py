"""A block of cells, put over a table of cards."""

from collections.abc import Mapping, Sequence
from itertools import zip_longest
from typing import Any

from core.content.cards import MARK, Card, Origin
from core.content.catalogue import Key
from core.files.errors import RefusedError, first_few
from core.files.spreadsheets import as_written
from core.library.cells import from_text
from core.library.fields import CardField, Sort, blank, guessed
from core.library.library import Library
from core.script.wording import counted, single_stops

_FAULTS_SHOWN = 4


def with_block(
    library: Library,
    kind: str | None,
    cards: Sequence[Card],
    fields: Sequence[CardField],
    rows: Sequence[Sequence[str]],
) -> Library:
    """`cards` and `fields` start at the block's corner. Rows past the last card are new ones. It is all or nothing."""
    if (extra := max(map(len, rows)) - len(fields)) > 0:
        raise RefusedError(f"That has {counted(extra, 'column')} too many to fit there, so nothing was changed.")
    changes: dict[Key, dict[str, Any]] = {}
    invented: dict[Key, list[str]] = {}
    faults: list[str] = []
    for number, (card, row) in enumerate(zip_longest(cards[: len(rows)], rows), 1):
        cells = dict(zip(fields, row if any(map(str.strip, row)) or len(rows) == 1 else (), strict=False))
        values = _read(cells, library, card.name if card else f"Row {number}", faults)
        marked = [each.name for each, text in cells.items() if each.sort is Sort.NUMBER and text.strip().endswith(MARK)]
        if card:
            key = Key.of(card)
            changes[key] = {each.name: value for each, value in values.items() if _is_news(card, each, value)}
        elif kind and "name" in (given := {each.name: value for each, value in values.items()}):
            key, model = library.new_key(given["name"], taken=changes), library.rules.card_kinds[kind]
            changes[key] = blank(kind, model, given["name"]) | given
            marked += [name for name in guessed(model) if name not in given]
        else:
            faults += [f"Row {number} is past the last card. A new card needs a kind chosen, and a name."] * bool(
                values
            )
            continue
        invented[key] = marked
    if faults:
        raise RefusedError(single_stops(" ".join([*first_few(faults, _FAULTS_SHOWN), "Nothing was changed."])))
    return library.changed(changes, invented)


def _read(cells: Mapping[CardField, str], library: Library, whose: str, faults: list[str]) -> dict[CardField, Any]:
    values = {}
    for field, text in cells.items():
        try:
            values[field] = from_text(field, as_written(text), library.cards)
        except RefusedError as fault:
            faults.append(f"{whose}, {field.label.lower()}: {fault}.")
    return values


def _is_news(card: Card, field: CardField, value: Any) -> bool:
    """Typing what a placeholder already says confirms it."""
    return value != field.of(card) or card.origin(field.name) is Origin.PLACEHOLDER
