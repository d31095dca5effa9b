"""The dice of a S.P.E.C.I.A.L. test, and how they are read."""

from collections.abc import Sequence
from typing import NamedTuple

from core.play.decisions import Steps
from core.play.dice import roll

D10 = 10


class Pool(NamedTuple):
    dice: int
    stat: int
    luck: int = 0
    """How many of them are Luck dice."""

    @classmethod
    def of(cls, dice: int, stat: int, luck: int, bonus: int = 0, *, unlucky: bool = False) -> "Pool":
        return cls(dice, stat) if unlucky else cls(dice + bonus, stat, min(luck, dice + bonus))

    @property
    def needs(self) -> int:
        """The highest face that is a Hit."""
        return min(self.stat, D10 - 1)


class Roll(NamedTuple):
    """As a list, it is a fact of an event."""

    needs: int
    luck: int
    faces: Sequence[int]
    """The Luck dice first."""
    extra: Sequence[int] = ()
    replaced: Sequence[int] = ()
    """What the dice showed before a re-roll, if there was one."""

    @property
    def hits(self) -> int:
        needs = self.needs
        return len([face for face in (*self.faces, *self.extra) if face <= needs])

    @property
    def lucky_hits(self) -> int:
        needs = self.needs
        return len([face for face in self.faces[: self.luck] if face <= needs])

    @property
    def failed(self) -> Pool:
        """The dice that a Lucky Break would roll again."""
        return Pool(sum(face > self.needs for face in self.faces), self.needs, self.luck - self.lucky_hits)


def first_roll(pool: Pool, purpose: str, model: str = "") -> Steps[Roll]:
    lucky = yield from roll(D10, pool.luck, f"{purpose}, Luck dice", model)
    return Roll(pool.needs, pool.luck, lucky + (yield from roll(D10, pool.dice - pool.luck, purpose, model)))


def roll_again(first: Roll, purpose: str, model: str) -> Steps[Roll]:
    """Every die that failed."""
    fresh = iter((yield from first_roll(first.failed, f"{purpose}, re-rolled", model)).faces)
    faces = [face if face <= first.needs else next(fresh) for face in first.faces]
    return first._replace(faces=faces, replaced=first.faces)


def fortune_smiles(so_far: Roll, purpose: str, model: str = "") -> Steps[Roll]:
    if earned := so_far.lucky_hits:
        return so_far._replace(extra=(yield from roll(D10, earned, f"{purpose}, extra dice", model)))
    return so_far


def roll_off(names: Sequence[str]) -> Steps[list[list[int]]]:
    """Each try, with a die for each of two players. The lower of the last pair wins."""
    tries: list[list[int]] = []
    while not tries or tries[-1][0] == tries[-1][1]:
        tries.append([])
        for name in names:
            tries[-1] += yield from roll(D10, 1, f"Roll-off for {name}")
    return tries
