"""Custom packs, which are laid over other cards field by field."""

from collections import Counter
from collections.abc import Collection, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, Self, TypeVar, get_args

from pydantic import Field, StrictBool

from core.content.cards import Card, CardId, Deck, Origin, Sourced
from core.content.catalogue import Catalogue, Key, Part
from core.content.pack import PACK_FORMAT, card_kind, check_references
from core.files.errors import UnreadableError, did_you_mean
from core.files.faults import explaining
from core.files.reading import MEGABYTE
from core.files.record import Id, Record

S = TypeVar("S", bound=Sourced)

MOST_IN_A_DECK = 999
OWN = "my-"
"""No shipped id begins so, which keeps a later release's cards apart from the user's."""

_NOT_VALUES = frozenset({"id", "kind", "origins", "sources"})


class Entry(Record):
    """A card or a deck, or only those of its values that differ."""

    id: CardId
    patch: StrictBool = False
    """It corrects another pack's card or deck, and waits unused while that is not in force."""
    origins: dict[str, Origin] = Field(default_factory=dict)
    sources: dict[str, str] = Field(default_factory=dict)

    @property
    def given(self) -> dict[str, Any]:
        """Its values, as JSON."""
        return self.model_extra or {}

    @property
    def stands_alone(self) -> bool:
        """Two owners may give their cards one name, and so one id. The upper then owes nothing to the lower."""
        return self.id.startswith(OWN) and "kind" in self.given


class _Contents(Record):
    title: str = ""
    ruleset: Id | None = None
    cards: tuple[Entry, ...] = Field(default=(), max_length=9999, fail_fast=True)
    decks: tuple[Entry, ...] = Field(default=(), max_length=9999, fail_fast=True)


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
        for entry in (each for each in self.contents.cards if each.id in cards or not each.patch):
            place, old = f"{self.source}: card “{entry.id}”", None if entry.stands_alone else cards.get(entry.id)
            kind = entry.given.get("kind", old and old.kind)
            if old and kind != old.kind:
                raise UnreadableError(f"{place}: kind: should stay “{old.kind}”. Give a new card an id of its own.")
            if kind is None:
                raise UnreadableError(f"{place}: a new card needs a “kind”.{did_you_mean(entry.id, cards)}")
            cards[entry.id] = _laid(entry, old, card_kind(kind, kinds, place), place)
        for entry in (each for each in self.contents.decks if each.id in decks or not each.patch):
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

    @property
    def title(self) -> str:
        return " ".join(self.contents.title.split()) or self.id

    def entry(self, key: Key) -> Entry | None:
        return self._entries.get(key)

    @property
    def keys(self) -> list[Key]:
        return list(self._entries)

    def with_entries(self, changes: Mapping[Key, Entry | None]) -> Self:
        """None takes one out."""
        entries = [(key, entry) for key, entry in {**self._entries, **changes}.items() if entry]
        return self.but(**{part: [entry for key, entry in entries if key.part == part] for part in get_args(Part)})

    def but(self, **changes: object) -> Self:
        with explaining(self.source, changes):
            return replace(self, contents=self.contents.but(**changes))

    @property
    def is_too_large(self) -> bool:
        """For its file. Only one that comes near is measured exactly."""
        limit = PACK_FORMAT.max_megabytes * MEGABYTE
        return (
            sum(_bulk(entry.given) for entry in self._entries.values()) > 0.95 * limit and len(self.to_bytes()) > limit
        )

    def saved(self) -> dict[str, Any]:
        """Its file's name is its id, so that is left out."""
        return {name: value for name, value in self.contents.to_json().items() if name != "id"}

    def to_bytes(self) -> bytes:
        return PACK_FORMAT.to_bytes(self.saved())

    @cached_property
    def _entries(self) -> dict[Key, Entry]:
        return {Key(part, entry.id): entry for part in get_args(Part) for entry in getattr(self.contents, part)}


def _laid(entry: Entry, old: Sourced | None, kind: type[S], place: str) -> S:
    """A value that is replaced loses the origin and the source of the one before."""
    outranked = {name for name, origin in entry.origins.items() if _is_outranked(origin, old, name)}
    given = {name: value for name, value in entry.given.items() if name not in outranked}
    origins = {name: origin for name, origin in entry.origins.items() if name not in outranked}
    own = {
        field: Origin.OWNER for field in kind.model_fields if field not in _NOT_VALUES and (field in given or not old)
    }
    sources = {field: source for field, source in (old.sources if old else {}).items() if field not in given}
    data = {
        **(old.to_json() if old else {}),
        **given,
        "id": entry.id,
        "origins": (old.origins if old else {}) | own | origins,
        "sources": sources | entry.sources,
    }
    with explaining(place, data):
        record = kind.model_validate(data)
    _refuse_slips(record, place, deep=True)
    return record


def _is_outranked(origin: Origin, old: Sourced | None, name: str) -> bool:
    """What someone has invented never hides what an owner has put in."""
    return origin is Origin.PLACEHOLDER and old is not None and old.origins.get(name) is Origin.OWNER


def _bulk(value: Any) -> int:
    """Roughly its length as JSON, without making that."""
    if isinstance(value, dict):
        return sum(len(name) + 6 + _bulk(each) for name, each in value.items())
    return sum(map(_bulk, value)) if isinstance(value, list) else len(str(value)) + 2


def _refuse_slips(record: Record, place: str, *, deep: bool = False) -> None:
    """An unknown field may be a later release's. One that is nearly a known one would leave the old value in force."""
    for holder, name in record.unknown_fields() if deep else ((record, name) for name in record.model_extra or ()):
        if hint := did_you_mean(name, (field.alias or own for own, field in type(holder).model_fields.items())):
            raise UnreadableError(f"{place}: “{name}” is not a field that Breachplan knows.{hint}")
