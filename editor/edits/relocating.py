"""Puts things in other places, or takes them out, without asking whether that makes sense."""

from collections.abc import Collection, Iterable
from itertools import groupby
from typing import Any

from core.mission.model import Mission, Opposition
from editor.edits.motion import Motion
from editor.edits.outlines import moved_tile
from editor.edits.things import Selection, Thing, listed, with_list


def relocated(mission: Mission, things: Iterable[Thing], motion: Motion) -> Mission:
    for part, some in groupby(sorted(set(things)), key=lambda thing: thing.part):
        items = list(listed(mission, part))
        for thing in some:
            items[thing.index] = _moved(items[thing.index], thing, motion)
        mission = with_list(mission, part, items)
    return mission


def unlisted(mission: Mission, things: Iterable[Thing]) -> Mission:
    for part, some in groupby(sorted(set(things), reverse=True), key=lambda thing: thing.part):
        items = list(listed(mission, part))
        for thing in some:
            rest = _without_model(items[thing.index], thing.model) if part == "opposition" else None
            items[thing.index : thing.index + 1] = [] if rest is None else [rest]
        mission = with_list(mission, part, items)
    return mission


def surviving(selection: Selection, gone: Collection[Thing]) -> Selection:
    """The same selection, once `gone`, which holds no opposition, has been unlisted."""
    return tuple(
        Thing(thing.part, thing.index - sum(other.part == thing.part and other < thing for other in gone), thing.model)
        for thing in selection
        if thing not in gone
    )


def _moved(item: Any, thing: Thing, motion: Motion) -> object:
    match thing.part:
        case "tiles":
            return moved_tile(item, motion)
        case "walls" | "openings":
            return motion.edge(item)
        case "doors":
            edges = tuple(map(motion.edge, item.edges))
            return item.but(edges=edges if motion.only_shifts else sorted(edges))
        case "opposition":
            return item.but(at=[motion.square(at) if model == thing.model else at for model, at in enumerate(item.at)])
        case _:
            return item.but(at=motion.square(item.at))


def _without_model(group: Opposition, model: int) -> Opposition | None:
    """None if that was its last, or if it has none on the board and so is meant as a whole."""
    if not group.at or max(group.total, len(group.at)) == 1:
        return None
    count = group.count - 1 if group.count and model < group.count else group.count
    return group.but(at=group.at[:model] + group.at[model + 1 :], count=count)
