"""The SQLite file: making it, opening it with care, and transactions on it."""

import os
import sqlite3
import zlib
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, closing, contextmanager
from itertools import count
from json import JSONDecodeError
from pathlib import Path
from typing import Self
from urllib.parse import quote

from pydantic import ValidationError
from sqlalchemy import NullPool
from sqlalchemy.exc import DBAPIError
from sqlmodel import Session, create_engine

from campaign import migrations
from campaign.format import APPLICATION_ID, check_header
from core.files.errors import BreachplanError, RefusedError, UnreadableError, UnwritableError, explain_os_error
from core.files.writing import replacing

PATIENCE = 5.0
"""How many seconds to wait for another program to finish writing."""


class DamageError(Exception):
    """Raised within a transaction, with the cause, on finding that the file's contents make no sense."""


class Database:
    """Holds the file open only during a transaction. With no write-ahead log, the one file is the whole campaign."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._location = path.absolute()
        self._engine = create_engine("sqlite://", creator=self._connect, poolclass=NullPool)

    @classmethod
    def create(cls, path: Path, fill: Callable[[Session], object]) -> Self:
        """Makes the file whole, with what `fill` puts in it, or not at all."""
        _claim(path)
        try:
            with replacing(path) as draft, cls(draft)._migrating() as session:
                session.connection().exec_driver_sql(f"PRAGMA application_id = {int.from_bytes(APPLICATION_ID)}")
                migrations.upgrade(session.connection())
                fill(session)
        except BaseException:
            path.unlink()
            raise
        return cls(path)

    @classmethod
    def open(cls, path: Path) -> Self:
        check_header(path)
        database = cls(path)
        with database.reading() as session:
            revision = database._revision(session)
            database._check(session)
        if revision != migrations.revisions()[-1]:
            database._migrate()
        return database

    def reading(self) -> AbstractContextManager[Session]:
        return self._transaction("BEGIN")

    def writing(self) -> AbstractContextManager[Session]:
        """Takes the write lock before the first read, so that two programs cannot both spend the same money."""
        return self._transaction("PRAGMA foreign_keys = ON", "BEGIN IMMEDIATE")

    @contextmanager
    def rehearsing(self) -> Iterator[Session]:
        """Like `writing`, but nothing is kept. A preview is the operation itself, so it cannot differ from it."""
        with self._transaction("PRAGMA cache_spill = OFF", "BEGIN IMMEDIATE") as session:
            yield session
            session.rollback()

    def stamp(self) -> object:
        """Differs after any program has written to the file. It costs next to nothing."""
        try:
            status = self._location.stat()
            with closing(self._connect()) as connection:
                return status.st_mtime_ns, status.st_size, connection.execute("SELECT max(id) FROM entry").fetchone()
        except (OSError, sqlite3.Error):
            return None

    def damaged(self, cause: str) -> UnreadableError:
        return UnreadableError(f"{self.path}: the campaign is damaged ({cause}). The file has been left as it was.")

    def _migrating(self) -> AbstractContextManager[Session]:
        """alembic alters a table by copying and dropping it, which with foreign keys on would harm its children."""
        return self._transaction("PRAGMA foreign_keys = OFF", "BEGIN IMMEDIATE")

    @contextmanager
    def _transaction(self, *opening: str) -> Iterator[Session]:
        try:
            with Session(self._engine) as session, session.begin():
                for statement in opening:
                    session.connection().exec_driver_sql(statement)
                yield session
        except DBAPIError as error:
            raise self._explain(error.orig or error) from error
        except sqlite3.Error as error:
            raise self._explain(error) from error
        except (UnicodeDecodeError, JSONDecodeError, ValidationError, zlib.error) as error:
            raise self.damaged("its text is garbled") from error
        except DamageError as error:
            raise self.damaged(str(error)) from error

    def _connect(self) -> sqlite3.Connection:
        # `mode=rw` never creates a file. With no isolation level, BEGIN is ours to say, and so covers DDL too.
        address = quote(os.fsencode(self._location.as_posix().removeprefix("/")))
        return sqlite3.connect(f"file:///{address}?mode=rw", uri=True, isolation_level=None, timeout=PATIENCE)

    def _revision(self, session: Session) -> str:
        revision = str(session.connection().exec_driver_sql("SELECT version_num FROM alembic_version").scalar())
        if revision in migrations.revisions():
            return revision
        if not (revision.isdecimal() and revision > migrations.revisions()[-1]):
            raise self.damaged("it has no version" if revision == "None" else "its version is garbled")
        raise UnreadableError(
            f"{self.path}: was saved by a newer Breachplan (its version is {revision}, and this one reads up to "
            f"{migrations.revisions()[-1]}). Update Breachplan to open it."
        )

    def _check(self, session: Session) -> None:
        ask = session.connection().exec_driver_sql
        if ask("PRAGMA integrity_check(1)").scalar() != "ok":
            raise self.damaged("it fails SQLite's integrity check")
        if ask("PRAGMA foreign_key_check").first():
            raise self.damaged("it refers to records that it lacks")

    def _migrate(self) -> None:
        with self._migrating() as session:
            # Asked again under the lock, as another program may have got there first.
            if (revision := self._revision(session)) != migrations.revisions()[-1]:
                self._back_up(f"v{revision}")
                migrations.upgrade(session.connection())
                self._check(session)

    def _back_up(self, label: str) -> None:
        names = (f"{self.path.stem}.{label}-backup-{number}{self.path.suffix}" for number in count(1))
        backup = next(path for path in map(self.path.with_name, names) if not path.exists())
        with replacing(backup) as draft, closing(self._connect()) as source, closing(sqlite3.connect(draft)) as copy:
            source.backup(copy)

    def _explain(self, error: BaseException) -> BreachplanError:
        match getattr(error, "sqlite_errorcode", 0) & 0xFF:
            case sqlite3.SQLITE_BUSY:
                return UnwritableError(f"{self.path}: another program is using it. Try again in a moment.")
            case sqlite3.SQLITE_CANTOPEN if not self._location.exists():
                return UnreadableError(f"{self.path}: has been moved or deleted since it was opened.")
            case sqlite3.SQLITE_READONLY | sqlite3.SQLITE_CANTOPEN:
                return UnwritableError(f"{self.path}: cannot be written: it or its folder is read-only.")
            case sqlite3.SQLITE_FULL | sqlite3.SQLITE_IOERR:
                return UnwritableError(f"{self.path}: cannot be written: {error}.")
            case _:
                return self.damaged(str(error))


def _claim(path: Path) -> None:
    try:
        path.touch(exist_ok=False)
    except FileExistsError:
        raise RefusedError(f"{path}: already exists, and a new campaign never replaces a file.") from None
    except OSError as error:
        raise UnwritableError(f"{path}: cannot be written: {explain_os_error(error, path)}.") from None
