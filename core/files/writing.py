"""Writes files so that a failure never harms the old copy, and JSON so that it diffs well."""

import json
import os
import secrets
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from core.files.errors import UnwritableError, explain_os_error


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Yields an empty file beside `path` to write to, which takes its place only if the block succeeds."""
    target = Path(os.path.realpath(path))
    draft = target.parent / f".breachplan-{secrets.token_hex(4)}.tmp"
    try:
        if target.exists() and not target.is_file():
            raise OSError("it is not an ordinary file")
        if target.exists() and not os.access(target, os.W_OK):
            raise PermissionError("it is read-only")
        draft.touch(exist_ok=False)
        yield draft
        with draft.open("rb+") as file:
            os.fsync(file.fileno())
        if target.exists():
            shutil.copymode(target, draft)
        draft.replace(target)
    except OSError as error:
        raise UnwritableError(f"{path}: cannot be written: {explain_os_error(error, path)}.") from None
    finally:
        with suppress(OSError):
            draft.unlink()


def write_atomically(path: Path, content: bytes) -> None:
    with replacing(path) as draft:
        draft.write_bytes(content)


def json_bytes(data: Any) -> bytes:
    """JSON with one thing to a line: one field of an object, or one whole item of a list."""
    return f"{_block(data, '')}\n".encode()


def _block(value: Any, indent: str) -> str:
    inner = indent + "  "
    if isinstance(value, dict) and value:
        fields = (f"{inner}{_line(name)}: {_block(part, inner)}" for name, part in value.items())
        return "{\n" + ",\n".join(fields) + f"\n{indent}}}"
    if isinstance(value, list) and any(isinstance(item, dict | list) for item in value):
        return "[\n" + ",\n".join(inner + _line(item) for item in value) + f"\n{indent}]"
    return _line(value)


def _line(value: Any) -> str:
    return json.dumps(value, ensure_ascii=False, allow_nan=False)
