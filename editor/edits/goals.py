"""Objectives."""

from core.mission.model import Mission, Objective
from editor.edits.things import numbered


def add_objective(mission: Mission, kind: str, target: str | None = None) -> Mission:
    """It goes before any extraction, because leaving is the last thing that a team does."""
    new = Objective(id=numbered(f"{kind}-", (other.id for other in mission.objectives)), kind=kind, target=target)
    kinds = [objective.kind for objective in mission.objectives]
    place = kinds.index("extract") if "extract" in kinds else len(kinds)
    return mission.but(objectives=(*mission.objectives[:place], new, *mission.objectives[place:]))
