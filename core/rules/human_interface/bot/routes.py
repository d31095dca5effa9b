"""How the scripted bot gets a model to where its plan wants it."""

from itertools import pairwise
from typing import NamedTuple

from core.board.bits import Cell, Cells, Doors
from core.board.walking import Field
from core.rules.human_interface.bot import hacking, lore
from core.rules.human_interface.bot.memo import recall
from core.rules.human_interface.bot.plan import STEPS_A_TURN, Plan, union
from core.rules.human_interface.real_world import movement
from core.rules.human_interface.setup import TerminalSite
from core.rules.human_interface.state import NEUTRAL, Model
from core.rules.human_interface.view import SideView

_STEPS_FOR_A_RIDE = 4
"""About what taking a lift costs."""
_SHUT_AWAY = 1000


class Route(NamedTuple):
    field: Field
    """Distances to the goal, or to the lift that leads to it."""
    steps: int
    """How far that is."""
    beyond: int = 0
    """What the ride and the walk after it add."""
    lifts: Cells = 0
    """Where to ride to."""
    locked: bool = False
    """It is waiting for a lock that it cannot open."""
    hunting: bool = False
    """The goal is an enemy, who need not be reached to be shot."""

    @property
    def length(self) -> int:
        return self.steps + self.beyond


def route(plan: Plan, model: Model) -> Route | None:
    """The quickest way, counting the turns that the hacker is likely to need for any lock on it."""
    view, wanted = plan.view, plan.goal_of(model)
    if not wanted:
        return None
    own_doors = view.grid.all_doors if view.has(model, "open-locks") else plan.passable
    found = _way(plan, model, wanted, own_doors)
    sites = [site for site in plan.brief.terminals if site.locks & ~own_doors] if plan.hackers else []
    if sites and (found is None or found.length > STEPS_A_TURN):
        through = _way(plan, model, wanted, own_doors | union(site.locks for site in sites))
        if through and found is None:
            return _way_to_hack(plan, model, own_doors, through, sites)._replace(locked=True)
        if through and found and through.length + STEPS_A_TURN < found.length:
            needed = _in_the_way(view, model, through, sites)
            if through.length + sum(_wait(view, site, direct=False) for site in needed) < found.length:
                return through._replace(locked=True)
    if found:
        hunting = wanted & plan.quarry and _ends_in(found.field, model, plan.quarry)
        return found._replace(hunting=True) if hunting else found
    switches = union(lever.cells for lever in lore.ready(view) if lever.opens & ~own_doors)
    if switches and model.role == "character" and (found := _way(plan, model, switches, own_doors)):
        return found
    found = _way(plan, model, wanted, view.grid.all_doors)
    return found and found._replace(locked=True)


def doors_on(view: SideView, field: Field, cell: Cell, steps: int) -> Doors:
    """Those that the first steps of a shortest route pass through."""
    return recall(view.setup, (field, cell, steps), _doors_on, view, field, cell, steps) if steps > 0 else 0


def detour(plan: Plan, model: Model, passable: Doors) -> int:
    """How far it is to all the places that matter, through those doors and by any lift."""
    if plan.view.setup.lifts:
        distances = [way.length if (way := _way(plan, model, goal, passable)) else None for goal in plan.places]
    else:
        distances = [plan.view.field(goal, passable).distance(1 << model.cell) for goal in plan.places]
    return sum(_SHUT_AWAY if distance is None else distance for distance in distances)


def keep_clear(plan: Plan, model: Model, way: Route | None) -> Cells:
    """Where it should not stop: on a mine or a trap, or on an exit or a lift that others may need and it does not."""
    view, exits, lifts = plan.view, plan.exits, plan.view.setup.lifts
    needed = (lifts if way and way.lifts else 0) | (exits if plan.may_leave(model) else 0)
    cells = (exits | lifts) & ~needed
    if view.world.mines:
        cells |= union(1 << mine.cell for mine in view.world.mines if mine.side != view.side)
    if view.setup.tripwires:
        cells |= union(
            each.cells for each in lore.levers(view) if each.worth < 0 and each.rule.when == "marker-reached"
        )
    return cells


def _doors_on(view: SideView, field: Field, cell: Cell, steps: int) -> Doors:
    crossed = map(view.grid.door_between.get, pairwise([cell, *field.route_from(cell, steps)]))
    return view.grid.doors(door for door in crossed if door)


def _in_the_way(view: SideView, model: Model, way: Route, sites: list[TerminalSite]) -> list[TerminalSite]:
    locks = doors_on(view, way.field, model.cell, way.steps) & view.world.locked_doors
    return [site for site in sites if site.locks & locks] or sites


def _wait(view: SideView, site: TerminalSite, *, direct: bool) -> float:
    """For a terminal to fall, in steps."""
    return STEPS_A_TURN / hacking.chance_a_turn(view, site.id, direct=direct)


def _way_to_hack(plan: Plan, model: Model, own_doors: Doors, through: Route, sites: list[TerminalSite]) -> Route:
    """To the terminal, if the better odds beside it are worth the hacker's walk, and otherwise to the door."""
    view, hacker = plan.view, plan.hackers[0]
    for site in _in_the_way(view, model, through, sites) if model.role == "character" else ():
        console = plan.around(1 << site.cell)
        walk, onward = _way(plan, hacker, console, own_doors), through.field.distance(console)
        straight = through.field.distance(1 << hacker.cell)
        if walk is None:
            continue
        extra = 0 if onward is None or straight is None else walk.length + onward - straight
        if extra + _wait(view, site, direct=True) <= _wait(view, site, direct=False):
            return _way(plan, model, console, own_doors) or through
    return through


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
            return Route(to_lift, walk, _STEPS_FOR_A_RIDE + from_lift, lifts & ~others)
    return None if on_foot is None else Route(field, on_foot)


def _ends_in(field: Field, model: Model, cells: Cells) -> bool:
    origin = field.ring(0)
    return not origin & ~cells or bool(cells >> [model.cell, *field.route_from(model.cell)][-1] & 1)
