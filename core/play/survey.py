"""What a ruleset can say about a mission before it is played: who sees what, and who gets where how soon."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Self

from core.board.squares import Edge, Square
from core.board.work import Work
from core.mission.scene import Zone


@dataclass(frozen=True)
class Walker:
    """Someone whose movement can be asked about."""

    id: str
    name: str
    team: str | None
    """None for the opposition."""
    at: Square | None
    """Where it starts, if the mission says."""


@dataclass(frozen=True)
class Sight:
    seen: frozenset[Square]
    screened: frozenset[Square]
    """What would be seen too, but for a model in the way."""


@dataclass(frozen=True)
class Shot:
    range: int | None
    """None for a square with no floor."""
    cover: str
    """In the game's words, such as "TAC 2"."""
    edges: tuple[Edge, ...] = ()
    """The walls or closed doors that are the first thing in the way."""
    model: tuple[str, Square] | None = None
    """Or else the name and place of the model that is."""

    @property
    def clear(self) -> bool:
        return not self.edges and self.model is None


@dataclass(frozen=True)
class Stride:
    """The squares that can be stopped on at one price, and no less."""

    price: str
    """In the game's words, such as "2 AP"."""
    squares: frozenset[Square]


@dataclass(frozen=True)
class Response:
    """One opponent's way to an alarm."""

    name: str
    reinforcement: bool
    route: tuple[Square, ...]
    """From its own square. That is all there is if it has no way there, or is there already."""
    halts: tuple[Square, ...]
    """Where it is at the end of each turn."""
    arrives: bool


class Survey(ABC):
    """The rules' own answers about the board as it is set up. Models are where the mission puts them.

    The side that looks from a square is that of the model on it, or else the first team.
    """

    walkers: Sequence[Walker]
    """The teams' members, and then one of each kind of opposition."""

    @property
    @abstractmethod
    def with_doors_open(self) -> Self: ...

    @abstractmethod
    def sight(self, origin: Square) -> Work[Sight]:
        """`origin` must have floor, here and below."""

    @abstractmethod
    def shot(self, origin: Square, target: Square) -> Shot: ...

    @abstractmethod
    def exposure(self) -> Work[Mapping[Square, int]]:
        """How many other squares see each, with no models on the board."""

    @abstractmethod
    def strides(self, walker: Walker, origin: Square) -> list[Stride]:
        """Where it could move in one activation, cheapest first."""

    @abstractmethod
    def arrivals(self, walker: Walker) -> Work[Mapping[Square, int]]:
        """The first turn in which it can be on each square, with nobody in its way. Its own is turn 0."""

    def responses(self, area: str) -> Work[list[Response]]:
        """How each opponent on the board, and one from each entry, would answer an alarm if it met nobody."""
        yield 0
        return []

    def zones(self) -> Sequence[Zone]:
        """Those that `Ruleset.zones_title` names."""
        return ()
