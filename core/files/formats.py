"""Versioned JSON formats: what marks a file as one of ours, and what to say when its contents are wrong."""

import json
import os
import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from core.files.errors import UnreadableError, UnwritableError, first_few
from core.files.reading import MAX_DEPTH, MEGABYTE, beginning_of, decode, nests_too_deeply, parse_json, read_text
from core.files.writing import check_writable, json_bytes, write_atomically

_FAMILY = "breachplan-"
_STAMP = re.compile(r'\s*\{\s*"format"\s*:\s*"([a-z-]+)"\s*,\s*"version"\s*:\s*(\d{1,9})\s*,')
_FAULTS_SHOWN = 5
_PLAIN_CAUSES = {
    "missing": "is missing",
    "extra_forbidden": "is not known",
    "dict_type": "should be an object, in {{ }}",
    "model_type": "should be an object, in {{ }}",
    "list_type": "should be a list, in [ ]",
    "tuple_type": "should be a list, in [ ]",
    "string_type": "should be text, in quotes",
    "string_too_short": "should not be empty",
    "bool_parsing": "should be true or false",
    "bool_type": "should be true or false",
    "int_from_float": "should be a whole number",
    "int_parsing": "should be a whole number",
    "int_type": "should be a whole number",
    "too_long": "lists more than the limit of {max_length}",
    "too_short": "should list at least {min_length}",
    "greater_than_equal": "should be at least {ge}",
    "less_than_equal": "is past the limit of {le}",
}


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


@contextmanager
def explaining(source: str, data: Any) -> Iterator[None]:
    """Turns a failure to validate `data` into an error that names each place and cause."""
    try:
        yield
    except ValidationError as error:
        faults = [f"{source}: {fault}" for fault in describe_faults(error, data)]
        raise UnreadableError("\n".join(first_few(faults, _FAULTS_SHOWN))) from None


def describe_faults(error: ValidationError, data: Any = None) -> list[str]:
    """One sentence for each fault. Given the `data` that failed, they name list items by their ids."""
    faults = error.errors(include_url=False)
    # A list whose only item is faulty is also reported as too short, which would mislead.
    parents = {fault["loc"][:-1] for fault in faults}
    return [
        f"{_place(fault['loc'], data)}{_cause(fault)}."
        for fault in faults
        if fault["type"] != "too_short" or fault["loc"] not in parents
    ]


def _place(steps: tuple[int | str, ...], data: Any) -> str:
    place = ""
    for step in steps:
        try:
            data = data[step]
        except (LookupError, TypeError):
            data = None
        if isinstance(step, str):
            place += f".{step}"
        elif isinstance(data, dict) and isinstance(data.get("id"), str):
            place += f"[{step}] ({_quote(data['id'])})"
        else:
            place += f"[{step}]"
    return f"{place.removeprefix('.')}: " if place else ""


def _cause(fault: Mapping[str, Any]) -> str:
    if fault["type"] == "value_error":
        return str(fault["ctx"]["error"])
    plain = _PLAIN_CAUSES.get(fault["type"])
    cause: str = plain.format(**fault.get("ctx", {})) if plain else fault["msg"].removeprefix("Input ")
    return cause if isinstance(fault["input"], dict | list | tuple) else f"{cause} (found {_quote(fault['input'])})"


def _quote(value: Any) -> str:
    text = value if isinstance(value, str) else json.dumps(value, default=str)
    text = text if len(text) <= 40 else f"{text[:39]}…"
    return f"“{text}”" if isinstance(value, str) else text
