"""Plain SQLite connections to a campaign's file, and whole copies between them."""

import os
import sqlite3
from pathlib import Path
from urllib.parse import quote

PATIENCE = 5.0
"""How many seconds to wait for another program to finish writing."""


def connect(path: Path, *, peeking: bool = False) -> sqlite3.Connection:
    """It never creates a file. With no isolation level, BEGIN is ours to say, and so covers DDL too.

    One that is only `peeking` writes nothing, and heeds neither locks nor a journal.
    """
    address = quote(os.fsencode(path.absolute().as_posix().removeprefix("/")))
    mode = "ro&immutable=1" if peeking else "rw"
    return sqlite3.connect(f"file:///{address}?mode={mode}", uri=True, isolation_level=None, timeout=PATIENCE)


def journal_of(path: Path) -> Path:
    """Where a crash leaves what it takes to roll a write back. SQLite follows links."""
    return Path(f"{os.path.realpath(path)}-journal")


def copy(source: sqlite3.Connection, target: sqlite3.Connection) -> None:
    """In one transaction on each. Left alone, Python would wait for ever for a file that is busy."""

    def give_up_if_busy(status: int, remaining: int, total: int) -> None:
        if status in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED):
            error = sqlite3.OperationalError("another program is using it")
            error.sqlite_errorcode = sqlite3.SQLITE_BUSY
            raise error

    source.backup(target, progress=give_up_if_busy)
