"""How each side is doing, and what the referee needs of a game in order to keep that up to date."""

from dataclasses import dataclass, field
from typing import Any, Protocol

from core.mission.model import Objective
from core.play.refereeing.terms import Terms
from core.play.scenario import Result
from core.play.scripts import ScriptRunner


@dataclass(slots=True)
class Progress:
    score: int = 0
    eliminated: int = 0
    victims: tuple[str, ...] = ()
    """For models that it has downed, the id by which an objective would name each."""
    secured: tuple[str, ...] = ()
    hacked: tuple[str, ...] = ()
    visited: tuple[str, ...] = ()
    met: tuple[str, ...] = ()
    rewarded: tuple[str, ...] = ()
    """An objective to control a terminal can be met, lost and met again, but is rewarded once."""
    failed: tuple[str, ...] = ()
    uncovered: tuple[str, ...] = ()
    turns_kept: dict[str, int] = field(default_factory=dict)
    """By objective to hold or to survive."""

    def is_open(self, objective: Objective) -> bool:
        """Whether it is neither settled nor waiting for others."""
        settled = objective.id in self.met or objective.id in self.failed
        return not settled and (not objective.after or all(earlier in self.met for earlier in objective.after))

    def knows(self, terms: Terms, side: str, objective: Objective) -> bool:
        return not objective.hidden or (terms.skirmish and objective.team == side) or objective.id in self.uncovered


class Scoreboard(Protocol):
    turn: int
    progress: dict[str, Progress]
    results: dict[str, Result]


class Contest(Protocol):
    """A game, as its rules hold it."""

    script: ScriptRunner
    ending: bool
    """Whether its last scores are being counted."""

    @property
    def setup(self) -> Terms: ...

    @property
    def world(self) -> Scoreboard: ...

    def record(self, kind: str, /, **facts: Any) -> None: ...

    def confide(self, side: str, kind: str, /, **facts: Any) -> None:
        """Records something that only one side may know."""
