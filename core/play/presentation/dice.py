"""Dice as they lie on the table."""

from typing import Literal, NamedTuple, TypeAlias

Outcome: TypeAlias = Literal["plain", "miss", "hit", "critical", "cancelled"]
"""`plain` is a number to be read or added. `cancelled` was beaten by the other side, or rolled again."""


class Die(NamedTuple):
    sides: int
    face: int
    outcome: Outcome = "plain"
    special: bool = False
    """It is of another colour, as a Luck die is."""


class Throw(NamedTuple):
    title: str
    """Whose it is or what it is for, in a word or three."""
    dice: tuple[Die, ...]
    result: str = ""
    """What was needed or what it came to, such as "13 or less" or "2 Hits"."""
    team: int | None = None
    """As for a `Piece`."""
