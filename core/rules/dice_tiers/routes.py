"""How far a model can move, where to, and at what risk."""

from collections.abc import Sequence

from core.board.bits import Cell, Cells, bits_of
from core.board.gaits import Gait
from core.play.tabletop.position import Range
from core.play.tabletop.rulebook import Pace
from core.rules.dice_tiers.profile import profile
from core.rules.dice_tiers.sides import allegiance, engaged_with, foes_among
from core.rules.dice_tiers.state import Activation, Fighter, State, View

GAIT = Gait(obstacle=2, door=1, climb=2, drop=3, jump=2)
PRESS_ON, MOVE, RUN = VERBS = "press-on", "move", "run"
CHARGE = 2


def move_of(view: View, model: Fighter) -> int:
    return profile(view, model).move(model.shifts.get("Move", 0), laden=is_laden(view, model))


def is_laden(view: View, model: Fighter) -> bool:
    return model.id in view.world.carriers.values()


def paces(view: View, model: Fighter) -> list[Pace]:
    """A move that has halted beside an enemy may go on with the inches that it has left."""
    left = view.world.activation if model.id == view.world.acting else Activation()
    inches = move_of(view, model)
    if not left.moves:
        onward = [Pace("Press on", PRESS_ON, left.spare)] if left.spare and engaged_with(view, model) else []
        return [*onward, Pace("Move Again", MOVE, inches)] if left.actions else onward
    single = Pace("Move", MOVE, max(0, inches - left.spent))
    return [single, Pace("Move twice", RUN, single.inches + inches)] if left.actions else [single]


def range_of(view: View, model: Fighter, inches: int) -> Range:
    """It passes through friends, and halts on coming into contact with a new enemy."""
    side, near = allegiance(view, model), view.terrain.within(model.cell, inches + CHARGE + 1)
    others = [
        m for m in view.models.values() if m.standing and m.side != side and m is not model and near >> m.cell & 1
    ]
    blocked, enemies = view.cells_of(others), foes_among(view, model, others)
    stops = view.contact_with(view.among(enemies, ~view.beside(model.cell))) if enemies else 0
    going = view.range(model.cell, inches, GAIT, blocked, stops)
    if not enemies or "Charge" not in profile(view, model).traits:
        return going
    charging = view.range(model.cell, inches + CHARGE, GAIT, blocked, stops)
    return charging._replace(ends=going.ends | charging.ends & view.contact_with(enemies))


def left_behind(view: View, model: Fighter, route: Sequence[Cell]) -> list[Fighter]:
    """The enemies that would have a free attack."""
    activation = view.world.activation if model.id == view.world.acting else Activation(model.side)
    if activation.disengaged or activation.side != model.side or slips_away(view, model):
        return []
    cells = bits_of(route)
    enemies = (enemy for enemy in engaged_with(view, model) if not enemy.state(State.FLEEING))
    return [enemy for enemy in enemies if cells & ~view.beside(enemy.cell)]


def slips_away(view: View, model: Fighter) -> bool:
    return "Slippery" in profile(view, model).traits and not is_laden(view, model)


def fall_dice(inches: int) -> int:
    return max(0, (inches - 1) // GAIT.drop)


def safe_ends(going: Range) -> Cells:
    return going.ends & going.flood.within(going.inches)


def step_toward(view: View, model: Fighter, goal: Cells, ends: Cells) -> Cell | None:
    """The one of `ends` that is nearest to the goal on foot, unless it is as near already."""
    best = view.way_to(goal).nearest(ends | 1 << model.cell) if goal else 0
    return None if best >> model.cell & 1 else view.terrain.nearest(model.cell, best)


def home_of(view: View, side: str) -> str:
    """The side whose start and exit markers it uses."""
    return (view.setup.rival(side) or side) if view.world.swapped else side


def exits_of(view: View, side: str) -> Cells:
    return view.setup.exits[home_of(view, side)]


def ways_out(view: View, model: Fighter) -> Cells:
    """Where a Fleeing model leaves: by an exit, or where its kind came on."""
    setup = view.setup
    if model.side not in setup.sides:
        exits = (marker.at for marker in setup.mission.board.markers if marker.kind in ("entry", "exit"))
        return view.grid.cells(exits)
    home = home_of(view, model.side)
    starts = {cell for member, cell in setup.starts.items() if setup.recruits[member].side == home}
    return exits_of(view, model.side) | bits_of(starts)
