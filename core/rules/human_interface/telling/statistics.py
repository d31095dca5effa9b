"""A game in figures, from its events."""

from collections.abc import Sequence

from core.play.events import Event
from core.play.presentation.statistics import Statistics
from core.rules.human_interface.setup import Setup
from core.rules.human_interface.state import State


def statistics(setup: Setup, state: State, events: Sequence[Event]) -> Statistics:
    return Statistics(state.turn)
