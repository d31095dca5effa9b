"""The record of a game. The log, replays and statistics all read it."""

from dataclasses import dataclass
from typing import Any


@dataclass(slots=True)
class Event:
    """Something that happened. It never changes once it is recorded."""

    kind: str
    facts: dict[str, Any]
    """Ids, numbers and lists of them: enough to draw the event and to explain it, and nothing that JSON cannot hold."""
    seen_by: str | None = None
    """The only side that may know of it, or None if every side may."""

    def visible_to(self, side: str) -> bool:
        return self.seen_by is None or self.seen_by == side
