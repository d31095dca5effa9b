"""Who is on the board, and which squares they take up."""

from collections.abc import Sequence

from core.board.bits import Cell, Cells
from core.rules.human_interface.state import NEUTRAL, Model, World


class Whereabouts:
    """It remembers its answers, so it must be told to `look_again` if they change while it is in use."""

    __slots__ = ("_blockers", "_characters", "_enemies", "_rivals", "_shared", "_taken", "_teams", "world")

    def __init__(self, world: World) -> None:
        self.world = world
        self.look_again()

    def look_again(self) -> None:
        """After a model has come, gone, fallen, got up or changed sides."""
        self._teams: dict[str, Sequence[Model]] = {}
        self._characters: dict[str, Sequence[Model]] = {}
        self._enemies: dict[str, Sequence[Model]] = {}
        self._rivals: dict[str, Sequence[Model]] = {}
        self._blockers: dict[str, Cells] = {}
        self._taken: Cells = 0
        self._shared: Cells = 0
        """Where a model in mid-Move is passing through another's square."""

    def team(self, side: str) -> Sequence[Model]:
        """A side's models that are standing on the board."""
        if side not in self._teams:
            self._teams[side] = [model for model in self.world.models.values() if model.side == side and model.standing]
        return self._teams[side]

    def characters(self, side: str) -> Sequence[Model]:
        """The same, less anyone under escort."""
        if side not in self._characters:
            models = self.world.models.values()
            self._characters[side] = [m for m in models if m.side == side and m.standing and m.role == "character"]
        return self._characters[side]

    def enemies(self, side: str) -> Sequence[Model]:
        if side not in self._enemies:
            models = self.world.models.values()
            self._enemies[side] = [m for m in models if m.side != side and m.standing and m.side != NEUTRAL]
        return self._enemies[side]

    def rival_characters(self, side: str) -> Sequence[Model]:
        """Those of any other side, conscious or not."""
        if side not in self._rivals:
            self._rivals[side] = [m for m in self.world.models.values() if m.role == "character" and m.side != side]
        return self._rivals[side]

    def waiting(self, side: str) -> list[Model]:
        """Those of a side that have still to activate."""
        return [model for model in self.team(side) if not (model.activated or model.stunned)]

    def blockers(self, side: str) -> Cells:
        """Where enemy and neutral models stand, which stops a side's sight and its steps (HI-LOS-4, HI-MOVE-6)."""
        if side not in self._blockers:
            cells = 0
            for model in self.world.models.values():
                if model.side != side and model.standing:
                    cells |= 1 << model.cell
            self._blockers[side] = cells
        return self._blockers[side]

    def taken_cells(self, but: Model | None = None) -> Cells:
        """Where a model cannot stop. An unconscious model's square counts as empty (HI-MOVE-7)."""
        taken = self._taken or self._count_heads()
        if but and but.standing and self.world.models.get(but.id) is but:
            return taken ^ 1 << but.cell | self._shared
        return taken

    def _count_heads(self) -> Cells:
        taken = shared = 0
        for model in self.world.models.values():
            if model.standing:
                shared |= taken & (here := 1 << model.cell)
                taken |= here
        self._taken, self._shared = taken, shared
        return taken

    def _note_move(self, mover: Model, before: Cell) -> None:
        """Of a model that is standing. If it had its square to itself and still has, no other need be looked at."""
        if self._taken and not self._shared and not self._taken >> mover.cell & 1:
            change = 1 << before | 1 << mover.cell
            self._taken ^= change
            for side in self._blockers:
                if side != mover.side:
                    self._blockers[side] ^= change
        else:
            own = self._blockers.get(mover.side)
            self._blockers, self._taken = {} if own is None else {mover.side: own}, 0
