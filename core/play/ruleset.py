"""The seam between the engine and a game."""

from core.mission.rules import MissionRules


class Ruleset(MissionRules):
    """Everything that Breachplan knows about one game."""
