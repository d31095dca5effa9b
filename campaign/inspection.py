"""Finds damage in a campaign's file, of any version, before anything relies on it."""

import sqlite3
from typing import NamedTuple

LARGEST = 10**12
"""Of a whole number, either way, so that no sum of them overflows."""

_TESTS = {
    "INTEGER": f"typeof({{0}}) = 'integer' AND {{0}} BETWEEN -{LARGEST} AND {LARGEST}",
    "BOOLEAN": "{0} IN (0, 1)",
    "VARCHAR": "typeof({0}) = 'text'",
    "BLOB": "typeof({0}) = 'blob'",
    "DATETIME": "datetime({0}, '+0 days') = substr({0}, 1, 19) AND {0} >= '1971' AND length({0}) IN (19, 26)",
    "JSON": "CASE WHEN json_valid({0}) THEN json_type({0}) = '{1}' END",
}
_LISTS = {("game", "rewards"), ("seat", "squad"), ("loadout", "cards")}
_UNCHECKED = "change"
"""It is by far the largest table, and undo checks what it uses of it."""


class Column(NamedTuple):
    name: str
    type: str
    needed: bool


def tables_of(connection: sqlite3.Connection) -> dict[str, list[Column]]:
    names = connection.execute("SELECT name FROM sqlite_schema WHERE type = 'table' ORDER BY name").fetchall()
    return {
        table: [
            Column(name, kind, bool(needed))
            for name, kind, needed in connection.execute(
                'SELECT name, type, "notnull" FROM pragma_table_info(?)', [table]
            )
        ]
        for (table,) in names
        if table != "alembic_version" and table.isidentifier() and not table.startswith("sqlite_")
    }


def find_program(connection: sqlite3.Connection) -> str:
    """The cause, if it has a view or a trigger. Those are run as it is used, and might never end or change anything."""
    found = connection.execute("SELECT type FROM sqlite_schema WHERE type NOT IN ('table', 'index')").fetchone()
    return f"another program has added a {found[0]} to it" if found else ""


def find_damage(connection: sqlite3.Connection) -> str:
    """The cause, or nothing. SQLite lets any column hold anything, so the types are checked too."""
    if connection.execute("PRAGMA integrity_check(1)").fetchone() != ("ok",):
        return "it fails SQLite's integrity check"
    if lacking := connection.execute("PRAGMA foreign_key_check").fetchone():
        return f"{lacking[0]} {lacking[1]} refers to a missing {lacking[2]}"
    for table, columns in tables_of(connection).items():
        tests = [_test(table, column) for column in columns if column.type in _TESTS and column.name.isidentifier()]
        query = f"SELECT rowid FROM {table} WHERE ({' AND '.join(tests)}) IS NOT TRUE"
        if tests and table != _UNCHECKED and (row := connection.execute(query).fetchone()):
            return f"{table} {row[0]} holds a value of the wrong kind"
    return ""


def _test(table: str, column: Column) -> str:
    test = _TESTS[column.type].format(f'"{column.name}"', "array" if (table, column.name) in _LISTS else "object")
    return f"({test})" if column.needed else f'("{column.name}" IS NULL OR {test})'
