"""What a ruleset lets a designer change in a game that is under way."""

from typing import Protocol

from core.play.decisions import Chance, Decision, Intervention, Steps
from core.play.events import Event


class Designer(Protocol):
    """Speaks for one moment of a game, secrets included."""

    def objection(self, pending: Decision | Chance, intervention: Intervention) -> str:
        """Why it cannot be done now, or nothing if it can.

        Any but `NEXT_CARD` abandons the rule that is asking, so that rule must not yet have changed anything.
        """

    def carry_out(self, intervention: Intervention, events: list[Event]) -> Steps[None]: ...
