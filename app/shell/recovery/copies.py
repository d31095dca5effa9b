"""A recovery copy is a folder that holds the work as an ordinary file, and a note of where it came from."""

import os
import secrets
import shutil
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from urllib.parse import quote, unquote_to_bytes

from pydantic import ValidationError
from PySide6.QtCore import QLockFile

from core.files.errors import BreachplanError, UnwritableError
from core.files.json_layout import json_bytes
from core.files.reading import parse_json, read_text
from core.files.record import Record
from core.files.writing import make_folder, write_atomically

_NOTE = "note.json"


class Note(Record):
    title: str = ""
    address: str = ""
    """Of the file that the work belongs in, if it has one. It is quoted as in a URL, which can spell any name."""
    fingerprint: str = ""
    """Of the version of that file that the work began from."""

    @classmethod
    def about(cls, title: str, original: Path | None, fingerprint: str = "") -> "Note":
        return cls(title=title[:200], address=quote(os.fsencode(original or "")), fingerprint=fingerprint)

    @property
    def original(self) -> Path | None:
        return Path(os.fsdecode(unquote_to_bytes(self.address))) if self.address else None


class Copy:
    """Only the running Breachplan that holds its lock may touch it. A lock ends with its process."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        # Qt tries to take over a lock that is old, but succeeds only if no living process has it.
        self._lock = QLockFile(f"{folder}.lock")

    @classmethod
    def new(cls, recovery: Path) -> "Copy":
        make_folder(recovery)
        copy = cls(recovery / secrets.token_hex(6))
        if not copy._lock.tryLock(0):
            full = copy._lock.error() is QLockFile.LockError.UnknownError
            cause = "the disk may be full" if full else "the folder is read-only"
            raise UnwritableError(f"{recovery}: cannot be written: {cause}.")
        return copy

    @classmethod
    def abandoned(cls, recovery: Path) -> Iterator["Copy"]:
        """Takes hold of each copy that nobody else has."""
        with suppress(OSError):
            for copy in [cls(folder) for folder in recovery.iterdir() if folder.is_dir()]:
                if not copy._lock.tryLock(0):
                    continue
                if copy.work:
                    yield copy
                else:
                    copy.discard()

    @property
    def work(self) -> Path | None:
        files = (file for file in self.folder.glob("*.json") if file.name != _NOTE)
        return max(files, key=lambda file: file.stat().st_mtime_ns, default=None)

    @property
    def note(self) -> Note:
        """The work is worth having even if its note is lost."""
        with suppress(BreachplanError, ValidationError):
            path = self.folder / _NOTE
            return Note.model_validate(parse_json(read_text(path, max_megabytes=1), path))
        return Note()

    def write_note(self, note: Note) -> None:
        make_folder(self.folder)
        if note != self.note:
            write_atomically(self.folder / _NOTE, json_bytes(note.to_json()))

    def leave(self) -> None:
        """Lets go of it, so that it is offered again."""
        self._lock.unlock()

    def discard(self) -> None:
        shutil.rmtree(self.folder, ignore_errors=True)
        self._lock.unlock()
