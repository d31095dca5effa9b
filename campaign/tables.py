"""The tables. A change here needs a migration, and a test holds the two equal.

No row is ever deleted: a member who leaves and an item that is sold stay, for the ledger to point at.
"""

from datetime import datetime

from pydantic import JsonValue
from sqlalchemy import JSON, CheckConstraint, DateTime, Index, MetaData, UniqueConstraint
from sqlmodel import Field, SQLModel


class Row(SQLModel):
    # SQLite alters a table by copying it, and a migration can only drop a constraint that has a name.
    metadata = MetaData(
        naming_convention={
            "pk": "pk_%(table_name)s",
            "fk": "fk_%(table_name)s_%(column_0_name)s",
            "uq": "uq_%(table_name)s_%(column_0_N_name)s",
            "ck": "ck_%(table_name)s_%(constraint_name)s",
            "ix": "ix_%(table_name)s_%(column_0_name)s",
        }
    )

    id: int = Field(default=None, primary_key=True)


class DocumentRow(Row, table=True):
    """A set of cards, a design, a mission, a replay or a portrait. It never changes, and is stored once."""

    __tablename__ = "document"

    digest: str = Field(unique=True)
    """SHA-256, of the content before it was compressed."""
    content: bytes
    """Compressed with zlib."""


class CampaignRow(Row, table=True):
    """There is exactly one."""

    __tablename__ = "campaign"

    ruleset: str
    uid: str
    """Tells a game's ticket that this is its campaign, wherever the file has gone."""
    title: str
    mode: str
    settings: dict[str, JsonValue] = Field(default_factory=dict, sa_type=JSON)
    cards_id: int | None = Field(default=None, foreign_key="document.id")
    design_id: int | None = Field(default=None, foreign_key="document.id")
    design_source: str = ""
    """Where the design came from, relative to this file."""
    declined: dict[str, str] = Field(default_factory=dict, sa_type=JSON)
    """By what it would update, the digest of each offer that was turned down."""


class SideJobRow(Row, table=True):
    """A mission that is no part of the design."""

    __tablename__ = "side_job"

    mission_id: int = Field(foreign_key="document.id")
    source: str
    listed: bool = True


class LoadoutRow(Row, table=True):
    __tablename__ = "loadout"

    name: str = Field(unique=True)
    cards: list[str] = Field(sa_type=JSON)
    listed: bool = True


class TeamRow(Row, table=True):
    __tablename__ = "team"

    name: str
    retired: bool = False
    stores: dict[str, int] = Field(default_factory=dict, sa_type=JSON)


class MemberRow(Row, table=True):
    __tablename__ = "member"
    __table_args__ = (UniqueConstraint("team_id", "handle"),)

    team_id: int = Field(foreign_key="team.id")
    handle: str
    """What commands call this member. It never changes and is never reused."""
    card: str
    name: str
    paid: int
    in_team: bool = False
    since: int = 0
    """The entry that hired them."""
    refund: int | None = None
    """What their dismissal returned."""
    player: str = ""
    notes: str = ""
    portrait_id: int | None = Field(default=None, foreign_key="document.id")
    condition: dict[str, int] = Field(default_factory=dict, sa_type=JSON)
    gone: bool = False
    """An interlude took them, and they cannot be brought back."""


class ItemRow(Row, table=True):
    __tablename__ = "item"

    team_id: int = Field(foreign_key="team.id", index=True)
    card: str
    paid: int
    came_with: int | None = Field(default=None, foreign_key="member.id")
    """The member whose hire included it."""
    owned: bool = False
    carrier_id: int | None = Field(default=None, foreign_key="member.id")
    """None while it is in the armoury."""
    since: int = 0
    """The entry that brought it."""
    won_in: int | None = Field(default=None, foreign_key="game.id")
    """The game that gave it, by its interlude or for as long as its result does."""
    sold_for: int = 0


class GameRow(Row, table=True):
    __tablename__ = "game"

    ticket: str = Field(unique=True)
    chapter: str
    title: str
    time: datetime = Field(sa_type=DateTime)
    mission_id: int = Field(foreign_key="document.id")
    cards_id: int = Field(foreign_key="document.id")
    settings: dict[str, JsonValue] = Field(sa_type=JSON)
    rewards: list[JsonValue] = Field(sa_type=JSON)
    """These four are as they were that day, so that a correction is judged on the same terms."""
    debrief: dict[str, JsonValue] = Field(sa_type=JSON)
    replay_id: int | None = Field(default=None, foreign_key="document.id")
    counts: bool = False
    corrected: bool = False


class SeatRow(Row, table=True):
    """A team's part in a game."""

    __tablename__ = "seat"

    game_id: int = Field(foreign_key="game.id", index=True)
    team_id: int = Field(foreign_key="team.id")
    entry_id: int = Field(foreign_key="entry.id")
    """The entry that first recorded it, which gives its place among the team's treatments."""
    side: str
    """The id of the mission's team that it played as."""
    squad: list[JsonValue] = Field(sa_type=JSON)
    """Each member's handle, and how they went into the game."""
    award: dict[str, JsonValue] = Field(default_factory=dict, sa_type=JSON)
    """What the ledger has given the team for it."""
    interlude_id: int | None = Field(default=None, foreign_key="entry.id")
    """The entry that kept or skipped the team's interlude after it."""


class EntryRow(Row, table=True):
    """One operation. A team's balance is the sum of its entries' amounts, and is stored nowhere."""

    __tablename__ = "entry"
    # SQLite would let any column hold anything. With this, its integrity check finds a ledger that cannot be read.
    __table_args__ = (
        CheckConstraint("typeof(amount) = 'integer' AND datetime(time) IS NOT NULL", name="readable"),
        Index("ix_entry_balance", "team_id", "amount"),
    )

    team_id: int = Field(foreign_key="team.id", index=True)
    time: datetime = Field(sa_type=DateTime)
    """In UTC, with no zone."""
    kind: str
    text: str
    amount: int
    reverses: int | None = Field(default=None, foreign_key="entry.id", unique=True)
    override: str = ""
    """What was set aside to allow it, and why."""
    game_id: int | None = Field(default=None, foreign_key="game.id")
    goes_with: int | None = Field(default=None, foreign_key="entry.id")
    """The first entry of an operation that concerns several teams."""
    details: dict[str, JsonValue] = Field(default_factory=dict, sa_type=JSON)
    """What it takes to do a treatment, a rest or an interlude again, when an earlier game is corrected."""


class ChangeRow(Row, table=True):
    """One value that an entry changed, which is all that is needed to reverse it."""

    __tablename__ = "change"

    entry_id: int = Field(foreign_key="entry.id", index=True)
    table_name: str
    row_id: int
    column_name: str
    before: JsonValue = Field(sa_type=JSON)
    after: JsonValue = Field(sa_type=JSON)
