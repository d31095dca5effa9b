"""CSV that a spreadsheet opens as it was meant, and the cells of any sheet that has been read."""

import csv
import io
import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import islice
from typing import NamedTuple

from core.files.errors import UnreadableError

MAX_MEGABYTES = 16
MOST_ROWS, MOST_COLUMNS = 5000, 256

_LAST_ROW = 1024 * 1024
"""A spreadsheet may save every empty row that it has."""
_FORMULA = re.compile(r"[\s']*[=+\-@]")
_FIGURE = re.compile(r"[\s']*(?:[$€£(.]?\d[\d\s.,:/%)e+-]*|true|false)", re.IGNORECASE)


class Spoilt(str):
    """In place of a cell's text: a clause on why it has none that can be used."""


class Row(NamedTuple):
    number: int
    """As the spreadsheet shows it."""
    cells: Sequence[str]


@dataclass(frozen=True)
class Sheet:
    rows: Sequence[Row]
    """Those that have something in them."""
    tab: str = ""
    guessed_encoding: str = ""

    @classmethod
    def of(cls, rows: Iterable[Sequence[str]], source: object) -> "Sheet":
        kept, numbered = list[Row](), enumerate(rows, 1)
        for number, cells in islice(numbered, _LAST_ROW):
            if "".join(cells[MOST_COLUMNS:]).strip():
                raise UnreadableError(f"{source}: row {number} is wider than the limit of {MOST_COLUMNS} columns.")
            if "".join(cells).strip():
                kept.append(Row(number, cells[:MOST_COLUMNS]))
            if len(kept) > MOST_ROWS:
                break
        if len(kept) > MOST_ROWS or next(numbered, None):
            raise UnreadableError(f"{source}: it is longer than the limit of {MOST_ROWS:,} rows.")
        return cls(kept)


def csv_bytes(rows: Iterable[Sequence[object]]) -> bytes:
    """Text never runs as a formula. Excel takes a file for UTF-8 only if it has the byte-order mark."""
    return csv_text(map(inert, row) for row in rows).encode("utf-8-sig", "replace")


def csv_text(rows: Iterable[Iterable[object]]) -> str:
    text = io.StringIO()
    csv.writer(text).writerows(rows)
    return text.getvalue()


def inert(cell: object) -> object:
    """With an apostrophe before text that would run, or that would be taken to have been given one."""
    is_at_risk = isinstance(cell, str) and (_FORMULA.match(cell) or as_written(cell) != cell)
    return f"'{cell}" if is_at_risk else cell


def verbatim(cell: object) -> object:
    """The same, and also before text such as 007 or 1/2, which would be made a number or a date."""
    return f"'{cell}" if isinstance(cell, str) and _would_change(cell) else cell


def as_written(cell: str) -> str:
    """Undoes `inert` and `verbatim`."""
    return cell[1:] if cell.startswith("'") and _would_change(cell[1:]) else cell


def _would_change(text: str) -> bool:
    return bool(_FORMULA.match(text) or _FIGURE.fullmatch(text))
