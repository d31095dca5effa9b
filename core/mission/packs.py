"""Finds the user's own packs and those that a mission lists, and puts them in force."""

import os
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import TypeAlias, TypeVar, cast

from core.content.catalogue import Key
from core.content.custom import CustomPack
from core.content.needs import needed
from core.content.pack import PACK_FORMAT
from core.content.shelf import Shelf, owners_pack, packs_folder, read_shelf
from core.files.errors import BreachplanError, UnreadableError
from core.files.names import is_plain_name
from core.files.reading import read_bytes
from core.files.writing import write_atomically
from core.mission.model import Mission
from core.mission.rules import MissionRules

R = TypeVar("R", bound=MissionRules)

Wanted: TypeAlias = Mapping[str, Sequence[Path]]
"""Packs by id, lowest first, each with the folders to look in before the owner's."""


def wanted_by(mission: Mission, path: Path | None) -> Wanted:
    return {pack: [path.parent] if path else [] for pack in mission.packs}


def with_packs(rules: R, wanted: Wanted) -> R:
    """Leaves out a pack that is missing, for the checks to name. Raises UnreadableError for one that is damaged.

    While the files stay the same, so does the object that it returns.
    """
    return overlaid_with(rules, map(read_custom_pack, pack_paths(rules, wanted, read_shelf(rules.id))))


def pack_paths(rules: MissionRules, wanted: Wanted, shelf: Shelf) -> list[Path]:
    """The user's own, and over them the `wanted`. A copy beside a mission may be only a part of one of the user's."""
    places = [*((pack, ()) for pack in shelf.in_force(rules.id)), *wanted.items()]
    paths = (find_pack(pack, folders) for pack, folders in places if pack not in rules.cards.packs)
    return list(dict.fromkeys(filter(None, paths)))


def read_custom_pack(path: Path) -> CustomPack:
    pack_id = path.name.removesuffix(PACK_FORMAT.suffix)
    return _parsed(pack_id, path, read_bytes(path, PACK_FORMAT.max_megabytes))


def listing_its_packs(mission: Mission, rules: MissionRules) -> Mission:
    """With any in force that it takes a new card from, so that whoever lacks one is told which."""
    unlisted = [pack for pack in rules.custom_packs if pack.id not in (*mission.packs, owners_pack(rules.id))]
    if not unlisted:
        return mission
    cards, decks = needed(mission.to_json(), [rules.cards])
    keys = [*(Key("cards", card) for card in cards), *(Key("decks", deck) for deck in decks)]
    new = [key for key in keys if rules.shipped.cards.record(key) is None]
    return mission.but(packs=[*mission.packs, *(pack.id for pack in unlisted if any(map(pack.entry, new)))])


def take_packs_along(packs: Iterable[str], old: Path | None, new: Path) -> str:
    """Copies those that lie beside the `old` file to beside the `new`, and replaces nothing.

    Returns sentences to add to the news of the save, each after a space. A failure here is no failure of that.
    """
    news = ""
    for pack in packs:
        if old and (source := find_pack(pack, [old.parent])) and source.parent != packs_folder():
            try:
                news += _copy_pack(source, new.with_name(source.name))
            except BreachplanError as error:
                news += f" The pack “{pack}” was left behind. {error}"
    return news


def _copy_pack(source: Path, copy: Path) -> str:
    content = read_bytes(source, PACK_FORMAT.max_megabytes)
    if not os.path.lexists(copy):
        write_atomically(copy, content)
        return f" Copied {copy.name} beside it."
    is_the_same = read_bytes(copy, PACK_FORMAT.max_megabytes) == content
    return "" if is_the_same else f" That folder has a different {copy.name}, whose cards it now uses."


def overlaid_with(rules: R, packs: Iterable[CustomPack]) -> R:
    for pack in packs:
        rules = cast(R, _overlaid(rules, pack))
    return rules


def find_pack(pack_id: str, folders: Sequence[Path]) -> Path | None:
    """An id comes from someone else's file, so it is never followed as a path."""
    name = pack_id + PACK_FORMAT.suffix
    places = (folder / name for folder in _searched(folders) if is_plain_name(name))
    return next((place for place in places if os.path.isfile(place)), None)


def installed_packs(folders: Sequence[Path]) -> list[str]:
    """The ids of those that could be found."""
    names: set[str] = set()
    for folder in _searched(folders):
        with suppress(OSError):
            names.update(path.name for path in folder.iterdir() if path.name.endswith(PACK_FORMAT.suffix))
    return sorted(name.removesuffix(PACK_FORMAT.suffix) for name in names if is_plain_name(name))


def _searched(folders: Sequence[Path]) -> list[Path]:
    return [*folders, packs_folder()]


@lru_cache(maxsize=16)
def _parsed(pack_id: str, path: Path, content: bytes) -> CustomPack:
    return CustomPack.parse(pack_id, PACK_FORMAT.parse(content, path), str(path))


@lru_cache(maxsize=32)
def _overlaid(rules: MissionRules, pack: CustomPack) -> MissionRules:
    if pack.contents.ruleset not in (None, rules.id):
        raise UnreadableError(
            f"{pack.source}: ruleset: it is for “{pack.contents.ruleset}”, and not for {rules.title}."
        )
    cards = pack.over(rules.cards, rules.card_kinds)
    for fault in rules.card_faults(cards):
        raise UnreadableError(f"{pack.source}: {fault}.")
    return rules.with_cards(cards, pack)
