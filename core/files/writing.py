"""Writes files so that a failure never harms the old copy."""

import os
import re
import secrets
import shutil
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from core.files.errors import UnwritableError, explain_os_error
from core.files.places import patiently

_DRAFT = re.compile(r"\.breachplan-[0-9a-f]{8}\.tmp(-journal)?")
"""SQLite keeps a journal beside a draft that is a database."""
_ABANDONED_AFTER_SECONDS = 3600


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Yields an empty file beside `path` to write to, which takes its place only if the block succeeds."""
    with _drafting(path) as (draft, target):
        yield draft
        with draft.open("rb+") as file:
            os.fsync(file.fileno())
        if target.exists():
            shutil.copymode(target, draft)
        patiently(lambda: draft.replace(target))
        _flush_folder(target.parent)
    _clear_abandoned_drafts(target.parent)


def check_writable(path: Path) -> None:
    """Raises now what writing it would, so that long work is not done for nothing."""
    with _drafting(path):
        pass


@contextmanager
def _drafting(path: Path) -> Iterator[tuple[Path, Path]]:
    target = Path(os.path.realpath(path))
    draft = target.parent / f".breachplan-{secrets.token_hex(4)}.tmp"
    try:
        if target.exists() and not target.is_file():
            raise OSError("it is not an ordinary file")
        if target.exists() and not os.access(target, os.W_OK):
            raise PermissionError("it is read-only")
        _create(draft)
        yield draft, target
    except OSError as error:
        raise UnwritableError(f"{path}: cannot be written: {explain_os_error(error, path)}.") from None
    finally:
        with suppress(OSError):
            draft.unlink()


def write_atomically(path: Path, content: bytes) -> None:
    with replacing(path) as draft:
        draft.write_bytes(content)


def make_folder(folder: Path) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise UnwritableError(f"{folder}: the folder cannot be made: {explain_os_error(error, folder)}.") from None


def _create(draft: Path) -> None:
    try:
        draft.touch(exist_ok=False)
    except PermissionError:
        raise PermissionError("its folder is read-only") from None


def _clear_abandoned_drafts(folder: Path) -> None:
    """A program that is killed leaves its draft behind. A recent one may be that of another, which is still writing."""
    with suppress(OSError):
        for draft in [each for each in folder.iterdir() if _DRAFT.fullmatch(each.name)]:
            with suppress(OSError):
                if time.time() - draft.stat().st_mtime > _ABANDONED_AFTER_SECONDS:
                    draft.unlink()


def _flush_folder(folder: Path) -> None:
    """Makes a rename outlast a power cut, on the systems that let a folder be opened."""
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
