"""Ways to look into a campaign's file, and to change it, behind the store's back."""

import sqlite3
from contextlib import closing
from pathlib import Path

from sqlalchemy import NullPool, create_engine

from campaign import migrations
from campaign.format import APPLICATION_ID
from campaign.inspection import tables_of

UNCHECKED = "PRAGMA ignore_check_constraints = ON"


def sql(path, *statements):
    with closing(sqlite3.connect(path, isolation_level=None)) as connection:
        return [connection.execute(statement).fetchall() for statement in statements][-1]


def rows(path, ignoring=()):
    """Every row of every table, without the columns that are named."""
    with closing(sqlite3.connect(path)) as connection:
        connection.row_factory = sqlite3.Row
        tables = connection.execute("SELECT name FROM sqlite_schema WHERE type = 'table'").fetchall()
        return {
            table: [
                {column: value for column, value in dict(row).items() if column not in ignoring}
                for row in connection.execute(f"SELECT * FROM {table} ORDER BY rowid")
            ]
            for (table,) in tables
        }


def contents(folder):
    return {path.relative_to(folder): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def first_version(path):
    """Night Shift, with Lena, Morgan and 190 credits, as the first release saved them."""
    with closing(sqlite3.connect(path, isolation_level=None)) as connection:
        connection.executescript(Path(__file__).with_name("v0001.sql").read_text(encoding="utf-8"))
    return path


def second_version(path, like):
    """With as much of another campaign as the second release had room for."""
    with create_engine(f"sqlite:///{path}", poolclass=NullPool).begin() as connection:
        migrations.upgrade(connection, "0002")
    with closing(sqlite3.connect(path, isolation_level=None)) as connection:
        connection.execute(f"PRAGMA application_id = {int.from_bytes(APPLICATION_ID)}")
        tables = tables_of(connection)
        connection.execute("ATTACH ? AS newer", [str(like)])
        for table, columns in tables.items():
            names = ", ".join(f'"{column.name}"' for column in columns)
            connection.execute(f"INSERT INTO main.{table} ({names}) SELECT {names} FROM newer.{table}")
    return path


def scribble(path):
    path.write_bytes(path.read_bytes()[:4096].ljust(path.stat().st_size, b"\xaa"))


def cut_short(path):
    path.write_bytes(path.read_bytes()[:9000])


def leave_journal(path):
    """Leaves the file half written, with the journal that would mend it, as a crash does."""
    journal = path.with_name(f"{path.name}-journal")
    with closing(sqlite3.connect(path, isolation_level=None)) as connection:
        connection.executescript(
            "PRAGMA cache_size = 1; BEGIN; UPDATE entry SET amount = 1; UPDATE team SET name = 'Half';"
            "INSERT INTO document (digest, content) VALUES ('', zeroblob(500000));"
        )
        left = {each: each.read_bytes() for each in (path, journal)}
    for each, content in left.items():
        each.write_bytes(content)
