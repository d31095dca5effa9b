"""The SQLite file: making it, opening it with care, and transactions on it."""

import sqlite3
import zlib
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, closing, contextmanager
from functools import partial
from pathlib import Path
from typing import Any, Self

from pydantic import ValidationError
from sqlalchemy import NullPool
from sqlalchemy.exc import DBAPIError, NoResultFound, NoSuchTableError
from sqlmodel import Session, create_engine

from campaign import migrations
from campaign.backups import Backups, Reason
from campaign.connections import connect, journal_of
from campaign.format import APPLICATION_ID, check_header
from campaign.inspection import find_damage, find_program, tables_of
from campaign.tables import Row
from core.files.errors import BreachplanError, RefusedError, UnreadableError, UnwritableError, explain_os_error
from core.files.reading import parse_json
from core.files.writing import replacing

Work = Callable[[Session], object]


class DamageError(Exception):
    """Raised within a transaction, with the cause, on finding that the file's contents make no sense."""


def stored_json(stored: object) -> Any:
    """It is held to a file's limits, so that it can be exported. SQLite keeps JSON that is a number as that number."""
    try:
        return parse_json(str(stored), Path())
    except UnreadableError as error:
        raise DamageError("its text is garbled") from error


def _nothing(session: Session) -> None:
    pass


class Database:
    """Holds the file open only during a transaction. With no write-ahead log, the one file is the whole campaign."""

    def __init__(self, path: Path, location: Path | None = None) -> None:
        """`location` is where it is for now, if it is yet to be put at `path`."""
        self.path, self.backups = path, Backups(path)
        self._location = (location or path).absolute()
        self._engine = create_engine(
            "sqlite://", creator=partial(connect, self._location), poolclass=NullPool, json_deserializer=stored_json
        )

    @classmethod
    def create(cls, path: Path, fill: Work, revision: str = "head", vet: Work = _nothing) -> Self:
        """Makes the file whole, or not at all. `fill` is given the tables as at `revision`, and `vet` as they end."""
        _claim(path)
        try:
            with replacing(path) as draft, (database := cls(path, draft))._migrating() as session:
                session.connection().exec_driver_sql(f"PRAGMA application_id = {int.from_bytes(APPLICATION_ID)}")
                migrations.upgrade(session.connection(), revision)
                fill(session)
                _check(session)
                if revision not in ("head", migrations.revisions()[-1]):
                    database._upgrade(session)
                vet(session)
                # One left by a lost file of the same name would be played back into this.
                journal_of(path).unlink(missing_ok=True)
        except BaseException:
            path.unlink()
            raise
        return cls(path)

    @classmethod
    def open(cls, path: Path, vet: Work = _nothing) -> Self:
        """An older file stays upgraded only if `vet` then finds nothing wrong with it."""
        check_header(path)
        database = cls(path)
        with database._transaction("BEGIN") as session:
            if program := find_program(plain(session)):
                raise DamageError(program)
            current = database._is_current(session)
            _check(session, current=current)
        if not current:
            database._migrate(vet)
        return database

    def reading(self) -> AbstractContextManager[Session]:
        return self._using("BEGIN")

    def writing(self) -> AbstractContextManager[Session]:
        """Takes the write lock before the first read, so that two programs cannot both spend the same money."""
        return self._using("PRAGMA foreign_keys = ON", "BEGIN IMMEDIATE")

    @contextmanager
    def rehearsing(self) -> Iterator[Session]:
        """Like `writing`, but nothing is kept. A preview is the operation itself, so it cannot differ from it."""
        with self._using("PRAGMA cache_spill = OFF", "BEGIN IMMEDIATE") as session:
            yield session
            session.rollback()

    def stamp(self) -> object:
        """Differs after any program has written to the file. It costs next to nothing."""
        try:
            status = self._location.stat()
            with closing(connect(self._location)) as connection:
                return status.st_mtime_ns, status.st_size, connection.execute("SELECT max(id) FROM entry").fetchone()
        except (OSError, sqlite3.Error, UnicodeDecodeError):
            return None

    def damaged(self, cause: str) -> UnreadableError:
        return UnreadableError(f"{self.path}: the campaign is damaged ({cause}). The file has been left as it was.")

    def _migrating(self) -> AbstractContextManager[Session]:
        """alembic alters a table by copying and dropping it, which with foreign keys on would harm its children."""
        return self._transaction("PRAGMA foreign_keys = OFF", "BEGIN IMMEDIATE")

    @contextmanager
    def explaining(self) -> Iterator[None]:
        """Turns whatever goes wrong with the file into an error that a user can act on."""
        try:
            yield
        except DBAPIError as error:
            raise self._explain(error.orig or error) from error
        except sqlite3.Error as error:
            raise self._explain(error) from error
        except (NoResultFound, NoSuchTableError) as error:
            raise self.damaged("part of it is missing") from error
        except (UnicodeDecodeError, ValidationError, zlib.error) as error:
            raise self.damaged("its text is garbled") from error
        except DamageError as error:
            raise self.damaged(str(error)) from error

    @contextmanager
    def _transaction(self, *opening: str) -> Iterator[Session]:
        with self.explaining(), Session(self._engine) as session, session.begin():
            for statement in opening:
                session.connection().exec_driver_sql(statement)
            yield session

    @contextmanager
    def _using(self, *opening: str) -> Iterator[Session]:
        """Another release may have upgraded the file since it was opened, or an old copy been put in its place."""
        with self._transaction(*opening) as session:
            if not self._is_current(session):
                raise UnreadableError(f"{self.path}: has been replaced by a file of an older version. Open it again.")
            yield session

    def _is_current(self, session: Session) -> bool:
        revision = str(session.connection().exec_driver_sql("SELECT version_num FROM alembic_version").scalar())
        if revision in (known := migrations.revisions()):
            return revision == known[-1]
        if not (revision.isdecimal() and revision > known[-1]):
            raise self.damaged("it has no version" if revision == "None" else "its version is garbled")
        raise UnreadableError(
            f"{self.path}: was saved by a newer Breachplan (its version is {revision}, and this one reads up to "
            f"{known[-1]}). Update Breachplan to open it."
        )

    def _migrate(self, vet: Work) -> None:
        with self._migrating() as session:
            # Asked again under the lock, as another program may have got there first.
            if not self._is_current(session):
                self.backups.take(Reason.MIGRATION)
                self._upgrade(session)
                vet(session)

    def _upgrade(self, session: Session) -> None:
        """The fault may be the file's or the migration's, and alembic raises errors of any kind for either."""
        try:
            migrations.upgrade(session.connection())
            _check(session, current=True)
        except Exception as error:
            cause = (error.orig or error) if isinstance(error, DBAPIError) else error
            if isinstance(explained := self._explain(cause), UnwritableError):
                raise explained from error
            raise UnreadableError(
                f"{self.path}: cannot be upgraded for this Breachplan ({cause}). The file has been left as it was."
            ) from error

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


def plain(session: Session) -> sqlite3.Connection:
    """The connection under a session, for work that must not depend on today's tables."""
    connection = session.connection().connection.driver_connection
    assert isinstance(connection, sqlite3.Connection)
    return connection


def _check(session: Session, *, current: bool = False) -> None:
    """What tables a file ought to have is known only if it is of the `current` version."""
    if damage := find_damage(plain(session)):
        raise DamageError(damage)
    found = tables_of(plain(session))
    for name, table in Row.metadata.tables.items() if current else ():
        if not set(table.columns.keys()) <= {column.name for column in found.get(name, ())}:
            raise DamageError(f"all or part of its table “{name}” is missing")


def _claim(path: Path) -> None:
    try:
        path.touch(exist_ok=False)
    except FileExistsError:
        raise RefusedError(f"{path}: already exists, and a new campaign never replaces a file.") from None
    except OSError as error:
        raise UnwritableError(f"{path}: cannot be written: {explain_os_error(error, path)}.") from None
