"""What a group may change about the steps between games."""

from typing import Annotated

from pydantic import Field

from core.mission.options import Options

_INJURIES, _PROPERTY = {"group": "Injuries"}, {"group": "Property"}


class CampaignRules(Options):
    injury_rolls: Annotated[bool, Field(title="Injury rolls", json_schema_extra=_INJURIES)] = True
    """A member who went Out of Action rolls on the injury table."""
    lasting_criticals: Annotated[bool, Field(title="Criticals last", json_schema_extra=_INJURIES)] = True
    """What a Critical takes from an attribute, from Move or from armour is gone for good."""
    lying_low: Annotated[int, Field(ge=0, le=999, title="Price of lying low", json_schema_extra=_INJURIES)] = 15
    """Subs for the whole squad to let a game go by. This is a house rule."""
    fixed_choices: Annotated[bool, Field(title="Choices are for good", json_schema_extra=_PROPERTY)] = True
    """A member who has played keeps its spread of dice, its edge and its starting power."""
    resale: Annotated[int, Field(ge=0, le=100, title="Resale, in percent", json_schema_extra=_PROPERTY)] = 50
    """What selling an item returns."""
