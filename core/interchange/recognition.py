"""Tells another tool's map from any other file at a glance, whatever its name."""

import codecs
import os
import re
from pathlib import Path

SUFFIXES = (".dd2vtt", ".df2vtt", ".uvtt", ".tmx", ".tmj", ".json")
"""What such files are usually called, for a file dialog."""

_GLANCE = 64 * 1024
_OURS = re.compile(r'"format"\s*:\s*"breachplan-')
_THEIRS = re.compile(r'"(?:map_size|line_of_sight|rects|orientation)"\s*:')
_FIRST_TAG = re.compile(r"<!--.*?(?:-->|\Z)|<([A-Za-z][\w:.-]*)", re.DOTALL)


def is_foreign_map(path: Path) -> bool:
    """Looks only at the file's two ends, so a map that passes may yet be refused. False if it cannot be read."""
    text = _ends(path).lstrip("\ufeff \t\r\n")
    if text.startswith("<"):
        return next((tag[1] for tag in _FIRST_TAG.finditer(text) if tag[1]), "") == "map"
    return text.startswith("{") and not _OURS.search(text) and bool(_THEIRS.search(text))


def _ends(path: Path) -> str:
    if not os.path.isfile(path):
        return ""
    try:
        with path.open("rb") as file:
            raw = file.read(_GLANCE)
            file.seek(max(len(raw), file.seek(0, os.SEEK_END) - _GLANCE))
            raw += file.read(_GLANCE)
    except OSError:
        return ""
    wide = raw.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    return raw.decode("utf-16" if wide else "utf-8", errors="replace")
