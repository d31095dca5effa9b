"""Dice as they lie on the table."""

from collections import Counter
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


def in_words(throw: Throw) -> str:
    """For a transcript or a screen reader, such as "Ada, 2d20: 13 (critical), 17 (miss); 13 or less"."""
    pool = " + ".join(f"{count}d{sides}" for sides, count in Counter(die.sides for die in throw.dice).items())
    faces = ", ".join(map(_die_in_words, throw.dice))
    said = ", ".join(filter(None, (throw.title, f"{pool}: {faces}" if throw.dice else "no dice")))
    return f"{said}; {throw.result}" if throw.result else said


def _die_in_words(die: Die) -> str:
    remarks = ["special"] * die.special + [die.outcome] * (die.outcome != "plain")
    return f"{die.face} ({', '.join(remarks)})" if remarks else str(die.face)
