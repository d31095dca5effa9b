"""Where the enemy could attack a model before it next acts."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from core.board.bits import Cell, Cells, Doors
from core.rules.human_interface.bot.memo import figures, recall
from core.rules.human_interface.real_world import doors, movement
from core.rules.human_interface.state import OPFOR, Model
from core.rules.human_interface.view import SideView

_PRICES = (0.0, 1.0, 3.0, 5.0)
"""In steps, of standing where so many enemies could attack. A reaction answers only the first of them."""


class Advance(NamedTuple):
    """The Move that an enemy is likely to make before it attacks."""

    end: Cell
    opens: Doors
    close: Cells
    """Where it could attack whatever the walls."""
    in_range: Cells


class Danger:
    """Enemies make for the room that a model is heading for, and attack whoever is nearest."""

    def __init__(self, view: SideView, model: Model, heading: Cell, opened: Doors, screen: Sequence[Model]) -> None:
        """`opened` are the doors that the model will leave open, and `screen` the friends who would draw fire."""
        grid, setup, open_doors = view.grid, view.setup, view.world.open_doors | opened
        area, near = grid.area_of[heading], recall(setup, (model.cell, 8), square_round, view, model.cell, 8)
        self.zones: dict[str, Cells] = {}
        """By enemy, where it could attack."""
        once = twice = thrice = 0
        for enemy in view.enemies(model.side):
            if enemy.stunned:
                continue
            sums = figures(view, enemy)
            locks = 0 if enemy.side == OPFOR and view.rules.master_key else doors.passable(view, enemy)
            key = sums and (sums, enemy.side, enemy.cell, area, locks)
            end, opens, close, in_range = recall(setup, key, _advance, view, enemy, area, locks)
            if not in_range & near:
                continue
            zone = close | in_range & (grid.sight(enemy.cell, open_doors) | grid.sight(end, open_doors | opens))
            for friend in screen:
                if zone >> friend.cell & 1:
                    radius = grid.range(end, friend.cell)
                    zone &= recall(setup, (end, radius), square_round, view, end, radius)
            self.zones[enemy.id] = zone
            thrice |= twice & zone
            twice |= once & zone
            once |= zone
        self.levels = (~once, once & ~twice, twice & ~thrice, thrice)
        """The squares that no enemy threatens, and then those that one, two or more do."""

    def safest(self, cells: Cells) -> tuple[int, Cells]:
        """The least level among some squares, and those of them that have it."""
        for level, squares in enumerate(self.levels):
            if found := cells & squares:
                return level, found
        return 0, 0


def price(level: int) -> float:
    return _PRICES[level]


def square_round(view: SideView, cell: Cell, radius: int) -> Cells:
    """The floor within that range."""
    stride = view.grid.stride
    row, column = divmod(cell, stride)
    left, right = max(0, column - radius), min(stride - 1, column + radius)
    band = ((1 << right - left + 1) - 1) << left
    rows = range(max(0, row - radius), min(row + radius, view.grid.floor.bit_length() // stride) + 1)
    return sum(band << each * stride for each in rows) & view.grid.floor


def _advance(view: SideView, enemy: Model, area: str, passable: Doors) -> Advance:
    """With no `passable` doors given, it has a key to all."""
    grid, steps = view.grid, movement.allowance(view, enemy, 0)
    passable = passable or (grid.all_doors if enemy.side == OPFOR and view.rules.master_key else 0)
    path = [enemy.cell, *view.field(grid.area_cells[area], passable).route_from(enemy.cell, steps)]
    opens = grid.doors(door for step in pairwise(path) if (door := grid.door_between.get(step)))
    reach = max((weapon.reach for weapon in view.profile(enemy).weapons.values()), default=1)
    close = view.field(1 << enemy.cell, passable).within(steps + 1)
    return Advance(path[-1], opens, close, close | square_round(view, path[-1], reach))
