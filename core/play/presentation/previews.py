"""What an answer would do, and what a player may ask about the board."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple, Protocol

from core.board.squares import Edge, Square
from core.play.decisions import Answer, Decision
from core.play.presentation.lines import Tone


class Addend(NamedTuple):
    name: str
    amount: int
    placeholder: bool = False
    figure: str = ""
    """How it is written, if not as its amount, such as "2d8"."""


class Score(NamedTuple):
    """One side of a test, before its card or its dice."""

    title: str
    terms: tuple[Addend, ...]
    figure: str = ""
    """How its total is written, if not as a number."""

    @property
    def total(self) -> int:
        return sum(term.amount for term in self.terms)


class Likelihood(NamedTuple):
    name: str
    chance: float
    figure: str
    """The chance as it is written, such as "62%"."""
    aside: str = ""
    """Such as what it would be without some help."""
    unwanted: bool = False
    """The less of it the better, as with a fumble."""


class Injury(NamedTuple):
    """What a hit in one place would do."""

    place: str
    working: str
    wounds: int
    placeholder: bool = False


@dataclass(frozen=True)
class Odds:
    chances: tuple[Likelihood, ...]
    own: Score
    against: Score | None = None
    deck: tuple[tuple[str, int], ...] = ()
    """Each value that could be drawn, and how many of it are left. Dice have none."""
    setting: str = ""
    """Such as the range."""
    cost: str = ""
    injuries: tuple[Injury, ...] = ()
    injuries_key: str = ""
    """How to read them."""
    notes: tuple[str, ...] = ()

    @property
    def scores(self) -> tuple[Score, ...]:
        return (self.own, self.against) if self.against else (self.own,)


@dataclass(frozen=True)
class Preview:
    """What an answer would do, for showing before it is given."""

    label: str
    summary: str = ""
    """Its cost or its odds, in a few words."""
    details: tuple[str, ...] = ()
    path: tuple[Square, ...] = ()
    shot: tuple[Square, Square] | None = None
    odds: Odds | None = None
    area: tuple[Square, ...] = ()
    """The squares that it would affect, such as a blast's."""


class Remark(NamedTuple):
    text: str
    tone: Tone = Tone.QUIET


class Band(NamedTuple):
    """Squares that all cost the same."""

    label: str
    cost: int
    squares: frozenset[Square]


class Reach(NamedTuple):
    """Where a piece could go, cheapest first."""

    bands: tuple[Band, ...]
    summary: str


class Hazard(NamedTuple):
    """Something that could happen to a piece on its way."""

    at: Square
    source: Square
    text: str


@dataclass(frozen=True)
class Journey:
    answer: Answer
    """What makes it, once the piece is the one that is acting."""
    preview: Preview
    doors: tuple[Edge, ...]
    """Those that it opens."""
    hazards: tuple[Hazard, ...]
    """In the order that they are met."""
    onlookers: tuple[Square, ...]
    """The enemies that would see where it ends."""
    remarks: tuple[Remark, ...]


@dataclass(frozen=True)
class Refusal:
    """Why something cannot be chosen."""

    text: str
    obvious: bool = False
    """It is worth saying only to someone who tries."""
    line: tuple[Square, Square] | None = None
    blocker: Square | None = None
    edges: tuple[Edge, ...] = ()
    """The walls or doors that are to blame."""


class Guide(Protocol):
    """Answers a player's questions about the board. Pieces and doors go by their ids in the `Scene`."""

    def bands(self, decision: Decision) -> tuple[Band, ...]:
        """The squares on offer."""

    def movers(self, decision: Decision) -> Mapping[str, tuple[Answer, ...]]:
        """The pieces that could be moved now, each with the answers that must come before its `Journey`'s.

        Any of those but the first may turn out not to be asked for.
        """

    def handing_on(self, piece: str) -> Remark | None:
        """What would be given up by moving one of the `movers` now."""

    def reach(self, piece: str) -> Reach:
        """With what it has left if it is acting, or else in a whole activation."""

    def journey(self, piece: str, goal: Square) -> Journey | Refusal: ...

    def why_not(self, decision: Decision, square: Square) -> Refusal | None:
        """For a square that is no answer, or whatever stands on it. None if the decision has nothing to do with it."""

    def why_not_door(self, decision: Decision, door: str) -> Refusal | None: ...
