"""Finds, by noisy trials, which of a row of ever harder things comes nearest to a win rate.

It reckons in fractions, so that no machine's rounding can tip a choice.
"""

from fractions import Fraction

from core.lab.rates import Rate


class Ladder:
    def __init__(self, rungs: int, target: Fraction) -> None:
        self._rungs, self._target = rungs, target
        self._tried: dict[int, Rate] = {}

    def note(self, rung: int, rate: Rate) -> None:
        self._tried[rung] = _pooled(self._tried.get(rung, Rate(0, 0)), rate)

    @property
    def next(self) -> int:
        """It halves the gap round the target, and then plays the rungs on each side, until luck has evened out."""
        easy, hard = self._bracket()
        if hard - easy > 1:
            return (easy + hard) // 2
        estimates = self._estimates()
        sides = [rung for rung in (easy, hard) if rung in self._tried]
        return min(sides, key=lambda rung: self._tried[rung].of * (Fraction(1, 10) + self._miss(estimates[rung])))

    @property
    def is_narrowed(self) -> bool:
        easy, hard = self._bracket()
        return hard - easy == 1

    @property
    def best(self) -> int:
        """Of those that have been tried."""
        estimates = self._estimates()
        return min(
            (rung for rung in self._bracket() if rung in estimates), key=lambda rung: self._miss(estimates[rung])
        )

    def _miss(self, estimate: Fraction) -> Fraction:
        return abs(estimate - self._target)

    def _bracket(self) -> tuple[int, int]:
        """The last that seems too easy and the first that seems too hard. Either may be just off the ladder."""
        estimates = self._estimates()
        easy = max((rung for rung in estimates if estimates[rung] >= self._target), default=-1)
        return easy, min((rung for rung in estimates if rung > easy), default=self._rungs)

    def _estimates(self) -> dict[int, Fraction]:
        """Isotonic regression: where a harder rung has done better than an easier one, the two are pooled."""
        pools: list[tuple[list[int], Rate]] = []
        for rung, rate in sorted(self._tried.items()):
            rungs = [rung]
            while pools and _share(pools[-1][1]) < _share(rate):
                easier, theirs = pools.pop()
                rungs, rate = easier + rungs, _pooled(theirs, rate)
            pools.append((rungs, rate))
        return {rung: _share(rate) for rungs, rate in pools for rung in rungs}


def _pooled(one: Rate, other: Rate) -> Rate:
    return Rate(one.count + other.count, one.of + other.of)


def _share(rate: Rate) -> Fraction:
    return Fraction(rate.count, rate.of)
