"""Remembers what has been worked out about a mission. An edit to a design keeps its missions, as the same objects."""

from collections.abc import Callable
from functools import lru_cache, wraps
from typing import Any, ParamSpec, TypeVar, cast

from campaign.design.model import MOST_CHAPTERS

P = ParamSpec("P")
R = TypeVar("R")


class _Same:
    def __init__(self, thing: Any) -> None:
        self.thing = thing

    def __hash__(self) -> int:
        return id(self.thing)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _Same) and other.thing is self.thing


def by_identity(function: Callable[P, R]) -> Callable[P, R]:
    """A cache for arguments that never change but cannot be hashed. They are passed by position."""
    plain = cast(Callable[..., R], function)
    cached = lru_cache(2 * MOST_CHAPTERS)(lambda *keys: plain(*(key.thing for key in keys)))
    return cast(Callable[P, R], wraps(function)(lambda *arguments: cached(*map(_Same, arguments))))
