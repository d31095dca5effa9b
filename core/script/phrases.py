"""A word's phrase, which both says it in English and lists the slots that it takes.

In "raise the alarm by {amount}[ in {area}| where it stands]", `amount` is needed and `area` is optional: a part in
brackets is used if its slots are filled, and otherwise what follows its bar is, and so on for any further bar.
`{count:wound}` gives "2 wounds".
"""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cached_property

_OPTIONAL = re.compile(r"\[([^]]*)\]")
_SLOT = re.compile(r"\{(\w+):?([^}]*)\}")

GROUPS = {"whom": ("who", "team", "area"), "range": ("at_least", "at_most"), "count": ("count",)}
"""Names in a phrase that stand for slots which all have defaults."""


@dataclass(frozen=True)
class Word:
    phrase: str
    whats: Mapping[str, str] = field(default_factory=dict)
    """What its `what` may be, each with a phrase."""
    moments: tuple[str, ...] = ()
    """The only moments at which it means anything. None listed means any that is not a standing one."""
    spares: tuple[str, ...] = ()
    """Each `who` that it can do nothing to."""
    raises: bool = False
    """It is for a model that has gone down."""
    signed: bool = False
    """Its `count` may be below 0."""
    denial: str = ""
    """A condition's phrase under `not`. One with a range needs none, as the range is turned round."""

    @cached_property
    def needs(self) -> frozenset[str]:
        return frozenset(name for name, _ in _SLOT.findall(_OPTIONAL.sub("", self.phrase)) if name not in GROUPS)

    @cached_property
    def takes(self) -> frozenset[str]:
        return frozenset(slot for name, _ in _SLOT.findall(self.phrase) for slot in GROUPS.get(name, (name,)))

    def say(self, filled: Mapping[str, object], spell: Callable[[str, str], str]) -> str:
        """`spell` is given each name in the phrase and what follows its colon."""

        def can_be_said(part: str) -> bool:
            return all(any(slot in filled for slot in GROUPS.get(name, (name,))) for name, _ in _SLOT.findall(part))

        def choose(match: re.Match[str]) -> str:
            return next(filter(can_be_said, match[1].split("|")), "")

        return _SLOT.sub(lambda match: spell(match[1], match[2]), _OPTIONAL.sub(choose, self.phrase))
