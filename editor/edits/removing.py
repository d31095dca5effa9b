"""Deletes a thing, and whatever would make no sense without it."""

from core.board.board import Board
from core.mission.glossary import Glossary
from core.mission.model import Mission
from core.mission.rules import MissionRules
from core.script.wording import counted
from editor.edits.placing import renumber_terminal
from editor.edits.things import (
    Thing,
    board_of,
    changed,
    fittings,
    listed,
    squares_of,
    tokens,
    with_list,
    without,
)


def remove(mission: Mission, thing: Thing, rules: MissionRules) -> Mission:
    if thing.part == "tiles":
        return _remove_tile(mission, thing, rules)
    if thing.part == "opposition":
        return _remove_model(mission, thing)
    if thing.part == "terminals":
        mission = renumber_terminal(mission, thing, None)
    return _without_lost_objectives(mission, _unlisted(mission, thing), rules)


def losses(before: Mission, after: Mission) -> str:
    """What a change takes away, such as "2 doors, 1 objective"."""
    had, has = _census(before), _census(after)
    return ", ".join(counted(had[noun] - has[noun], noun) for noun in had if had[noun] > has[noun])


def _census(mission: Mission) -> dict[str, int]:
    layout = mission.board
    return {
        "tile": len(layout.tiles),
        "wall": len(layout.walls),
        "opening": len(layout.openings),
        "door": len(layout.doors),
        "terminal": len(layout.terminals),
        "marker": len(layout.markers),
        "model": sum(len(group.at) for group in mission.opposition),
        "objective": len(mission.objectives),
    }


def _unlisted(mission: Mission, thing: Thing) -> Mission:
    return with_list(mission, thing.part, without(listed(mission, thing.part), thing.index))


def _remove_tile(mission: Mission, thing: Thing, rules: MissionRules) -> Mission:
    squares = squares_of(mission, thing)
    mission = _unlisted(mission, thing)
    bare = set(squares).difference(board_of(mission.board).plan.tile_at)
    stranded = [token for token, square in tokens(mission) if square in bare]
    stranded += [fitting for fitting, edges in fittings(mission) if not all(map(bare.isdisjoint, edges))]
    # From the end of each list, so that the places of the others stay true.
    for other in sorted(stranded, key=lambda other: (other.index, other.model), reverse=True):
        mission = remove(mission, other, rules)
    return mission


def _remove_model(mission: Mission, thing: Thing) -> Mission:
    group = mission.opposition[thing.index]
    if max(group.total, len(group.at)) == 1:
        return _unlisted(mission, thing)
    count = group.count - 1 if group.count and thing.model < group.count else group.count
    return changed(mission, thing, at=without(group.at, thing.model), count=count)


def _without_lost_objectives(before: Mission, after: Mission, rules: MissionRules) -> Mission:
    """Drops the objectives that had what they need before the change, and lack it after."""
    lost = _equipped_objectives(before, rules) - _equipped_objectives(after, rules)
    return after.but(objectives=tuple(goal for index, goal in enumerate(after.objectives) if index not in lost))


def _equipped_objectives(mission: Mission, rules: MissionRules) -> set[int]:
    glossary = Glossary(mission, Board(mission.board), rules.cards)
    return {
        index
        for index, objective in enumerate(mission.objectives)
        if (kind := rules.objective_kinds.get(objective.kind))
        and (objective.target is None or glossary.find(kind.target, objective.target))
        and (not kind.needs_exit(objective) or mission.board.markers_of("exit"))
    }
