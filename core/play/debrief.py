"""How a game went, as far as a campaign cares. The engine and a form filled in by hand give the same thing."""

from typing import Annotated

from pydantic import Field

from core.files.record import Id, Record
from core.play.scenario import Result


class Fate(Record):
    """How one member came out of it."""

    readings: dict[str, int] = Field(default_factory=dict)
    """By the id of a `Gauge`."""
    figures: dict[str, int] = Field(default_factory=dict)
    """What they did, by the label of a `Measure`. Only the engine counts these."""


class TeamDebrief(Record):
    result: Result
    met: tuple[Id, ...] = ()
    """The ids of objectives."""
    score: int = 0
    loot: tuple[Id, ...] = ()
    fates: tuple[Fate, ...] = ()
    """In the order of its members."""
    tallies: dict[str, int] = Field(default_factory=dict)
    """By the id of a `Gauge` of the whole team's, such as what it found."""


class Debrief(Record):
    teams: Annotated[dict[str, TeamDebrief], Field(min_length=1)]
    """By the id of the mission's team."""
    flags: tuple[Id, ...] = ()
    """Those that were set when it ended."""
    turns: int | None = None
    note: str = ""
