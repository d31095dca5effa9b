"""The sums of an opposed roll: which dice each side takes, who has won, and by how much."""

from functools import cache
from typing import Any, NamedTuple, TypeAlias

SIZES = (4, 6, 8, 10, 12)
"""By tier."""
TOP = len(SIZES) - 1

Modifier: TypeAlias = tuple[str, int]
"""Its name, and its steps."""
Sizes: TypeAlias = tuple[int, int]
"""The dice of the side that acts, and of the side that opposes."""
Margin: TypeAlias = int
"""How many times over the winner's total holds the loser's. It is negative if the side that acts has lost."""

DOUBLE, TRIPLE = 2, 3


class Pool(NamedTuple):
    """One side of a roll."""

    title: str
    tier: int
    modifiers: tuple[Modifier, ...] = ()
    model: str = ""

    @property
    def reach(self) -> int:
        """The tier that its modifiers would take it to, if there were no limits."""
        reach = self.tier
        for _, steps in self.modifiers:
            reach += steps
        return reach

    def plus(self, *modifiers: Modifier) -> "Pool":
        return Pool(self.title, self.tier, self.modifiers + modifiers, self.model)


FIXED = Pool("Difficulty", 1)
"""The 2d6 that opposes a test."""


def tier_of(dice: str) -> int:
    return SIZES.index(int(dice.partition("d")[2]))


def dice_of(tier: int) -> str:
    return f"2d{SIZES[held(tier)]}"


def held(tier: int) -> int:
    return max(0, min(TOP, tier))


@cache
def sizes_for(own: int, other: int) -> Sizes:
    """Given each side's reach. Steps past either end cross over reversed, and any that overflow again are lost."""
    own_surplus, other_surplus = own - held(own), other - held(other)
    return SIZES[held(held(own) - other_surplus)], SIZES[held(held(other) - own_surplus)]


def margin_of(own: int, other: int, sizes: Sizes) -> Margin:
    """Given the totals. A tie goes to the smaller dice, and between equal dice it is 0: roll again."""
    if own == other:
        return (sizes[0] < sizes[1]) - (sizes[0] > sizes[1])
    return own // other if own > other else -(other // own)


class Roll(NamedTuple):
    pools: tuple[Pool, Pool]
    sizes: Sizes
    dice: tuple[list[int], list[int]]
    ties: int = 0
    """How many were rolled again before it."""

    @property
    def margin(self) -> Margin:
        return margin_of(sum(self.dice[0]), sum(self.dice[1]), self.sizes)

    def facts(self) -> dict[str, Any]:
        pools = [[pool.title, pool.tier, [list(each) for each in pool.modifiers], pool.model] for pool in self.pools]
        return {"pools": pools, "dice": [list(self.dice[0]), list(self.dice[1])], "ties": self.ties}

    @classmethod
    def of(cls, facts: dict[str, Any]) -> "Roll":
        own, other = (Pool(title, tier, tuple(map(tuple, each)), who) for title, tier, each, who in facts["pools"])
        return cls((own, other), sizes_for(own.reach, other.reach), tuple(facts["dice"]), facts["ties"])


class Critical(NamedTuple):
    maximum: bool
    """The damage die counts as its top face."""
    table: int | None = None
    """What is added to a roll on the table, if there is one."""


def critical(multiple: int) -> Critical:
    """What it is worth to win by that multiple, or on a Fumble to lose by it.

    The published versions of the game differ here, so play, previews, odds and the bot all ask this one function.
    """
    return Critical(multiple >= DOUBLE, multiple - TRIPLE if multiple >= TRIPLE else None)
