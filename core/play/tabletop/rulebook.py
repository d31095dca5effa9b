"""What one game says about play. It keeps nothing: the state is all in the `World`."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from dataclasses import fields
from typing import Any, ClassVar, Generic, NamedTuple

from core.board.bits import Cell, Cells
from core.board.gaits import Gait
from core.mission.model import Objective
from core.mission.scene import Zone
from core.play.decisions import Steps
from core.play.tabletop.match import Match
from core.play.tabletop.position import Position, Range
from core.play.tabletop.setup import Opt, Setup
from core.play.tabletop.state import M, Model, W

ACTIVATE, IGNORE = "activate", "ignore"
"""The verbs that the kit knows: to choose which model is to act, and to let a reaction pass."""


class Pace(NamedTuple):
    """One way for a model to move."""

    label: str
    verb: str
    """That of the offer which makes the move. Its targets are squares."""
    inches: int


class Rulebook(ABC, Generic[W, M, Opt]):
    state_type: type[W]
    model_type: type[M]
    gait: ClassVar[Gait] = Gait()
    """That of an ordinary model."""
    contact: ClassVar[int] = 1
    """The greatest difference in height at which two squares are adjacent."""
    usual_rounds: ClassVar[int | None] = None
    """For a mission with no turn limit."""
    openings: ClassVar[tuple[str, ...]]
    """The kinds of decision that are asked before their rule has changed anything, so that it can be begun again."""
    reactions: ClassVar[tuple[str, ...]] = ()
    """The kinds that standing orders may answer. One that can be let pass offers `IGNORE`, and says if `attacked`."""

    def furnish(self, setup: Setup[Opt], world: W) -> None:
        """Gives a new state whatever of the game's own follows from the mission, before anyone is deployed."""

    def new_model(self, setup: Setup[Opt], plain: Model) -> M:
        """As it begins a game. A member's `condition` is among the setup's `recruits`."""
        return self.model_type(**{each.name: getattr(plain, each.name) for each in fields(Model)})

    def starts_in_reserve(self, position: Position[W, M, Opt], model: M) -> bool:
        return False

    @abstractmethod
    def next_action(self, match: Match[W, M, Opt]) -> Steps[None]:
        """The rule for whatever comes next, once the models are deployed. See `rounds` for a round's start and end."""

    @abstractmethod
    def wound(self, match: Match[W, M, Opt], model: M, count: int, cause: str) -> Steps[None]:
        """For a mission's trigger, on a standing model."""

    @abstractmethod
    def heal(self, match: Match[W, M, Opt], model: M, count: int) -> None: ...

    @abstractmethod
    def paces(self, position: Position[W, M, Opt], model: M) -> Sequence[Pace]:
        """Shortest first: with what it has left if it is acting, or else in a whole activation."""

    def moves_in_a_round(self, position: Position[W, M, Opt], model: M) -> Sequence[int]:
        """The inches of each, if it does nothing else."""
        return [pace.inches for pace in self.paces(position, model)[-1:]]

    def range(self, position: Position[W, M, Opt], model: M, inches: int) -> Range:
        """By default it passes through friends, and not through anyone else who is standing."""
        others = (other for other in position.models.values() if other.standing and other.side != model.side)
        return position.range(model.cell, inches, self.gait, position.cells_of(others))

    def blockers(self, position: Position[W, M, Opt]) -> Cells:
        """The cells whose models block sight."""
        return 0

    def cover(self, position: Position[W, M, Opt], origin: Cell, target: Cell) -> str:
        """What protects a target from there, in the game's words."""
        return "Cover" if position.terrain.has_cover(origin, target) else "No cover"

    def zones(self, position: Position[W, M, Opt]) -> Iterable[Zone]:
        return ()

    def fighters(self, position: Position[W, M, Opt], side: str) -> Sequence[M]:
        """Those that keep a side in the game."""
        return [m for m in position.models.values() if m.side == side and (m.standing or m.place == "reserve")]

    def scores(self, position: Position[W, M, Opt], model: M) -> bool:
        """Whether a standing model counts where objectives and triggers ask who is in a room or has survived."""
        return True

    def tally(self, position: Position[W, M, Opt], side: str, objective: Objective) -> int:
        """For a kind of objective that the game adds. It is met when this reaches its `count`."""
        return 0

    def order_effects(self, match: Match[W, M, Opt]) -> Steps[None]:
        """It may reorder `match.script.waiting`: the triggers for a round's start or end, before any has fired."""
        yield from ()

    def close(self, match: Match[W, M, Opt]) -> Steps[None]:
        """The scoring that the game itself does at the end."""
        yield from ()

    def rank(self, position: Position[W, M, Opt], side: str) -> tuple[int, ...]:
        """Between sides that are both still in it at the end, the higher wins."""
        return (position.world.progress[side].score,)

    def faults(self, position: Position[W, M, Opt]) -> Iterable[str]:
        """Each invariant of the game's own that is broken."""
        return ()


AnyRulebook = Rulebook[Any, Any, Any]
