"""Questions about a game's exact odds, which need no mission."""

from abc import abstractmethod
from typing import TypeAlias

from pydantic import BaseModel, ConfigDict

from core.content.catalogue import Catalogue


class OddsQuestion(BaseModel):
    """Its fields are the test's arguments."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    @abstractmethod
    def chances(self, cards: Catalogue) -> dict[str, float]:
        """By outcome. They are exclusive, and sum to 1."""


OddsTest: TypeAlias = type[OddsQuestion]
