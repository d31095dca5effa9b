"""What a mission may change."""

from typing import Annotated

from pydantic import Field

from core.mission.options import Options, when_off


class HackingOptions(Options):
    first_team_starts: bool = False
    """The first team plays first, with no roll for initiative (INF-4)."""
    terminal_repeaters: Annotated[bool, when_off("A claimed terminal is not a Repeater.")] = True
    """A claimed terminal is a Repeater for the side that holds it (INF-122)."""
    hacker_points: Annotated[int, Field(ge=0, le=99)] = 0
    """Points at the end for each enemy Hacker who is Unconscious, Dead or Possessed (INF-126)."""
