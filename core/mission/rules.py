"""What a ruleset says about missions and teams. `core.play.ruleset` adds how they are played."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from copy import copy
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import ClassVar, Self

import resources
from core.board.board import Board
from core.board.layout import Layout
from core.content.cards import Card, ItemCard, ModelCard
from core.content.catalogue import Catalogue
from core.content.custom import CustomPack
from core.content.pack import PACK_FORMAT, read_pack
from core.mission.features import Feature
from core.mission.kinds import MARKER_KINDS, OBJECTIVE_KINDS, MarkerKind, ObjectiveKind
from core.mission.model import Member, Mission, Team
from core.mission.options import Options
from core.mission.problems import Problem
from core.script.rule import Rule
from core.script.vocabulary import Vocabulary


@dataclass(frozen=True)
class TeamRule:
    """A team-building rule, as it stands for one team."""

    text: str
    """What it asks, in a few words."""
    tally: str
    """What the team has."""
    fault: str = ""
    """A sentence, if the team breaks it."""
    lacking: bool = False
    """The fault is that someone has yet to be hired."""


@dataclass(frozen=True)
class StoreKind:
    """Something that a mission can give a whole team, from `least` to `most` of it."""

    label: str
    meaning: str
    most: int
    least: int = 0
    """What a team has if its stores do not say."""


class MissionRules(ABC):
    id: ClassVar[str]
    title: ClassVar[str]
    published_as: ClassVar[str] = ""
    """What its makers call the game, if not by that `title`."""
    pitch: ClassVar[str]
    """A sentence on what kind of game it is, for someone who is choosing one."""
    pack_folder: ClassVar[Path] = resources.PACKS
    card_kinds: ClassVar[Mapping[str, type[Card]]]
    vocabulary: ClassVar[Vocabulary]
    options: ClassVar[type[Options]]
    marker_kinds: ClassVar[Mapping[str, MarkerKind]] = MARKER_KINDS
    objective_kinds: ClassVar[Mapping[str, ObjectiveKind]] = OBJECTIVE_KINDS
    features: ClassVar[frozenset[Feature]]
    turn_word: ClassVar[str] = "turn"
    """The game's word for what a mission's `turn_limit` counts."""
    range_unit: ClassVar[str] = ""
    """What follows a distance, such as ″ for inches. By default it is a bare number of squares."""
    opposition_title: ClassVar[str] = "Opposition"
    """The game's word for a mission's list of enemies."""
    member_word: ClassVar[str] = "model"
    """The game's word for one of a team."""
    terminal_title: ClassVar[str] = "Terminal"
    """The game's word for a terminal that has a number."""
    currency: ClassVar[str] = "points"
    starting_budget: ClassVar[int]
    """What to suggest for a new campaign."""
    standard_team: ClassVar[tuple[Member, ...]]
    """Who plays a mission that names nobody."""

    custom_packs: tuple[CustomPack, ...] = ()
    """Those that lie over the shipped pack in `cards`, lowest first."""

    @cached_property
    def cards(self) -> Catalogue:
        """The cards in force: the shipped pack, unless this is a copy made by `with_cards`."""
        return read_pack(self.pack_folder / f"{self.id}{PACK_FORMAT.suffix}", self.card_kinds)

    def currency_for(self, amount: int) -> str:
        """The word that follows that amount."""
        return self.currency.removesuffix("s") if abs(amount) == 1 else self.currency

    @property
    def usual_turns(self) -> int | None:
        """The most that a mission with no turn limit lasts, if the game says."""
        return None

    @property
    def shipped(self) -> Self:
        """The game with only its shipped pack."""
        original: Self = vars(self).get("_shipped", self)
        return original

    def with_cards(self, cards: Catalogue, *added: CustomPack) -> Self:
        """A copy with other cards in force, which are its own with these packs `added`."""
        other = copy(self)
        vars(other).update(cards=cards, custom_packs=(*self.custom_packs, *added), _shipped=self.shipped)
        return other

    def card_faults(self, cards: Catalogue) -> Iterable[str]:
        """Each reason, as a place and a clause, why these cards and decks could not be played together."""
        return ()

    def ability_faults(self, card: Card, ability: Rule) -> Iterable[str]:
        """Each reason, as a clause, why an ability would not do what it says on a card like this one."""
        return self.vocabulary.faults(ability, card.moments)

    @abstractmethod
    def loadout_faults(
        self,
        model: ModelCard,
        equipment: Sequence[ItemCard],
        *,
        opposition: bool = False,
        condition: Mapping[str, int] | None = None,
    ) -> list[str]:
        """Each reason, as a sentence, why this model may not carry all of this, in a team or as `opposition`."""

    @abstractmethod
    def stock_faults(self, equipment: Sequence[ItemCard]) -> list[str]:
        """Each reason why one team may not have all of this."""

    @abstractmethod
    def team_rules(self, models: Sequence[ModelCard], team: Team | None = None) -> list[TeamRule]:
        """Every team-building rule, kept or not. In co-op they are only advice.

        `team` is given where there is one, for rules that go by its stores or by what its members carry or have become.
        """

    def team_faults(self, models: Sequence[ModelCard], team: Team | None = None) -> list[str]:
        return [rule.fault for rule in self.team_rules(models, team) if rule.fault]

    def scores_itself(self, mission: Mission) -> bool:
        """Whether the game's own rules decide who wins, so that the mission needs no objective."""
        return False

    def store_kinds(self) -> Mapping[str, StoreKind]:
        """By its name in a team's `stores`, each that makes a difference within one game."""
        return {}

    def blank_mission(self, title: str) -> Mission:
        """What a new mission starts as."""
        return Mission(ruleset=self.id, title=title, board=Layout(tiles=()))

    @abstractmethod
    def extra_problems(self, mission: Mission, cards: Catalogue, board: Board) -> Iterable[Problem]:
        """What this game finds wrong with a mission, beyond the checks that all games share.

        Its teams have their members, if need be the standard team's. `core.mission.journey_checks` turns a game's
        bounds on speed and locks into problems.
        """
