"""Human Interface, as the rest of Breachplan sees it."""

from collections.abc import Iterable, Sequence

from core.board.board import Board
from core.content.cards import ItemCard, ModelCard
from core.content.catalogue import Catalogue
from core.files.errors import RefusedError
from core.mission.model import Member, Mission
from core.mission.problems import Problem
from core.play.ruleset import Ruleset
from core.rules.human_interface import checks, teams
from core.rules.human_interface.cards import CARD_KINDS, Equipment, IdCard
from core.rules.human_interface.scenario import HumanInterfaceScenario


class HumanInterface(Ruleset):
    id = "human-interface"
    title = "Human Interface"
    card_kinds = CARD_KINDS
    opposition_title = "Security Protocol"
    currency = "credits"
    starting_budget = 500
    standard_team = tuple(Member(card=card) for card in ("len-ka", "bombshell", "u-bolt", "morgan"))

    def loadout_faults(self, model: ModelCard, equipment: Sequence[ItemCard]) -> list[str]:
        assert isinstance(model, IdCard)
        return teams.loadout_faults(model, [item for item in equipment if isinstance(item, Equipment)])

    def team_faults(self, models: Sequence[ModelCard]) -> list[str]:
        return teams.team_faults([model for model in models if isinstance(model, IdCard)])

    def extra_problems(self, mission: Mission, cards: Catalogue) -> Iterable[Problem]:
        return checks.extra_problems(mission, cards)

    def scenario(self, mission: Mission, cards: Catalogue, board: Board) -> HumanInterfaceScenario:
        if mission.mode == "skirmish":
            raise RefusedError(f"“{mission.title}” is a skirmish, and this version of Breachplan plays only co-op.")
        return HumanInterfaceScenario(mission, cards, board)
