"""A way to make a mission easier or harder for one game."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from pydantic import JsonValue

from core.mission.model import Mission
from core.mission.options import overlaid
from core.script.rule import Rule


@dataclass(frozen=True)
class Difficulty:
    rank: int
    """0 is the mission as it is written. Higher is harder."""
    title: str
    changes: tuple[str, ...]
    """All that it does, in sentences."""
    authority: str = ""
    """A sentence on whether the rulebook has it."""
    options: Mapping[str, JsonValue] = field(default_factory=dict)
    triggers: tuple[Rule, ...] = ()

    def applied_to(self, mission: Mission) -> Mission:
        if not (self.options or self.triggers):
            return mission
        return mission.but(
            options=overlaid(mission.options, self.options), triggers=(*mission.triggers, *self.triggers)
        )


STANDARD = Difficulty(0, "Standard", ("The mission as it is written.",))
