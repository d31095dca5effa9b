"""Questions about the game as it stands. Rules, bots and previews all ask them here, so they cannot disagree."""

from collections.abc import Iterable
from typing import Any, Generic, NamedTuple, TypeAlias

from core.board.bits import Cell, Cells, bits_of
from core.board.flood import Flood
from core.board.gaits import Gait
from core.play.refereeing.terms import NEUTRAL
from core.play.tabletop.setup import Opt, Setup
from core.play.tabletop.state import M, W


class Range(NamedTuple):
    """Where one move could go."""

    flood: Flood
    inches: int
    ends: Cells

    def route_to(self, cell: Cell) -> list[Cell]:
        return self.flood.route_to(cell, self.inches)

    def ends_in_a_fall(self, cell: Cell) -> bool:
        return not self.flood.within(self.inches) >> cell & 1


class Position(Generic[W, M, Opt]):
    """It changes nothing. As a side's view, it has that `side`."""

    __slots__ = ("cards", "grid", "models", "options", "setup", "side", "terrain", "world")

    def __init__(self, setup: Setup[Opt], world: W, side: str = "") -> None:
        self.setup, self.world, self.side = setup, world, side
        self.cards, self.options, self.grid, self.terrain = setup.cards, setup.options, setup.grid, setup.terrain
        self.models: dict[str, M] = world.models

    def at(self, model: M) -> str:
        return self.grid.name_of[model.cell]

    def on_board(self) -> list[M]:
        """Standing or not."""
        return [model for model in self.models.values() if model.place == "board"]

    def standing(self, side: str) -> list[M]:
        return [model for model in self.models.values() if model.standing and model.side == side]

    def enemies(self, side: str) -> list[M]:
        """Those that are standing. A neutral model is nobody's enemy."""
        return [m for m in self.models.values() if m.standing and m.side != side and m.side != NEUTRAL]

    def cells_of(self, models: Iterable[M]) -> Cells:
        return bits_of([model.cell for model in models])

    def occupied(self) -> Cells:
        return bits_of([model.cell for model in self.models.values() if model.place == "board"])

    def model_at(self, cell: Cell) -> M | None:
        return next((m for m in self.models.values() if m.cell == cell and m.place == "board"), None)

    def among(self, models: Iterable[M], cells: Cells) -> list[M]:
        return [model for model in models if cells >> model.cell & 1]

    def beside(self, cell: Cell) -> Cells:
        """The cells in contact with it: one legal step away, and not too far above or below."""
        cells, terrain = self.grid.beside(cell, self.world.open_doors), self.terrain
        if terrain.heights:
            return cells & terrain.level_with(terrain.height(cell), self.setup.rulebook.contact)
        return cells

    def contact_with(self, models: Iterable[M]) -> Cells:
        """The cells that are `beside` any of them."""
        cells = 0
        for model in models:
            cells |= self.beside(model.cell)
        return cells

    def at_hand(self, cell: Cell) -> Cells:
        """Those on or beside it."""
        return self.beside(cell) | 1 << cell

    def sight(self, cell: Cell) -> Cells:
        """The other cells that can be seen, ignoring models."""
        return self.grid.sight(cell, self.world.open_doors)

    def doors_at(self, cell: Cell) -> list[str]:
        """Those that can be worked from it."""
        return [door for door, cells in self.setup.doorways.items() if cells >> cell & 1]

    def is_open(self, door: str) -> bool:
        return bool(self.world.open_doors & self.grid.door_bit[door])

    def is_locked(self, door: str) -> bool:
        return bool(self.world.locked_doors & self.grid.door_bit[door])

    def would_unlock(self, terminal: str) -> bool:
        """Whether any door that it works is locked."""
        return bool(self.setup.locks[terminal] & self.world.locked_doors)

    def worth_taking(self, terminal: str, side: str) -> bool:
        """One that the side holds is so only if its doors have been locked again."""
        return self.world.control.get(terminal) != side or self.would_unlock(terminal)

    def terminals_at(self, cell: Cell) -> list[str]:
        """Those on or beside it."""
        near = self.at_hand(cell)
        return [terminal for terminal, at in self.setup.terminal_cells.items() if near >> at & 1]

    def carried_by(self, model: M) -> list[str]:
        return [marker for marker, carrier in self.world.carriers.items() if carrier == model.id]

    def marker_cell(self, marker: str) -> Cell:
        """Where it lies, or where its carrier is."""
        if carrier := self.world.carriers.get(marker):
            return self.models[carrier].cell
        return self.world.dropped.get(marker, self.setup.marker_cells[marker])

    def nearest_free(self, cell: Cell) -> Cell | None:
        """On foot if there is a way, so that nobody is put through a wall who need not be."""
        free = self.grid.floor & ~self.occupied()
        return self.terrain.nearest(cell, self.grid.field(1 << cell, self.world.open_doors).nearest(free) or free)

    def range(self, origin: Cell, inches: int, gait: Gait, blocked: Cells = 0, stops: Cells = 0) -> Range:
        """It passes no cell that is `blocked`, goes no further than one of the `stops`, and ends on no model."""
        world, near = self.world, self.terrain.within(origin, inches)
        doors = world.open_doors, self.grid.all_doors & ~world.locked_doors
        flood = self.setup.flood(gait, *doors, 1 << origin, blocked & near, stops & near)
        return Range(flood, inches, (flood.within(inches) | flood.falls(inches)) & ~self.occupied())

    def way_to(self, goal: Cells, *, through_locks: bool = False) -> Flood:
        """How far each cell is from the goal, for a bot: it minds no models, and no door that could be opened."""
        world, every = self.world, self.grid.all_doors
        passable = every if through_locks else world.open_doors | every & ~world.locked_doors
        return self.setup.way_to(self.setup.rulebook.gait, passable, goal)


AnyPosition: TypeAlias = Position[Any, Any, Any]
