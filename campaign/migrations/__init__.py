"""The schema's history, for alembic."""

from pathlib import Path

from sqlalchemy import Connection

FOLDER = Path(__file__).parent


def revisions() -> list[str]:
    """Oldest first. Read from the files' names, so that opening an up-to-date campaign need not load alembic."""
    return sorted(path.name[1:5] for path in (FOLDER / "versions").glob("v[0-9]*.py"))


def upgrade(connection: Connection, revision: str = "head") -> None:
    """Brings the schema up to date, or up to `revision`, inside the caller's transaction."""
    from alembic import command
    from alembic.config import Config

    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(FOLDER).replace("%", "%%"))
    command.upgrade(config, revision)
