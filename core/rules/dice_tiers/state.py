"""Everything that changes in a game."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple, TypeAlias

from core.board.bits import Cell
from core.play.scenario import Ordered
from core.play.tabletop.match import Match
from core.play.tabletop.position import Position
from core.play.tabletop.state import Model, World
from core.rules.dice_tiers.options import TierOptions

STATS = ("Combat", "Defense", "Wits", "Health", "Move", "Shooting", "Armour")
"""What an injury or a promotion can change."""


class State(StrEnum):
    """In the order that they are shown."""

    FLEEING = "fleeing"
    DYING = "dying"
    """Its amount is the round that it does not outlive."""
    CONTROLLED = "controlled"
    """By the side that is its source."""
    STUNNED = "stunned"
    BLEEDING = "bleeding"
    JAMMED = "jammed"
    TRAPPED = "trapped"
    OFF_BALANCE = "off-balance"
    RATTLED = "rattled"
    DETUNED = "detuned"
    PROVOKED = "provoked"
    AIMING = "aiming"
    """At the model that is its source."""
    SHIELDED = "shielded"
    PINGED = "pinged"
    FAVOURED = "favoured"
    FOCUSED = "focused"
    TALKATIVE = "talkative"
    NERVOUS = "nervous"


@dataclass(slots=True, kw_only=True)
class Fighter(Model):
    health: int = 1
    full_health: int = 1
    boss: bool = False
    powers: tuple[str, ...] = ()
    shifts: dict[str, int] = field(default_factory=dict)
    """By stat, what injuries and promotions come to."""
    acted: bool = False
    """It has had this round's own activation."""
    blessed: bool = False
    """It has received a Blessing in this round."""
    clock: int = 0
    """How many of its activations have ended. Its states are timed by this."""
    merits: int = 0
    """Earned in this game."""
    fled: bool = False
    maimed: bool = False
    """A Critical table put it Out of Action."""
    lost: tuple[str, ...] = ()
    """The items that it has used up or broken, and the powers that it has lost for good."""


@dataclass(slots=True)
class Activation:
    """What the acting model has left, and what it has done."""

    side: str = ""
    """The one that runs it, which is its own unless a Critical has handed it over."""
    moves: int = 1
    actions: int = 1
    spent: int = 0
    """The inches of its coming move that have gone on doors."""
    spare: int = 0
    """The inches that its last move left, for doors or for pressing on past an enemy."""
    moved: bool = False
    disengaged: bool = False
    has_cast: bool = False


@dataclass(slots=True)
class Haul:
    """What a squad has come by in this game."""

    items: tuple[str, ...] = ()
    subs: int = 0
    evidence: int = 0
    leaks: int = 0
    """Evidence that it has lost."""
    leads: int = 0
    leads_spent: int = 0


class Dropped(NamedTuple):
    weapon: str
    cell: Cell


class Download(NamedTuple):
    side: str
    terminal: str
    round: int


@dataclass(slots=True, kw_only=True)
class Floor(World[Fighter]):
    models: Ordered[Fighter] = field(default_factory=dict)
    edges_chosen: bool = False
    swapped: bool = False
    """Each squad has the other's start and exit markers."""
    bag: list[str] = field(default_factory=list)
    drawn: str = ""
    """A squad's token, until its player has chosen who acts."""
    queue: list[str] = field(default_factory=list)
    behaviour: int = 0
    """The models of a group that are still to act, and what the group rolled."""
    activation: Activation = field(default_factory=Activation)
    blessings: Ordered[list[int]] = field(default_factory=dict)
    hauls: Ordered[Haul] = field(default_factory=dict)
    weapons: list[Dropped] = field(default_factory=list)
    searched: tuple[str, ...] = ()
    downloads: tuple[Download, ...] = ()


View: TypeAlias = Position[Floor, Fighter, TierOptions]
Fight: TypeAlias = Match[Floor, Fighter, TierOptions]
