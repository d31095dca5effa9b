"""Where the scripted bot wants each character to go."""

from core.board.bits import Cells, Doors
from core.board.walking import Field
from core.rules.human_interface import cyberwarfare
from core.rules.human_interface.state import Model
from core.rules.human_interface.view import SideView


def doors_for(view: SideView) -> Doors:
    """The doors that the team can count on: those that it can open now."""
    return (~view.world.locked_doors | view.keys(view.side)) & view.grid.all_doors


def tasks_left(view: SideView) -> list[Cells]:
    """For each objective that is still to be done before leaving, the squares from which to do it."""
    setup, met = view.setup, view.world.objectives_met
    places = [
        setup.marker_cells[objective.target] if objective.kind == "secure" else setup.terminals[objective.target].cell
        for objective in setup.mission.objectives
        if objective.target and objective.kind != "extract" and objective.id not in met
    ]
    return [_around(view, 1 << cell) for cell in places]


def goals(view: SideView) -> list[Cells]:
    return tasks_left(view) or [view.setup.exits]


def heading(view: SideView, model: Model) -> Field | None:
    """Distances to the team's next goal.

    If a lock bars the way, the team makes for a terminal, where the hacker's odds are better. Failing that it waits
    at the locked door.
    """
    passable, wanted = doors_for(view), _union(goals(view))
    keys = (view.setup.terminals[terminal] for terminal in cyberwarfare.open_terminals(view))
    terminals = _union([_around(view, 1 << site.cell) for site in keys if site.locks & ~passable])
    for goal, doors in ((wanted, passable), (terminals, passable), (wanted, view.grid.all_doors)):
        if goal and (field := _route(view, model, goal, doors)):
            return field
    return None


def detour(view: SideView, model: Model, passable: Doors) -> int:
    """How far it is to all the goals through those doors, counting one that is shut away as very far."""
    distances = (view.grid.field(goal, passable).distance(1 << model.cell) for goal in goals(view))
    return sum(1000 if distance is None else distance for distance in distances)


def _route(view: SideView, model: Model, goal: Cells, passable: Doors) -> Field | None:
    """On foot if it can be, or else to a lift."""
    field = view.grid.field(goal, passable)
    if field.distance(1 << model.cell) is not None:
        return field
    lifts = view.setup.lifts
    if lifts and field.distance(lifts) is not None:
        to_lift = view.grid.field(lifts, passable)
        return to_lift if to_lift.distance(1 << model.cell) is not None else None
    return None


def lift_to_take(view: SideView, model: Model, lifts: Cells) -> Cells:
    """Those of the free lifts that are nearest the goal, if they are nearer than the model is."""
    field = view.grid.field(_union(goals(view)), doors_for(view))
    return field.nearest(lifts | 1 << model.cell) & lifts


def _around(view: SideView, cells: Cells) -> Cells:
    return cells | view.grid.stepper(0).spread(cells)


def _union(sets: list[Cells]) -> Cells:
    cells = 0
    for more in sets:
        cells |= more
    return cells
