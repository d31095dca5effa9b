"""Where the bot wants a model to be, and whom it most wants to hurt."""

from typing import NamedTuple

from core.board.bits import Cells, members
from core.board.flood import Flood
from core.play.refereeing.terms import neutral_of
from core.play.tabletop.objectives import aims, in_hand
from core.rules.dice_tiers import interactions, routes, sides
from core.rules.dice_tiers.state import Fighter, View

_PLACES = ("reach", "hold")


class Goal(NamedTuple):
    cells: Cells
    errand: bool = False
    """An action there would further an objective now."""
    urgent: bool = False
    """Getting there matters more than a poor attack on the way."""
    exit: bool = False


def goal_of(view: View, model: Fighter) -> Goal:
    """The nearest objective that it can further, or else the enemy."""
    side, world = sides.allegiance(view, model), view.world
    open_to_it = [aim for aim in aims(view, side) if aim.model in ("", model.id)] if side == model.side else []
    if not open_to_it:
        return Goal(view.contact_with(quarry(view, model)) or loot(view))
    if len(open_to_it) > 1:
        open_to_it.sort(key=lambda aim: (not aim.model, aim.objective.optional, distance(view, model, aim.cells)))
    objective, cells, carrier = open_to_it[0]
    if objective.kind == "extract" or (carrier and not objective.area):
        return Goal(routes.exits_of(view, side), urgent=True, exit=True)
    if carrier or objective.kind in _PLACES:
        return Goal(cells, urgent=True)
    if objective.kind == interactions.DOWNLOAD:
        due = interactions.can_download(view, side, objective.target or "")
        return Goal(cells, errand=due, urgent=due)
    lying = objective.kind != "carry" or objective.target not in world.carriers
    return Goal(cells, errand=lying, urgent=lying)


def quarry(view: View, model: Fighter) -> list[Fighter]:
    """Those that an objective names, if any are left, or else all its foes."""
    named = wanted(view, sides.allegiance(view, model))
    marked = [each for each in sides.targets(view, model) if view.setup.force_of(each.id, each.group) in named]
    return marked or sides.foes(view, model)


def wanted(view: View, side: str) -> list[str]:
    return [goal.target for goal in in_hand(view, side) if goal.kind == "eliminate" and goal.target]


def priority(view: View, model: Fighter, target: Fighter) -> float:
    """What a point of damage to it is worth."""
    if sides.is_calm(target):
        return 2.0 if neutral_of(target.id) in wanted(view, sides.allegiance(view, model)) else 0
    return 0.8 + 3 / (target.health + 2) + (1.5 if routes.is_laden(view, target) else 0) + (0.2 if target.boss else 0)


def way(view: View, model: Fighter, cells: Cells) -> Flood:
    """Through locked doors if that is much the shorter, since they can be forced."""
    free = view.way_to(cells)
    if not view.world.locked_doors:
        return free
    forced, here = view.way_to(cells, through_locks=True), 1 << model.cell
    round_about = free.cost(here)
    return forced if round_about is None or round_about > (forced.cost(here) or 0) + 8 else free


def distance(view: View, model: Fighter, cells: Cells) -> int:
    inches = way(view, model, cells).cost(1 << model.cell) if cells else None
    return 999 if inches is None else inches


def handiest(view: View, model: Fighter, cells: Cells) -> str:
    """The nearest of some equally good squares. To take the first would favour one side of a mirrored board."""
    return view.grid.name_of[min(members(cells), key=lambda cell: view.terrain.distance(model.cell, cell))]


def loot(view: View) -> Cells:
    """Where a Search could be made from."""
    cells = 0
    for cell in interactions.loot_left(view).values():
        cells |= view.at_hand(cell)
    return cells
