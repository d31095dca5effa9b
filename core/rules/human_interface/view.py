"""What one side may know."""

from collections.abc import Iterable
from dataclasses import dataclass

from core.rules.human_interface.position import Position
from core.rules.human_interface.secrets import FACE_DOWN, Installed, Network
from core.rules.human_interface.setup import Setup
from core.rules.human_interface.state import OPFOR, State


@dataclass(frozen=True)
class RivalNetwork:
    resources: int
    hacker: str
    hand_size: int
    spaces: list[Installed | None]


class SideView(Position):
    """The public position and the side's own network. Of other secrets it shows what is face up or has been sniffed."""

    __slots__ = ("_secrets", "side")

    def __init__(self, setup: Setup, state: State, side: str) -> None:
        super().__init__(setup, state.world)
        self._secrets = state.secrets
        self.side = side

    @property
    def network(self) -> Network:
        return self._secrets.networks[self.side]

    @property
    def agenda(self) -> str | None:
        return self._secrets.agendas.get(self.side)

    def network_of(self, rival: str) -> RivalNetwork:
        network = self._secrets.networks[rival]
        spaces = [held and held.as_seen_by(self.side) for held in network.spaces]
        return RivalNetwork(network.resources, network.hacker, len(network.hand), spaces)

    def garrison(self, terminal: str) -> list[Installed]:
        """The programs that a terminal's owner has put in it."""
        return [held.as_seen_by(self.side) for held in self._secrets.garrisons.get(terminal, ())]

    def defenders(self, terminal: str) -> list[Installed]:
        """What an attack by this side would meet, in order, counting cards that are yet to be dealt."""
        dealt = [held.as_seen_by(self.side) for held in self._secrets.defenders[self.side].get(terminal, ())]
        if stack := self.garrison(terminal) or dealt:
            return stack
        seen = [Installed(card, OPFOR, seen_by=(self.side,)) for card in self._fighters(self.deck_top(OPFOR))]
        strength = self.terminal_strength(terminal)
        return (seen + [Installed(FACE_DOWN, OPFOR)] * strength)[:strength]

    def deck_top(self, owner: str) -> list[str]:
        """The cards on top of a program deck that this side has sniffed."""
        pile = self._secrets.programs[owner]
        return pile.top[: pile.seen.get(self.side, 0)]

    def possible_defenders(self, owner: str) -> list[str]:
        """What a face-down card from that side's deck could be. Discards are not counted, as they are not shown."""
        return self._fighters(self.setup.program_decks[owner])

    def uncounted_defenders(self) -> list[str]:
        """What one of the OPFOR's face-down defenders could be, each equally likely, to a side that counts cards.

        The OPFOR's discards are public. A card that cannot fight gives way to the next from the deck (R-70).
        """
        pile, seen = self._secrets.programs[OPFOR], self.deck_top(OPFOR)
        dealt = (held for stacks in self._secrets.defenders.values() for stack in stacks.values() for held in stack)
        unseen = [held.program for held in dealt if held.program != FACE_DOWN and not held.known_to(self.side)]
        unseen += pile.top[len(seen) :] + pile.deck
        fighters, stand_in = self._fighters(unseen), self._fighters(seen)[:1]
        fighters += stand_in * (len(unseen) - len(fighters))
        return sorted(fighters or stand_in or self._fighters(pile.discards))

    def _fighters(self, cards: Iterable[str]) -> list[str]:
        return [card for card in cards if card in self.setup.fighters]
