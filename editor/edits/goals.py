"""Objectives."""

import networkx as nx

from core.mission.model import Mission, Objective
from core.mission.rules import MissionRules
from editor.edits.citable import citable, with_named_groups
from editor.edits.references import new_id
from editor.edits.things import Thing, changed, without


def add_objective(mission: Mission, kind: str, target: str | None = None) -> Mission:
    """It goes before any extraction, because leaving is the last thing that a team does."""
    new = Objective(id=new_id(mission, kind), kind=kind, target=target)
    place = place_for_objective(mission)
    return mission.but(objectives=(*mission.objectives[:place], new, *mission.objectives[place:]))


def place_for_objective(mission: Mission) -> int:
    kinds = [objective.kind for objective in mission.objectives]
    return kinds.index("extract") if "extract" in kinds else len(kinds)


def remove_objective(mission: Mission, index: int) -> Mission:
    """Those that waited for it no longer do. A trigger that names it is left for the checks to flag."""
    rest = without(mission.objectives, index)
    gone = {mission.objectives[index].id} - {goal.id for goal in rest}
    return mission.but(objectives=[goal.but(after=[id_ for id_ in goal.after if id_ not in gone]) for goal in rest])


def likely_target(mission: Mission, rules: MissionRules, kind_id: str) -> str | None:
    """For a new objective: something that no other is about, and that the team does not start on."""
    kind = rules.objective_kinds[kind_id]
    if kind.target is None or kind.without_target:
        return None
    starts = {marker.at for marker in mission.board.markers_of("start")}
    taken = {goal.target for goal in mission.objectives}
    entries = citable(mission, rules, kind.target)
    unlikely = {marker.id for marker in mission.board.markers if marker.kind in ("start", "entry", "exit")}
    ranked = sorted(entries, key=lambda e: (e.id in unlikely or not starts.isdisjoint(e.squares), e.id in taken))
    return ranked[0].id if ranked else None


def with_kind(mission: Mission, rules: MissionRules, index: int, kind_id: str) -> Mission:
    """It keeps whatever the new kind has a use for."""
    goal, kind = mission.objectives[index], rules.objective_kinds[kind_id]
    old = rules.objective_kinds.get(goal.kind)
    target = goal.target if old and old.target == kind.target else likely_target(mission, rules, kind_id)
    unused = {name: Objective.model_fields[name].default for name in ("count", "turns", "area") if not kind.takes(name)}
    return changed(mission, Thing("objectives", index), kind=kind_id, target=target, **unused)


def with_target(mission: Mission, index: int, target: str | None) -> Mission:
    named = with_named_groups(mission)
    is_a_group = any(group.id == target for group in named.opposition)
    return changed(named if is_a_group else mission, Thing("objectives", index), target=target)


def could_come_before(mission: Mission, index: int) -> list[int]:
    """The objectives that one could wait for without going round in a circle."""
    own = mission.objectives[index].id
    order: nx.DiGraph[str] = nx.DiGraph((first, goal.id) for goal in mission.objectives for first in goal.after)
    order.add_node(own)
    later = nx.descendants(order, own) | {own}
    return [number for number, goal in enumerate(mission.objectives) if goal.id not in later]
