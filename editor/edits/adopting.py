"""Gives what is pasted ids, names, numbers and letters that its new mission does not have already."""

import re
from collections.abc import Mapping, Set
from itertools import count

from core.files.record import Record
from core.mission.model import Mission, Opposition
from core.mission.rules import MissionRules
from editor.edits.placing import free_number, free_tag, renumber_terminal
from editor.edits.references import ids_in_use, renamed
from editor.edits.things import Part, Thing, changed, listed, numbered, with_list

_NOUNS: Mapping[Part, str] = {
    "doors": "door",
    "terminals": "terminal",
    "markers": "marker",
    "neutrals": "neutral",
    "opposition": "group",
    "objectives": "objective",
}


def adopted(fragment: Mission, mission: Mission, rules: MissionRules) -> Mission:
    """An id that is free is kept, so that the rules which cite a thing still do once it is cut and pasted."""
    used = ids_in_use(mission) | ids_in_use(fragment)

    def fresh(old: str) -> str:
        used.add(new := numbered(f"{_stem(old)}-", used))
        return new

    for part, noun in _NOUNS.items():
        for index, item in enumerate(listed(fragment, part)):
            if any(_clash(item, other) for other in listed(mission, part)):
                new = fresh(item.id)
                fragment = changed(renamed(fragment, rules, noun, item.id, new), Thing(part, index), id=new)
    # A tile's id may also be its area's.
    ids = {old: fresh(old) for old in sorted(_tile_ids(fragment) & _tile_ids(mission))}
    for old, new in ids.items():
        fragment = renamed(fragment, rules, "area", old, new)
    tiles = (
        tile.but(id=ids.get(tile.id, tile.id), area=ids.get(tile.area or "", tile.area))
        for tile in fragment.board.tiles
    )
    fragment = with_list(fragment, "tiles", tiles)
    return _with_own_markers(_with_own_numbers(_with_own_names(fragment, mission), mission), mission)


def _clash(new: Record, old: Record) -> bool:
    """Models that are pasted beside others of their own group simply join it."""
    if isinstance(new, Opposition) and isinstance(old, Opposition):
        return new.id is not None and new.id == old.id and (new.card, new.equipment) != (old.card, old.equipment)
    return bool(vars(new)["id"] == vars(old)["id"])


def _tile_ids(mission: Mission) -> Set[str]:
    return {name for tile in mission.board.tiles for name in (tile.id, tile.area_id)}


def _with_own_names(fragment: Mission, mission: Mission) -> Mission:
    taken = {tile.name for tile in mission.board.tiles}
    own = dict.fromkeys(tile.name for tile in fragment.board.tiles)
    names: dict[str, str] = {}
    for name in filter(taken.__contains__, filter(None, own)):
        choices = (f"{_stem(name)} {number}".strip() for number in count(2))
        names[name] = next(new for new in choices if new not in taken and new not in own and new not in names.values())
    return with_list(
        fragment, "tiles", (tile.but(name=names.get(tile.name, tile.name)) for tile in fragment.board.tiles)
    )


def _with_own_numbers(fragment: Mission, mission: Mission) -> Mission:
    taken = {terminal.number for terminal in mission.board.terminals}
    for index, terminal in enumerate(fragment.board.terminals):
        if terminal.number and terminal.number in taken:
            number = free_number((*taken, *(other.number for other in fragment.board.terminals)))
            fragment = renumber_terminal(fragment, Thing("terminals", index), number)
    return fragment


def _with_own_markers(fragment: Mission, mission: Mission) -> Mission:
    taken, teams = {marker.tag for marker in mission.board.markers}, {team.id for team in mission.teams}
    markers = list(fragment.board.markers)
    for index, marker in enumerate(markers):
        tag = marker.tag
        if tag and tag in taken:
            tag = free_tag((*taken, *(other.tag for other in markers)), letters=not tag.isdigit())
        markers[index] = marker.but(tag=tag, team=marker.team if marker.team in teams else None)
    return with_list(fragment, "markers", markers)


def _stem(name: str) -> str:
    return re.sub(r"[- ]?\d+$", "", name)
