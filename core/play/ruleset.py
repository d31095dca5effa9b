"""The seam between the engine and a game."""

from abc import abstractmethod
from collections.abc import Collection, Iterable, Mapping
from typing import ClassVar

from core.board.board import Board
from core.board.squares import Square
from core.content.catalogue import Catalogue
from core.files.errors import RefusedError
from core.mission.checks import check
from core.mission.model import Mission
from core.mission.rules import MissionRules
from core.mission.squads import staffed
from core.play.calculator.questions import Calculator
from core.play.campaigning import CampaignSteps
from core.play.difficulty import STANDARD, Difficulty
from core.play.observation import Observer
from core.play.odds import OddsTest
from core.play.paperwork import Paperwork
from core.play.plotting.plotter import Plotter
from core.play.scenario import AnyScenario
from core.play.survey import Survey


class Ruleset(MissionRules):
    """Everything that Breachplan knows about one game."""

    odds_tests: ClassVar[Mapping[str, OddsTest]]
    calculator: ClassVar[type[Calculator]]
    campaign_steps: ClassVar[type[CampaignSteps]]
    paperwork: ClassVar[type[Paperwork]]
    observer: ClassVar[type[Observer]]
    plotter: ClassVar[type[Plotter] | None] = None
    """A game without one has no generated missions."""
    zones_title: ClassVar[str] = ""
    """What the game calls the zones of a `Scene` and a `Survey`, such as "Hacking areas", if it has any."""
    square_mm: ClassVar[float] = 30
    """The side of a square on a real board."""
    step_words: ClassVar[tuple[str, str]] = "step", "steps"
    """What movement is counted in: one, and several."""
    shopping_list: ClassVar[tuple[str, ...]] = ()
    """The models and items that a sensible group spends spare money on, best first. A model may be named again."""

    @abstractmethod
    def scenario(self, mission: Mission, cards: Catalogue, board: Board) -> AnyScenario:
        """Compiles a mission that has members and no errors. Most callers want `prepare`."""

    @abstractmethod
    def survey(self, mission: Mission, cards: Catalogue, board: Board) -> Survey:
        """Takes any mission, however unfinished or faulty, and leaves out whatever in it makes no sense."""

    @abstractmethod
    def bars_to_play(self, mission: Mission, cards: Catalogue) -> Iterable[str]:
        """What stops a game although it is no error in the mission, such as a squad that breaks the rules."""

    def steps_from(self, board: Board, origin: Square, open_doors: Collection[str]) -> Mapping[Square, int]:
        """What it costs an ordinary model to walk to each square that it can, nearest first, on an empty board."""
        return board.steps_from(origin, open_doors)

    def difficulties(self, mission: Mission, cards: Catalogue) -> Iterable[Difficulty]:
        """The levels at which this mission can be played, easiest first."""
        return (STANDARD,)

    def prepare(self, mission: Mission, cards: Catalogue | None = None) -> AnyScenario:
        """Makes a mission ready to play, by default with the cards in force, or raises RefusedError."""
        cards = cards or self.cards
        board = Board(mission.board)
        reasons = [problem.message for problem in check(mission, self, cards, board) if problem.is_error]
        mission = staffed(mission, self, cards)
        if reasons := reasons or list(self.bars_to_play(mission, cards)):
            listing = "".join(f"\n• {reason}" for reason in reasons)
            raise RefusedError(f"“{mission.title}” cannot be played until this is put right:{listing}")
        return self.scenario(mission, cards, board)
