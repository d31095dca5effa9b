"""A battle's two CanDo cards, with the text on them that its hackers could use."""

from dataclasses import dataclass, field
from functools import lru_cache

from core.rules.human_interface.prospects import Prospect
from core.rules.human_interface.setup import Setup
from core.rules.human_interface.view import SideView


@dataclass(frozen=True)
class Draws:
    """Those that come to the same are equal, so that all the answers to a question share their sums."""

    setup: Setup
    left: tuple[str, ...]
    texts: tuple[tuple[str, ...], ...]
    """The names of those that each hacker could use."""
    prospect: Prospect = field(compare=False)
    notes: tuple[str, ...] = field(compare=False)
    """Whose text is counted."""

    @classmethod
    def of(cls, view: SideView, hackers: tuple[str, str]) -> "Draws":
        """The attacker's hacker and the defender's. A program that fights by itself has none."""
        prospect = Prospect(view, [view.world.models.get(hacker) for hacker in hackers])
        texts = tuple(tuple(prospect.texts(number)) for number in range(len(hackers)))
        notes = prospect.notes(lambda hacker: view.setup.name(hacker.id))
        return cls(view.setup, tuple(view.world.cando), texts, prospect, tuple(notes))


@lru_cache(maxsize=64)
def breach_chance(draws: Draws, lead: int) -> float:
    """That an attacker who is `lead` ahead before the draw wins."""
    return draws.prospect.win_chance(lead)
