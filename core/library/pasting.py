"""A block of cells, put over a table of cards."""

from collections.abc import Sequence
from itertools import zip_longest
from typing import Any

from core.content.cards import Card, Origin
from core.content.catalogue import Key
from core.files.errors import RefusedError
from core.files.spreadsheets import as_written
from core.library.cells import from_text
from core.library.fields import CardField, blank
from core.library.library import Library
from core.script.wording import counted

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
    faults: list[str] = []
    for number, (card, row) in enumerate(zip_longest(cards[: len(rows)], rows), 1):
        values = {}
        for field, text in zip(fields, row if any(map(str.strip, row)) or len(rows) == 1 else (), strict=False):
            try:
                values[field.name] = from_text(field, as_written(text), library.cards)
            except RefusedError as fault:
                faults.append(
                    f"{card.name if card else f'Row {number}'}, {field.label.lower()}: {str(fault).rstrip('.')}."
                )
        if card:
            changes[Key.of(card)] = {
                f.name: values[f.name] for f in fields if f.name in values and _is_news(card, f, values)
            }
        elif kind and "name" in values:
            new = blank(kind, library.rules.card_kinds[kind], values["name"])
            changes[library.new_key(values["name"], taken=changes)] = new | values
        elif values:
            faults.append(f"Row {number} is past the last card. A new card needs a kind chosen, and a name.")
    if faults:
        more = [f"…and {len(faults) - _FAULTS_SHOWN} more."] * (len(faults) > _FAULTS_SHOWN)
        raise RefusedError(" ".join([*faults[:_FAULTS_SHOWN], *more, "Nothing was changed."]).replace("?.", "?"))
    return library.changed(changes)


def _is_news(card: Card, field: CardField, values: dict[str, Any]) -> bool:
    """Typing what a placeholder already says confirms it."""
    return values[field.name] != field.of(card) or card.origin(field.name) is Origin.PLACEHOLDER
