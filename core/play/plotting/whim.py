"""The generator's randomness. Like `Streams`, it rests only on what is the same in every Python."""

from collections.abc import Callable, Iterable
from random import Random
from typing import TypeVar

T = TypeVar("T")


class Whim:
    def __init__(self, *key: object) -> None:
        self._source = Random("/".join(map(str, key)))

    def below(self, limit: int) -> int:
        return int(self._source.random() * limit)

    def pick(self, choices: Iterable[T]) -> T:
        choices = list(choices)
        return choices[self.below(len(choices))]

    def shuffled(self, things: Iterable[T]) -> list[T]:
        return sorted(things, key=lambda _: self._source.random())

    def best(self, choices: Iterable[T], merit: Callable[[T], int], leeway: int = 1) -> T:
        """One that is less than `leeway` short of the best may be taken instead."""
        return max(choices, key=lambda choice: merit(choice) + leeway * self._source.random())
