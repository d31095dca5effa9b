"""Human Interface, as the rest of Breachplan sees it."""

from collections.abc import Iterable, Sequence

from core.board.board import Board
from core.content.cards import ItemCard, ModelCard
from core.content.catalogue import Catalogue
from core.mission.model import Member, Mission
from core.mission.problems import Problem
from core.mission.squads import staffed
from core.play.difficulty import Difficulty
from core.play.ruleset import Ruleset
from core.rules.human_interface import checks, difficulty, teams
from core.rules.human_interface.cards import CARD_KINDS, Equipment, IdCard
from core.rules.human_interface.odds_tests import ODDS_TESTS
from core.rules.human_interface.options import HouseRules
from core.rules.human_interface.scenario import HumanInterfaceScenario
from core.rules.human_interface.survey.answers import HumanInterfaceSurvey
from core.rules.human_interface.words import VOCABULARY


class HumanInterface(Ruleset):
    id = "human-interface"
    title = "Human Interface"
    card_kinds = CARD_KINDS
    vocabulary = VOCABULARY
    options = HouseRules
    odds_tests = ODDS_TESTS
    opposition_title = "Security Protocol"
    currency = "credits"
    starting_budget = 500
    standard_team = tuple(Member(card=card) for card in ("len-ka", "bombshell", "u-bolt", "morgan"))

    def loadout_faults(self, model: ModelCard, equipment: Sequence[ItemCard], *, opposition: bool = False) -> list[str]:
        assert isinstance(model, IdCard)
        return teams.loadout_faults(
            model, [item for item in equipment if isinstance(item, Equipment)], opposition=opposition
        )

    def team_faults(self, models: Sequence[ModelCard]) -> list[str]:
        return teams.team_faults([model for model in models if isinstance(model, IdCard)])

    def extra_problems(self, mission: Mission, cards: Catalogue, board: Board) -> Iterable[Problem]:
        return checks.extra_problems(mission, cards, board)

    def scenario(self, mission: Mission, cards: Catalogue, board: Board) -> HumanInterfaceScenario:
        return HumanInterfaceScenario(mission, cards, board)

    def survey(self, mission: Mission, cards: Catalogue, board: Board) -> HumanInterfaceSurvey:
        return HumanInterfaceSurvey.of(staffed(mission, self, cards), cards, board)

    def difficulties(self, mission: Mission, cards: Catalogue) -> Iterable[Difficulty]:
        return difficulty.difficulties(mission, cards)

    def bars_to_play(self, mission: Mission, cards: Catalogue) -> Iterable[str]:
        return checks.skirmish_faults(mission, cards) if mission.mode == "skirmish" else ()
