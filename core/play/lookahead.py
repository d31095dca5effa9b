"""What a ruleset gives the search bot, for a decision that is worth thinking about."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Generic, TypeVar

from core.play.decisions import Answer
from core.play.events import Event
from core.play.streams import Luck

S = TypeVar("S")


class Lookahead(ABC, Generic[S]):
    """Made from a side's view, for a decision that opens an action, so that a game begun from a state asks it again."""

    rivals: Sequence[Answer]
    """The few answers that might be better than the scripted one."""
    margin: float
    """By how much one must seem better, in the units of `worth`, to be taken."""

    @abstractmethod
    def imagine(self, luck: Luck) -> S:
        """A state that looks the same to the side, with whatever it may not know dealt afresh."""

    @abstractmethod
    def is_far_enough(self, state: S) -> bool:
        """Whether a playout has shown what comes of the answer."""

    @abstractmethod
    def worth(self, state: S, events: Sequence[Event]) -> float:
        """To the side, of where a playout has ended. Its events show how much of that was luck."""
