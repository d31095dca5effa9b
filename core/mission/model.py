"""What a mission file holds."""

from typing import Annotated, Literal

from pydantic import Field, JsonValue

from core.board.layout import Layout, SquareName
from core.files.record import WHOLE, Id, Record

DEFAULT_RULESET = "human-interface"


class Member(Record):
    card: Id
    name: str = ""
    """What to call this character. By default, its card's name."""
    equipment: tuple[Id, ...] | None = None
    """By default, its card's own."""


class Team(Record):
    id: Id
    name: str = ""
    budget: Annotated[int, Field(ge=0), WHOLE] | None = None
    """The most that a squad brought to the mission may cost."""
    size: Annotated[int, Field(ge=1, le=99), WHOLE] | None = None
    """The most members that it may have."""
    members: Annotated[tuple[Member, ...], Field(max_length=99)] = ()

    @property
    def title(self) -> str:
        return self.name or self.id


class Opposition(Record):
    """Enemy models of one type."""

    id: Id | None = None
    card: Id
    equipment: tuple[Id, ...] | None = None
    """By default, the card's own."""
    count: Annotated[int, Field(ge=0, le=999), WHOLE] | None = None
    """By default, one for each square of `at`, or else one."""
    at: tuple[SquareName, ...] = ()
    """Where some start. The rest start at entry markers."""
    reinforce: bool = True
    """Whether losses are replaced."""

    @property
    def total(self) -> int:
        return max(len(self.at), 1) if self.count is None else self.count

    @property
    def needs_entry(self) -> bool:
        return self.total > len(self.at) or (self.reinforce and self.total > 0)


class Objective(Record):
    id: Id
    kind: Id
    """`control-terminal`, `secure`, `extract`, or a kind that the ruleset adds."""
    target: Id | None = None
    """The id of the terminal to control or the marker to secure."""
    count: Annotated[int, Field(ge=1, le=99), WHOLE] = 1
    """How many members must leave by an exit."""


class Mission(Record):
    ruleset: Id = DEFAULT_RULESET
    title: str
    briefing: str = ""
    mode: Literal["co-op", "skirmish"] = "co-op"
    turn_limit: Annotated[int, Field(ge=1, le=999), WHOLE] | None = None
    """A team loses if its objectives are not met by the end of this turn."""
    options: dict[str, JsonValue] = Field(default_factory=dict)
    """The ruleset's switches."""
    packs: tuple[Id, ...] = ()
    """The ids of the card packs that it needs."""
    board: Layout
    teams: tuple[Team, ...] = ()
    opposition: tuple[Opposition, ...] = ()
    objectives: tuple[Objective, ...] = ()
    triggers: tuple[dict[str, JsonValue], ...] = ()

    def with_members(self, members: tuple[Member, ...], name: str = "") -> "Mission":
        """The mission as a squad would play it: they replace the first team's members."""
        first = self.teams[0] if self.teams else Team(id="team")
        return self.but(teams=(first.but(members=members, name=name or first.name), *self.teams[1:]))
