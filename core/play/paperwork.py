"""What a game needs on a real table, in terms that any ruleset can fill in and the printed pages can draw."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import ClassVar, Literal, NamedTuple

from core.content.cards import Card, CardFace, Fact
from core.content.catalogue import Catalogue
from core.mission.model import Member, Mission


class Point(NamedTuple):
    lead: str
    """In bold, and run straight into the text, so it usually ends in a full stop."""
    text: str
    changed: bool = False
    """The mission's options have made it differ from the usual game."""


class Topic(NamedTuple):
    title: str
    points: Sequence[Point]


class Chit(NamedTuple):
    """A token that marks a state."""

    name: str
    icon: str
    """A word for a card's icon, or else the name of a Material Design icon."""
    copies: int
    tone: Literal["accent", "warning", "danger", "muted"]


class Track(NamedTuple):
    """A row of numbers on a dashboard, for a clip or a pencil."""

    label: str
    values: range
    start: int | None
    placeholder: bool


class Paperwork(ABC):
    """Its mission may be unfinished, and its teams have their members."""

    counts_kit_in: ClassVar[bool] = True
    """Whether a setup sheet gives a member's numbers as they begin the game, rather than as on their card."""

    def __init__(self, cards: Catalogue) -> None:
        self.cards = cards

    @abstractmethod
    def reference(self, mission: Mission) -> Sequence[Topic]:
        """As much as fits on one page."""

    def victory(self, mission: Mission) -> str:
        """Who wins if nobody has met the objectives, in a sentence or two, where the game has its own way to tell."""
        return ""

    def handouts(self, mission: Mission) -> Sequence[str]:
        """The ids of cards that its players want at hand, although no deck or model holds them."""
        return ()

    def decks(self, mission: Mission) -> Sequence[str]:
        """The ids of those that it is played with, other than any that only its triggers draw from."""
        return ()

    @abstractmethod
    def chits(self, mission: Mission) -> Sequence[Chit]: ...

    @abstractmethod
    def tracks(self, member: Member) -> Sequence[Track]: ...

    def reminders(self, member: Member) -> Sequence[Fact]:
        """For a dashboard: what they can do that neither their card nor their equipment's spells out."""
        return ()

    def reverse(self, card: Card) -> CardFace | None:
        """For a card that is turned over in play."""
        return None
