"""Run by alembic, on the connection that `upgrade` hands it."""

from alembic import context

from campaign.tables import Row

context.configure(connection=context.config.attributes["connection"], target_metadata=Row.metadata)
context.run_migrations()
