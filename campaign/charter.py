"""What holds for a whole campaign: its game, cards, design and house rules."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property

from pydantic import JsonValue

from campaign.design.model import Design, Mode
from campaign.figures import figure
from core.content.catalogue import Catalogue
from core.play.campaigning import CampaignSteps
from core.play.ruleset import Ruleset


@dataclass(frozen=True)
class Charter:
    uid: str
    title: str
    rules: Ruleset
    cards: Catalogue
    """The campaign's own copies."""
    mode: Mode
    """In a skirmish campaign the team-building rules bind. A game with no co-op has no other kind."""
    settings: Mapping[str, JsonValue]
    """The house rules."""
    design: Design
    """It has no chapters if the group plays only side jobs."""

    @cached_property
    def steps(self) -> CampaignSteps:
        return self.rules.campaign_steps(self.settings, self.cards)

    def money(self, amount: int) -> str:
        return f"{figure(amount)} {self.rules.currency_for(amount)}"
