"""Games, designs, kept cards, loadouts, overrides, and what there is to know about a member."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    _create("document", _needed("digest", sa.String, unique=True), _needed("content", sa.LargeBinary))
    _create("side_job", _points("mission_id", "document"), _needed("source", sa.String), _needed("listed", sa.Boolean))
    _create(
        "loadout", _needed("name", sa.String, unique=True), _needed("cards", sa.JSON), _needed("listed", sa.Boolean)
    )
    _create(
        "game",
        _needed("ticket", sa.String, unique=True),
        _needed("chapter", sa.String),
        _needed("title", sa.String),
        _needed("time", sa.DateTime),
        _points("mission_id", "document"),
        _points("cards_id", "document"),
        _needed("settings", sa.JSON),
        _needed("rewards", sa.JSON),
        _needed("debrief", sa.JSON),
        _points("replay_id", "document", nullable=True),
        _needed("counts", sa.Boolean),
        _needed("corrected", sa.Boolean),
    )
    _create(
        "seat",
        _points("game_id", "game", index=True),
        _points("team_id", "team"),
        _points("entry_id", "entry"),
        _needed("side", sa.String),
        _needed("squad", sa.JSON),
        _needed("award", sa.JSON),
    )
    _extend(
        "campaign",
        _needed("uid", sa.String, server_default=""),
        _needed("title", sa.String, server_default=""),
        _needed("mode", sa.String, server_default="co-op"),
        _needed("settings", sa.JSON, server_default="{}"),
        _points("cards_id", "document", nullable=True),
        _points("design_id", "document", nullable=True),
        _needed("design_source", sa.String, server_default=""),
        _needed("declined", sa.JSON, server_default="{}"),
    )
    _extend("team", _needed("retired", sa.Boolean, server_default="0"))
    _extend(
        "member",
        _needed("since", sa.Integer, server_default="0"),
        sa.Column("refund", sa.Integer),
        _needed("player", sa.String, server_default=""),
        _needed("notes", sa.String, server_default=""),
        _points("portrait_id", "document", nullable=True),
        _needed("condition", sa.JSON, server_default="{}"),
    )
    _extend(
        "item",
        _needed("since", sa.Integer, server_default="0"),
        _points("won_in", "game", nullable=True),
        _needed("sold_for", sa.Integer, server_default="0"),
    )
    _extend(
        "entry",
        _needed("override", sa.String, server_default=""),
        _points("game_id", "game", nullable=True),
        _points("goes_with", "entry", nullable=True),
        _needed("details", sa.JSON, server_default="{}"),
    )
    op.create_index("ix_entry_balance", "entry", ["team_id", "amount"])
    op.execute("UPDATE campaign SET uid = lower(hex(randomblob(16))), title = (SELECT name FROM team ORDER BY id)")


def _create(table: str, *columns: sa.Column[Any]) -> None:
    op.create_table(table, sa.Column("id", sa.Integer, primary_key=True), *columns)


def _extend(table: str, *columns: sa.Column[Any]) -> None:
    with op.batch_alter_table(table) as batch:
        for column in columns:
            batch.add_column(column)


def _needed(name: str, kind: Any, **options: Any) -> sa.Column[Any]:
    return sa.Column(name, kind, nullable=False, **options)


def _points(name: str, table: str, *, nullable: bool = False, index: bool = False) -> sa.Column[int]:
    return sa.Column(name, sa.Integer, sa.ForeignKey(f"{table}.id"), nullable=nullable, index=index)
