"""Everything that changes in a game."""

from dataclasses import dataclass, field
from functools import lru_cache
from typing import Literal, NamedTuple, TypeAlias

from core.board.bits import Cell, Cells, bits_of
from core.play.scenario import Ordered
from core.play.tabletop.match import Match
from core.play.tabletop.position import Position
from core.play.tabletop.state import FOREVER, Model, World
from core.rules.infinity_hacking.options import HackingOptions

IMMOBILIZED, ISOLATED, DISABLED, POSSESSED, TARGETED = "Immobilized-1", "Isolated", "Disabled", "Possessed", "Targeted"
MASKED = "Impersonation-2"
ENDED_BY_RESET = IMMOBILIZED, TARGETED
ENDED_BY_ENGINEER = IMMOBILIZED, ISOLATED, DISABLED

TRAINING, RECOVERING, INTEL = "training", "recovering", "intel"
"""From a campaign: two parts of a member's condition, and one of a team's stores."""
MOST_TRAINING = MOST_INTEL = 2

_cells_of = lru_cache(maxsize=16)(bits_of)

Stage: TypeAlias = Literal["first-skill", "aro", "second-skill", "roll"]


class Skill(NamedTuple):
    """Something that has been declared."""

    model: str
    verb: str
    using: str = ""
    targets: tuple[str, ...] = ()
    """An attack has one for each of its dice."""

    @property
    def target(self) -> str:
        return self.targets[0] if self.targets else ""


class Running(NamedTuple):
    """A program that a Hacker keeps up."""

    program: str
    until: int
    target: str = ""
    """The trooper that it aids, if only one; or the square at the centre of White Noise."""


@dataclass(slots=True, kw_only=True)
class Trooper(Model):
    owner: str = ""
    """Its `side` differs while it is Possessed."""
    lost: int = 0
    """Wounds or Structure."""
    training: int = 0
    own_order: bool = False
    """It has an Irregular Order to spend."""
    searched: bool = False
    """It has tried to Discover in this Player Turn."""
    partner: str = ""
    """A Pilot's TAG, or a TAG's Pilot once that has been expelled."""
    empty: bool = False
    """It is a TAG whose Pilot is outside."""
    is_equipment: bool = False
    """Deployed equipment is on the board, but is never `standing`."""

    @property
    def can_act(self) -> bool:
        return self.standing and not self.empty

    @property
    def is_possessed(self) -> bool:
        return self.side != self.owner

    @property
    def is_intact(self) -> bool:
        """It is on the board, and can be attacked or repaired."""
        return self.standing or (self.is_equipment and self.place == "board")

    def has(self, *names: str) -> bool:
        """Whether it is in any of these states."""
        return any(state.name in names for state in self.states) if self.states else False


@dataclass(slots=True, kw_only=True)
class Firefight(World[Trooper]):
    models: Ordered[Trooper] = field(default_factory=dict)
    first: str = ""
    """The side that has the first Player Turn of each round."""
    active: str = ""
    """Nobody, between two Player Turns."""
    clock: int = 0
    """How many Player Turns have begun."""
    pool: int = 0
    support: Ordered[Running] = field(default_factory=dict)
    noise: Ordered[Running] = field(default_factory=dict)
    """Both by Hacker."""

    stage: Stage = "first-skill"
    """This and the rest describe the Order that is being played."""
    path: tuple[Cell, ...] = ()
    declared: tuple[Skill, ...] = ()
    reactions: tuple[Skill, ...] = ()
    passed: tuple[str, ...] = ()
    """Those who have let a chance of an ARO go by."""

    def after(self, turns: int) -> int:
        """The last Player Turn of something that begins now. With 0 turns it has none."""
        return self.clock + turns - 1 if turns else FOREVER

    def whereabouts(self, trooper: Trooper) -> tuple[Cell, ...]:
        """Everything in an Order happens at once, so the active trooper is on every square of its path."""
        return self.path if self.path and trooper.id == self.acting else (trooper.cell,)

    def trail(self, trooper: Trooper) -> Cells:
        """Its `whereabouts`, as a set."""
        return _cells_of(self.path) if self.path and trooper.id == self.acting else 1 << trooper.cell


View: TypeAlias = Position[Firefight, Trooper, HackingOptions]
Play: TypeAlias = Match[Firefight, Trooper, HackingOptions]
