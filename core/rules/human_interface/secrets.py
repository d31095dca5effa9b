"""The part of a game's state that some side may not see."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from core.play.decisions import Chance, Steps
from core.play.scenario import Ordered

SPACES = 4
FACE_DOWN = "?"
"""Stands for a card that a side has not seen, or for a terminal's defender that nobody has."""


@dataclass(slots=True)
class Pile:
    """A deck and its discards. A draw is by chance, so the order of `deck` means nothing."""

    deck: list[str]
    discards: list[str] = field(default_factory=list)
    top: list[str] = field(default_factory=list)
    """Cards that someone has looked at, which will be drawn first and in this order."""
    seen: dict[str, int] = field(default_factory=dict)
    """How many of those each side knows."""

    def copy(self) -> "Pile":
        return Pile(self.deck.copy(), self.discards.copy(), self.top.copy(), self.seen.copy())

    def cards(self) -> list[str]:
        return self.top + self.deck + self.discards

    def draw(self, stream: str, about: Mapping[str, Any], side: str | None = None) -> Steps[str | None]:
        """An empty deck is made again from its discards. With none of those either, nothing is drawn (R-86)."""
        if self.top:
            return self.take_top()
        if not self.deck:
            self.deck, self.discards = self.discards, []
            about = {**about, "remade": True}
        return (yield from self.next_unseen(stream, about, side)) if self.deck else None

    def take_top(self) -> str:
        self.seen = {side: count - 1 for side, count in self.seen.items() if count > 1}
        return self.top.pop(0)

    def next_unseen(self, stream: str, about: Mapping[str, Any], side: str | None = None) -> Steps[str]:
        card: str = yield Chance(stream, self.deck, side, about, strays=self.discards)
        (self.deck if card in self.deck else self.discards).remove(card)
        return card


class Installed(NamedTuple):
    """A program in a network's space or in a terminal."""

    program: str
    owner: str
    """The side whose deck it came from. In another side's network, it is an infection."""
    booster: str = ""
    face_up: bool = False
    banked: int = 0
    run_in_turn: int = 0
    seen_by: tuple[str, ...] = ()
    """The sides that have looked at it with a Sniffer."""
    booster_hidden: bool = False
    """The booster lies face down and unseen, whatever is known of the program (HI-CW-26)."""

    @property
    def cards(self) -> list[str]:
        return [self.program, self.booster] if self.booster else [self.program]

    @property
    def showing(self) -> list[str]:
        """Those of its cards that are face up."""
        return [] if not self.face_up else [self.program] if self.booster_hidden else self.cards

    def known_to(self, side: str) -> bool:
        """Whether that side knows the program."""
        return self.face_up or side == self.owner or side in self.seen_by

    def hides_from(self, side: str) -> bool:
        return side != self.owner and (self.booster_hidden or not self.known_to(side))

    def as_seen_by(self, side: str) -> "Installed":
        if not self.hides_from(side):
            return self
        program = self.program if self.known_to(side) else FACE_DOWN
        return self._replace(program=program, booster=self.booster and FACE_DOWN)

    def boosted(self, booster: str) -> "Installed":
        return self._replace(booster=booster, booster_hidden=True)

    def revealed(self) -> "Installed":
        """Any SR that were banked on it go (R-68)."""
        return self._replace(face_up=True, booster_hidden=False, banked=0)


@dataclass(slots=True)
class Network:
    """A team's Tactical Network (HI-CW-1), with its hand."""

    side: str
    hand: list[str] = field(default_factory=list)
    spaces: list[Installed | None] = field(default_factory=lambda: [None] * SPACES)
    """While infections fill all four, a program that is played stands in a fifth until its action ends (R-80)."""
    resources: int = 0
    hacker: str = ""
    """This turn's Main Hacker, while conscious."""
    blanks_left: int = 0
    """How many blank cards may still be installed this turn (R-100)."""
    walkovers: tuple[str, ...] = ()
    """The terminals that it has taken this turn without a battle."""

    def copy(self) -> "Network":
        return replace(self, hand=self.hand.copy(), spaces=self.spaces.copy())

    def held(self, space: int) -> Installed:
        installed = self.spaces[space]
        assert installed is not None
        return installed

    def own(self) -> dict[int, Installed]:
        return {space: held for space, held in enumerate(self.spaces) if held and held.owner == self.side}

    def infections(self) -> dict[int, Installed]:
        return {space: held for space, held in enumerate(self.spaces) if held and held.owner != self.side}


@dataclass(slots=True)
class Secrets:
    networks: Ordered[Network]
    programs: dict[str, Pile]
    """By side, the OPFOR among them."""
    defenders: dict[str, dict[str, list[Installed]]]
    """By attacking side and terminal, the cards that were dealt from the OPFOR's deck, in the order of fighting.

    One that nobody has seen is `FACE_DOWN`. It still counts as part of the deck, and is drawn when it is turned up.
    """
    agenda_deck: Pile
    garrisons: dict[str, list[Installed]] = field(default_factory=dict)
    """By terminal, the programs that its owner has put there."""
    agendas: Ordered[str] = field(default_factory=dict)
    """By side, until it is scored."""

    def copy(self) -> "Secrets":
        return Secrets(
            {side: network.copy() for side, network in self.networks.items()},
            {side: pile.copy() for side, pile in self.programs.items()},
            {side: _copied(stacks) for side, stacks in self.defenders.items()},
            self.agenda_deck.copy(),
            _copied(self.garrisons),
            self.agendas.copy(),
        )

    def unseen_defenders(self) -> int:
        stacks = (stack for stacks in self.defenders.values() for stack in stacks.values())
        return sum(held.program == FACE_DOWN for stack in stacks for held in stack)


def _copied(stacks: dict[str, list[Installed]]) -> dict[str, list[Installed]]:
    return {terminal: stack.copy() for terminal, stack in stacks.items()}
