"""What one side may know."""

from core.rules.human_interface.position import Position
from core.rules.human_interface.setup import Setup
from core.rules.human_interface.state import Network, State


class SideView(Position):
    """The public position and the side's own network. Of other secrets it shows only what is face up."""

    __slots__ = ("_secrets", "side")

    def __init__(self, setup: Setup, state: State, side: str) -> None:
        super().__init__(setup, state.world)
        self._secrets = state.secrets
        self.side = side

    @property
    def network(self) -> Network:
        return self._secrets.networks[self.side]

    def defenders(self, terminal: str) -> list[str | None]:
        """The programs that a terminal will defend with, in order. None is one that is face down or not yet dealt."""
        stack = self._secrets.defenders.get(terminal)
        if stack is None:
            return [None] * self.setup.terminals[terminal].strength
        return [defender.program if defender.face_up else None for defender in stack]

    def unseen_programs(self) -> list[str]:
        """What a face-down defender could be: the OPFOR's deck and every such defender, sorted to hide which."""
        hidden = [d.program for stack in self._secrets.defenders.values() for d in stack if not d.face_up]
        pile = self._secrets.opfor_programs
        return sorted((pile.deck + hidden) or pile.discards)
