"""Teams, their members and items, and the ledger."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def upgrade() -> None:
    op.create_table("campaign", _id(), sa.Column("ruleset", sa.String, nullable=False))
    op.create_table("team", _id(), sa.Column("name", sa.String, nullable=False))
    op.create_table(
        "member",
        _id(),
        sa.Column("team_id", sa.Integer, sa.ForeignKey("team.id"), nullable=False),
        sa.Column("handle", sa.String, nullable=False),
        sa.Column("card", sa.String, nullable=False),
        sa.Column("name", sa.String, nullable=False),
        sa.Column("paid", sa.Integer, nullable=False),
        sa.Column("in_team", sa.Boolean, nullable=False),
        sa.UniqueConstraint("team_id", "handle"),
    )
    op.create_table(
        "item",
        _id(),
        sa.Column("team_id", sa.Integer, sa.ForeignKey("team.id"), nullable=False, index=True),
        sa.Column("card", sa.String, nullable=False),
        sa.Column("paid", sa.Integer, nullable=False),
        sa.Column("came_with", sa.Integer, sa.ForeignKey("member.id")),
        sa.Column("owned", sa.Boolean, nullable=False),
        sa.Column("carrier_id", sa.Integer, sa.ForeignKey("member.id")),
    )
    op.create_table(
        "entry",
        _id(),
        sa.Column("team_id", sa.Integer, sa.ForeignKey("team.id"), nullable=False, index=True),
        sa.Column("time", sa.DateTime, nullable=False),
        sa.Column("kind", sa.String, nullable=False),
        sa.Column("text", sa.String, nullable=False),
        sa.Column("amount", sa.Integer, nullable=False),
        sa.Column("reverses", sa.Integer, sa.ForeignKey("entry.id"), unique=True),
        sa.CheckConstraint("typeof(amount) = 'integer' AND datetime(time) IS NOT NULL", name="readable"),
    )
    op.create_table(
        "change",
        _id(),
        sa.Column("entry_id", sa.Integer, sa.ForeignKey("entry.id"), nullable=False, index=True),
        sa.Column("table_name", sa.String, nullable=False),
        sa.Column("row_id", sa.Integer, nullable=False),
        sa.Column("column_name", sa.String, nullable=False),
        sa.Column("before", sa.JSON, nullable=False),
        sa.Column("after", sa.JSON, nullable=False),
    )


def _id() -> sa.Column[int]:
    return sa.Column("id", sa.Integer, primary_key=True)
