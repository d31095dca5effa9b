"""Gives what is pasted ids, names, numbers and letters that its new mission does not have already."""

import re
from collections.abc import Iterator, Mapping, Set

from core.mission.model import Mission, Opposition
from core.mission.rules import MissionRules
from editor.edits.placing import MOST_MODELS, TERMINAL_NUMBERS, free_tags, relinked, terminal_numbers
from editor.edits.references import all_renamed, ids_in_use
from editor.edits.things import Numbering, Part, Thing, listed, with_list

_NOUNS: Mapping[Part, str] = {
    "doors": "door",
    "terminals": "terminal",
    "markers": "marker",
    "neutrals": "neutral",
    "opposition": "group",
    "objectives": "objective",
    "triggers": "trigger",
}


def adopted(fragment: Mission, mission: Mission, rules: MissionRules) -> Mission:
    """An id that is free is kept, so that the rules which cite a thing still do once it is cut and pasted."""
    fragment = _with_own_ids(fragment, mission, rules)
    for with_own in (_with_own_names, _with_own_numbers, _with_own_markers):
        fragment = with_own(fragment, mission)
    return fragment


def can_join(new: Opposition, group: Opposition) -> bool:
    """Whether the two differ only in their models, and one group could count them all."""
    alike = new.card == group.card and new.id == group.id and _traits(new) == _traits(group)
    return alike and group.total + new.total <= MOST_MODELS


def _traits(group: Opposition) -> dict[str, object]:
    return {name: value for name, value in group if name not in ("at", "count")}


def _with_own_ids(fragment: Mission, mission: Mission, rules: MissionRules) -> Mission:
    numbering = Numbering(ids_in_use(mission) | ids_in_use(fragment))
    names: dict[tuple[str, str], str] = {}
    renewed: dict[Thing, str] = {}
    for part, noun in _NOUNS.items():
        owners = {item.id: item for item in reversed(listed(mission, part)) if item.id}
        for index, item in enumerate(listed(fragment, part)):
            if item.id in owners and not (part == "opposition" and can_join(item, owners[item.id])):
                renewed[Thing(part, index)] = new = numbering.fresh(f"{_stem(item.id)}-")
                names.setdefault((noun, item.id), new)
    # A tile's id may also be its area's.
    ids = {old: numbering.fresh(f"{_stem(old)}-") for old in sorted(_tile_ids(fragment) & _tile_ids(mission))}
    names.update((("area", old), new) for old, new in ids.items())
    fragment = all_renamed(fragment, rules, names)
    for part in _NOUNS:
        items = ((renewed.get(Thing(part, index)), item) for index, item in enumerate(listed(fragment, part)))
        fragment = with_list(fragment, part, (item.but(id=new) if new else item for new, item in items))
    tiles = (t.but(id=ids.get(t.id, t.id), area=ids.get(t.area or "", t.area)) for t in fragment.board.tiles)
    return with_list(fragment, "tiles", tiles)


def _tile_ids(mission: Mission) -> Set[str]:
    return {name for tile in mission.board.tiles for name in (tile.id, tile.area_id)}


def _with_own_names(fragment: Mission, mission: Mission) -> Mission:
    taken, tiles = {tile.name for tile in mission.board.tiles}, fragment.board.tiles
    own = dict.fromkeys(tile.name for tile in tiles)
    numbering = Numbering((*taken, *own), first=2)
    names = {name: numbering.fresh(f"{_stem(name)} ".lstrip()) for name in own if name and name in taken}
    return with_list(fragment, "tiles", (t.but(name=names[t.name]) if t.name in names else t for t in tiles))


def _with_own_numbers(fragment: Mission, mission: Mission) -> Mission:
    own, taken = terminal_numbers(fragment), terminal_numbers(mission)
    free = (number for number in TERMINAL_NUMBERS if number not in own | taken)
    numbers = {old: next(free, None) for old in sorted(own & taken)}
    terminals = (t.but(number=numbers[t.number]) if t.number in numbers else t for t in fragment.board.terminals)
    return relinked(with_list(fragment, "terminals", terminals), numbers)


def _with_own_markers(fragment: Mission, mission: Mission) -> Mission:
    taken, teams = {marker.tag for marker in mission.board.markers if marker.tag}, {team.id for team in mission.teams}
    used = taken | {marker.tag for marker in fragment.board.markers}

    def fresh(tags: Iterator[str]) -> str:
        used.add(tag := next(tag for tag in tags if not tag or tag not in used))
        return tag

    letters, numbers = free_tags(used, letters=True), free_tags(used, letters=False)
    markers = (
        marker.but(
            tag=fresh(numbers if marker.tag.isdigit() else letters) if marker.tag in taken else marker.tag,
            team=marker.team if marker.team in teams else None,
        )
        for marker in fragment.board.markers
    )
    return with_list(fragment, "markers", markers)


def _stem(name: str) -> str:
    return re.sub(r"[- ]?\d+$", "", name)
