"""What players tell the table to answer for them, so that it need not keep asking."""

from enum import Enum

from pydantic import Field

from core.files.record import Record


class Order(Enum):
    """When a model's player is asked about its reactions."""

    ASK = "ask"
    WHEN_ATTACKED = "when-attacked"
    AUTOMATIC = "automatic"


class Orders(Record):
    reactions: dict[str, Order] = Field(default_factory=dict)
    """By model."""
    steer_opposition: bool = False
    """Whether the players are asked in what order the opposition act."""

    def of(self, model: str) -> Order:
        return self.reactions.get(model, Order.ASK)
