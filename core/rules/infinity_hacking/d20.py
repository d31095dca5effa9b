"""Reading d20s, and the exact odds of what is read."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from math import comb
from typing import NamedTuple

from core.play.dice import Spread, followed_by, gathered, successes

SIDES = 20
FAILURE, CRITICAL = 0, 99
MOST_MODIFIER = 12


class Successes(NamedTuple):
    """The dice of one side that survive."""

    criticals: int = 0
    plain: int = 0

    @property
    def total(self) -> int:
        return self.criticals + self.plain

    def saves_forced(self, each: int) -> int:
        """A Critical stands for one of its saves, which has failed."""
        return self.total * each - self.criticals


def success_value(attribute: int, modifiers: int) -> int:
    return attribute + max(-MOST_MODIFIER, min(modifiers, MOST_MODIFIER))


def score(face: int, value: int) -> int:
    """What a die counts for against a Success Value. Higher is better."""
    if value > SIDES:
        total = face + value - SIDES
        return CRITICAL if total >= SIDES else total
    return CRITICAL if face == value else face if face < value else FAILURE


def survivors(scores: Sequence[int], opposing: Sequence[int] = ()) -> Successes:
    best = max(opposing, default=FAILURE)
    left = [each for each in scores if each > best]
    return Successes(criticals := left.count(CRITICAL), len(left) - criticals)


def fails_save(face: int, protection: int, damage: int) -> bool:
    return face + protection <= damage


@lru_cache(maxsize=8192)
def surviving(value: int, dice: int, opposing_value: int = 0, opposing_dice: int = 0) -> Spread[Successes]:
    """With no opposing dice, it is a Normal roll."""
    return followed_by(_best(opposing_value, opposing_dice), lambda best: above(value, dice, best))


@lru_cache(maxsize=8192)
def failed_saves(landed: Successes, each: int, protection: int, damage: int) -> Spread[int]:
    """With 0 saves for `each` success, every success counts as a failed one."""
    if not each:
        return {landed.total: 1.0}
    chance = sum(fails_save(face, protection, damage) for face in range(1, SIDES + 1)) / SIDES
    return {landed.criticals + n: p for n, p in successes(landed.saves_forced(each), chance).items()}


def _scores(value: int) -> Counter[int]:
    return Counter(score(face, value) for face in range(1, SIDES + 1))


@lru_cache(maxsize=512)
def _best(value: int, dice: int) -> Spread[int]:
    """The highest score among so many dice."""
    if not dice:
        return {FAILURE: 1.0}
    spread, lower = {}, 0
    for each, faces in sorted(_scores(value).items()):
        spread[each] = ((lower + faces) ** dice - lower**dice) / SIDES**dice
        lower += faces
    return spread


@lru_cache(maxsize=8192)
def above(value: int, dice: int, best: int) -> Spread[Successes]:
    """What survives an opponent whose `best` score is known."""
    one = Counter(survivors([score(face, value)], [best]) for face in range(1, SIDES + 1))
    critical, plain, lost = one[Successes(1, 0)], one[Successes(0, 1)], one[Successes()]
    return gathered(
        (Successes(c, p), comb(dice, c) * comb(dice - c, p) * ways / SIDES**dice)
        for c in range(dice + 1)
        for p in range(dice - c + 1)
        if (ways := critical**c * plain**p * lost ** (dice - c - p))
    )
