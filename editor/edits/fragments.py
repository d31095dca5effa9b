"""Copying and pasting. A fragment is a mission that holds only what was copied, where it stood."""

from collections.abc import Iterator
from functools import reduce
from typing import get_args

from core.board.layout import Layout
from core.board.motion import Motion
from core.files.errors import RefusedError
from core.mission.model import Mission, Opposition
from core.mission.rules import MissionRules
from editor.edits.adopting import adopted, can_join
from editor.edits.edges import NEEDS_FLOOR
from editor.edits.floor import need_bare_ground
from editor.edits.growing import with_room_for
from editor.edits.heights import flattened, raised_squares, with_height, with_heights_only_on
from editor.edits.moving import Load, need_room_for_terrain
from editor.edits.references import with_cited_squares
from editor.edits.relocating import all_relocated, unlisted
from editor.edits.terrain import cleared
from editor.edits.things import (
    Change,
    Part,
    Thing,
    board_of,
    changed,
    everything_placed,
    fittings,
    footprint,
    heights_on,
    listed,
    need_room_to_stand,
    occupied,
    with_added,
    with_list,
)

_LISTS: tuple[Part, ...] = tuple(part for part in get_args(Part) if part not in ("teams", "opposition", "heights"))
"""Teams are never copied. Opposition goes model by model, and heights square by square."""


def copied(load: Load) -> Mission:
    mission, things = load.mission, _things_in(load)
    heights = with_heights_only_on(mission, load.own_floor | load.raised).board.heights
    fragment = Mission(ruleset=mission.ruleset, title=mission.title, board=Layout(tiles=(), heights=heights))
    for part in _LISTS:
        items = enumerate(listed(mission, part))
        fragment = with_list(fragment, part, (item for index, item in items if Thing(part, index) in things))
    for index, group in enumerate(mission.opposition):
        if at := [square for model, square in enumerate(group.at) if Thing("opposition", index, model) in things]:
            fragment = with_added(fragment, "opposition", group.but(at=at, count=None))
    return fragment


def cut(load: Load) -> Mission:
    """Unlike deleting, it leaves whatever cites these things, so that pasting them puts all right again."""
    return flattened(unlisted(load.mission, _things_in(load)), load.own_floor | load.raised)


def whole(fragment: Mission) -> Load:
    """All of a fragment, as it would have been selected."""
    placed = everything_placed(fragment)
    load = Load(fragment, tuple(thing for thing in placed if thing.part == "tiles"))
    aboard = {*load.tokens, *load.obstacles, *load.fittings, *heights_on(fragment, load.floor)}
    aboard.difference_update(heights_on(fragment, set(raised_squares(fragment)) - load.floor))
    return Load(fragment, tuple(thing for thing in placed if thing not in aboard))


def is_empty(fragment: Mission) -> bool:
    return not (everything_placed(fragment) or fragment.objectives or fragment.triggers)


def pasted(mission: Mission, fragment: Mission, motion: Motion, rules: MissionRules) -> Change:
    """A door in a tile's outer wall is left out if it would lead nowhere."""
    load, plan = whole(fragment), board_of(mission.board).plan
    landing = set(map(motion.square, load.floor))
    need_bare_ground(plan, landing)
    taken = occupied(mission)
    for at in (motion.square(at) for thing, at in load.tokens.items() if thing.part != "labels"):
        need_room_to_stand(has_floor=at in landing or at in plan, taken=at in taken)
    need_room_for_terrain(load, motion, landing, plan, mission.board.obstacles)
    fitted, unfit = {(thing.part, edge) for thing, edges in fittings(mission) for edge in edges}, []
    loose = set(load.selection)
    for thing, edges in load.fittings.items():
        moved = tuple(map(motion.edge, edges))
        floored = all(square in landing or square in plan for edge in moved for square in edge)
        if not floored or any((thing.part, edge) in fitted for edge in moved):
            if thing in loose:
                raise RefusedError("There is already one here." if floored else NEEDS_FLOOR)
            unfit.append(thing)

    reach = [*landing, *map(motion.square, load.tokens.values())]
    mission = cleared(mission, landing)
    mission, shift = with_room_for(mission, reach) if reach else (mission, (0, 0))
    motion, fragment = motion.shifted(*shift), unlisted(fragment, unfit)
    # Where the floor was cut from, the mission's own rules still name its old squares.
    vacated = {square.shifted(*shift): motion.square(square) for square in load.floor if square not in plan}
    mission = with_cited_squares(mission, lambda square: vacated.get(square, square))
    fragment = all_relocated(fragment, motion)
    fragment = with_cited_squares(fragment, lambda square: motion.square(square) if square in load.floor else square)
    return _joined(mission, adopted(fragment, mission, rules))._replace(shift=shift)


def _things_in(load: Load) -> set[Thing]:
    """Not a team, nor a group that is all off the board, for neither could be pasted."""
    chosen = (thing for thing in load.selection if thing.part in _LISTS)
    return {*chosen, *load.tokens, *load.obstacles, *load.fittings}


def _joined(mission: Mission, fragment: Mission) -> Change:
    """What is then selected is the tiles and whatever does not stand on them, or else the rules."""
    chosen = whole(fragment).selection or tuple(_rules_of(fragment))
    selection = [Thing(t.part, t.index + len(listed(mission, t.part))) for t in chosen if t.part in _LISTS]
    for part in _LISTS:
        if more := listed(fragment, part):
            mission = with_list(mission, part, (*listed(mission, part), *more))
    mission = reduce(with_height, reversed(fragment.board.heights), mission)
    selection += heights_on(mission, set(footprint(fragment, (t for t in chosen if t.part == "heights"))))
    firsts = []
    for group in fragment.opposition:
        mission, first = _with_models(mission, group)
        firsts.append(first)
    models = ((firsts[thing.index], thing.model) for thing in chosen if thing.part == "opposition")
    selection += [Thing("opposition", first.index, first.model + model) for first, model in models]
    return Change(mission, tuple(selection))


def _rules_of(fragment: Mission) -> Iterator[Thing]:
    yield from (Thing("objectives", index) for index in range(len(fragment.objectives)))
    yield from (Thing("triggers", index) for index in range(len(fragment.triggers)))


def _with_models(mission: Mission, new: Opposition) -> tuple[Mission, Thing]:
    """They join a group of their own kind if there is one. Also gives the first of them."""
    for index, group in enumerate(mission.opposition):
        if can_join(new, group):
            first = Thing("opposition", index, len(group.at))
            all_placed = group.count is None and group.total + new.total == len(group.at) + len(new.at)
            count = None if all_placed else group.total + new.total
            return changed(mission, first, at=(*group.at, *new.at), count=count), first
    return with_added(mission, "opposition", new), Thing("opposition", len(mission.opposition))
