"""What a rule can ask. A rule is a generator: it yields a `Decision` or a `Chance`, and is sent the answer."""

from collections.abc import Collection, Generator, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from enum import Enum
from typing import Any, NamedTuple, TypeAlias, TypeVar

from core.board.bits import Cells, members
from core.board.grid import Grid


class Pick(Enum):
    """What kind of thing an offer's targets are, which is all that a view needs in order to present it."""

    OPTION = "option"
    SQUARE = "square"
    MODEL = "model"
    DOOR = "door"
    TERMINAL = "terminal"
    MARKER = "marker"
    CARD = "card"


class Answer(NamedTuple):
    """Such as ("attack", "morgan", "kruger-r7"). Made of ids, so it keeps its meaning in a saved game."""

    verb: str
    target: str = ""
    using: str = ""


@dataclass(slots=True)
class Offer:
    """One thing that may be done, to any one of `targets`. Decisions may share it, so it is never changed."""

    verb: str
    pick: Pick = Pick.OPTION
    targets: Collection[str] = ("",)
    using: str = ""
    cost: int = 0
    """In whatever the decision spends, such as action points."""

    def answers(self) -> list[Answer]:
        return [Answer(self.verb, target, self.using) for target in self.targets]


class SquareSet(Collection[str]):
    """Cells as an offer's targets. Names are made only if someone lists them, which bots seldom do."""

    __slots__ = ("_grid", "cells")

    def __init__(self, grid: Grid, cells: Cells) -> None:
        self._grid = grid
        self.cells = cells

    def __contains__(self, name: object) -> bool:
        cell = self._grid.cell_named.get(str(name))
        return cell is not None and bool(self.cells >> cell & 1)

    def __iter__(self) -> Iterator[str]:
        return (self._grid.name_of[cell] for cell in members(self.cells))

    def __len__(self) -> int:
        return self.cells.bit_count()

    def __eq__(self, other: object) -> bool:
        return isinstance(other, SquareSet) and other.cells == self.cells

    def __repr__(self) -> str:
        return f"SquareSet({' '.join(self)})"


@dataclass(slots=True)
class Decision:
    side: str
    kind: str
    offers: list[Offer]
    actor: str = ""
    """The model that it is for, if any."""
    about: Mapping[str, Any] = field(default_factory=dict)
    """What else the side needs to know in order to choose."""

    def answers(self) -> list[Answer]:
        return [answer for offer in self.offers for answer in offer.answers()]

    def offer_of(self, answer: Answer) -> Offer | None:
        verb, target, using = answer
        for offer in self.offers:
            if offer.verb == verb and offer.using == using and target in offer.targets:
                return offer
        return None

    def offered(self, verb: str) -> list[Offer]:
        return [offer for offer in self.offers if offer.verb == verb]


@dataclass(slots=True)
class Chance:
    """A card to draw or a die to roll. The answer is one of `outcomes`, and each entry there is equally likely."""

    stream: str
    """The deck or die."""
    outcomes: Sequence[str]
    side: str | None = None
    """The only side that sees the outcome, or None if every side does."""
    about: Mapping[str, Any] | None = None
    """What it is drawn for, for players who draw it themselves."""
    strays: Sequence[str] = ()
    """Never drawn by chance, but accepted from players whose own deck has come to differ from the game's."""

    def allows(self, outcome: str) -> bool:
        return outcome in self.outcomes or outcome in self.strays


@dataclass(frozen=True, slots=True)
class Intervention:
    """A change that a designer makes from outside the rules, such as ("move", "morgan", "C4")."""

    verb: str
    target: str = ""
    value: str = ""


NEXT_CARD = "next-card"
"""The one intervention that the game loop carries out itself: its target is a stream, and its value an outcome."""

Reply: TypeAlias = Answer | str | Intervention
"""An `Answer` to a decision, an outcome of a chance, or an intervention in place of either."""

T = TypeVar("T")
Steps: TypeAlias = Generator[Decision | Chance, Any, T]


def ask(decision: Decision) -> Steps[Answer]:
    """Puts a decision to its side, unless it has only one answer."""
    offers = decision.offers
    if len(offers) == 1 and len(offers[0].targets) == 1:
        return offers[0].answers()[0]
    answer: Answer = yield decision
    return answer
