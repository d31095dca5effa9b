"""Whole copies of a campaign, in a folder beside it. Each is an ordinary campaign file."""

import filecmp
import re
import sqlite3
from collections.abc import Sequence
from contextlib import closing, suppress
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from enum import StrEnum
from pathlib import Path

from campaign.connections import connect, copy
from campaign.format import SUFFIX
from campaign.inspection import find_damage, tables_of
from core.files.errors import UnwritableError
from core.files.writing import make_folder, replacing

FOLDER_SUFFIX = ".backups"
INTERVAL = timedelta(minutes=10)
LATEST_KEPT = 10
PERIODS_KEPT = {"%Y-%m-%d": 7, "%G-%V": 5, "%Y-%m": 12}
"""Besides the latest, the last of each of this many days, weeks and months in which there was one."""

_TIME = "%Y-%m-%d-%H%M%S"
_NAME = re.compile(rf"(\d+)_([\d-]+)_([a-z-]+)_(\w*){re.escape(SUFFIX)}", re.ASCII)


class Reason(StrEnum):
    OPENING = "on-opening"
    WORKING = "while-working"
    CLOSING = "on-closing"
    GAME = "after-a-result"
    ASKED = "on-request"
    UPDATE = "before-an-update"
    RESTORE = "before-a-restore"
    MIGRATION = "before-an-upgrade"


@dataclass(frozen=True)
class Backup:
    path: Path
    number: int
    """Numbers keep their order when the clock is put back."""
    time: datetime
    reason: str
    owner: str
    """The beginning of the campaign's `uid`, since another may once have had its file's name."""

    @classmethod
    def at(cls, path: Path) -> "Backup | None":
        if path.parent.name.endswith(FOLDER_SUFFIX) and (parts := _NAME.fullmatch(path.name)):
            with suppress(ValueError):
                time = datetime.strptime(parts[2], _TIME).replace(tzinfo=UTC)
                return cls(path, int(parts[1]), time, parts[3], parts[4])
        return None


@dataclass(frozen=True)
class Contents:
    """What a campaign's file holds, in brief."""

    funds: dict[str, int]
    """By the name of the team."""
    games: int
    entries: int
    last_entry: str

    @classmethod
    def of(cls, path: Path) -> "Contents | None":
        """None if it cannot be read."""
        with suppress(sqlite3.Error, TypeError), closing(connect(path)) as connection:
            ask = connection.execute
            funds = ask(
                "SELECT name, sum(amount) FROM team JOIN entry ON team_id = team.id GROUP BY team.id"
            ).fetchall()
            games = (
                ask("SELECT count(*) FROM game WHERE counts").fetchone()[0] if "game" in tables_of(connection) else 0
            )
            last, text = ask("SELECT id, text FROM entry ORDER BY id DESC").fetchone()
            return cls({str(name): int(amount) for name, amount in funds}, games, last, str(text))
        return None


class _Duplicate(Exception):
    """Leaves a draft without keeping it."""


class Backups:
    def __init__(self, path: Path) -> None:
        self._path = path.absolute()
        self.folder = self._path.with_name(self._path.name + FOLDER_SUFFIX)

    def listed(self) -> list[Backup]:
        """Newest first."""
        with suppress(OSError):
            return sorted(filter(None, map(Backup.at, self.folder.iterdir())), key=lambda b: (b.number, b.time))[::-1]
        return []

    def take(self, reason: Reason, source: sqlite3.Connection | None = None) -> Backup:
        """Returns the newest instead, if nothing has changed. `source` is for a caller that has the file locked."""
        make_folder(self.folder)
        earlier = self.listed()
        try:
            with closing(connect(self._path)) as ours:
                owner, number = owner_of(source or ours), earlier[0].number + 1 if earlier else 1
                name = f"{number:04}_{_now():{_TIME}}_{reason}_{owner}{SUFFIX}"
                self._write(source or ours, self.folder / name, earlier[0] if earlier else None, reason)
        except _Duplicate:
            return earlier[0]
        except (sqlite3.Error, UnicodeDecodeError) as error:
            raise UnwritableError(f"{self._path}: cannot be backed up: {error}.") from None
        for backup in surplus([backup for backup in self.listed() if backup.owner == owner]):
            with suppress(OSError):
                backup.path.unlink()
        return next(backup for backup in self.listed() if backup.path.name == name)

    def take_if_due(self, reason: Reason = Reason.WORKING) -> None:
        newest = next(iter(self.listed()), None)
        if newest is None or abs(_now() - newest.time) >= INTERVAL:
            self.take(reason)

    def _write(self, source: sqlite3.Connection, path: Path, newest: Backup | None, reason: Reason) -> None:
        """The copy is checked, so a file that has been damaged never pushes out a good backup."""
        with replacing(path) as draft:
            with closing(connect(draft)) as target:
                target.execute("PRAGMA journal_mode = OFF")
                copy(source, target)
                if damage := find_damage(target):
                    raise sqlite3.DatabaseError(damage)
            lasts = newest and (reason is not Reason.MIGRATION or newest.reason == reason)
            if newest and lasts and filecmp.cmp(draft, newest.path, shallow=False):
                raise _Duplicate


def owner_of(connection: sqlite3.Connection) -> str:
    """A file of the first version has no `uid`."""
    row = connection.execute("SELECT * FROM campaign")
    values = dict(zip((column[0] for column in row.description), row.fetchone() or (), strict=False))
    return re.sub(r"\W", "", str(values.get("uid", "")), flags=re.ASCII)[:8]


def surplus(backups: Sequence[Backup]) -> list[Backup]:
    """Given the newest first. They thin out with age, so a busy evening does not push out last month."""
    kept = {*backups[:LATEST_KEPT], *(backup for backup in backups if backup.reason == Reason.MIGRATION)}
    for period, most in PERIODS_KEPT.items():
        last_of_each: dict[str, Backup] = {}
        for backup in backups:
            last_of_each.setdefault(f"{backup.time:{period}}", backup)
        kept.update(list(last_of_each.values())[:most])
    return [backup for backup in backups if backup not in kept]


def _now() -> datetime:
    return datetime.now(UTC)
