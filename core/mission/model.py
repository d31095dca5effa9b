"""What a mission file holds."""

from collections.abc import Iterator
from typing import Annotated, Literal

from pydantic import Field, JsonValue, StrictBool

from core.board.layout import Layout, SquareName
from core.files.record import WHOLE, Id, Record
from core.script.rule import Effect, Rule

DEFAULT_RULESET = "human-interface"

_LIST = Field(max_length=9999, fail_fast=True)


class Member(Record):
    card: Id
    name: str = ""
    """What to call this character. By default, its card's name."""
    equipment: tuple[Id, ...] | None = None
    """By default, its card's own."""
    condition: dict[str, Annotated[int, Field(ge=0, le=999), WHOLE]] = Field(default_factory=dict)
    """What it brings from earlier games, such as wounds, under the ruleset's names."""

    def __hash__(self) -> int:
        return hash((self.card, self.name, self.equipment, frozenset(self.condition.items())))


class Team(Record):
    id: Id
    name: str = ""
    budget: Annotated[int, Field(ge=0), WHOLE] | None = None
    """The most that a squad brought to the mission may cost."""
    size: Annotated[int, Field(ge=1, le=99), WHOLE] | None = None
    """The most members that it may have."""
    members: Annotated[tuple[Member, ...], Field(max_length=99)] = ()
    stores: dict[str, Annotated[int, Field(ge=0, le=9999), WHOLE]] = Field(default_factory=dict)
    """What the team as a whole brings, such as doses or a rank, under the ruleset's names."""

    def __hash__(self) -> int:
        return hash((self.id, self.name, self.budget, self.size, self.members, frozenset(self.stores.items())))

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
    at: Annotated[tuple[SquareName, ...], _LIST] = ()
    """Where some start. The rest start at entry markers."""
    reinforce: StrictBool = True
    """Whether losses are replaced."""

    @property
    def total(self) -> int:
        return max(len(self.at), 1) if self.count is None else self.count

    @property
    def needs_entry(self) -> bool:
        return self.total > len(self.at) or (self.reinforce and self.total > 0)


class Neutral(Record):
    """A model that belongs to nobody, until a team takes it under escort."""

    id: Id
    card: Id
    name: str = ""
    at: SquareName


class Objective(Record):
    id: Id
    kind: Id
    """One of those in `core.mission.kinds`, or one that the ruleset adds."""
    target: Id | None = None
    """The id of the terminal, marker, area, neutral model, group of opposition or team that it is about."""
    text: str = ""
    """What the players are told to do, in place of the sentence that its kind would give."""
    count: Annotated[int, Field(ge=1, le=999), WHOLE] = 1
    """How many models it takes."""
    turns: Annotated[int, Field(ge=1, le=999), WHOLE] = 1
    """How long to hold or to survive."""
    area: Id | None = None
    """Where to bring what is carried or escorted. By default, out through an exit."""
    team: Id | None = None
    """In a skirmish, the one team that it is for. By default, each."""
    optional: StrictBool = False
    after: tuple[Id, ...] = ()
    """The objectives that must be met before this one can be."""
    hidden: StrictBool = False
    """Not shown until it is uncovered. With `team`, that team knows it from the start and its rivals do not."""
    by_turn: Annotated[int, Field(ge=1, le=999), WHOLE] | None = None
    """It fails if it is not met by the end of this turn."""
    points: Annotated[int, Field(ge=0, le=999), WHOLE] = 0
    reward: tuple[Effect, ...] = ()


class Endings(Record):
    """What is read out when the game is over, by how it went for the first team."""

    win: str = ""
    loss: str = ""
    draw: str = ""


class Note(Record):
    """A designer's remark, pinned during a playtest. It has no effect on play."""

    text: str
    at: SquareName | None = None
    turn: Annotated[int, Field(ge=0), WHOLE] | None = None


class Mission(Record):
    ruleset: Id = DEFAULT_RULESET
    title: str
    author: str = ""
    briefing: str = ""
    endings: Endings = Endings()
    mode: Literal["co-op", "skirmish"] = "co-op"
    turn_limit: Annotated[int, Field(ge=1, le=999), WHOLE] | None = None
    """A team loses if its objectives are not met by the end of this turn."""
    options: dict[str, JsonValue] = Field(default_factory=dict)
    """The ruleset's switches."""
    packs: tuple[Id, ...] = ()
    """The ids of the card packs that it needs."""
    board: Layout
    teams: Annotated[tuple[Team, ...], _LIST] = ()
    opposition: Annotated[tuple[Opposition, ...], _LIST] = ()
    neutrals: Annotated[tuple[Neutral, ...], _LIST] = ()
    objectives: Annotated[tuple[Objective, ...], _LIST] = ()
    triggers: Annotated[tuple[Rule, ...], _LIST] = ()
    notes: Annotated[tuple[Note, ...], _LIST] = ()
    """For the designer alone: they are neither played nor printed."""

    @property
    def team_ids(self) -> list[str]:
        return [team.id for team in self.teams]

    @property
    def first_team(self) -> Team:
        """The one that a squad from a campaign plays as."""
        return self.teams[0] if self.teams else Team(id="team")

    def effects(self) -> Iterator[Effect]:
        """All that its triggers and rewards can do, at any depth."""
        for effects in (*(trigger.do for trigger in self.triggers), *(goal.reward for goal in self.objectives)):
            for effect in effects:
                yield from effect.and_nested()

    def with_members(self, members: tuple[Member, ...], name: str = "") -> "Mission":
        """The mission as a squad would play it: they replace the first team's members."""
        first = self.first_team
        return self.but(teams=(first.but(members=members, name=name or first.name), *self.teams[1:]))
