"""What an answer would do."""

from dataclasses import dataclass
from typing import Protocol

from core.board.squares import Square


@dataclass(frozen=True)
class Preview:
    """What an answer would do, for showing before it is given."""

    label: str
    summary: str = ""
    """Its cost or its odds, in a few words."""
    details: tuple[str, ...] = ()
    path: tuple[Square, ...] = ()
    shot: tuple[Square, Square] | None = None


class Guide(Protocol):
    """Answers a player's questions about the board."""
