"""CSV that a spreadsheet opens as it was meant."""

import csv
import io
from collections.abc import Iterable, Sequence

_FORMULA_SIGNS = ("=", "+", "-", "@")


def csv_bytes(rows: Iterable[Sequence[object]]) -> bytes:
    """Text never runs as a formula. Excel takes a file for UTF-8 only if it has the byte-order mark."""
    text = io.StringIO()
    csv.writer(text).writerows(map(inert, row) for row in rows)
    return text.getvalue().encode("utf-8-sig", "replace")


def inert(cell: object) -> object:
    return f"'{cell}" if isinstance(cell, str) and cell.lstrip().startswith(_FORMULA_SIGNS) else cell


def as_written(cell: str) -> str:
    """Undoes `inert`."""
    return cell[1:] if cell.startswith("'") and inert(cell[1:]) == cell else cell
