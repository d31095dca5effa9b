"""The most times that each effect could be carried out."""

from collections.abc import Callable, Iterable, Iterator
from math import inf

from core.mission.model import Mission
from core.script.rule import Effect, Rule

Repeats = Iterator[tuple[Effect, float]]


def mission_repeats(mission: Mission, times_if_repeating: Callable[[Rule], float]) -> Repeats:
    """Of its triggers and its rewards. In a skirmish each side may earn a reward, and each may be given a choice."""
    sides = len(mission.teams) if mission.mode == "skirmish" else 1
    for trigger in mission.triggers:
        yield from repeats(trigger.do, times_if_repeating(trigger) if trigger.repeat else 1, choosers=sides)
    for goal in mission.objectives:
        yield from repeats(goal.reward, sides)


def repeats(effects: Iterable[Effect], times: float, choosers: int = 1) -> Repeats:
    """At any depth. What follows a test does so for each model."""
    for effect in effects:
        yield effect, times
        yield from repeats((*effect.then, *effect.otherwise), inf)
        yield from repeats((inner for choice in effect.options for inner in choice.do), times * choosers)
