"""Rolling dice, and their exact odds."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Mapping
from functools import cache
from typing import TypeAlias, TypeVar

from core.play.decisions import Chance, Steps

T = TypeVar("T", bound=Hashable)
U = TypeVar("U", bound=Hashable)
Spread: TypeAlias = Mapping[T, float]
"""The chance of each outcome. They sum to 1."""


def roll(sides: int, count: int, purpose: str, model: str = "") -> Steps[list[int]]:
    """Dice of one size share a stream. `purpose` is for players who roll their own, such as "Armour save"."""
    stream, outcomes, rolled = f"d{sides}", faces(sides), []
    for number in range(1, count + 1):
        about = {"for": purpose, "model": model, "number": number, "of": count}
        rolled.append(int((yield Chance(stream, outcomes, about=about))))
    return rolled


def roll_one(sides: int, purpose: str, model: str = "") -> Steps[int]:
    return (yield from roll(sides, 1, purpose, model))[0]


@cache
def faces(sides: int) -> tuple[str, ...]:
    return tuple(str(face) for face in range(1, sides + 1))


def sides_of(stream: str) -> int:
    """0 if it is no die's."""
    return int(stream[1:]) if stream[:1] == "d" and stream[1:].isdecimal() else 0


def gathered(chances: Iterable[tuple[T, float]]) -> dict[T, float]:
    """With the chances of equal outcomes added up, and without those that cannot happen."""
    spread: defaultdict[T, float] = defaultdict(float)
    for outcome, chance in chances:
        if chance:
            spread[outcome] += chance
    return dict(spread)


def followed_by(spread: Spread[T], then: Callable[[T], Spread[U]]) -> dict[U, float]:
    """For a second roll that depends on the first."""
    return gathered((end, chance * part) for first, chance in spread.items() for end, part in then(first).items())


def added(*spreads: Spread[int]) -> dict[int, float]:
    total = {0: 1.0}
    for spread in spreads:
        total = gathered((one + other, p * q) for one, p in total.items() for other, q in spread.items())
    return total


@cache
def total_of(count: int, sides: int) -> Spread[int]:
    return added(*[dict.fromkeys(range(1, sides + 1), 1 / sides)] * count)


def successes(count: int, chance: float) -> dict[int, float]:
    """Among so many dice, each with that chance."""
    return added(*[{0: 1 - chance, 1: chance}] * count)


def at_least(spread: Spread[int], least: int) -> float:
    return min(1.0, sum(chance for outcome, chance in spread.items() if outcome >= least))


def mean(spread: Spread[int]) -> float:
    return sum(outcome * chance for outcome, chance in spread.items())
