"""The seam between the engine and a game."""

from abc import abstractmethod
from typing import Any

from core.board.board import Board
from core.content.catalogue import Catalogue
from core.files.errors import RefusedError
from core.mission.checks import check
from core.mission.model import Mission
from core.mission.rules import MissionRules
from core.mission.squads import staffed
from core.play.scenario import Scenario


class Ruleset(MissionRules):
    """Everything that Breachplan knows about one game."""

    @abstractmethod
    def scenario(self, mission: Mission, cards: Catalogue, board: Board) -> Scenario[Any, Any]:
        """Compiles a mission that has members and no errors. Most callers want `prepare`."""

    def prepare(self, mission: Mission, cards: Catalogue | None = None) -> Scenario[Any, Any]:
        """Makes a mission ready to play, by default with the shipped cards, or raises RefusedError."""
        cards = cards or self.cards
        board = Board(mission.board)
        if errors := [problem for problem in check(mission, self, cards, board) if problem.is_error]:
            reasons = "".join(f"\n• {problem.message}" for problem in errors)
            raise RefusedError(f"“{mission.title}” cannot be played until this is put right:{reasons}")
        return self.scenario(staffed(mission, self, cards), cards, board)
