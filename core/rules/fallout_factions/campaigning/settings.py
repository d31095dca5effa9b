"""What a group may change about the Story Phase."""

from typing import Annotated

from pydantic import Field

from core.mission.options import Options
from core.play.campaigning import shown_as

Caps = Annotated[int, Field(ge=0, le=999)]


class StoryRules(Options):
    story_actions: Annotated[int, Field(ge=0, le=9), shown_as("Story Actions", "Story Phase")] = 2
    """How many a crew takes after a game, before Home Turf, a Retreat and the rival's Tier are counted."""
    deaths: Annotated[bool, shown_as("Models can die", "Story Phase")] = True
    """An Incapacitated model dies on a 1. Otherwise it misses the next game."""
    open_market: Annotated[bool, shown_as("Hire at any time", "Story Phase")] = False
    """Otherwise a crew that has a Home Turf takes on models only with the Recruit Story Action."""
    price_of_a_tier: Annotated[Caps, shown_as("Price of Tier 2", "Caps")] = 100
    """Caps to complete the first Quest. The second costs twice as much."""
    rare_chem_price: Annotated[Caps, shown_as("A rare chem sells for", "Caps")] = 15
    """Caps for each dose."""
    resale: Annotated[int, Field(ge=0, le=100), shown_as("Resale, in percent", "Caps")] = 0
    """What selling or dismissing returns. Anything bought since the last game is refunded in full."""
