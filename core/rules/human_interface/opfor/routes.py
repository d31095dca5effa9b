"""Where an OPFOR model's Move takes it."""

from collections.abc import Iterable

from core.board.bits import Cell, Cells, Doors, first, members
from core.board.walking import Field
from core.rules.human_interface.position import Position
from core.rules.human_interface.real_world import doors, movement, strikes
from core.rules.human_interface.state import OPFOR, Model


def field_to(position: Position, model: Model, goal: Cells) -> Field:
    """Distances to a goal round whoever is in the way, or through them if they block every route (R-91)."""
    return _field_to(position, model, goal, doors.passable(position, model), movement.barriers(position, model))[0]


def nearest_areas(position: Position, model: Model, areas: Iterable[str]) -> tuple[int, dict[str, Field]]:
    """How far the nearest of them is, and the field of each that is so near: none, if no route leads to any."""
    passable, barriers = doors.passable(position, model), movement.barriers(position, model)
    least = 0
    nearest: dict[str, Field] = {}
    for area in areas:
        field, distance = _field_to(position, model, position.grid.area_cells[area], passable, barriers)
        if distance is None:
            continue
        if not nearest or distance < least:
            least, nearest = distance, {}
        if distance == least:
            nearest[area] = field
    return least, nearest


def route_toward(position: Position, model: Model, field: Field, steps: int) -> list[Cell]:
    """As far as the shortest route goes before an enemy, and back from there to a free square.

    If only a shut door is left between them, the route takes in the enemy's square, so that the door is opened.
    """
    route, barriers = field.route_from(model.cell, steps), movement.barriers(position, model)
    taken, length = position.taken_cells(but=model), 0
    while length < len(route) and not barriers >> route[length] & 1:
        length += 1
    last = route[length - 1] if length else model.cell
    if length < len(route) and not taken >> last & 1 and doors.shut_between(position, last, route[length]):
        return route[: length + 1]
    while length and taken >> route[length - 1] & 1:
        length -= 1
    return route[:length]


def route_to_fight(position: Position, model: Model, target: Model, steps: int) -> list[Cell]:
    """A gunman closes in but keeps its sight and stays out of close combat; a fighter stops in reach (R-89)."""
    passable, weapons = doors.passable(position, model), position.profile(model).weapons.values()
    barriers = movement.barriers(position, model)
    outward = position.field_for(steps, 1 << model.cell, passable, barriers)
    options = outward.within(steps) & ~position.taken_cells(but=model)
    in_sight = options & position.sight(target.cell)
    toward, _ = _field_to(position, model, 1 << target.cell, passable, barriers)
    if any(not weapon.close_combat for weapon in weapons):
        best = _first_with_sight(position, toward, in_sight & ~position.beside(target.cell), target)
    else:
        reach = max((weapon.reach for weapon in weapons), default=1)
        close = (cell for cell in members(in_sight) if position.grid.range(cell, target.cell) <= reach)
        in_reach = sum(1 << cell for cell in close if strikes.weapons_against(position, model, target, cell))
        best = _first_with_sight(position, outward, in_reach, target)
    if best is None:
        closest = toward.nearest(options)
        best = first(outward.nearest(closest)) if closest else model.cell
    return outward.route_to(best)[1:]


def _field_to(
    position: Position, model: Model, goal: Cells, passable: Doors, barriers: Cells
) -> tuple[Field, int | None]:
    """With the model's distance in it."""
    # A model cannot be stepped onto, so one in the goal counts only if models are all that is sought.
    around = position.field(goal & ~barriers or goal, passable, barriers)
    if (distance := around.distance(1 << model.cell)) is not None:
        return around, distance
    through = position.field(goal, passable)
    return through, through.distance(1 << model.cell)


def _first_with_sight(position: Position, field: Field, cells: Cells, target: Model) -> Cell | None:
    """Of `cells`, the nearest in `field` from which no other model hides the target."""
    while ring := field.nearest(cells) if cells else 0:
        for cell in members(ring):
            if position.sees(OPFOR, cell, target.cell):
                return cell
        cells &= ~ring
    return None
