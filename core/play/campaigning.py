"""What a ruleset says happens between games."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, NamedTuple, TypeAlias

from pydantic import Field, JsonValue

from core.content.cards import Fact
from core.content.catalogue import Catalogue
from core.mission.model import Member, Team
from core.mission.options import Options
from core.mission.rules import StoreKind
from core.play.camp import Aftermath, Camp
from core.play.debrief import Debrief, Fate, TeamDebrief
from core.play.decisions import Steps
from core.play.game import AnyGame

Condition: TypeAlias = Mapping[str, int]
"""What a member takes from one game to the next, under names of the ruleset's own. Empty if they are as new."""


def shown_as(title: str, group: str) -> Any:
    """Annotates a field of a game's campaign settings with its label and its box on the House rules page."""
    return Field(title=title, json_schema_extra={"group": group})


class Pay(NamedTuple):
    reason: str
    amount: int


@dataclass(frozen=True)
class Gauge:
    """Something to be read off a member when a game ends, from 0 to `most`."""

    id: str
    label: str
    start: int
    """What it read when the game began."""
    most: int
    words: tuple[str, ...] = ()
    """One for each reading, if they are not shown as numbers."""
    aside: bool = False
    """It seldom moves, so the result form folds it away."""


@dataclass(frozen=True)
class Treatment:
    id: str
    label: str
    """Such as "Heal 1 wound"."""
    price: int


@dataclass(frozen=True)
class Fitness:
    """A condition in words."""

    ailments: tuple[str, ...] = ()
    """A word or three for each."""
    bar: str = ""
    """Why they cannot play at present, as a sentence."""
    lost: bool = False
    """They will never play again, and nothing is returned when they leave."""


class CampaignSteps(ABC):
    """A game's steps under one group's settings. They depend on nothing else, so a history can be gone through anew."""

    options: ClassVar[type[Options]]
    """Each field is `shown_as` something."""
    caveat: ClassVar[str]
    """How far these steps are official."""
    clinic: ClassVar[str]
    """Where treatments are had."""
    interlude_title: ClassVar[str] = ""
    """What the game calls its `interlude`, if it has one."""

    def __init__(self, settings: Mapping[str, JsonValue], cards: Catalogue) -> None:
        self.settings, self.cards = settings, cards

    @property
    @abstractmethod
    def resale(self) -> int:
        """The percentage that is returned for what the team has had since before its last game."""

    @property
    @abstractmethod
    def rest_price(self) -> int:
        """What it costs the whole team to let a game's time go by."""

    @abstractmethod
    def debrief(self, game: AnyGame) -> Debrief:
        """For a game that is over."""

    @abstractmethod
    def gauges(self, member: Member) -> Sequence[Gauge]: ...

    def tallies(self, team: Team) -> Sequence[Gauge]:
        """What is to be read off the whole team when a game ends."""
        return ()

    def interlude(self, camp: Camp, aftermath: Aftermath) -> Steps[None]:
        """The rolls and choices that a team makes once after each game, when it has been paid and `after_playing`.

        What they change stands as it fell out, even if the result is corrected later.
        """
        yield from ()

    def standing(self, stores: Mapping[str, int]) -> Sequence[Fact]:
        """A team's stores in words."""
        return ()

    def store_kinds(self) -> Mapping[str, StoreKind]:
        """Those that matter only between games. Players may correct these by hand, and the ruleset's own."""
        return {}

    def why_not_hire(self, stores: Mapping[str, int]) -> str:
        """A sentence, if a team with these stores may take nobody on outside its interlude."""
        return ""

    @abstractmethod
    def tell_fate(self, fate: Fate) -> str:
        """In a few words."""

    @abstractmethod
    def pay(self, debrief: TeamDebrief) -> Sequence[Pay]: ...

    @abstractmethod
    def loot(self, debrief: TeamDebrief) -> Sequence[str]:
        """What the team keeps."""

    @abstractmethod
    def after_playing(self, condition: Condition, member: Member, fate: Fate) -> Condition:
        """`member` is as they went into the game. Their `condition` differs if anything has befallen them since."""

    @abstractmethod
    def after_resting(self, condition: Condition) -> Condition:
        """For one who sat a game out."""

    @abstractmethod
    def in_force(self, condition: Condition) -> Condition:
        """The part of it that these settings take notice of."""

    @abstractmethod
    def treatments(self, condition: Condition) -> Sequence[Treatment]: ...

    @abstractmethod
    def after_treatment(self, condition: Condition, treatment: str) -> Condition:
        """One that is no longer needed changes nothing."""

    def full_course(self, condition: Condition) -> Iterator[Treatment]:
        """Treatments that leave no need of more. Each does the most good that one can, so none is paid for in vain."""
        while options := [(self.after_treatment(condition, each.id), each) for each in self.treatments(condition)]:
            after, treatment = min(options, key=lambda option: sum(option[0].values()))
            if sum(after.values()) >= sum(condition.values()):
                return
            yield treatment
            condition = after

    @abstractmethod
    def fitness(self, member: Member) -> Fitness: ...

    @abstractmethod
    def figures(self, member: Member) -> Sequence[Fact]:
        """The numbers that they would begin a game with, equipment included, under the same labels for any loadout."""
