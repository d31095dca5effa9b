"""The switches that a mission may set."""

from core.mission.options import Options


class HouseRules(Options):
    english_rules: bool = False
    """Injuries, Excess Harm and supporting fire follow the English rulebook (FF-37)."""
    body_count: bool = True
    """Points are scored for enemies that are Incapacitated or flee (FF-132)."""
    retrieval_run: bool = False
    """The first crew attacks the terminals, nobody beside one can shoot, and the second crew defends (FF-133)."""
