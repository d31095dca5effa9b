"""Excel's .xlsx files. openpyxl is slow to import, so import this only when one is met."""

import io
import re
import warnings
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from datetime import date, time, timedelta
from pathlib import Path
from typing import Any

from openpyxl import Workbook, load_workbook
from openpyxl.styles import Alignment, Font, PatternFill
from openpyxl.utils import get_column_letter

from core.files.errors import BreachplanError, UnreadableError, UnwritableError
from core.files.spreadsheets import MAX_MEGABYTES, Sheet, Spoilt, as_written, inert
from core.files.zips import Zip, zipped

_LONGEST_CELL, _LONGEST_TAB = 32_767, 31
_MOST_TEXTS = 50_000
"""They are all read, and slowly, before the first row is."""
_NARROWEST, _WIDEST = 6, 44
_TO_ESCAPE = re.compile(r"[\x00-\x08\x0b-\x1f\ufffe\uffff]|_(?=x[0-9A-F]{4}_)")
_ESCAPED = re.compile(r"_x(00[01][0-9A-F]|005F|FFF[EF])_")
_HEADER, _TINT = PatternFill("solid", fgColor="1B2733"), PatternFill("solid", fgColor="FFF1CC")


def workbook_bytes(tab: str, rows: Sequence[Sequence[object]], tinted: set[tuple[int, int]], frozen: int) -> bytes:
    """The header and the `frozen` columns stay in sight. `tinted` cells are by row and column, from 0."""
    book = Workbook()
    page = book.worksheets[0]
    page.title, page.freeze_panes = tab[:_LONGEST_TAB], f"{get_column_letter(frozen + 1)}2"
    for column, values in enumerate(zip(*rows, strict=True)):
        longest = max(len(str(value)) for value in values)
        page.column_dimensions[get_column_letter(column + 1)].width = min(max(longest + 3, _NARROWEST), _WIDEST)
        for row, value in enumerate(values):
            cell = page.cell(row + 1, column + 1)
            _put(cell, value)
            if row == 0:
                cell.font, cell.fill = Font(bold=True, color="FFFFFF"), _HEADER
            elif (row, column) in tinted:
                cell.fill = _TINT
            cell.alignment = Alignment(horizontal="center" if isinstance(value, int) else "left")
    buffer = io.BytesIO()
    book.save(buffer)
    return buffer.getvalue()


def read_workbook(raw: bytes, path: Path) -> list[Sheet]:
    """Its tabs that are not hidden. A formula counts as the answer that was saved with it."""
    archive = Zip(raw, path, MAX_MEGABYTES)
    if "[Content_Types].xml" not in archive.names or not any(name.startswith("xl/") for name in archive.names):
        raise UnreadableError(f"{path}: this is not a spreadsheet that Breachplan can read. Save it as .xlsx or CSV.")
    # openpyxl trusts a zip, so it is given one that has been unpacked within the limit.
    parts = {name: archive.read(name, MAX_MEGABYTES) for name in archive.names}
    if parts.get("xl/sharedStrings.xml", b"").count(b"si>") > 2 * _MOST_TEXTS:
        raise UnreadableError(f"{path}: it holds more than the limit of {_MOST_TEXTS:,} different texts.")
    try:
        with warnings.catch_warnings(action="ignore"):
            return list(_sheets(parts, path))
    except BreachplanError:
        raise
    except Exception:  # What openpyxl raises for a damaged file is of no one family.
        raise UnreadableError(f"{path}: the workbook is damaged. Open it in a spreadsheet and save it again.") from None


def _put(cell: Any, value: object) -> None:
    if not isinstance(value, str):
        cell.value = value
    elif value:
        # A text cell never runs, so the apostrophe is needed only where reading would take one off.
        text = _TO_ESCAPE.sub(lambda found: f"_x{ord(found[0]):04X}_", "'" * (as_written(value) != value) + value)
        if len(text) > _LONGEST_CELL:
            raise UnwritableError(f"Cell {cell.coordinate} is past Excel’s limit of {_LONGEST_CELL:,} characters.")
        cell.value = text
        cell.data_type, cell.number_format, cell.quotePrefix = "s", "@", inert(value) != value


def _sheets(parts: Mapping[str, bytes], path: Path) -> Iterator[Sheet]:
    content = zipped(parts)
    answers, formulas = (load_workbook(io.BytesIO(content), read_only=True, data_only=each) for each in (True, False))
    for pages in zip(answers.worksheets, formulas.worksheets, strict=True):
        if pages[0].sheet_state == "visible":
            rows = (list(map(_text, *pair)) for pair in zip(*map(_cells, pages), strict=True))
            yield replace(Sheet.of(rows, path), tab=pages[0].title)


def _cells(page: Any) -> Any:
    """Some programs record a wrong size for the page."""
    page.reset_dimensions()
    return page.iter_rows()


def _text(cell: Any, formula: Any) -> str:
    match value := cell.value:
        case None if formula.data_type == "f" and cell.data_type != "str":
            return Spoilt("its formula has not been worked out. Open the sheet in a spreadsheet and save it")
        case None:
            return ""
        case _ if cell.data_type == "e":
            return Spoilt(f"it shows the error {value}")
        case date() | time() | timedelta():
            return Spoilt("the spreadsheet has made it a date or a time. Format the cell as text and type it again")
        case bool():
            return str(value).upper()
        case float():
            return f"{value:.15g}"
    return _ESCAPED.sub(lambda found: chr(int(found[1], 16)), str(value))
