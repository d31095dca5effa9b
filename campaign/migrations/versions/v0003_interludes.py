"""A team's stores, the interlude that follows a game, and members who are gone for good."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    for table, column in (
        ("team", sa.Column("stores", sa.JSON, nullable=False, server_default="{}")),
        ("member", sa.Column("gone", sa.Boolean, nullable=False, server_default="0")),
        ("seat", sa.Column("interlude_id", sa.Integer, sa.ForeignKey("entry.id"))),
    ):
        with op.batch_alter_table(table) as batch:
            batch.add_column(column)
