"""The two sums of a battle, as data that can be laid out term by term."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any

from core.play.presentation.lines import Line
from core.play.presentation.previews import Addend
from core.rules.human_interface.setup import Setup
from core.rules.human_interface.telling.workings import invented_abilities
from core.script.wording import numeral


@dataclass(frozen=True)
class Sum:
    """What one party brings to a battle."""

    title: str
    terms: tuple[Addend, ...]
    card: int | None = None
    """Its CanDo card, once that is drawn."""
    spread: tuple[int, int] | None = None
    """In place of terms, the least and the most that a face-down program could come to."""
    spread_is_invented: bool = False

    @classmethod
    def of(cls, setup: Setup, program: str | None, terms: Iterable[Sequence[Any]], card: int | None = None) -> "Sum":
        """The first term that bears a program's name is its Strength, and any more come of its text."""
        title = setup.programs[program].name if program else "No program"
        uncounted, addends = {each.name: each for each in setup.programs.values()}, []
        for name, amount in terms:
            if source := uncounted.pop(name, None):
                addends.append(Addend("Strength" if name == title else name, amount, source.invented("strength")))
            else:
                addends.append(Addend("Its text" if name == title else name, amount, name in invented_abilities(setup)))
        return cls(title, tuple(addends), card)

    @property
    def total(self) -> int:
        return sum(term.amount for term in self.terms) + (self.card or 0)

    @property
    def figure(self) -> str:
        """A range is written with "to", since a dash would be read as a minus."""
        return " to ".join(map(numeral, dict.fromkeys(self.spread or [self.total])))


@dataclass(frozen=True, kw_only=True)
class BattleLine(Line):
    attack: Sum
    defence: Sum

    @property
    def won(self) -> bool:
        """Whether the attacker did."""
        return self.attack.total > self.defence.total


@dataclass(frozen=True)
class Upshot(Line):
    """Something that comes of a battle, and belongs beside its sums."""
