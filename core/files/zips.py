"""Zip files, made the same way each time and read with no trust in what they say of themselves."""

import io
import re
import stat
import unicodedata
import zlib
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from core.files.errors import UnreadableError
from core.files.reading import MEGABYTE

MOST_FILES = 1000

_ENTRY_MARK = b"PK\x01\x02"
_UNIX = 3
_ENCRYPTED = 1
_ROOTED = re.compile(r"/|[A-Za-z]:")
_SIGNS_OF_DAMAGE = (BadZipFile, EOFError, NotImplementedError, OSError, OverflowError, ValueError, zlib.error)


def zipped(files: Mapping[str, bytes]) -> bytes:
    """It records no time, owner or system."""
    buffer = io.BytesIO()
    with ZipFile(buffer, "w") as archive:
        for name, content in files.items():
            entry = ZipInfo(name)
            entry.create_system, entry.external_attr = _UNIX, (stat.S_IFREG | 0o644) << 16
            archive.writestr(entry, content, ZIP_DEFLATED)
    return buffer.getvalue()


class Zip:
    """Its files are only ever read into memory. Their names have forward slashes, whatever made it."""

    def __init__(self, content: bytes, path: Path, max_megabytes: int) -> None:
        self._path, self._max_megabytes, self._read = path, max_megabytes, 0
        # Counted first, because listing millions would take long.
        if content.count(_ENTRY_MARK) > MOST_FILES:
            raise UnreadableError(f"{path}: it holds more than the limit of {MOST_FILES:,} files.")
        with self._explaining():
            self._archive = ZipFile(io.BytesIO(content))
        self._check_total(sum(entry.file_size for entry in self._archive.infolist()))
        self._entries: dict[str, ZipInfo] = {}
        seen: set[str] = set()
        for entry in self._archive.infolist():
            name = self._name_of(entry)
            if not entry.filename.endswith(("/", "\\")):
                if name.casefold() in seen:
                    raise self._refusal(entry, "has the same name as another file in it")
                seen.add(name.casefold())
                self._entries[name] = entry

    @property
    def names(self) -> list[str]:
        return list(self._entries)

    def read(self, name: str, max_megabytes: int) -> bytes:
        entry, limit = self._entries[name], max_megabytes * MEGABYTE
        if entry.flag_bits & _ENCRYPTED:
            raise self._refusal(entry, "needs a password")
        # The other methods cannot be stopped at a limit.
        if entry.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
            raise self._refusal(entry, "is compressed in an unusual way; make it an ordinary zip")
        # zipfile stops at the size that is claimed, which would hide the real one.
        entry.file_size = 2 * limit
        with self._explaining(), self._archive.open(entry) as file:
            content = file.read(limit + 1)
        if len(content) > limit:
            raise self._refusal(entry, f"is larger than the limit of {max_megabytes} MB")
        self._read += len(content)
        self._check_total(self._read)
        return content

    def _name_of(self, entry: ZipInfo) -> str:
        name = unicodedata.normalize("NFC", entry.filename).replace("\\", "/")
        parts = [part for part in name.split("/") if part not in ("", ".")]
        if _ROOTED.match(name) or ".." in parts:
            raise self._refusal(entry, "would lie outside its folder")
        if stat.S_IFMT(entry.external_attr >> 16) not in (0, stat.S_IFREG, stat.S_IFDIR):
            raise self._refusal(entry, "is a link or a device, and not an ordinary file")
        return "/".join(parts)

    def _check_total(self, size: int) -> None:
        if size > self._max_megabytes * MEGABYTE:
            raise UnreadableError(f"{self._path}: unpacked, it is larger than the limit of {self._max_megabytes} MB.")

    def _refusal(self, entry: ZipInfo, cause: str) -> UnreadableError:
        shown = "".join(filter(str.isprintable, entry.filename))[-100:]
        return UnreadableError(f"{self._path}: “{shown}” {cause}.")

    @contextmanager
    def _explaining(self) -> Iterator[None]:
        try:
            yield
        except _SIGNS_OF_DAMAGE:
            raise UnreadableError(f"{self._path}: the file is damaged or cut off. Ask for another copy.") from None
