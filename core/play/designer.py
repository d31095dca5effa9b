"""What a ruleset lets a designer change in a game that is under way."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import Protocol, TypeAlias

from core.board.squares import Square
from core.play.decisions import NEXT_CARD, Chance, Decision, Intervention, Pick, Steps
from core.play.events import Event

ON, OFF = "on", "off"
"""The values of an intervention that throws a switch."""
UNDER_WAY = "An action is under way. Answer the question under the board first, or undo to the action’s start."


@dataclass(frozen=True)
class Change:
    name: str
    intervention: Intervention
    on: bool | None = None
    """For a switch, how it stands. The intervention throws it the other way."""

    def interventions(self) -> Iterator[Intervention]:
        yield self.intervention


@dataclass(frozen=True)
class Dial:
    """A number from 0 to `highest`."""

    name: str
    verb: str
    target: str
    value: int
    highest: int

    def turned_to(self, value: int) -> Intervention:
        return Intervention(self.verb, self.target, str(value))

    def interventions(self) -> Iterator[Intervention]:
        return (self.turned_to(value) for value in range(self.highest + 1) if value != self.value)


@dataclass(frozen=True)
class Choice:
    """One change out of a list, such as of cards."""

    name: str
    changes: tuple[Change, ...]
    secret: bool = False
    """The list itself gives away what some side may not know."""
    owner: str | None = None
    """The side that does know it, if one does."""

    def interventions(self) -> Iterator[Intervention]:
        return (change.intervention for change in self.changes)


Control: TypeAlias = Change | Dial | Choice


def switch(name: str, verb: str, target: str, *, on: bool) -> Change:
    return Change(name, Intervention(verb, target, OFF if on else ON), on)


def choice(name: str, changes: Iterable[Change], *, known_to: str | None = None) -> Iterator[Choice]:
    """None if there is nothing to choose from."""
    if listed := tuple(changes):
        yield Choice(name, listed, known_to is not None, known_to)


@dataclass(frozen=True)
class Inspection:
    """One thing on the board, with all that can be changed about it."""

    title: str
    subtitle: str
    controls: tuple[Control, ...]

    def offers(self, intervention: Intervention) -> bool:
        return any(intervention in control.interventions() for control in self.controls)


@dataclass(frozen=True)
class DrawPile:
    stream: str
    name: str
    cards: Mapping[str, int]
    """Those that chance could draw next, and how many there are of each."""
    secret: bool = False
    owner: str | None = None
    """These two are as for a `Choice`."""
    note: str = ""
    labels: Mapping[str, str] = field(default_factory=dict)
    """Names for outcomes that are neither cards nor a die's faces."""

    def stacked_with(self, card: str) -> Intervention:
        """With no card, the next draw is left to chance again."""
        return Intervention(NEXT_CARD, self.stream, card)


class Designer(Protocol):
    """Speaks for one moment of a game, secrets included."""

    def hindrance(self, pending: Decision | Chance) -> str:
        """Why nothing but the next card can be changed now, or nothing if all can.

        Any other change abandons the rule that is asking, so that rule must not yet have changed anything.
        """

    def objection(self, pending: Decision | Chance, intervention: Intervention) -> str:
        """Why it cannot be done now, or nothing if it can."""

    def carry_out(self, intervention: Intervention, events: list[Event]) -> Steps[None]:
        """For one that has met no objection."""

    def inspect(self, kind: Pick, target: str) -> Inspection | None:
        """A model, a door, a terminal or a square. None if the board has no such thing."""

    def moving(self, model: str, square: Square) -> Intervention: ...

    def piles(self) -> list[DrawPile]:
        """Every deck that has a card to draw."""
