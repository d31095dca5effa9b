"""Copying and pasting. A fragment is a mission that holds only what was copied, where it stood."""

from collections.abc import Iterator
from typing import get_args

from core.board.layout import Layout
from core.files.errors import RefusedError
from core.mission.model import Mission, Opposition
from core.mission.rules import MissionRules
from editor.edits.adopting import adopted
from editor.edits.edges import NEEDS_FLOOR
from editor.edits.floor import need_bare_ground
from editor.edits.growing import with_room_for
from editor.edits.motion import Motion
from editor.edits.moving import Load
from editor.edits.references import with_cited_squares
from editor.edits.relocating import relocated, unlisted
from editor.edits.things import (
    Change,
    Part,
    Thing,
    board_of,
    changed,
    everything_placed,
    fittings,
    listed,
    need_room_to_stand,
    tokens,
    with_added,
    with_list,
)

_MOST_MODELS = 999
_LISTS: tuple[Part, ...] = tuple(part for part in get_args(Part) if part not in ("teams", "opposition"))
"""Teams are never copied, and opposition goes model by model."""


def copied(load: Load) -> Mission:
    mission, things = load.mission, _things_in(load)
    fragment = Mission(ruleset=mission.ruleset, title=mission.title, board=Layout(tiles=()))
    for part in _LISTS:
        items = enumerate(listed(mission, part))
        fragment = with_list(fragment, part, (item for index, item in items if Thing(part, index) in things))
    for index, group in enumerate(mission.opposition):
        if at := [square for model, square in enumerate(group.at) if Thing("opposition", index, model) in things]:
            fragment = with_added(fragment, "opposition", group.but(at=at, count=None))
    return fragment


def cut(load: Load) -> Mission:
    """Unlike deleting, it leaves whatever cites these things, so that pasting them puts all right again."""
    return unlisted(load.mission, _things_in(load))


def whole(fragment: Mission) -> Load:
    """All of a fragment, as it would have been selected."""
    load = Load(fragment, tuple(thing for thing in everything_placed(fragment) if thing.part == "tiles"))
    loose = (thing for thing in everything_placed(fragment) if thing not in load.tokens and thing not in load.fittings)
    return Load(fragment, tuple(loose))


def is_empty(fragment: Mission) -> bool:
    return not (everything_placed(fragment) or fragment.objectives or fragment.triggers)


def pasted(mission: Mission, fragment: Mission, motion: Motion, rules: MissionRules) -> Change:
    """A door in a tile's outer wall is left out if it would lead nowhere."""
    load, plan = whole(fragment), board_of(mission.board).plan
    landing = set(map(motion.square, load.floor))
    need_bare_ground(plan, landing)
    taken = {at for thing, at in tokens(mission) if thing.part != "labels"}
    for at in (motion.square(at) for thing, at in load.tokens.items() if thing.part != "labels"):
        need_room_to_stand(has_floor=at in landing or at in plan, taken=at in taken)
    fitted, unfit = {(thing.part, edge) for thing, edges in fittings(mission) for edge in edges}, []
    for thing, edges in load.fittings.items():
        moved = tuple(map(motion.edge, edges))
        floored = all(square in landing or square in plan for edge in moved for square in edge)
        if not floored or any((thing.part, edge) in fitted for edge in moved):
            if thing in load.selection:
                raise RefusedError("There is already one here." if floored else NEEDS_FLOOR)
            unfit.append(thing)

    reach = [*landing, *map(motion.square, load.tokens.values())]
    mission, shift = with_room_for(mission, reach) if reach else (mission, (0, 0))
    motion, fragment = motion.shifted(*shift), unlisted(fragment, unfit)
    fragment = relocated(fragment, everything_placed(fragment), motion)
    fragment = with_cited_squares(fragment, lambda square: motion.square(square) if square in load.floor else square)
    return _joined(mission, adopted(fragment, mission, rules))._replace(shift=shift)


def _things_in(load: Load) -> set[Thing]:
    return {thing for thing in (*load.selection, *load.tokens, *load.fittings) if thing.part != "teams"}


def _joined(mission: Mission, fragment: Mission) -> Change:
    """What is then selected is the tiles and whatever does not stand on them, or else the rules."""
    chosen = whole(fragment).selection or tuple(_rules_of(fragment))
    selection = [Thing(t.part, t.index + len(listed(mission, t.part))) for t in chosen if t.part != "opposition"]
    for part in _LISTS:
        if more := listed(fragment, part):
            mission = with_list(mission, part, (*listed(mission, part), *more))
    for index, group in enumerate(fragment.opposition):
        mission, first = _with_models(mission, group)
        models = (thing.model for thing in chosen if (thing.part, thing.index) == ("opposition", index))
        selection += [Thing("opposition", first.index, first.model + model) for model in models]
    return Change(mission, tuple(selection))


def _rules_of(fragment: Mission) -> Iterator[Thing]:
    yield from (Thing("objectives", index) for index in range(len(fragment.objectives)))
    yield from (Thing("triggers", index) for index in range(len(fragment.triggers)))


def _with_models(mission: Mission, new: Opposition) -> tuple[Mission, Thing]:
    """They join a group of their own kind if there is one. Also gives the first of them."""
    for index, group in enumerate(mission.opposition):
        if (group.id, group.card, group.equipment) == (new.id, new.card, new.equipment):
            first = Thing("opposition", index, len(group.at))
            count = None if group.at and group.count is None else min(group.total + len(new.at), _MOST_MODELS)
            return changed(mission, first, at=(*group.at, *new.at), count=count), first
    return with_added(mission, "opposition", new), Thing("opposition", len(mission.opposition))
