"""The switches that a mission may set."""

from typing import Annotated

from core.mission.options import Options, when_off


class HouseRules(Options):
    english_rules: bool = False
    """Injuries, Excess Harm and supporting fire follow the English rulebook (FF-37)."""
    body_count: Annotated[bool, when_off("No points are scored for enemies that are Incapacitated or flee.")] = True
    """Points are scored for enemies that are Incapacitated or flee (FF-132)."""
    retrieval_run: bool = False
    """The first crew attacks the terminals, nobody beside one can shoot, and the second crew defends (FF-133)."""
