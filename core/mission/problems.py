"""Something wrong with a mission, as data with a place."""

from dataclasses import dataclass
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
    edge: Edge | None = None
    """The faulty edge, if it is one, that `at` lies beside."""

    @property
    def is_error(self) -> bool:
        return self.code in ERROR_CODES

    @property
    def severity(self) -> Literal["error", "warning"]:
        return "error" if self.is_error else "warning"
