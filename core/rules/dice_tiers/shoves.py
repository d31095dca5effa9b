"""Being moved by something else, and falling."""

from collections.abc import Sequence

from core.board.bits import Cell
from core.board.squares import Offset
from core.play.decisions import Steps
from core.rules.dice_tiers import harm
from core.rules.dice_tiers.routes import fall_dice
from core.rules.dice_tiers.state import Fight, Fighter, State, View


def push_path(view: View, model: Fighter, direction: Offset, inches: int) -> list[Cell]:
    blocked = view.occupied() | view.terrain.obstacles
    return view.terrain.push(model.cell, direction, inches, view.world.open_doors, blocked)


def path_away(view: View, model: Fighter, source: Cell, inches: int) -> list[Cell]:
    return push_path(view, model, view.terrain.bearing(source, model.cell), inches)


def last_drop(view: View, path: Sequence[Cell]) -> int:
    """In inches."""
    return view.terrain.height(path[-2]) - view.terrain.height(path[-1]) if len(path) > 1 else 0


def shove(match: Fight, model: Fighter, path: Sequence[Cell], by: Fighter, how: str = "is pushed") -> Steps[None]:
    """It gives nobody a free attack."""
    if len(path) > 1:
        model.lose(State.AIMING)
        match.walk(model, path, how)
        yield from fall(match, model, last_drop(match, path), by)


def fall(match: Fight, model: Fighter, inches: int, by: Fighter | None = None) -> Steps[None]:
    if dice := fall_dice(inches):
        yield from harm.suffer(match, model, dice, 6, f"a fall of {inches} inches", by)
