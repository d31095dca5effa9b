"""A mission's switches."""

from typing import Annotated

from core.mission.options import Options, when_off


class TierOptions(Options):
    blessings: Annotated[bool, when_off("No Corporate Blessings are rolled.")] = True
    """Each squad rolls three Corporate Blessings at the start of every round."""
    morale: Annotated[bool, when_off("A squad does not test its nerve when its Boss goes Out of Action.")] = True
    """A squad tests its nerve when its Boss goes Out of Action."""
    sudden_end: Annotated[bool, when_off("No roll can end the game early.")] = True
    """A game with no round limit may end on a roll after round 5 or 6, before it must after round 7."""
    roll_for_edges: bool = False
    """The Bosses roll Wits, and the winner may take the rival’s start and exit markers in place of its own."""
