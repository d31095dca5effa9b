"""Compares and moves files, allowing for the ways in which systems differ."""

import os
import time
from collections.abc import Callable
from pathlib import Path

_IN_USE = 5, 32, 33
"""Windows says “access is denied” of a target that is open, and has two more codes for a source."""
_PAUSES = 0.002, 0.008, 0.02, 0.07, 0.2, 0.3, 0.4


def same_file(one: Path, other: Path) -> bool:
    """Through links, and in any spelling that the disk takes for the same. Neither need exist."""
    try:
        return one.samefile(other)
    except (OSError, ValueError):
        return os.path.normcase(os.path.realpath(one)) == os.path.normcase(os.path.realpath(other))


def patiently(move: Callable[[], object]) -> None:
    """Windows will not rename, replace or delete an open file, and a virus scanner opens each new one for a moment."""
    for pause in (*_PAUSES, None):
        try:
            move()
            return
        except PermissionError as error:
            if getattr(error, "winerror", None) not in _IN_USE:
                raise
        if pause:
            time.sleep(pause)
    raise PermissionError("another program has it open")
