"""What a game changes in the drawing of a board."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from core.mission.features import Feature
from core.mission.rules import MissionRules


@dataclass(frozen=True)
class Notation:
    tac: bool = True
    """Whether each floor shows its TAC, even if that is 0."""
    marker_icons: Mapping[str, str] = field(default_factory=dict)
    """By kind."""

    @classmethod
    def of(cls, rules: MissionRules | None) -> "Notation":
        if rules is None:
            return cls()
        return cls(Feature.TAC in rules.features, {name: kind.icon for name, kind in rules.marker_kinds.items()})
