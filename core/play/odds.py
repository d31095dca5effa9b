"""Questions about a game's exact odds, which need no mission."""

from abc import abstractmethod
from typing import TypeAlias

from pydantic import BaseModel, ConfigDict

from core.content.catalogue import Catalogue


class OddsQuestion(BaseModel):
    """Its docstring and its fields' are what `breachplan odds` says of the test and of its arguments."""

    model_config = ConfigDict(frozen=True, extra="forbid", use_attribute_docstrings=True)

    @abstractmethod
    def chances(self, cards: Catalogue) -> dict[str, float]:
        """By outcome. They are exclusive, and sum to 1."""


OddsTest: TypeAlias = type[OddsQuestion]
