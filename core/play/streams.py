"""Seeded randomness. It rests on `Random.random` and seeding by text, which are the same in every Python."""

from collections.abc import Sequence
from random import Random
from typing import TypeVar

T = TypeVar("T")


class Streams:
    """One endless list of numbers for each deck or die, so that a draw from one never disturbs another.

    It is read by position, so a saved game needs only a count for each stream.
    """

    def __init__(self, seed: int) -> None:
        self._seed = seed
        self._tapes: dict[str, tuple[Random, list[float]]] = {}

    def pick(self, stream: str, position: int, outcomes: Sequence[T]) -> T:
        if stream not in self._tapes:
            self._tapes[stream] = Random(f"{self._seed}/{stream}"), []
        source, numbers = self._tapes[stream]
        while len(numbers) <= position:
            numbers.append(source.random())
        return outcomes[int(numbers[position] * len(outcomes))]


class Luck:
    """A bot's own randomness for one decision. It depends only on where in the game that decision is."""

    __slots__ = ("_key", "_source")

    def __init__(self, seed: int, replies: int) -> None:
        self._key = (seed, replies)
        self._source: Random | None = None

    def pick(self, outcomes: Sequence[T]) -> T:
        self._source = self._source or Random("{}/bot/{}".format(*self._key))
        return outcomes[int(self._source.random() * len(outcomes))]
