"""Whole groups of opposition, wherever their models start."""

from core.mission.model import Mission, Opposition
from editor.edits.references import new_id
from editor.edits.things import with_added, without


def add_group(mission: Mission, card: str) -> Mission:
    """One model, which arrives at an entry marker."""
    return with_added(mission, "opposition", Opposition(id=new_id(mission, "group"), card=card))


def remove_group(mission: Mission, index: int) -> Mission:
    """Objectives and triggers that name it are left for the checks to flag."""
    return mission.but(opposition=without(mission.opposition, index))
