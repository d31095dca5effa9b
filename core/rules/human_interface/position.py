"""Questions about the board as it stands. Rules, bots and previews all ask them here, so they cannot disagree."""

from collections.abc import Iterator
from typing import Any

from core.board.bits import Cell, Cells, Doors, first
from core.play.events import Event
from core.rules.human_interface.profile import Profile
from core.rules.human_interface.setup import Setup, TerminalSite
from core.rules.human_interface.state import Model, State, World


class Position:
    """Knows only what every side knows, and changes nothing."""

    __slots__ = ("grid", "setup", "world")

    def __init__(self, setup: Setup, world: World) -> None:
        self.setup = setup
        self.grid = setup.grid
        self.world = world

    def profile(self, model: Model) -> Profile:
        return self.setup.profile(model.card, model.equipment)

    def team(self, side: str) -> list[Model]:
        """A side's models that are standing on the board."""
        return [model for model in self.world.models.values() if model.side == side and model.standing]

    def enemies(self, side: str) -> list[Model]:
        return [model for model in self.world.models.values() if model.side != side and model.standing]

    def enemy_cells(self, side: str) -> Cells:
        cells = 0
        for model in self.world.models.values():
            if model.side != side and model.standing:
                cells |= 1 << model.cell
        return cells

    def taken_cells(self, but: Model | None = None) -> Cells:
        """Where a model cannot stop. An unconscious model's square counts as empty (HI-MOVE-7)."""
        cells = 0
        for model in self.world.models.values():
            if model.standing and model is not but:
                cells |= 1 << model.cell
        return cells

    def nearest_free(self, cell: Cell, model: Model | None = None) -> Cell | None:
        """The closest square that can be stopped on: in the same room if that has one, else through its doors."""
        free = self.grid.floor & ~self.taken_cells(but=model)
        for passable in (0, self.grid.all_doors):
            if cells := self.grid.field(1 << cell, passable).nearest(free):
                return first(cells)
        return None

    def beside(self, cell: Cell) -> Cells:
        """The adjacent squares: those one step away as the doors now stand (R-2)."""
        return self.grid.stepper(self.world.open_doors).spread(1 << cell)

    def on_or_beside(self, one: Cell, other: Cell) -> bool:
        return one == other or bool(self.beside(one) >> other & 1)

    def sight(self, cell: Cell) -> Cells:
        return self.grid.sight(cell, self.world.open_doors)

    def sees(self, side: str, origin: Cell, target: Cell) -> bool:
        """Whether a model of that side would have line of sight. Only its enemies get in the way (HI-LOS-4, R-6)."""
        return bool(self.sight(origin) >> target & 1) and not self.grid.between(origin, target) & self.enemy_cells(side)

    def enemies_in_sight(self, model: Model, origin: Cell | None = None) -> list[Model]:
        origin = model.cell if origin is None else origin
        hostile = self.enemy_cells(model.side)
        lit = self.sight(origin) & hostile
        if not lit:
            return []
        between = self.grid.between
        return [e for e in self.enemies(model.side) if lit >> e.cell & 1 and not between(origin, e.cell) & hostile]

    def terminals_of(self, side: str) -> Iterator[TerminalSite]:
        return (self.setup.terminals[terminal] for terminal, owner in self.world.control.items() if owner == side)

    def keys(self, side: str) -> Doors:
        """The doors whose locks that side works."""
        doors = 0
        for terminal in self.terminals_of(side):
            doors |= terminal.locks
        return doors

    def tac(self, side: str, origin: Cell, target: Cell) -> int:
        """What the target of that side's shot adds to its reaction (HI-TAC-2, HI-TAC-3, R-35)."""
        if any(terminal.zone >> target & 1 for terminal in self.terminals_of(side)):
            return 0
        line = self.grid.between(origin, target) | 1 << origin | 1 << target
        return next(tac for tac, cells in self.setup.tac_cells if cells & line)


class Match(Position):
    """The whole game, secrets included, for the rules to change."""

    __slots__ = ("_events", "secrets")

    def __init__(self, setup: Setup, state: State, events: list[Event]) -> None:
        super().__init__(setup, state.world)
        self.secrets = state.secrets
        self._events = events

    def record(self, kind: str, /, **facts: Any) -> None:
        self._events.append(Event(kind, facts))

    def confide(self, side: str, kind: str, /, **facts: Any) -> None:
        """Records something that only one side may know."""
        self._events.append(Event(kind, facts, seen_by=side))

    def at(self, model: Model) -> str:
        return self.grid.name_of[model.cell]
