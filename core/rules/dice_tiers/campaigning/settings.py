"""What a group may change about the steps between games."""

from typing import Annotated

from pydantic import Field

from core.mission.options import Options
from core.play.campaigning import shown_as


class CampaignRules(Options):
    injury_rolls: Annotated[bool, shown_as("Injury rolls", "Injuries")] = True
    """A member who went Out of Action rolls on the injury table."""
    lasting_criticals: Annotated[bool, shown_as("Criticals last", "Injuries")] = True
    """What a Critical takes from an attribute, from Move or from armour is gone for good."""
    lying_low: Annotated[int, Field(ge=0, le=999), shown_as("Price of lying low", "Injuries")] = 15
    """Subs for the whole squad to let a game go by. This is a house rule."""
    fixed_choices: Annotated[bool, shown_as("Choices are for good", "Property")] = True
    """A member who has played keeps its spread of dice, its edge and its starting power."""
    resale: Annotated[int, Field(ge=0, le=100), shown_as("Resale, in percent", "Property")] = 50
    """What selling an item returns."""
