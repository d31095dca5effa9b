"""How sure a rate is, and whether two differ."""

from collections import Counter
from dataclasses import dataclass
from math import exp, lgamma, log, sqrt
from statistics import NormalDist

_Z = NormalDist().inv_cdf(0.975)
SIGNIFICANT = 0.05


@dataclass(frozen=True)
class Rate:
    count: int
    of: int

    @property
    def value(self) -> float:
        return self.count / self.of if self.of else 0

    @property
    def interval(self) -> tuple[float, float]:
        """Wilson's, at 95%."""
        if not self.of:
            return 0, 1
        centre = (self.count + _Z**2 / 2) / (self.of + _Z**2)
        half = _Z * sqrt(self.count * (1 - self.value) + _Z**2 / 4) / (self.of + _Z**2)
        return centre - half if self.count else 0, centre + half if self.count < self.of else 1

    @property
    def margin(self) -> float:
        """Half the interval's width."""
        low, high = self.interval
        return (high - low) / 2

    @property
    def range(self) -> str:
        return "{:.0%} to {:.0%}".format(*self.interval)

    def __str__(self) -> str:
        """It is never rounded to none or to all."""
        if 0 < self.count < self.of and not 0.005 < self.value < 0.995:
            return "<1%" if self.value < 0.5 else ">99%"
        return f"{self.value:.0%}"


@dataclass(frozen=True)
class Difference:
    """Between two win rates on the same seeds. Only the games that went differently tell anything."""

    gained: int
    """Games that only the second won."""
    lost: int
    of: int

    @classmethod
    def of_pairs(cls, pairs: Counter[tuple[bool, bool]]) -> "Difference":
        return cls(pairs[False, True], pairs[True, False], pairs.total())

    @property
    def value(self) -> float:
        return (self.gained - self.lost) / self.of if self.of else 0

    @property
    def interval(self) -> tuple[float, float]:
        """Agresti and Min's, at 95%."""
        gained, lost, games = self.gained + 0.5, self.lost + 0.5, self.of + 2
        centre, half = (gained - lost) / games, _Z * sqrt(gained + lost - (gained - lost) ** 2 / games) / games
        return max(-1, centre - half), min(1, centre + half)

    @property
    def p(self) -> float:
        """Of McNemar's exact test, two-sided."""
        n = self.gained + self.lost
        tail = range(min(self.gained, self.lost) + 1)
        return min(1, 2 * sum(exp(lgamma(n + 1) - lgamma(k + 1) - lgamma(n - k + 1) - n * log(2)) for k in tail))

    @property
    def is_real(self) -> bool:
        return self.p < SIGNIFICANT
