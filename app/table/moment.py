"""What the table is showing."""

from dataclasses import dataclass
from enum import Enum, auto
from typing import Any

from app.table.asking.question import Question
from core.mission.scene import Scene
from core.play.decisions import Chance, Decision
from core.play.game import AnyGame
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

    @classmethod
    def of(cls, game: AnyGame, phase: Phase, reader: str | None) -> "Moment":
        """`reader` is the side whose secrets may be shown, if any may."""
        scenario, asked = game.scenario, game.pending if phase is Phase.ASKING else None
        side = reader or (game.pending and game.pending.side) or scenario.sides[0]
        side = side if side in scenario.sides else scenario.sides[0]
        view, veiled = game.view(side), reader is None
        presenter = scenario.presenter(view)
        scene, status = presenter.scene(), presenter.status(veiled=veiled)
        question = Question(asked, presenter, scenario.mission, scene) if isinstance(asked, Decision) else None
        chance = asked if isinstance(asked, Chance) else None
        return cls(phase, scenario, side, veiled, view, presenter, scene, status, question, chance)
