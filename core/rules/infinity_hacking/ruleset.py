"""The game, as the rest of Breachplan sees it."""

from collections.abc import Iterable, Mapping, Sequence

from core.board.board import Board
from core.content.cards import ItemCard, ModelCard
from core.content.catalogue import Catalogue
from core.mission.features import Feature
from core.mission.model import Member, Mission, Team
from core.mission.problems import Problem
from core.mission.rules import StoreKind, TeamRule
from core.play.tabletop.ruleset import TabletopRuleset
from core.play.tabletop.scenario import Parts
from core.play.tabletop.words import vocabulary
from core.rules.infinity_hacking import checks, teams
from core.rules.infinity_hacking.bot.answers import scripted_answer
from core.rules.infinity_hacking.calculator import HackingCalculator
from core.rules.infinity_hacking.campaigning import HackingSteps
from core.rules.infinity_hacking.cards import CARD_KINDS
from core.rules.infinity_hacking.designer import HackingDesigner
from core.rules.infinity_hacking.odds_tests import ODDS_TESTS
from core.rules.infinity_hacking.options import HackingOptions
from core.rules.infinity_hacking.paperwork import HackingPaperwork
from core.rules.infinity_hacking.rulebook import HackingRules
from core.rules.infinity_hacking.showing.events import HackingEvents
from core.rules.infinity_hacking.showing.presenter import HackingPresenter
from core.rules.infinity_hacking.state import INTEL, MOST_INTEL

_STARTERS = ("hacker", "rifleman", "engineer", "armoured-trooper", "assault-hacker", "drone", "walker")


class InfinityHacking(TabletopRuleset):
    id = "infinity-hacking"
    title, published_as = "Infinity: Hacking", "Infinity"
    pitch = "A firefight for two, on d20s: every Order draws reactions, and Hackers strike through walls."
    features = frozenset({Feature.DICE, Feature.DIAGONALS, Feature.OBSTACLES})
    card_kinds = CARD_KINDS
    vocabulary = vocabulary("Wound")
    options = HackingOptions
    parts = Parts(HackingRules(), scripted_answer, HackingPresenter, (HackingEvents,), HackingDesigner)
    odds_tests = ODDS_TESTS
    calculator = HackingCalculator
    campaign_steps = HackingSteps
    paperwork = HackingPaperwork
    zones_title = "Hacking areas"
    starting_budget = 250
    standard_team = tuple(Member(card=card) for card in _STARTERS)
    shopping_list = (*_STARTERS, "defensive-hacker", "paratrooper", "partisan", "deployable-repeater")

    def card_faults(self, cards: Catalogue) -> Iterable[str]:
        return checks.card_faults(cards)

    def loadout_faults(
        self,
        model: ModelCard,
        equipment: Sequence[ItemCard],
        *,
        opposition: bool = False,
        condition: Mapping[str, int] | None = None,
    ) -> list[str]:
        return list(teams.loadout_faults(model, equipment))

    def stock_faults(self, equipment: Sequence[ItemCard]) -> list[str]:
        return teams.stock_faults(equipment)

    def team_rules(self, models: Sequence[ModelCard], team: Team | None = None) -> list[TeamRule]:
        return teams.team_rules(models, team, self.cards)

    def store_kinds(self) -> Mapping[str, StoreKind]:
        return {INTEL: StoreKind("Intel", "Each is one more Order in the team’s first turn.", MOST_INTEL)}

    def extra_problems(self, mission: Mission, cards: Catalogue, board: Board) -> Iterable[Problem]:
        yield from super().extra_problems(mission, cards, board)
        yield from checks.lacking_specialists(mission, cards)
