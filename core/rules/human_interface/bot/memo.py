"""Sums that the bots need again and again. A key holds all that its sum depends on, so no answer can change."""

from collections.abc import Callable, Hashable
from typing import TypeVar, TypeVarTuple

from core.rules.human_interface.position import Position
from core.rules.human_interface.setup import Setup
from core.rules.human_interface.state import Model

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")

_MOST_ENTRIES = 8192
"""For each kind of sum."""


def recall(setup: Setup, key: Hashable, work: Callable[[*Arguments], T], *arguments: *Arguments) -> T:
    """What `work` gives, which is worked out only if it has not been for that key. With a key of None it always is."""
    known = setup.bot_sums[work]
    found: T | None = known.get(key)
    if found is None:
        found = work(*arguments)
        if len(known) >= _MOST_ENTRIES:
            known.clear()
        if key is not None:
            known[key] = found
    return found


def figures(position: Position, model: Model) -> Hashable:
    """A key for all of a model's sums, or None if any of them depends on how the game stands."""
    sheet = position.sheet(model)
    if sheet.unsettled:
        return None
    return (sheet.profile, model.crippled, *[token[1:3] for token in model.tokens]) if model.tokens else sheet
