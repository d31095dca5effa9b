"""How the scripted bot gets a model to where its plan wants it."""

from typing import NamedTuple

from core.board.bits import Cells, Doors
from core.board.walking import Field
from core.rules.human_interface.bot.plan import Plan, union
from core.rules.human_interface.cyber import terminals
from core.rules.human_interface.real_world import movement
from core.rules.human_interface.state import NEUTRAL, Model

_STEPS_FOR_A_RIDE = 4
"""About what taking a lift costs."""
_SHUT_AWAY = 1000


class Route(NamedTuple):
    field: Field
    """Distances to the goal, or to the lift that leads to it."""
    lifts: Cells = 0
    """Where to ride to."""
    locked: bool = False
    """The only way there is through a lock that it cannot open."""
    hunting: bool = False
    """The goal is an enemy, who need not be reached to be shot."""


def route(plan: Plan, model: Model) -> Route | None:
    """If a lock bars the way, it makes for a terminal, where the hacker's odds are better, or else for the door."""
    view, wanted = plan.view, plan.goal_of(model)
    if not wanted:
        return None
    own_doors = view.grid.all_doors if view.has(model, "open-locks") else plan.passable
    if found := _way(plan, model, wanted, own_doors):
        return found._replace(hunting=bool(wanted & plan.quarry) and _ends_in(found.field, model, plan.quarry))
    if model.role == "character" and any(view.profile(friend).hacker for friend in view.characters(view.side)):
        sites = (view.setup.terminals[terminal] for terminal in terminals.open_terminals(view, view.side))
        keys = plan.around(union(1 << site.cell for site in sites if site.locks & ~plan.passable))
        found = _way(plan, model, keys, own_doors) if keys else None
    found = found or _way(plan, model, wanted, view.grid.all_doors)
    return found and found._replace(locked=True)


def detour(plan: Plan, model: Model, passable: Doors) -> int:
    """How far it is to all the places that matter, through those doors."""
    distances = (plan.view.field(goal, passable).distance(1 << model.cell) for goal in plan.places)
    return sum(_SHUT_AWAY if distance is None else distance for distance in distances)


def keep_clear(plan: Plan, model: Model, way: Route | None) -> Cells:
    """Where it should not stop: on an enemy's mine, or on an exit or a lift that others may need and it does not."""
    view = plan.view
    cells = union(1 << mine.cell for mine in view.world.mines if mine.side != view.side)
    exits, lifts = plan.exits, view.setup.lifts
    needed = (lifts if way and way.lifts else 0) | (exits if plan.may_leave(model) else 0)
    return cells | (exits | lifts) & ~needed


def _way(plan: Plan, model: Model, goal: Cells, passable: Doors) -> Route | None:
    """Round any bystander, since unlike an enemy they will not move and cannot be fought."""
    view, here, lifts = plan.view, 1 << model.cell, plan.view.setup.lifts
    blocked = union(1 << other.cell for other in view.team(NEUTRAL)) if view.setup.mission.neutrals else 0
    blocked &= blocked and movement.barriers(view, model)
    field = view.field(goal & ~blocked, passable, blocked)
    on_foot, from_lift = field.distance(here), field.distance(lifts) if lifts else None
    if from_lift is not None and (others := lifts & ~field.ring(from_lift)):
        to_lift = view.field(others, passable, blocked)
        walk = to_lift.distance(here)
        if walk is not None and (on_foot is None or walk + _STEPS_FOR_A_RIDE + from_lift < on_foot):
            return Route(to_lift, lifts & ~others)
    return None if on_foot is None else Route(field)


def _ends_in(field: Field, model: Model, cells: Cells) -> bool:
    origin = field.ring(0)
    return not origin & ~cells or bool(cells >> [model.cell, *field.route_from(model.cell)][-1] & 1)
