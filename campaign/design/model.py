"""What a campaign design holds."""

from collections.abc import Collection
from typing import Annotated, Literal, TypeAlias

from pydantic import Field, JsonValue, StrictBool

from campaign.format import MAX_BUDGET
from core.files.record import WHOLE, Id, Record
from core.mission.model import DEFAULT_RULESET, Mission
from core.play.scenario import Result
from core.script.wording import shown_title

MOST_CHAPTERS = 200
MOST_REWARDS = 99
"""To a chapter, and items to a reward."""
SIDE_JOB = "+"
"""What begins the id of a mission that a group has added, and so of none in a design."""

Mode: TypeAlias = Literal["co-op", "skirmish"]
Part: TypeAlias = str | int | None
"""Of a design: a chapter's or an ending's id, a link's place in the list, or None for the whole."""
Money = Annotated[int, Field(ge=0, le=MAX_BUDGET), WHOLE]
_Coordinate = Annotated[int, Field(ge=-100_000, le=100_000), WHOLE]


class Requirement(Record):
    """How a game must have gone. All its parts must hold, so with none it always does."""

    results: tuple[Result, ...] = ()
    """Any one of them."""
    met: tuple[Id, ...] = ()
    missed: tuple[Id, ...] = ()
    """Objectives of that game's mission."""
    flags: tuple[Id, ...] = ()
    without: tuple[Id, ...] = ()
    """Flags, set in that game or in an earlier one."""

    def holds(self, result: Result, met: Collection[str], flags: Collection[str]) -> bool:
        return (
            (not self.results or result in self.results)
            and all(objective in met for objective in self.met)
            and not any(objective in met for objective in self.missed)
            and all(flag in flags for flag in self.flags)
            and not any(flag in flags for flag in self.without)
        )


ON_A_WIN = Requirement(results=("win",))


class Reward(Record):
    """On top of the house rules' pay. A team gets it once, however often it plays the mission."""

    id: Id | None = None
    """What a campaign knows it by, when the design is revised. By default, its place in the list, from 1."""
    when: Requirement = ON_A_WIN
    money: Money = 0
    items: Annotated[tuple[Id, ...], Field(max_length=MOST_REWARDS)] = ()


class Stop(Record):
    """Something in the graph."""

    id: Id
    story: str = ""
    """Read out on arriving."""
    at: tuple[_Coordinate, _Coordinate] | None = None
    """Where it is drawn. By default, it is placed automatically."""


class Chapter(Stop):
    """A mission, and its place in the story."""

    mission: Mission
    source: str = ""
    """The file that the mission was copied from, relative to the design's, with forward slashes."""
    opening: StrictBool = False
    """It is open when the campaign begins."""
    needs_all: StrictBool = False
    """It opens only once every mission that links to it has unlocked it, rather than any one."""
    choice: StrictBool = False
    """The missions that it unlocks are alternatives: finishing one closes the others."""
    rewards: Annotated[tuple[Reward, ...], Field(max_length=MOST_REWARDS)] = ()

    @property
    def title(self) -> str:
        return shown_title(self.mission.title)


class Ending(Stop):
    title: str


class Link(Record):
    after: Id
    """A chapter."""
    unlocks: Id
    """A chapter or an ending."""
    when: Requirement = ON_A_WIN
    story: str = ""
    """Read out when it is followed."""


class Design(Record):
    ruleset: Id = DEFAULT_RULESET
    title: str = ""
    author: str = ""
    story: str = ""
    """The prologue."""
    mode: Mode = "co-op"
    budget: Money | None = None
    """What each team starts with. By default, what the ruleset suggests."""
    house_rules: dict[str, JsonValue] = Field(default_factory=dict)
    """The settings between missions that a group starts with."""
    chapters: Annotated[tuple[Chapter, ...], Field(max_length=MOST_CHAPTERS)] = ()
    endings: Annotated[tuple[Ending, ...], Field(max_length=MOST_CHAPTERS)] = ()
    links: Annotated[tuple[Link, ...], Field(max_length=10 * MOST_CHAPTERS)] = ()

    @property
    def stops(self) -> list[Chapter | Ending]:
        return [*self.chapters, *self.endings]

    def chapter(self, chapter_id: str) -> Chapter | None:
        return next((chapter for chapter in self.chapters if chapter.id == chapter_id), None)

    def ending(self, ending_id: str) -> Ending | None:
        return next((ending for ending in self.endings if ending.id == ending_id), None)

    def stop(self, stop_id: str) -> Chapter | Ending | None:
        return self.chapter(stop_id) or self.ending(stop_id)
