"""Failures that a user can do something about. Their messages are shown as they stand, with no traceback."""

import errno
import os
from collections.abc import Iterable, Sequence
from difflib import get_close_matches
from pathlib import Path

_PLAIN_CAUSES: dict[int | None, str] = {
    errno.ENOSPC: "there is no space left on the disk",
    errno.EDQUOT: "there is no space left in your share of the disk",
    errno.EROFS: "the disk is read-only",
}


class BreachplanError(Exception):
    """A failure whose message names the file, the place and the cause."""

    exit_status = 2


class UnreadableError(BreachplanError):
    """The input is missing, damaged, too large or too new."""


class UnwritableError(BreachplanError):
    """A file could not be written, and what was there before is untouched."""


class RefusedError(BreachplanError):
    """The request was understood, but the rules do not allow it."""

    exit_status = 1


def explain_os_error(error: OSError, path: Path) -> str:
    """The system's complaint about `path`, as the end of a sentence."""
    if os.path.isdir(path):
        return "it is a folder, not a file"
    if isinstance(error, FileNotFoundError):
        return "there is no such file" if os.path.isdir(path.parent) else f"there is no folder {path.parent}"
    return _PLAIN_CAUSES.get(error.errno) or (error.strerror or str(error)).lower()


def did_you_mean(typed: str, known: Iterable[str]) -> str:
    """A sentence to add to a message when `typed` looks like a slip for something known, or else nothing."""
    close = get_close_matches(typed.lower(), list(known), n=1, cutoff=0.7)
    return f" Did you mean “{close[0]}”?" if close else ""


def first_few(lines: Sequence[str], most: int) -> list[str]:
    """With a last line that counts any that are left out."""
    return [*lines[:most], *[f"…and {len(lines) - most} more."] * (len(lines) > most)]
