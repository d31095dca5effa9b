"""What one game has and another lacks. A view offers a tool, a field or a figure only where it makes a difference."""

from enum import Enum, auto


class Feature(Enum):
    CO_OP = auto()
    """A mission may be for one side alone. Otherwise it needs two rival teams."""
    OPPOSITION = auto()
    """Enemies that the game runs, and the entries that they arrive by."""
    NEUTRALS = auto()
    ALARMS = auto()
    TAC = auto()
    """A tile's value as cover."""
    TERMINAL_STRENGTH = auto()
    TERMINAL_ZONES = auto()
    """A numbered terminal covers the rooms round it."""
    DIAGONALS = auto()
    """They count 1, 2, 1, 2, unless the board says otherwise."""
    OBSTACLES = auto()
    HEIGHTS = auto()
    DICE = auto()
    """Chance is rolled rather than drawn."""
    SEARCH_BOT = auto()
    """Without it, that bot plays as the scripted one does."""
