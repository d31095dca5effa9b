"""Fallout: Factions, as the rest of Breachplan sees it."""

from collections.abc import Iterable, Mapping, Sequence
from typing import ClassVar

from core.board.board import Board
from core.content.cards import ItemCard, ModelCard
from core.content.catalogue import Catalogue
from core.mission.features import Feature
from core.mission.kinds import MarkerKind, ObjectiveKind
from core.mission.model import Member, Mission, Team
from core.mission.problems import Problem
from core.mission.rules import StoreKind, TeamRule
from core.play.tabletop.objectives import MARKER_KINDS, OBJECTIVE_KINDS
from core.play.tabletop.ruleset import TabletopRuleset
from core.play.tabletop.scenario import Parts
from core.play.tabletop.words import vocabulary
from core.rules.fallout_factions import checks, stores, teams
from core.rules.fallout_factions.bot.scripted import scripted_answer
from core.rules.fallout_factions.calculator import FactionsCalculator
from core.rules.fallout_factions.campaigning.steps import StoryPhase
from core.rules.fallout_factions.cards import CARD_KINDS, ProfileCard
from core.rules.fallout_factions.designer import FactionsDesigner
from core.rules.fallout_factions.odds_tests import ODDS_TESTS
from core.rules.fallout_factions.options import HouseRules
from core.rules.fallout_factions.paper import FactionsPaperwork
from core.rules.fallout_factions.rulebook import FactionsRulebook
from core.rules.fallout_factions.showing.events import CrewEvents, FightEvents
from core.rules.fallout_factions.showing.presenter import FactionsPresenter


class FalloutFactions(TabletopRuleset):
    id = "fallout-factions"
    title = "Fallout: Factions"
    pitch = "Two wasteland crews trade pools of d10s, chems and Ploys, and grow from game to game."
    features = frozenset({Feature.DICE, Feature.DIAGONALS, Feature.OBSTACLES, Feature.HEIGHTS})
    card_kinds = CARD_KINDS
    marker_kinds: ClassVar[Mapping[str, MarkerKind]] = {
        **MARKER_KINDS,
        "search": MarkerKind("Search token", "A model on or beside it may Rummage, once.", "search"),
        "radiation": MarkerKind("Radiation token", "Lowers Endurance by 1 within 3 inches.", "radiation"),
    }
    objective_kinds: ClassVar[Mapping[str, ObjectiveKind]] = {
        **OBJECTIVE_KINDS,
        "rummage": ObjectiveKind("Rummage", "Rummage {times}."),
    }
    vocabulary = vocabulary("Injury/Injuries")
    options = HouseRules
    parts = Parts(FactionsRulebook(), scripted_answer, FactionsPresenter, (FightEvents, CrewEvents), FactionsDesigner)
    odds_tests = ODDS_TESTS
    calculator = FactionsCalculator
    paperwork = FactionsPaperwork
    campaign_steps = StoryPhase
    zones_title = "Radiation and Control Areas"
    currency = "Caps"
    starting_budget = teams.REPUTATION_LIMIT
    standard_team = tuple(Member(card=card) for card in ("boss", "veteran", *["scavver", "psycho", "scum"] * 3))
    shopping_list = (
        *("boss", "paladin", "veteran", "veteran", "field-scribe", "field-scribe"),
        *("scavver", "psycho", "scum", "aspirant", "initiate") * 5,
        *("machete", "running-shoes"),
    )

    def blank_mission(self, title: str) -> Mission:
        """The published costs suit the English reading."""
        return super().blank_mission(title).but(options={"english-rules": True})

    def scores_itself(self, mission: Mission) -> bool:
        return HouseRules.of(mission.options).body_count

    def card_faults(self, cards: Catalogue) -> Iterable[str]:
        return teams.card_faults(cards)

    def store_kinds(self) -> Mapping[str, StoreKind]:
        return stores.store_kinds(self.cards)

    def loadout_faults(
        self,
        model: ModelCard,
        equipment: Sequence[ItemCard],
        *,
        opposition: bool = False,
        condition: Mapping[str, int] | None = None,
    ) -> list[str]:
        assert isinstance(model, ProfileCard)
        return list(teams.loadout_faults(model, equipment))

    def team_rules(self, models: Sequence[ModelCard], team: Team | None = None) -> list[TeamRule]:
        return list(teams.team_rules([each for each in models if isinstance(each, ProfileCard)], team, self.cards))

    def extra_problems(self, mission: Mission, cards: Catalogue, board: Board) -> Iterable[Problem]:
        return (*super().extra_problems(mission, cards, board), *checks.problems(mission))
