"""The switches that a mission may set."""

from core.mission.options import Options


class HouseRules(Options):
    english_rules: bool = False
    """Injuries, Excess Harm and supporting fire follow the English rulebook (FF-37)."""
    body_count: bool = True
    """A crew scores 2 for each enemy Incapacitated, 3 for a Champion, and 1 for each that flees (FF-132)."""
    retrieval_run: bool = False
    """The first crew attacks the terminals, nobody beside one can shoot, and the second crew defends (FF-133)."""
