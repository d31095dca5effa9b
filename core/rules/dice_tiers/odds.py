"""Exact chances, for previews, the calculator and the bot."""

from functools import cache, lru_cache
from typing import NamedTuple

from core.play.dice import Spread, followed_by, gathered, mean, total_of
from core.rules.dice_tiers import tiers
from core.rules.dice_tiers.tiers import DOUBLE, TRIPLE, Margin, Sizes, margin_of

LOSSES = "lose", "fumble"
GRADES = ("triple", "double", "win", *LOSSES)


class Blow(NamedTuple):
    """What a weapon does to one target."""

    die: int
    bonus: int = 0
    armour: int = 0
    """After AP."""
    again: int = 0
    """A face of this or less is rolled again, once."""

    def damage(self, rolled: int) -> int:
        return max(0, rolled + self.bonus - self.armour)


@cache
def margins(sizes: Sizes) -> Spread[Margin]:
    own, other = total_of(2, sizes[0]), total_of(2, sizes[1])
    spread = gathered((margin_of(a, b, sizes), p * q) for a, p in own.items() for b, q in other.items())
    decided = 1 - spread.pop(0, 0)
    return {margin: chance / decided for margin, chance in spread.items()}


@cache
def win_chance(sizes: Sizes, tries: int = 1) -> float:
    return 1 - sum(chance for margin, chance in margins(sizes).items() if margin < 0) ** tries


def grade(margin: Margin) -> str:
    if margin < 0:
        return "fumble" if -margin >= TRIPLE else "lose"
    return "triple" if margin >= TRIPLE else "double" if margin >= DOUBLE else "win"


def grades(sizes: Sizes) -> dict[str, float]:
    spread = gathered((grade(margin), chance) for margin, chance in margins(sizes).items())
    return {name: spread.get(name, 0.0) for name in GRADES}


def tables(sizes: Sizes, tries: int = 1) -> tuple[float, float]:
    """The chances of a roll on a Critical table, and on a Fumble table. With two `tries`, a loss is rolled again."""
    tabled = {m: chance for m, chance in margins(sizes).items() if tiers.critical(abs(m)).table is not None}
    won, lost = sum(p for m, p in tabled.items() if m > 0), sum(p for m, p in tabled.items() if m < 0)
    again = 1 - win_chance(sizes)
    return (won, lost) if tries == 1 else (won + again * won, again * lost)


def rolled_damage(blow: Blow) -> Spread[int]:
    die = total_of(1, blow.die)
    kept = followed_by(die, lambda face: die if face <= blow.again else {face: 1.0})
    return gathered((blow.damage(face), chance) for face, chance in kept.items())


def damage(sizes: Sizes, blow: Blow) -> Spread[int]:
    """The Health that the opposing side loses, before any Critical table."""
    rolled = rolled_damage(blow)

    def dealt(margin: Margin) -> Spread[int]:
        return {0: 1.0} if margin < 0 else {blow.damage(blow.die): 1.0} if tiers.critical(margin).maximum else rolled

    return followed_by(margins(sizes), dealt)


@lru_cache(maxsize=8192)
def mean_damage(sizes: Sizes, blow: Blow) -> float:
    return mean(damage(sizes, blow))
