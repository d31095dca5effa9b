"""Who is on the board, and which squares they take up."""

from collections.abc import Sequence

from core.board.bits import Cell, Cells
from core.rules.human_interface.state import NEUTRAL, Model, World


class Whereabouts:
    """The world remembers these answers, so whatever changes one must `look_again`."""

    __slots__ = ("_census", "world")

    def __init__(self, world: World) -> None:
        self.world, self._census = world, world.census

    def look_again(self) -> None:
        """After a model has come, gone, fallen, got up or changed sides."""
        self._census.forget()

    def team(self, side: str) -> Sequence[Model]:
        """A side's models that are standing on the board."""
        known = self._census.teams
        if side not in known:
            known[side] = [model for model in self.world.models.values() if model.side == side and model.standing]
        return known[side]

    def characters(self, side: str) -> Sequence[Model]:
        """The same, less anyone under escort."""
        known = self._census.characters
        if side not in known:
            models = self.world.models.values()
            known[side] = [m for m in models if m.side == side and m.standing and m.role == "character"]
        return known[side]

    def enemies(self, side: str) -> Sequence[Model]:
        known = self._census.enemies
        if side not in known:
            models = self.world.models.values()
            known[side] = [m for m in models if m.side != side and m.standing and m.side != NEUTRAL]
        return known[side]

    def rival_characters(self, side: str) -> Sequence[Model]:
        """Those of any other side, conscious or not."""
        known = self._census.rivals
        if side not in known:
            known[side] = [m for m in self.world.models.values() if m.role == "character" and m.side != side]
        return known[side]

    def waiting(self, side: str) -> list[Model]:
        """Those of a side that have still to activate."""
        return [model for model in self.team(side) if not (model.activated or model.stunned)]

    def blockers(self, side: str) -> Cells:
        """Where enemy and neutral models stand, which stops a side's sight and its steps (HI-LOS-4, HI-MOVE-6)."""
        known = self._census.blockers
        if side not in known:
            cells = 0
            for model in self.world.models.values():
                if model.side != side and model.standing:
                    cells |= 1 << model.cell
            known[side] = cells
        return known[side]

    def taken_cells(self, but: Model | None = None) -> Cells:
        """Where a model cannot stop. An unconscious model's square counts as empty (HI-MOVE-7)."""
        taken = self._census.taken or self._count_heads()
        if but and but.standing and self.world.models.get(but.id) is but:
            return taken ^ 1 << but.cell | self._census.shared
        return taken

    def _count_heads(self) -> Cells:
        taken = shared = 0
        for model in self.world.models.values():
            if model.standing:
                shared |= taken & (here := 1 << model.cell)
                taken |= here
        self._census.taken, self._census.shared = taken, shared
        return taken

    def _note_move(self, mover: Model, before: Cell) -> None:
        """Of a model that is standing. If it had its square to itself and still has, no other need be looked at."""
        census, here = self._census, 1 << mover.cell
        blockers = census.blockers
        if census.taken and not census.shared and not census.taken & here:
            change = 1 << before | here
            census.taken ^= change
            for side in blockers:
                if side != mover.side:
                    blockers[side] ^= change
        else:
            census.blockers, census.taken = {mover.side: blockers[mover.side]} if mover.side in blockers else {}, 0
