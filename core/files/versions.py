"""Tells one version of a file from another, and keeps those that saving replaces."""

import hashlib
import os
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

from core.files.errors import UnreadableError
from core.files.reading import read_bytes
from core.files.writing import make_folder, write_atomically

VERSIONS_KEPT = 20


@dataclass(frozen=True)
class Version:
    """What a file held, and when that was written."""

    content: bytes
    written: float

    @classmethod
    def of(cls, path: Path, max_megabytes: int) -> "Version | None":
        """None if there is no file there that can be read."""
        if os.path.isfile(path):
            with suppress(OSError, UnreadableError):
                return cls(read_bytes(path, max_megabytes), path.stat().st_mtime)
        return None


def fingerprint(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


def written_at(path: Path) -> datetime:
    return datetime.fromtimestamp(path.stat().st_mtime)


class Archive:
    """Earlier versions of users' files, kept out of their own folders."""

    def __init__(self, folder: Path, suffix: str) -> None:
        self._folder, self._suffix = folder, suffix

    def versions_of(self, path: Path) -> list[Path]:
        """Newest first."""
        with suppress(OSError):
            numbered = (kept for kept in self._shelf(path).iterdir() if self._number(kept))
            return sorted(numbered, key=self._number, reverse=True)
        return []

    def keep(self, path: Path, version: Version) -> None:
        earlier = self.versions_of(path)
        # Numbers keep their order when the clock is put back.
        kept = self._shelf(path) / f"{self._number(earlier[0]) + 1 if earlier else 1}{self._suffix}"
        make_folder(kept.parent)
        write_atomically(kept, version.content)
        with suppress(OSError):
            os.utime(kept, (version.written, version.written))
            for oldest in earlier[VERSIONS_KEPT - 1 :]:
                oldest.unlink()

    def _shelf(self, path: Path) -> Path:
        real = Path(os.path.realpath(path))
        return self._folder / f"{real.name.removesuffix(self._suffix)[:40]}-{fingerprint(os.fsencode(real))[:10]}"

    def _number(self, kept: Path) -> int:
        stem = kept.name.removesuffix(self._suffix)
        return int(stem) if stem.isdecimal() else 0
