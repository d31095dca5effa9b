"""How things stand."""

from dataclasses import dataclass

from core.board.squares import Edge, Square
from core.content.cards import Fact
from core.mission.scene import Piece


@dataclass(frozen=True)
class TurnStep:
    name: str
    short_name: str
    lesson: str
    """What happens in it, for someone who has not read the rules."""
    played: bool = True
    """False if this kind of game passes over it."""


@dataclass(frozen=True)
class Goal:
    sentence: str
    met: bool
    progress: str = ""
    share: float = 0
    """How far along it is, from 0 to 1, if that can be counted."""
    failed: bool = False


@dataclass(frozen=True)
class Lesson:
    """What a teaching mission is explaining, and what it points at."""

    title: str
    text: str
    number: int
    total: int
    area: tuple[Square, ...] = ()
    spots: tuple[Square, ...] = ()
    door: tuple[Edge, ...] = ()


@dataclass(frozen=True)
class Gauge:
    """A number that goes up and down in play."""

    label: str
    value: int
    most: int
    """What fills it. `value` may be more."""
    lesson: str
    placeholder: bool = False
    """Whether `most` is one."""
    alarming: bool = False
    harmful: bool = False
    """Whether more is worse."""


@dataclass(frozen=True)
class CardSide:
    """One side of a model's card. It stands in for the card's own stats, and for any note with its title."""

    title: str
    stats: tuple[Fact, ...]
    up: bool


@dataclass(frozen=True)
class Holding:
    """A card that a model has."""

    card: str
    heading: str
    """What it is held as, such as "Neurochip"."""
    remark: str = ""
    working: bool = True


@dataclass(frozen=True)
class Dashboard:
    """One model's state."""

    piece: Piece
    card: str
    condition: str
    """Such as "Crippled" or "Activated"; empty if there is nothing to say."""
    stats: tuple[Fact, ...]
    """As they now stand, with every modifier."""
    dials: tuple[Gauge, ...]
    """Its health first."""
    pools: tuple[Gauge, ...] = ()
    """What it has to spend, other than `actions`."""
    actions: Gauge | None = None
    sides: tuple[CardSide, ...] = ()
    """Empty if its card has only one, or if the game runs it from its card's `opposing_face`."""
    holdings: tuple[Holding, ...] = ()
    effects: tuple[str, ...] = ()
    """Whatever else it carries or is under."""
    commander: str | None = None
    """The side that chooses its reactions, if any does."""
    acting: bool = False


@dataclass(frozen=True)
class Status:
    turn: int
    steps: tuple[TurnStep, ...]
    step: int
    """Which of them is being played."""
    goals: tuple[Goal, ...]
    dashboards: tuple[Dashboard, ...]
    """For every model that the side may look at, its own first."""
    notes: tuple[Fact, ...] = ()
    """Whatever else is in force, such as the score or an event."""
    lesson: Lesson | None = None
