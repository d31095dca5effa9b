"""Something wrong with a mission, as data with a place."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from typing import Literal

from core.board.squares import Edge, Square

ERROR_CODES = frozenset(
    {
        "overlap",
        "off-board",
        "bad-edge",
        "duplicate-id",
        "unknown-card",
        "unknown-reference",
        "no-start",
        "no-entry",
        "no-objective",
        "unreachable",
    }
)
"""These stop a mission from being played. Every other code is a warning."""


@dataclass(frozen=True)
class Problem:
    code: str
    message: str
    at: Square | None = None
    about: tuple[str, int] | None = None
    """The thing that is at fault: the name of its list in the mission or the board, and its place there from 0."""
    squares: tuple[Square, ...] = ()
    """Every square that it concerns, if there is more to it than `at`."""
    edges: tuple[Edge, ...] = ()
    """The walls or the locked doors that are in the way."""
    needed: int | None = None
    """If a figure is at fault, such as the turn limit, what it would have to be; if things are lacking, how many."""

    @property
    def is_error(self) -> bool:
        return self.code in ERROR_CODES

    @property
    def severity(self) -> Literal["error", "warning"]:
        return "error" if self.is_error else "warning"


def about(part: str, index: int, problems: Iterable[Problem]) -> Iterator[Problem]:
    """Says of each problem which thing it is about."""
    return (replace(problem, about=(part, index)) for problem in problems)
