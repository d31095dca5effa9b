"""What the table is showing."""

from dataclasses import dataclass
from enum import Enum, auto
from typing import Any

from app.table.asking.question import Question
from core.mission.scene import Scene
from core.play.decisions import Chance
from core.play.presentation.presenter import Presenter
from core.play.presentation.status import Status
from core.play.scenario import AnyScenario

NO_GAME = "No game is on the table."


class Phase(Enum):
    ASKING = auto()
    """A person is to decide, or to draw a card of their own."""
    PLAYING = auto()
    """Bots are thinking, or what has happened is being acted out."""
    HANDING_OVER = auto()
    PAUSED = auto()
    OVER = auto()


@dataclass(frozen=True)
class Moment:
    """While the table is `PLAYING` the game moves on, so `view` and `presenter` are good only as it is shown."""

    phase: Phase
    scenario: AnyScenario
    side: str
    """Whose view this is."""
    veiled: bool
    """A rival is looking too, so nothing that only `side` knows may be shown."""
    view: Any
    presenter: Presenter
    scene: Scene
    status: Status
    question: Question | None = None
    chance: Chance | None = None
    """While the table is `ASKING`, one of these two is what it asks."""
