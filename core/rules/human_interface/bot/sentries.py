"""How the scripted bot holds a room. No enemy can walk through a model, so it puts one in each doorway."""

from collections.abc import Sequence

from core.board.bits import Cell, Cells, bits_of, members
from core.rules.human_interface.setup import Setup
from core.rules.human_interface.state import Model
from core.rules.human_interface.view import SideView

_STEPS_TO_ARRIVE = 6
"""How much further off a reinforcement is than its entry point."""


def post(view: SideView, model: Model, crew: Sequence[Model], area: str) -> Cells:
    """Where it should stand, if a doorway needs it. With too few for all, they take those nearest to the enemy."""
    doorways = view.setup.recall(_thresholds, area)
    inside = view.grid.area_cells[area] & ~doorways
    steps: dict[Cell, int] = {}
    enemies, entries = bits_of(enemy.cell for enemy in view.enemies(view.side)), bits_of(view.setup.entries)
    for threats, delay in ((enemies, 0), (entries, _STEPS_TO_ARRIVE)):
        approach = view.field(threats, view.grid.all_doors, inside)
        for cell in members(doorways):
            if (distance := approach.distance(1 << cell)) is not None:
                steps[cell] = min(distance + delay, steps.get(cell, distance + delay))
    posts = bits_of(sorted(steps, key=steps.__getitem__)[: len(crew)])
    return posts & 1 << model.cell or posts & ~bits_of(friend.cell for friend in crew)


def _thresholds(setup: Setup, area: str) -> Cells:
    """The squares of a room that can be stepped onto from outside it."""
    grid, room = setup.grid, setup.grid.area_cells[area]
    return grid.stepper(grid.all_doors, setup.lifts).spread(grid.floor & ~room) & room
