"""How things stand."""

from dataclasses import dataclass

from core.content.cards import Fact
from core.mission.scene import Piece


@dataclass(frozen=True)
class Goal:
    sentence: str
    met: bool
    progress: str = ""


@dataclass(frozen=True)
class Dashboard:
    """One model's state."""

    piece: Piece
    condition: str
    """Such as "Crippled" or "Activated"; empty if there is nothing to say."""
    stats: tuple[Fact, ...]
    cards: tuple[str, ...]
    """Its own card, then what it holds."""
    gauges: str = ""
    """Its other dials and tokens, in a line."""


@dataclass(frozen=True)
class Status:
    turn: int
    steps: tuple[str, ...]
    """The parts of a turn."""
    step: int
    """Which of them is being played."""
    goals: tuple[Goal, ...]
    dashboards: tuple[Dashboard, ...]
    """For every model that the side may look at, its own first."""
    notes: tuple[Fact, ...] = ()
    """Whatever else is in force, such as the score or an event."""
