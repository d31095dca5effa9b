"""How a stop stands, for whoever is looking at the graph."""

from dataclasses import dataclass
from enum import Enum, auto


class Standing(Enum):
    PLAIN = auto()
    OPEN = auto()
    WON = auto()
    LOST = auto()
    LOCKED = auto()
    UNKNOWN = auto()
    """It shows no title or map, and its links no words."""
    REACHED = auto()
    FAULTY = auto()


@dataclass(frozen=True)
class Mark:
    standing: Standing
    caption: str = ""
