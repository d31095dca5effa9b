"""What the lab counts in a game, in terms that any ruleset can fill in."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Hashable
from enum import StrEnum
from typing import NamedTuple, TypeAlias

from core.play.game import AnyGame
from core.play.scenario import AnyScenario

Counts: TypeAlias = Counter[tuple[Hashable, ...]]
"""Each key is a `Topic` and then its own parts. Whole numbers add up the same in any order."""


class Topic(StrEnum):
    ACTIVATIONS = "activations"
    """Of any model."""
    MET = "met"
    """By objective's id and turn: when the first side first met it."""
    MODEL = "model"
    """By force, name and `Deed`."""
    WEAPON = "weapon"
    """By force, weapon's name, and whether it hit."""
    HACK = "hack"
    """By terminal's name, and `tried`, `taken` or `held`: attacks, those that took it, and games in which one did."""
    HEAT = "heat"
    """By `Heat` and square's name."""
    ALARM = "alarm"
    """By area's id."""
    ENTERED = "entered"
    """By area's id: games in which a team's model stood there."""
    FIRST_MOVER = "first mover"
    """By result, of whichever side acted first in a game between rivals."""


class Deed(StrEnum):
    FIELDED = "fielded"
    FELL = "fell"
    DEALT = "dealt"
    TOOK = "took"


class Heat(StrEnum):
    TRAFFIC = "traffic"
    FIGHTS = "fights"
    WOUNDS = "wounds"
    ALARMS = "alarms"


class Cause(NamedTuple):
    """Why the first side did not win."""

    words: str
    """They follow "Half of the losses", as in "run out of turns"."""
    detail: str = ""
    """Such as "at the vault door"."""
    at: str = ""
    """A square's name."""

    @property
    def in_full(self) -> str:
        return f"{self.words} {self.detail}".strip()


class Observer(ABC):
    def __init__(self, scenario: AnyScenario) -> None:
        self.scenario = scenario

    @abstractmethod
    def count(self, game: AnyGame, counts: Counts) -> None:
        """Adds a game that is over."""

    @abstractmethod
    def cause(self, game: AnyGame) -> Cause: ...
