"""What a table would do to a library. It is all or nothing."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from core.content.cards import Card
from core.content.catalogue import Key
from core.files.errors import RefusedError
from core.library.fields import CardField
from core.library.library import Library
from core.library.sheets.columns import KIND, sheet_fields, sheet_value
from core.library.sheets.rows import Reader, Wish
from core.library.sheets.tables import Fault, Table
from core.script.wording import counted, listed

_CARD_AT_FAULT = re.compile(r"card “([^”]+)”: (.*)", re.DOTALL)


class Change(NamedTuple):
    field: CardField
    old: Card
    new: Card

    @property
    def values(self) -> tuple[Any, Any]:
        """Old and new, as JSON."""
        return sheet_value(self.field, self.old), sheet_value(self.field, self.new)

    @property
    def only_confirms(self) -> bool:
        return bool(self.field.of(self.old) == self.field.of(self.new))


@dataclass(frozen=True)
class Outcome:
    library: Library
    """As it would be. With any fault, as it was."""
    faults: Sequence[Fault] = ()
    changes: Sequence[Change] = ()
    added: Sequence[Card] = ()
    ignored: Sequence[str] = ()
    """The headings of columns that these cards have no use for."""

    @property
    def summary(self) -> str:
        """Such as "2 values changed and 1 card added", or nothing."""
        confirmed = sum(change.only_confirms for change in self.changes)
        counts = (
            (len(self.changes) - confirmed, "value", "changed"),
            (confirmed, "placeholder", "confirmed"),
            (len(self.added), "card", "added"),
        )
        return listed([f"{counted(count, noun)} {verb}" for count, noun, verb in counts if count])


def imported(library: Library, kind: str, table: Table) -> Outcome:
    model, reader = library.rules.card_kinds[kind], Reader(library, kind, table)
    places = {card.id: place for place, card in enumerate(library.cards)}
    wishes = sorted(reader.wishes(), key=lambda wish: places.get(wish.key.id, len(places)))
    if reader.faults:
        return Outcome(library, reader.faults)
    try:
        after = _granted(library, kind, wishes)
    except RefusedError as refusal:
        return Outcome(library, [_placed(str(refusal), wishes, table, model)])
    changes = [
        Change(sheet_fields(model)[name], wish.card, after.cards[wish.key.id])
        for wish in wishes
        if wish.card
        for name in wish.values
    ]
    added = [after.cards[wish.key.id] for wish in wishes if not wish.card]
    return Outcome(after, (), changes, added, list(table.unknown(model).values()))


def _granted(library: Library, kind: str, wishes: Sequence[Wish]) -> Library:
    icon = next(({"icon": card.icon} for card in library.cards if card.kind == kind and card.icon), {})
    restored = {(wish.key, name) for wish in wishes for name in _restored(library, wish)}
    changes: dict[Key, dict[str, Any]] = {}
    for wish in wishes:
        own = {name: value for name, value in wish.values.items() if (wish.key, name) not in restored}
        changes[wish.key] = own if wish.card else {KIND: kind, **icon, **own}
    invented = {wish.key: _still_invented(library, wish) for wish in wishes}
    return library.reverted(sorted(restored)).changed(changes, invented)


def _restored(library: Library, wish: Wish) -> Iterator[str]:
    """The values that go back to what lies beneath them, as when an older export is imported."""
    editable = library.packs[library.packs.index(library.pack(library.target)) :]
    for name, value in wish.values.items() if wish.card else ():
        if library.giver(wish.key, name) in editable and (under := library.beneath(wish.key, name)):
            assert isinstance(under, Card)
            if sheet_fields(type(under))[name].of(under) == value and under.invented(name) == (name in wish.marked):
                yield name


def _still_invented(library: Library, wish: Wish) -> set[str]:
    """A value that was typed is the owner's even if its mark was left. One that we invented never is."""
    if wish.card is None:
        return wish.marked
    if (shipped := library.shipped.shipped.cards.find(wish.key.id, Card)) is None:
        return set()
    fields = sheet_fields(type(shipped))
    marked = wish.marked.intersection(wish.values)
    return {
        name for name in marked if shipped.invented(name) and _is_alike(fields[name].of(shipped), wish.values[name])
    }


def _is_alike(one: Any, other: Any) -> bool:
    """A photo that has been laid on an invented tile leaves it invented."""
    if isinstance(one, list) and isinstance(other, list) and len(one) == len(other):
        return all(map(_is_alike, one, other))
    if isinstance(one, dict) and isinstance(other, dict):
        return one | {"art": ""} == other | {"art": ""}
    return bool(one == other)


def _placed(refusal: str, wishes: Sequence[Wish], table: Table, model: type[Card]) -> Fault:
    """The library speaks of a card, where the user sees a row."""
    found = _CARD_AT_FAULT.search(refusal)
    if found and (wish := next((wish for wish in wishes if wish.key.id == found[1]), None)):
        return table.value_fault(found[2], wish.row, model)
    return Fault(refusal)
