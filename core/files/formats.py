"""Versioned JSON formats: what marks a file as one of ours, and the limits within which it is read and written."""

import os
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from core.files.errors import UnreadableError, UnwritableError
from core.files.json_layout import json_bytes
from core.files.reading import MAX_DEPTH, MEGABYTE, beginning_of, decode, nests_too_deeply, parse_json, read_text
from core.files.writing import check_writable, write_atomically

_FAMILY = "breachplan-"
_STAMP = re.compile(r'\s*\{\s*"format"\s*:\s*"([a-z-]+)"\s*,\s*"version"\s*:\s*(\d{1,9})\s*,')


@dataclass(frozen=True)
class FileFormat:
    name: str
    """What the file's `format` field says."""
    version: int
    """The newest version that this release reads, and the one that it writes."""
    noun: str
    suffix: str
    max_megabytes: int
    unfolded: frozenset[str] = frozenset()
    """The lists within an item that are written with one thing to a line, so that a small change is a small diff."""

    def read(self, path: Path) -> dict[str, Any]:
        return read_one_of([self], path)[1]

    def parse(self, content: bytes, path: Path) -> dict[str, Any]:
        """For a file that has been read already."""
        return _parse_one_of([self], decode(content, path), path)[1]

    def contents(self, data: Any, source: str) -> dict[str, Any]:
        """The fields of a parsed file other than `format` and `version`, once those two have been accepted."""
        found = data.get("format") if isinstance(data, dict) else None
        if isinstance(found, str) and found != self.name and found.startswith(_FAMILY):
            raise UnreadableError(
                f"{source}: this is not a {self.noun}, but a Breachplan {found[len(_FAMILY) : 40]} file."
            )
        if found != self.name:
            raise UnreadableError(f"{source}: this is not a {self.noun}: its “format” should be “{self.name}”.")
        self.check_version(data.get("version"), source)
        return {field: value for field, value in data.items() if field not in ("format", "version")}

    def check_version(self, version: Any, source: str) -> None:
        if type(version) not in (int, float) or version < 1 or version % 1:
            raise UnreadableError(f"{source}: version: should be a whole number, such as {self.version}.")
        if version > self.version:
            raise UnreadableError(
                f"{source}: version {version} is newer than this Breachplan's limit of version {self.version}. "
                f"Update Breachplan to open this {self.noun}."
            )

    def write(self, path: Path, contents: Mapping[str, Any], *, measured: bool = False) -> bytes:
        """Returns what was written. Refuses what could not be read again, trusting a depth that has been `measured`."""
        content = self.to_bytes(contents)
        if len(content) > self.max_megabytes * MEGABYTE or (not measured and nests_too_deeply(content.decode())):
            limits = f"{self.max_megabytes} MB and {MAX_DEPTH} brackets deep"
            raise UnwritableError(f"{path}: cannot be written: the {self.noun} would be past the limits of {limits}.")
        write_atomically(path, content)
        return content

    def check_replaceable(self, path: Path) -> None:
        """For an output that is named on the command line, where a slip would otherwise destroy a file unasked."""
        if os.path.isfile(path) and path.stat().st_size and not path.name.endswith(self.suffix):
            try:
                self.read(path)
            except UnreadableError:
                raise UnwritableError(f"{path}: that would overwrite a file that is not a {self.noun}.") from None
        check_writable(path)

    def stamped(self, contents: Mapping[str, Any]) -> dict[str, Any]:
        return {"format": self.name, "version": self.version, **contents}

    def to_bytes(self, contents: Mapping[str, Any]) -> bytes:
        return json_bytes(self.stamped(contents), self.unfolded)


def is_one_of_ours(path: Path) -> bool:
    """By how it begins."""
    return f'"{_FAMILY}'.encode() in beginning_of(path)


def read_one_of(formats: Sequence[FileFormat], path: Path) -> tuple[FileFormat, dict[str, Any]]:
    """Knows a file by what it holds. One that is none of them is refused as not being the first."""
    by_suffix = next((each for each in formats if path.name.endswith(each.suffix)), None)
    text = read_text(
        path, max_megabytes=by_suffix.max_megabytes if by_suffix else max(f.max_megabytes for f in formats)
    )
    return _parse_one_of(formats, text, path)


def _parse_one_of(formats: Sequence[FileFormat], text: str, path: Path) -> tuple[FileFormat, dict[str, Any]]:
    by_name = {each.name: each for each in formats}
    # A large file takes seconds to parse, but says at its top whether it is too new.
    if (stamp := _STAMP.match(text)) and stamp[1] in by_name:
        by_name[stamp[1]].check_version(int(stamp[2]), str(path))
    data = parse_json(text, path)
    found = by_name.get(str(data.get("format")) if isinstance(data, dict) else "", formats[0])
    if len(text) > found.max_megabytes * MEGABYTE:
        raise UnreadableError(f"{path}: the file is larger than the limit of {found.max_megabytes} MB.")
    return found, found.contents(data, str(path))
