"""Dice Tiers, as the rest of Breachplan sees it."""

from collections.abc import Iterable, Mapping, Sequence
from typing import ClassVar

from core.board.board import Board
from core.content.cards import Card, ItemCard, ModelCard
from core.content.catalogue import Catalogue
from core.mission import kinds
from core.mission.features import Feature
from core.mission.kinds import MarkerKind, ObjectiveKind
from core.mission.model import Mission, Team
from core.mission.problems import Problem
from core.mission.rules import StoreKind, TeamRule
from core.play.tabletop import objectives
from core.play.tabletop.ruleset import TabletopRuleset
from core.play.tabletop.scenario import Parts
from core.play.tabletop.words import vocabulary
from core.rules.dice_tiers import teams
from core.rules.dice_tiers.bot.scripted import scripted_answer
from core.rules.dice_tiers.calculator import TierCalculator
from core.rules.dice_tiers.campaigning.steps import TierSteps
from core.rules.dice_tiers.cards import CARD_KINDS
from core.rules.dice_tiers.checks import too_many_downloads, unarmed_squads
from core.rules.dice_tiers.designer import TierDesigner
from core.rules.dice_tiers.interactions import DOWNLOAD, LOOT
from core.rules.dice_tiers.odds_tests import ODDS_TESTS
from core.rules.dice_tiers.options import TierOptions
from core.rules.dice_tiers.paper import TierPaperwork
from core.rules.dice_tiers.rulebook import TierRulebook
from core.rules.dice_tiers.telling.fight_events import FightEvents
from core.rules.dice_tiers.telling.presenter import TierPresenter
from core.rules.dice_tiers.telling.round_events import RoundEvents


class DiceTiers(TabletopRuleset):
    id, title = "dice-tiers", "Dice Tiers"
    published_as = "Sacred Wire 28"
    pitch = "Corporate squads roll ever larger dice against each other, among feral staff, after Sacred Wire 28."
    card_kinds: ClassVar[Mapping[str, type[Card]]] = CARD_KINDS
    features = frozenset(
        {
            Feature.CO_OP,
            Feature.OPPOSITION,
            Feature.NEUTRALS,
            Feature.DICE,
            Feature.DIAGONALS,
            Feature.OBSTACLES,
            Feature.HEIGHTS,
        }
    )
    marker_kinds: ClassVar[Mapping[str, MarkerKind]] = {
        **objectives.MARKER_KINDS,
        "entry": kinds.MARKER_KINDS["entry"],
        LOOT: MarkerKind("Loot", "Search it from this square or one beside it. Hostiles patrol toward it.", "loot"),
    }
    objective_kinds: ClassVar[Mapping[str, ObjectiveKind]] = {
        **objectives.OBJECTIVE_KINDS,
        DOWNLOAD: ObjectiveKind("Download", "Download from {target} {times}. A round allows one download.", "terminal"),
    }
    vocabulary = vocabulary("point of damage/points of damage", opposition=True)
    options = TierOptions
    parts = Parts(TierRulebook(), scripted_answer, TierPresenter, (FightEvents, RoundEvents), TierDesigner)
    odds_tests = ODDS_TESTS
    calculator, paperwork, campaign_steps = TierCalculator, TierPaperwork, TierSteps
    opposition_title, currency, starting_budget = "Hostiles", "subs", 60
    standard_team = teams.STARTER_SQUAD
    shopping_list = ("carbine", "sword", "medium-armour", "light-armour", "medkit", "frag-grenade", "scanner")

    def loadout_faults(
        self,
        model: ModelCard,
        equipment: Sequence[ItemCard],
        *,
        opposition: bool = False,
        condition: Mapping[str, int] | None = None,
    ) -> list[str]:
        changed = teams.changed_choices(model, equipment, condition or {}, self.cards)
        return changed + teams.loadout_faults(model, equipment)

    def team_rules(self, models: Sequence[ModelCard], team: Team | None = None) -> list[TeamRule]:
        return teams.team_rules(models, team)

    def extra_problems(self, mission: Mission, cards: Catalogue, board: Board) -> Iterable[Problem]:
        yield from super().extra_problems(mission, cards, board)
        yield from too_many_downloads(mission)
        yield from unarmed_squads(mission, cards)

    def card_faults(self, cards: Catalogue) -> Iterable[str]:
        return teams.card_faults(cards)

    def store_kinds(self) -> Mapping[str, StoreKind]:
        return {"leads": StoreKind("Leads", "Each can be spent in an activation for a re-roll Blessing.", 99)}
