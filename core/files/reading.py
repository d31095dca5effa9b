"""Turns a file as people really save it into JSON, or says exactly why it cannot."""

import codecs
import json
import math
import re
from contextlib import suppress
from itertools import accumulate
from pathlib import Path
from typing import Any, NoReturn

from core.files.errors import UnreadableError, explain_os_error

MEGABYTE = 1024 * 1024
MAX_DEPTH = 64

_WIDE_ENCODINGS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_STRING = re.compile(rb'"(?:[^"\\]++|\\.)*+"?', re.DOTALL)
_NOT_BRACKETS = bytes(set(range(256)) - set(b"[]{}"))
_NESTING = dict(zip(b"[{]}", (1, 1, -1, -1), strict=True))
_SURROGATE_ESCAPE = re.compile(r"\\u[dD][89a-fA-F]")


def read_text(path: Path, *, max_megabytes: int) -> str:
    return decode(read_bytes(path, max_megabytes), path)


def parse_json(text: str, path: Path) -> Any:
    if not text.strip():
        raise UnreadableError(f"{path}: the file is empty.")
    try:
        if nests_too_deeply(text):
            raise ValueError(f"brackets are nested past the limit of {MAX_DEPTH} deep")
        data = json.loads(text, object_pairs_hook=_without_repeats, parse_float=_finite, parse_constant=_no_constant)
        if _SURROGATE_ESCAPE.search(text):
            json.dumps(data, ensure_ascii=False).encode()
    except json.JSONDecodeError as error:
        raise UnreadableError(f"{path}: line {error.lineno}, column {error.colno}: {_explain(error)}.") from None
    except UnicodeEncodeError:
        raise UnreadableError(f"{path}: a \\u escape in its text is only half of a character.") from None
    except ValueError as error:
        raise UnreadableError(f"{path}: {str(error).partition(';')[0]}.") from None
    return data


def with_whole_numbers(value: Any) -> Any:
    """Some JSON tools write 1 as 1.0. This is for data that has no declared types to put that right."""
    if isinstance(value, dict):
        return {key: with_whole_numbers(each) for key, each in value.items()}
    if isinstance(value, list):
        return [with_whole_numbers(each) for each in value]
    return int(value) if isinstance(value, float) and value.is_integer() else value


def read_bytes(path: Path, max_megabytes: int) -> bytes:
    limit = max_megabytes * MEGABYTE
    try:
        with path.open("rb") as file:
            raw = file.read(limit + 1)
    except OSError as error:
        raise UnreadableError(f"{path}: cannot be read: {explain_os_error(error, path)}.") from None
    if len(raw) > limit:
        raise UnreadableError(f"{path}: the file is larger than the limit of {max_megabytes} MB.")
    return raw


def beginning_of(path: Path) -> bytes:
    """Enough to tell what kind of file it is. Nothing, unless it is an ordinary one that can be read."""
    with suppress(OSError):
        if path.is_file():
            with path.open("rb") as file:
                return file.read(96)
    return b""


def decode(raw: bytes, path: Path) -> str:
    encoding = next((name for mark, name in _WIDE_ENCODINGS if raw.startswith(mark)), "utf-8-sig")
    try:
        return raw.decode(encoding)
    except UnicodeDecodeError as error:
        if b"\0" in raw[:1024]:
            raise UnreadableError(
                f"{path}: this is not a text file, so it is not of the kind that is needed here."
            ) from None
        line = raw.count(b"\n", 0, error.start) + 1
        raise UnreadableError(f"{path}: line {line}: this is not UTF-8 text. Save the file as UTF-8.") from None


def nests_too_deeply(text: str) -> bool:
    """Measured before parsing, because the parser recurses."""
    brackets = _STRING.sub(b"", text.encode()).translate(None, _NOT_BRACKETS)
    return MAX_DEPTH + 1 in accumulate(map(_NESTING.__getitem__, brackets))


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    fields = dict(pairs)
    if len(fields) < len(pairs):
        seen: set[str] = set()
        for name, _ in pairs:
            if name in seen:
                raise ValueError(f"“{name}” is given twice in one object, so one of its values would be lost")
            seen.add(name)
    return fields


def _finite(number: str) -> float:
    value = float(number)
    if not math.isfinite(value):
        _no_constant(number[:20])
    return value


def _no_constant(name: str) -> NoReturn:
    raise ValueError(f"{name} is not a number that a file can hold")


def _explain(error: json.JSONDecodeError) -> str:
    before, found = error.doc[: error.pos].rstrip()[-1:], error.doc[error.pos : error.pos + 1]
    if error.pos >= len(error.doc.rstrip()) or error.msg.startswith("Unterminated"):
        return "the JSON stops short; the file may have been cut off"
    if "trailing comma" in error.msg or (before == "," and found in "]}"):
        return "JSON allows no comma before a closing bracket"
    if found in "“”‘’'":
        return 'JSON needs straight double quotes (")'
    if found in "/#":
        return "JSON allows no comments"
    return f"this is not valid JSON ({error.msg.removesuffix(' at').lower()})"
