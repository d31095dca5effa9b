"""A mission's switches."""

from core.mission.options import Options


class TierOptions(Options):
    blessings: bool = True
    """Each squad rolls three Corporate Blessings at the start of every round."""
    morale: bool = True
    """A squad tests its nerve when its Boss goes Out of Action."""
    sudden_end: bool = True
    """A game with no round limit may end on a roll after round 5 or 6, before it must after round 7."""
    roll_for_edges: bool = False
    """The Bosses roll Wits, and the winner may take the rival’s start and exit markers in place of its own."""
