"""What a group may change about the steps between games."""

from typing import Annotated

from pydantic import Field

from core.mission.options import Options


class CampaignRules(Options):
    injury_rolls: Annotated[bool, Field(title="Injury rolls", json_schema_extra={"group": "Injuries"})] = True
    """A member who went Out of Action rolls on the injury table."""
    lasting_criticals: Annotated[bool, Field(title="Criticals last", json_schema_extra={"group": "Injuries"})] = True
    """What a Critical takes from an attribute, from Move or from armour is gone for good."""
    resale: Annotated[int, Field(ge=0, le=100, title="Resale, in percent", json_schema_extra={"group": "Property"})] = (
        50
    )
    """What selling an item returns."""
