"""Sums too long to do in one go while a window waits."""

from collections.abc import Generator
from typing import TypeAlias, TypeVar

T = TypeVar("T")

Work: TypeAlias = Generator[float, None, T]
"""Yields the share that is done, from 0 to 1, wherever it can be paused or dropped, and returns its answer."""


def finished(work: Work[T]) -> T:
    while True:
        try:
            next(work)
        except StopIteration as end:
            answer: T = end.value
            return answer
