"""Puts things in other places, or takes them out, without asking whether that makes sense."""

from bisect import bisect_left
from collections.abc import Iterable, Set
from typing import Any

from core.board.motion import Motion
from core.mission.model import Mission, Opposition
from editor.edits.heights import with_heights_moved
from editor.edits.outlines import moved_tile
from editor.edits.things import Part, Selection, Thing, everything_placed, listed, with_list


def relocated(mission: Mission, things: Iterable[Thing], motion: Motion) -> Mission:
    """Not for heights, which are moved square by square."""
    for part, places in _by_record(things).items():
        items = list(listed(mission, part))
        for index, models in places.items():
            items[index] = _moved(items[index], part, models, motion)
        mission = with_list(mission, part, items)
    return mission


def all_relocated(mission: Mission, motion: Motion) -> Mission:
    things = (thing for thing in everything_placed(mission) if thing.part != "heights")
    return with_heights_moved(relocated(mission, things, motion), motion.square)


def unlisted(mission: Mission, things: Iterable[Thing]) -> Mission:
    for part, places in _by_record(things).items():
        items = list(listed(mission, part))
        for index, models in places.items():
            items[index] = _without_models(items[index], models) if part == "opposition" else None
        mission = with_list(mission, part, (item for item in items if item is not None))
    return mission


def surviving(selection: Selection, gone: Iterable[Thing]) -> Selection:
    """The same selection, once `gone`, which holds no opposition, has been unlisted."""
    places = _by_record(gone)
    gaps = {part: sorted(indices) for part, indices in places.items()}
    return tuple(
        Thing(thing.part, thing.index - bisect_left(gaps.get(thing.part, ()), thing.index), thing.model)
        for thing in selection
        if thing.index not in places.get(thing.part, ())
    )


def still_there(selection: Selection, before: Mission, after: Mission) -> Selection:
    """A thing is known by its place in a list, so it stays selected only if nothing has left that list."""

    def is_in_place(thing: Thing) -> bool:
        old, new = listed(before, thing.part), listed(after, thing.part)
        if len(new) < len(old):
            return False
        return thing.part != "opposition" or len(new[thing.index].at) >= len(old[thing.index].at)

    return tuple(filter(is_in_place, selection))


def _by_record(things: Iterable[Thing]) -> dict[Part, dict[int, set[int]]]:
    """For each list, the places in it, and for each place, the models."""
    places: dict[Part, dict[int, set[int]]] = {}
    for thing in things:
        places.setdefault(thing.part, {}).setdefault(thing.index, set()).add(thing.model)
    return places


def _moved(item: Any, part: Part, models: Set[int], motion: Motion) -> object:
    match part:
        case "tiles":
            return moved_tile(item, motion)
        case "walls" | "openings":
            return motion.edge(item)
        case "obstacles":
            return motion.square(item)
        case "doors":
            edges = tuple(map(motion.edge, item.edges))
            return item.but(edges=edges if motion.only_shifts else sorted(edges))
        case "opposition":
            return item.but(at=[motion.square(at) if model in models else at for model, at in enumerate(item.at)])
        case _:
            return item.but(at=motion.square(item.at))


def _without_models(group: Opposition, models: Set[int]) -> Opposition | None:
    """None if those were its last, or if it has none on the board and so is meant as a whole."""
    if not group.at or max(group.total, len(group.at)) == len(models):
        return None
    count = group.count and group.count - sum(model < group.total for model in models)
    return group.but(at=[at for model, at in enumerate(group.at) if model not in models], count=count)
