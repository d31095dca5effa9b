"""The designer's hand on one moment of a game."""

from core.play.decisions import Chance, Decision, Intervention, Steps
from core.play.events import Event
from core.rules.human_interface.setup import Setup
from core.rules.human_interface.state import State


class HumanInterfaceDesigner:
    def __init__(self, setup: Setup, state: State) -> None:
        self._setup, self._state = setup, state

    def objection(self, pending: Decision | Chance, intervention: Intervention) -> str:
        return f"There is no such change as “{intervention.verb}”."

    def carry_out(self, intervention: Intervention, events: list[Event]) -> Steps[None]:
        yield from ()
