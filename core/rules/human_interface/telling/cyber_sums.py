"""The two sums of a battle, as data that can be laid out term by term."""

from dataclasses import dataclass

from core.play.presentation.lines import Line


@dataclass(frozen=True)
class Sum:
    """What one party brings to a battle."""

    title: str
    terms: tuple[tuple[str, int], ...]
    card: int | None = None
    """Its CanDo card, once that is drawn."""
    spread: tuple[int, int] | None = None
    """In place of terms, the least and the most that a face-down program could come to."""

    @property
    def total(self) -> int:
        return sum(amount for _, amount in self.terms) + (self.card or 0)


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
