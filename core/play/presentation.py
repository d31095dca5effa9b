"""A game in words and pictures, in terms that any ruleset can fill in. All of it is made on demand."""

from dataclasses import dataclass
from enum import Enum
from typing import Protocol

from core.board.squares import Square
from core.content.cards import Fact
from core.mission.scene import Piece, Scene
from core.play.decisions import Answer, Decision


class Tone(Enum):
    HEADING = "heading"
    PLAIN = "plain"
    QUIET = "quiet"
    STORY = "story"
    GOOD = "good"
    BAD = "bad"


@dataclass(frozen=True)
class Line:
    """An event, for the log and for showing on the board."""

    sentence: str
    tone: Tone = Tone.PLAIN
    details: tuple[str, ...] = ()
    """Its arithmetic."""
    walk: tuple[str, tuple[Square, ...]] | None = None
    """A piece, and the squares that it went through, from where it stood."""
    shot: tuple[Square, Square] | None = None
    door: tuple[str, bool] | None = None
    """A door, and whether it is now open."""
    callout: tuple[Square, str] | None = None
    """A word or two to flash over a square."""
    gone: str | None = None
    """A piece that has left the board."""


@dataclass(frozen=True)
class Goal:
    sentence: str
    met: bool
    progress: str = ""


@dataclass(frozen=True)
class Dashboard:
    """One model's state."""

    piece: Piece
    condition: str
    """Such as "Crippled" or "Activated"; empty if there is nothing to say."""
    stats: tuple[Fact, ...]
    cards: tuple[str, ...]
    """Its own card, then what it holds."""
    gauges: str = ""
    """Its other dials and tokens, in a line."""


@dataclass(frozen=True)
class Status:
    turn: int
    steps: tuple[str, ...]
    """The parts of a turn."""
    step: int
    """Which of them is being played."""
    goals: tuple[Goal, ...]
    dashboards: tuple[Dashboard, ...]
    """For every model that the side may look at, its own first."""
    notes: tuple[Fact, ...] = ()
    """Whatever else is in force, such as the score or an event."""


@dataclass(frozen=True)
class Slot:
    """A place for a card, and what may be done with the card that is there."""

    card: str | None
    """None if it is face down."""
    note: str = ""
    answers: tuple[Answer, ...] = ()


@dataclass(frozen=True)
class Rack:
    """A row of cards that bears on a decision, such as a hand."""

    title: str
    slots: tuple[Slot, ...]


@dataclass(frozen=True)
class Prompt:
    title: str
    text: str
    usual: Answer | None = None
    """The answer that carries on without doing anything more, if there is one."""
    threat: tuple[Square, Square] | None = None
    """From the enemy that is being answered to the model that may answer it."""
    listed: tuple[str, ...] = ()
    """Verbs whose answers are few enough to be buttons, although they could be given by pointing at the board."""
    racks: tuple[Rack, ...] = ()
    passage: str = ""
    """Text to be read in full, such as a piece of story."""


@dataclass(frozen=True)
class Preview:
    """What an answer would do, for showing before it is given."""

    label: str
    summary: str = ""
    """Its cost or its odds, in a few words."""
    details: tuple[str, ...] = ()
    path: tuple[Square, ...] = ()
    shot: tuple[Square, Square] | None = None


class Presenter(Protocol):
    """Speaks for one side's view of one moment, and so can give away nothing that the side does not know."""

    def scene(self) -> Scene: ...

    def status(self) -> Status: ...

    def prompt(self, decision: Decision) -> Prompt: ...

    def preview(self, decision: Decision, answer: Answer) -> Preview: ...
