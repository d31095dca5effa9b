"""Remembering what follows from a setup, so that the games of a batch work it out once."""

from collections.abc import Callable
from functools import lru_cache
from typing import Any, Protocol, TypeVar, TypeVarTuple, cast

S = TypeVar("S")
S_co = TypeVar("S_co", covariant=True)
T = TypeVar("T")
Details = TypeVarTuple("Details")


class Recall(Protocol[S_co]):
    """Gives what a function makes of the setup and some immutable details. That must not be changed."""

    def __call__(self, question: Callable[[S_co, *Details], T], /, *details: *Details) -> T: ...


def recall_for(setup: S, most: int) -> Recall[S]:
    """It keeps the `most` recent answers."""

    @lru_cache(maxsize=most)
    def work_out(question: Callable[..., Any], *details: object) -> Any:
        return question(setup, *details)

    return cast(Recall[S], work_out)
