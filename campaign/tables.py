"""The tables. A change here needs a migration, and a test holds the two equal.

No row is ever deleted: a member who leaves and an item that is sold stay, for the ledger to point at.
"""

from datetime import datetime

from pydantic import JsonValue
from sqlalchemy import JSON, CheckConstraint, DateTime, MetaData, UniqueConstraint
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


class CampaignRow(Row, table=True):
    """There is exactly one."""

    __tablename__ = "campaign"

    ruleset: str


class TeamRow(Row, table=True):
    __tablename__ = "team"

    name: str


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


class EntryRow(Row, table=True):
    """One operation. A team's balance is the sum of its entries' amounts, and is stored nowhere."""

    __tablename__ = "entry"
    # SQLite would let any column hold anything. With this, its integrity check finds a ledger that cannot be read.
    __table_args__ = (CheckConstraint("typeof(amount) = 'integer' AND datetime(time) IS NOT NULL", name="readable"),)

    team_id: int = Field(foreign_key="team.id", index=True)
    time: datetime = Field(sa_type=DateTime)
    """In UTC, with no zone."""
    kind: str
    text: str
    amount: int
    reverses: int | None = Field(default=None, foreign_key="entry.id", unique=True)


class ChangeRow(Row, table=True):
    """One value that an entry changed, which is all that is needed to reverse it."""

    __tablename__ = "change"

    entry_id: int = Field(foreign_key="entry.id", index=True)
    table_name: str
    row_id: int
    column_name: str
    before: JsonValue = Field(sa_type=JSON)
    after: JsonValue = Field(sa_type=JSON)
