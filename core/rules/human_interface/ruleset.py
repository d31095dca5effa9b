"""Human Interface, as the rest of Breachplan sees it."""

from collections.abc import Iterable, Mapping, Sequence

from core.board.board import Board
from core.content.cards import Card, ItemCard, ModelCard
from core.content.catalogue import Catalogue
from core.mission.features import Feature
from core.mission.model import Member, Mission, Team
from core.mission.problems import Problem
from core.mission.rules import TeamRule
from core.mission.squads import staffed
from core.play.difficulty import Difficulty
from core.play.ruleset import Ruleset
from core.rules.human_interface import checks, difficulty, teams
from core.rules.human_interface.calculating.calculator import HumanInterfaceCalculator
from core.rules.human_interface.campaigning.steps import HumanInterfaceSteps
from core.rules.human_interface.cards import CARD_KINDS, Equipment, IdCard
from core.rules.human_interface.checks.card_checks import ability_faults, card_faults
from core.rules.human_interface.observing.observer import HumanInterfaceObserver
from core.rules.human_interface.odds_tests import ODDS_TESTS
from core.rules.human_interface.options import HouseRules
from core.rules.human_interface.paper.pieces import HumanInterfacePaperwork
from core.rules.human_interface.plotting.plotter import HumanInterfacePlotter
from core.rules.human_interface.scenario import HumanInterfaceScenario
from core.rules.human_interface.survey.answers import HumanInterfaceSurvey
from core.rules.human_interface.words import VOCABULARY
from core.script.rule import Rule


class HumanInterface(Ruleset):
    id = "human-interface"
    title = "Human Interface"
    pitch = "A cyberpunk break-in on tiles, driven by cards: a team against the building’s guards, or against a rival."
    features = frozenset(Feature) - {Feature.DICE, Feature.DIAGONALS, Feature.OBSTACLES, Feature.HEIGHTS}
    card_kinds = CARD_KINDS
    vocabulary = VOCABULARY
    options = HouseRules
    odds_tests = ODDS_TESTS
    calculator = HumanInterfaceCalculator
    campaign_steps = HumanInterfaceSteps
    paperwork = HumanInterfacePaperwork
    observer = HumanInterfaceObserver
    plotter = HumanInterfacePlotter
    shopping_list = (
        *("len-ka", "bombshell", "u-bolt", "morgan", "karo"),
        *("deadeye", "ww-c-helmet", "stressmayer-sg4", "kagoma-torso-v3-5", "sidestep", "quicksilver-spine"),
    )
    opposition_title = "Security Protocol"
    member_word, terminal_title = "character", "Security Terminal"
    currency = "credits"
    starting_budget = 500
    standard_team = tuple(Member(card=card) for card in ("len-ka", "bombshell", "u-bolt", "morgan"))

    def card_faults(self, cards: Catalogue) -> Iterable[str]:
        return card_faults(cards)

    def ability_faults(self, card: Card, ability: Rule) -> Iterable[str]:
        return ability_faults(self.cards, card, ability)

    def loadout_faults(
        self,
        model: ModelCard,
        equipment: Sequence[ItemCard],
        *,
        opposition: bool = False,
        condition: Mapping[str, int] | None = None,
    ) -> list[str]:
        assert isinstance(model, IdCard)
        carried = (condition or {}).get("cybershock", 0)
        return teams.loadout_faults(model, _equipment(equipment), opposition=opposition, carried_cybershock=carried)

    def stock_faults(self, equipment: Sequence[ItemCard]) -> list[str]:
        return list(teams.availability_faults(_equipment(equipment)))

    def team_rules(self, models: Sequence[ModelCard], team: Team | None = None) -> list[TeamRule]:
        return teams.team_rules([model for model in models if isinstance(model, IdCard)])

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


def _equipment(items: Sequence[ItemCard]) -> list[Equipment]:
    return [item for item in items if isinstance(item, Equipment)]
