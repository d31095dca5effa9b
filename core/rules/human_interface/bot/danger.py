"""Where the enemy could attack a model before it next acts."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from core.board.bits import Cell, Cells, Doors, bits_of
from core.rules.human_interface.position import Position
from core.rules.human_interface.real_world import doors, movement
from core.rules.human_interface.setup import Setup
from core.rules.human_interface.state import NEUTRAL, OPFOR, Model
from core.rules.human_interface.view import SideView

_LONGEST_MOVE = 8
"""An enemy that could attack nothing within this range of a model is left out."""
PRICES = (0.0, 1.0, 3.0, 5.0)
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

    def __init__(
        self, view: SideView, model: Model, foes: Sequence[Model], heading: Cell, opened: Doors, screen: Sequence[Model]
    ) -> None:
        """`opened` are the doors that the model will leave open, and `screen` the friends who would draw fire."""
        grid, setup, open_doors = view.grid, view.setup, view.world.open_doors | opened
        area, near = grid.area_of[heading], setup.recall(_square_round, model.cell, _LONGEST_MOVE)
        self.zones: dict[str, Cells] = {}
        """By enemy, where it could attack."""
        once = twice = thrice = 0
        sight, recall, master_key = grid.sight, setup.recall, view.rules.master_key
        decoys = bits_of([friend.cell for friend in screen])
        for enemy in foes:
            if enemy.stunned or enemy.side == NEUTRAL:
                continue
            passable = grid.all_doors if enemy.side == OPFOR and master_key else doors.passable(view, enemy)
            steps, reach = view.recall(_steps_and_reach, enemy)
            end, opens, close, in_range = recall(_advance, enemy.cell, steps, reach, area, passable)
            if not in_range & near:
                continue
            zone = close | in_range & (sight(enemy.cell, open_doors) | sight(end, open_doors | opens))
            for friend in screen if zone & decoys else ():
                if zone >> friend.cell & 1:
                    zone &= recall(_square_round, end, grid.range(end, friend.cell))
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


def _steps_and_reach(position: Position, enemy: Model) -> tuple[int, int]:
    reach = max((weapon.reach for weapon in position.profile(enemy).weapons.values()), default=1)
    return movement.allowance(position, enemy, 0), reach


def _square_round(setup: Setup, cell: Cell, radius: int) -> Cells:
    """The floor within that range."""
    stride, floor = setup.grid.stride, setup.grid.floor
    row, column = divmod(cell, stride)
    left, right = max(0, column - radius), min(stride - 1, column + radius)
    band = ((1 << right - left + 1) - 1) << left
    rows = range(max(0, row - radius), min(row + radius, floor.bit_length() // stride) + 1)
    return sum(band << each * stride for each in rows) & floor


def _advance(setup: Setup, cell: Cell, steps: int, reach: int, area: str, passable: Doors) -> Advance:
    grid = setup.grid
    path = [cell, *grid.field(grid.area_cells[area], passable, 0, setup.lifts).route_from(cell, steps)]
    opens = grid.doors(door for step in pairwise(path) if (door := grid.door_between.get(step)))
    close = grid.field(1 << cell, passable, 0, setup.lifts).within(steps + 1)
    return Advance(path[-1], opens, close, close | _square_round(setup, path[-1], reach))
