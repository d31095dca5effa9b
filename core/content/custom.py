"""Custom packs, which are laid over other cards field by field."""

from collections import Counter
from collections.abc import Collection, Mapping
from dataclasses import dataclass, replace
from typing import Any, Self, TypeVar

from pydantic import Field

from core.content.cards import Card, CardId, Deck, Origin, Sourced
from core.content.catalogue import Catalogue
from core.content.pack import PACK_FORMAT, card_kind, check_references
from core.files.errors import UnreadableError, did_you_mean
from core.files.formats import explaining
from core.files.record import Id, Record

S = TypeVar("S", bound=Sourced)

MOST_IN_A_DECK = 999

_NOT_VALUES = frozenset({"id", "kind", "origins", "sources"})


class _Entry(Record):
    """A card or a deck, or only those of its values that differ."""

    id: CardId
    origins: dict[str, Origin] = Field(default_factory=dict)
    sources: dict[str, str] = Field(default_factory=dict)


class _Contents(Record):
    title: str = ""
    ruleset: Id | None = None
    cards: tuple[_Entry, ...] = Field(default=(), max_length=9999, fail_fast=True)
    decks: tuple[_Entry, ...] = Field(default=(), max_length=9999, fail_fast=True)


@dataclass(frozen=True, eq=False)
class CustomPack:
    id: str
    """What its file is called, whatever the file says, so that a copy under another name is another pack."""
    source: str
    """How errors name it."""
    contents: _Contents

    @classmethod
    def parse(cls, pack_id: str, contents: dict[str, Any], source: str) -> Self:
        with explaining(source, contents):
            parsed = _Contents.model_validate(contents)
        _refuse_slips(parsed, source)
        for part, entries in (("cards", parsed.cards), ("decks", parsed.decks)):
            for entry, count in Counter(entry.id for entry in entries).items():
                if count > 1:
                    raise UnreadableError(f"{source}: {count} {part} share the id “{entry}”.")
        return cls(pack_id, source, parsed)

    def over(self, under: Catalogue, kinds: Mapping[str, type[Card]]) -> Catalogue:
        cards, decks = {card.id: card for card in under}, dict(under.decks)
        for entry in self.contents.cards:
            place, old = f"{self.source}: card “{entry.id}”", cards.get(entry.id)
            kind = (entry.model_extra or {}).get("kind", old and old.kind)
            if old and kind != old.kind:
                raise UnreadableError(f"{place}: kind: should stay “{old.kind}”. Give a new card an id of its own.")
            if kind is None:
                raise UnreadableError(f"{place}: a new card needs a “kind”.{did_you_mean(entry.id, cards)}")
            cards[entry.id] = _laid(entry, old, card_kind(kind, kinds, place), place)
        for entry in self.contents.decks:
            place = f"{self.source}: deck “{entry.id}”"
            decks[entry.id] = deck = _laid(entry, decks.get(entry.id), Deck, place)
            if not 0 < sum(deck.cards.values()) <= MOST_IN_A_DECK:
                raise UnreadableError(f"{place}: should hold from 1 card to the limit of {MOST_IN_A_DECK}.")
        catalogue = Catalogue(cards.values(), decks.values(), (*under.packs, self.id))
        check_references(catalogue, self.source)
        return catalogue

    def with_only(self, cards: Collection[str], decks: Collection[str]) -> Self:
        kept = _Contents(
            title=self.contents.title,
            ruleset=self.contents.ruleset,
            cards=tuple(entry for entry in self.contents.cards if entry.id in cards),
            decks=tuple(entry for entry in self.contents.decks if entry.id in decks),
        )
        return replace(self, contents=kept)

    def to_bytes(self) -> bytes:
        return PACK_FORMAT.to_bytes({**self.contents.to_json(), "id": self.id})


def _laid(entry: _Entry, old: Sourced | None, kind: type[S], place: str) -> S:
    """A value that is replaced loses the origin and the source of the one before."""
    given = entry.model_extra or {}
    own = {field: Origin.OWNER for field in given if field in kind.model_fields and field not in _NOT_VALUES}
    sources = {field: source for field, source in (old.sources if old else {}).items() if field not in given}
    data = {
        **(old.to_json() if old else {}),
        **given,
        "id": entry.id,
        "origins": (old.origins if old else {}) | own | entry.origins,
        "sources": sources | entry.sources,
    }
    with explaining(place, data):
        record = kind.model_validate(data)
    _refuse_slips(record, place, deep=True)
    return record


def _refuse_slips(record: Record, place: str, *, deep: bool = False) -> None:
    """An unknown field may be a later release's. One that is nearly a known one would leave the old value in force."""
    for holder, name in record.unknown_fields() if deep else ((record, name) for name in record.model_extra or ()):
        if hint := did_you_mean(name, (field.alias or own for own, field in type(holder).model_fields.items())):
            raise UnreadableError(f"{place}: “{name}” is not a field that Breachplan knows.{hint}")
