"""The folder in which games are kept by themselves. Nothing leaves it unless the user asks."""

import os
import secrets
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from itertools import islice
from pathlib import Path

from PySide6.QtCore import QLockFile

from core.files.errors import RefusedError, UnwritableError, explain_os_error
from core.files.names import file_name
from core.files.places import patiently, same_file
from core.files.reading import read_bytes
from core.files.versions import Version, written_at
from core.files.writing import make_folder, write_atomically
from core.play.save_format import SAVE_FORMAT, Summary
from core.script.wording import shown_title

_LOCK = ".lock"


class Claim:
    """Only the Breachplan that holds a game's claim may write it. A claim that is left behind tells of a crash."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._lock = QLockFile(f"{path}{_LOCK}")

    def take(self) -> bool:
        return self._lock.isLocked() or self._lock.tryLock(0)

    def give_up(self) -> None:
        self._lock.unlock()

    @property
    def is_anothers(self) -> bool:
        """Why it could not be taken, if the disk is not to blame."""
        return self._lock.error() is QLockFile.LockError.LockFailedError


@dataclass(frozen=True)
class KeptGame:
    path: Path
    summary: Summary | None
    """None if the file is damaged."""
    when: datetime

    @property
    def title(self) -> str:
        return shown_title(self.summary.title) if self.summary else self.path.name

    @property
    def is_over(self) -> bool:
        return bool(self.summary and self.summary.outcome)


class Cupboard:
    def __init__(self, folder: Path | None) -> None:
        """With no folder, it keeps nothing."""
        self.folder = folder

    def holds(self, path: Path) -> bool:
        return self.folder is not None and same_file(path.parent, self.folder)

    def new_place(self, title: str) -> Path:
        assert self.folder is not None
        return self.folder / file_name(title[:30], f"-{secrets.token_hex(4)}{SAVE_FORMAT.suffix}")

    def latest(self, most: int) -> list[KeptGame]:
        dated = sorted(self._dated(f"*{SAVE_FORMAT.suffix}"), reverse=True)
        return [KeptGame(path, Summary.read(path), when) for when, path in islice(dated, most)]

    def interrupted(self) -> KeptGame | None:
        """The latest game that was under way when a run ended badly. Each is told of only once."""
        games = []
        for _, lock in list(self._dated(f"*{SAVE_FORMAT.suffix}{_LOCK}")):
            claim = Claim(lock.with_suffix(""))
            if claim.take():
                claim.give_up()
                with suppress(OSError):
                    games.append(KeptGame(claim.path, Summary.read(claim.path), written_at(claim.path)))
        return max((game for game in games if not game.is_over), key=lambda game: game.when, default=None)

    def remove(self, game: KeptGame) -> Version:
        """Returns what `put_back` needs."""
        claim = Claim(game.path)
        if not claim.take() and claim.is_anothers:
            raise RefusedError(
                "It is on the table, here or in another Breachplan window. Start or open another game first."
            )
        try:
            version = Version(read_bytes(game.path, SAVE_FORMAT.max_megabytes), game.when.timestamp())
            patiently(game.path.unlink)
        except OSError as error:
            raise UnwritableError(f"{game.path}: cannot be deleted: {explain_os_error(error, game.path)}.") from None
        finally:
            claim.give_up()
        return version

    def put_back(self, game: KeptGame, version: Version) -> None:
        make_folder(game.path.parent)
        write_atomically(game.path, version.content)
        with suppress(OSError):
            os.utime(game.path, (version.written, version.written))

    def _dated(self, pattern: str) -> Iterator[tuple[datetime, Path]]:
        with suppress(OSError):
            for path in self.folder.glob(pattern) if self.folder else ():
                with suppress(OSError):
                    yield written_at(path), path
