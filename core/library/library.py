"""All of a user's packs for one game. It never changes: an edit gives another, or raises `RefusedError`."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import takewhile
from typing import Any

from core.content.cards import Deck, Origin, Sourced
from core.content.catalogue import Catalogue, Key
from core.content.custom import OWN, CustomPack, Entry
from core.content.pack import PACK_FORMAT
from core.content.shelf import owners_pack
from core.files.errors import RefusedError, UnreadableError
from core.files.names import slug, unused_id
from core.library.fields import field_of, fields_of
from core.library.placeholders import placeholders
from core.mission.packs import overlaid_with
from core.play.ruleset import Ruleset
from core.script.rule import Rule

Values = Mapping[str, Any]
"""By field, as JSON."""


@dataclass(frozen=True, eq=False)
class Library:
    shipped: Ruleset
    packs: tuple[CustomPack, ...]
    """Lowest first. The owner's is always among them."""
    off: frozenset[str]
    target: str
    """The pack that edits go to."""
    faults: Mapping[str, str] = field(default_factory=dict)
    """By id, why a pack's file cannot be used. Such a file is never written over."""
    unfinished: Mapping[Key, tuple[Rule, ...]] = field(default_factory=dict)
    """Abilities that their card cannot take yet. They are in no pack, and in no file."""

    @property
    def in_force(self) -> list[CustomPack]:
        return [pack for pack in self.packs if pack.id not in self.off]

    @cached_property
    def rules(self) -> Ruleset:
        return overlaid_with(self.shipped, self.in_force)

    @property
    def cards(self) -> Catalogue:
        return self.rules.cards

    @property
    def owners(self) -> str:
        return owners_pack(self.shipped.id)

    def pack(self, pack_id: str) -> CustomPack:
        return next(pack for pack in self.packs if pack.id == pack_id)

    def __getitem__(self, key: Key) -> Sourced:
        record = self.cards.record(key)
        assert record, key
        return record

    def but(self, **changes: Any) -> "Library":
        """Refuses unless the packs that are then in force can be played together."""
        other = replace(self, **changes)
        try:
            _ = other.rules
        except UnreadableError as error:
            raise RefusedError(_without_paths(str(error), other.packs)) from None
        return other

    def giver(self, key: Key, name: str) -> CustomPack | None:
        """The pack that a value comes from, or None if it is the shipped one."""
        maker = self.maker(key)
        entries = ((pack, entry) for pack in reversed(self.in_force) if (entry := pack.entry(key)))
        return next((pack for pack, entry in entries if pack is maker or name in entry.given), None)

    def maker(self, key: Key) -> CustomPack | None:
        """The pack that brings it in, or None if it is shipped."""
        if self.shipped.cards.record(key):
            return None
        entries = [(pack, entry) for pack in self.in_force if (entry := pack.entry(key)) and not entry.patch]
        return next(
            (pack for pack, entry in reversed(entries) if entry.stands_alone), entries[0][0] if entries else None
        )

    def beneath(self, key: Key, name: str) -> Sourced | None:
        """As it is under the pack that gives that value, if it can be reverted."""
        if (giver := self.giver(key, name)) in (None, self.maker(key)):
            return None
        return overlaid_with(self.shipped, takewhile(lambda pack: pack is not giver, self.in_force)).cards.record(key)

    def changed(self, changes: Mapping[Key, Values], invented: Mapping[Key, Iterable[str]] | None = None) -> "Library":
        """A key that is not there yet is added. Every value given becomes the owner's, except the `invented`."""
        entries: dict[CustomPack, dict[Key, Entry | None]] = {}
        for key, values in changes.items():
            marks = dict.fromkeys((invented or {}).get(key, ()), Origin.PLACEHOLDER)
            is_anothers = self.maker(key) is not None
            for name, value in values.items():
                own = entries.setdefault(pack := self._home(key, name), {})
                entry = _without(own.get(key) or pack.entry(key) or Entry(id=key.id, patch=is_anothers), [name])
                own[key] = entry.but(**{name: value}, origins=entry.origins | _only(marks, name))
        return self._with(entries)

    def confirmed(self, key: Key, names: Iterable[str] | None = None) -> "Library":
        """The owner's card says the same. By default, of all its placeholders."""
        record = self[key]
        fields = placeholders(record) if names is None else [field_of(record, name) for name in names]
        return self.changed({key: {each.name: each.of(record) for each in fields}})

    def reverted(self, values: Iterable[tuple[Key, str]]) -> "Library":
        """Those that have nothing beneath them stay."""
        entries: dict[CustomPack, dict[Key, Entry | None]] = {}
        for key, name in values:
            if (pack := self.giver(key, name)) and self.beneath(key, name):
                own = entries.setdefault(pack, {})
                if entry := own.get(key, pack.entry(key)):
                    own[key] = rest if (rest := _without(entry, [name])).given else None
        return self._with(entries)

    def new_key(self, name: str, part: str = "cards", taken: Iterable[Key] = ()) -> Key:
        keys = [*taken, *(key for pack in self.packs for key in pack.keys)]
        new_id = unused_id(OWN + (slug(name) or part.removesuffix("s")), {key.id for key in keys})
        return Key("decks" if part == "decks" else "cards", new_id)

    def copied(self, key: Key, new: Key, name: str) -> "Library":
        """What was invented in the one is invented in the other."""
        record = self[key]
        kind = {} if isinstance(record, Deck) else {"kind": record.to_json()["kind"]}
        values = kind | {each.name: each.of(record) for each in fields_of(type(record))} | {"name": name}
        return self.changed({new: values}, {new: [each.name for each in placeholders(record) if each.name != "name"]})

    def deleted(self, key: Key) -> "Library":
        """It also leaves every deck, default kit and field that names it."""
        if (maker := self.maker(key)) is None:
            raise RefusedError(f"“{self[key].name}” comes with Breachplan, so it cannot be deleted.")
        if any(pack.entry(key) for pack in self.in_force[: self.in_force.index(maker)]):  # It hides a namesake.
            return self._with({maker: {key: None}})
        kinds = (Deck, *self.shipped.card_kinds.values())
        naming = {f.name for kind in kinds for f in fields_of(kind) if f.names and isinstance(self[key], f.names)}
        entries = {
            pack: {each: None if each == key else _forgetting(pack.entry(each), naming, key) for each in pack.keys}
            for pack in self.in_force
        }
        return self.without_unfinished(key)._with(
            {pack: own for pack, own in entries.items() if any(pack.entry(k) != e for k, e in own.items())}
        )

    def without_unfinished(self, key: Key) -> "Library":
        others = {each: abilities for each, abilities in self.unfinished.items() if each != key}
        return self.but(unfinished=others) if key in self.unfinished else self

    def with_pack(self, pack: CustomPack) -> "Library":
        """In place of the one with its id."""
        self._need_to_be_sound(pack.id)
        return self.but(packs=tuple(pack if each.id == pack.id else each for each in self.packs))

    def _home(self, key: Key, name: str) -> CustomPack:
        """The target, unless a pack above that would hide the edit."""
        self._need_to_be_sound(self.target)
        return max(filter(None, (self.pack(self.target), self.giver(key, name))), key=self.packs.index)

    def _need_to_be_sound(self, pack_id: str) -> None:
        if pack_id in self.faults:
            raise RefusedError(
                f"Nothing can be changed until your pack is mended or set aside.\n{self.faults[pack_id]}"
            )

    def _with(self, entries: Mapping[CustomPack, Mapping[Key, Entry | None]]) -> "Library":
        packs = tuple(pack.with_entries(entries[pack]) if pack in entries else pack for pack in self.packs)
        same = all(new is old or new.contents == old.contents for new, old in zip(packs, self.packs, strict=True))
        for pack in (pack for pack in packs if pack not in self.packs and pack.is_too_large):
            advice = "Remove a picture, or make another pack and send edits to that."
            raise RefusedError(
                f"The pack “{pack.title}” would be past the limit of {PACK_FORMAT.max_megabytes} MB. {advice}"
            )
        return self if same else self.but(packs=packs)


def _only(marks: Mapping[str, Origin], name: str) -> dict[str, Origin]:
    return {name: marks[name]} if name in marks else {}


def _without(entry: Entry, names: Sequence[str]) -> Entry:
    given, origins, sources = (
        {name: value for name, value in part.items() if name not in names}
        for part in (entry.given, entry.origins, entry.sources)
    )
    return Entry.model_validate({"id": entry.id, "patch": entry.patch, **given, "origins": origins, "sources": sources})


def _forgetting(entry: Entry | None, fields: Iterable[str], key: Key) -> Entry | None:
    assert entry
    changes: dict[str, Any] = {}
    for name in fields:
        value = entry.given.get(name)
        if isinstance(value, dict):
            changes[name] = {card: count for card, count in value.items() if card != key.id}
        elif isinstance(value, list):
            changes[name] = [card for card in value if card != key.id]
        elif value == key.id:
            changes[name] = None
    return entry.but(**changes)


def _without_paths(message: str, packs: Iterable[CustomPack]) -> str:
    for pack in packs:
        message = message.replace(f"{pack.source}: ", f"In “{pack.title}”, ")
    return message
