"""All that changes in a game."""

from dataclasses import dataclass, field
from typing import Literal, TypeAlias

from core.board.bits import Cell
from core.play.scenario import Ordered
from core.play.tabletop import match, position, setup
from core.play.tabletop.state import Model, World
from core.rules.fallout_factions.options import HouseRules

EXHAUSTED = 2
"""So much Fatigue."""


@dataclass(slots=True, kw_only=True)
class Fighter(Model):
    """Its `states` are the chems that it is under, each named for its effect."""

    fatigue: int = 0
    harm: int = 0
    injuries: int = 0
    fate: Literal["", "fled", "incapacitated"] = ""
    fired: tuple[str, ...] = ()
    """The Slow weapons that it has used this round."""

    @property
    def exhausted(self) -> bool:
        return self.fatigue >= EXHAUSTED


@dataclass(slots=True, kw_only=True)
class Crew:
    chems: dict[str, int] = field(default_factory=dict)
    ploys: int = 0
    played: tuple[str, ...] = ()
    """The Ploys that it has used."""
    scouting: int = 0
    """Its Scouting Points in this game's Location."""
    caps: int = 0
    parts: int = 0
    """These two are what it has found."""
    rummages: int = 0
    failed_a_test: bool = False
    retreated: bool = False


@dataclass(slots=True, kw_only=True)
class Turn:
    """What the active model has done."""

    done: tuple[str, ...] = ()
    """The verbs of its actions."""
    weapon: str = ""
    """That of its last attack."""
    charged: tuple[str, ...] = ()
    """The enemies that it has engaged."""
    inches: int = 0
    """What is left of its move, until it does something else."""
    paused: bool = False
    """It has broken off that move to work a door, and may go on."""
    followers: tuple[str, ...] = ()
    """The friends that may yet move with it."""
    teamwork: bool = False

    def begin(self, action: str) -> None:
        """Whatever was left of a move is over."""
        self.done += (action,)
        self.inches, self.paused, self.followers = 0, False, ()


@dataclass(slots=True, kw_only=True)
class Wasteland(World[Fighter]):
    models: Ordered[Fighter] = field(default_factory=dict)
    crews: Ordered[Crew] = field(default_factory=dict)
    location: int = 0
    scouting: bool = False
    """Models are scouting ahead, before the first round."""
    initiative: str = ""
    up: str = ""
    """The side whose turn it is."""
    passed: tuple[str, ...] = ()
    """This round, in order."""
    resting: str = ""
    """The model that may not take the turn that Teamwork has given."""
    active: Turn = field(default_factory=Turn)
    searches: tuple[str, ...] = ()
    """The Search tokens that are left."""
    radiation: tuple[Cell, ...] = ()
    marks: dict[str, int] = field(default_factory=dict)
    """Progress, by terminal."""


Setup: TypeAlias = setup.Setup[HouseRules]
Position: TypeAlias = position.Position[Wasteland, Fighter, HouseRules]
Match: TypeAlias = match.Match[Wasteland, Fighter, HouseRules]
