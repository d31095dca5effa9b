"""CSV as people really save it: with any separator, in any encoding."""

import csv
import io
import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import chain, islice
from pathlib import Path

from core.files.errors import UnreadableError
from core.files.reading import decode
from core.files.spreadsheets import MOST_COLUMNS, Sheet

CODE_PAGES = {
    "windows-1252": "Western European",
    "windows-1250": "Central European",
    "windows-1251": "Cyrillic",
    "windows-1253": "Greek",
    "windows-1254": "Turkish",
    "windows-1257": "Baltic",
    "mac-roman": "Mac",
}

_WESTERN = "windows-1252"
_UNMARKED: dict[tuple[bool, ...], str] = {(False, True) * 2: "utf-16-le", (True, False) * 2: "utf-16-be"}
"""With no byte-order mark, by which of the first bytes are zero."""
_SEPARATORS = ",;\t|"
_SAMPLE = 64 * 1024
_END = "\0"
_ACCENTED_CELL = re.compile(rb"(?<![^,;\t\r\n\"])[^,;\t\r\n\"\x80-\xff]*+[\x80-\xff][^,;\t\r\n\"]*+")
_NOT_WESTERN = re.compile(r"[À-ÿ]{3}|[a-zÀ-ÿ][£¥¯³¹¿¼¾]|[£¥¯³¹¼¾][a-zÀ-ÿ]|[Œœ](?![iu])|\ufffd")
"""What other alphabets look like when they are read as Western."""


def read_delimited(raw: bytes, path: Path, fitness: Callable[[Sequence[str]], int], encoding: str = "") -> Sheet:
    """The separator is the one that gives the row with the best `fitness` as a header."""
    encoding = encoding or _UNMARKED.get(tuple(byte == 0 for byte in raw[:4]), "")
    guess = "" if encoding else _guessed_encoding(raw, path)
    text = _decoded(raw, path, encoding or guess)
    if _END in text:
        raise UnreadableError(f"{path}: this is not a spreadsheet that Breachplan can read. Save it as .xlsx or CSV.")

    def best_header(separator: str) -> int:
        rows = _reader(text[:_SAMPLE], separator)
        return max(fitness(row[:MOST_COLUMNS]) for row in islice(rows, MOST_COLUMNS))

    sheet = Sheet.of(_rows(text, max(_SEPARATORS, key=best_header), path), path)
    return replace(sheet, guessed_encoding=guess)


def _reader(text: str, separator: str) -> Iterator[list[str]]:
    """It ends with a row of `_END`, unless a quote that was left open swallows that."""
    return csv.reader(chain(io.StringIO(text, newline=""), [_END]), delimiter=separator, skipinitialspace=True)


def _rows(text: str, separator: str, path: Path) -> Iterator[list[str]]:
    number = 0
    with suppress(csv.Error):
        for row in _reader(text, separator):
            if row == [_END]:
                return
            if row and row[-1].endswith(_END):
                break
            number += 1
            yield row
    cause = f'a quote (") is never closed, or a cell is past the limit of {csv.field_size_limit():,} characters'
    raise UnreadableError(f"{path}: row {number + 1}: {cause}. The file may have been cut off.")


def _guessed_encoding(raw: bytes, path: Path) -> str:
    """Nothing, if it is Unicode and so leaves no doubt."""
    with suppress(UnreadableError):
        decode(raw, path)
        return ""
    # The headings and the JSON are English whatever the cards' language is, and would mislead the detector.
    sample = b" ".join(found[0] for found in islice(_ACCENTED_CELL.finditer(raw), 1000))[:_SAMPLE]
    if not _NOT_WESTERN.search(sample.decode(_WESTERN, "replace")):
        return _WESTERN
    import chardet

    found = chardet.detect(sample, include_encodings=[each for each in CODE_PAGES if each.startswith("windows")])
    return (found["encoding"] or _WESTERN).lower()


def _decoded(raw: bytes, path: Path, encoding: str) -> str:
    try:
        return raw.decode(encoding, "replace" if b"\0" in raw else "strict") if encoding else decode(raw, path)
    except LookupError:
        raise UnreadableError(f"“{encoding}” is not an encoding that Breachplan knows. Try {_WESTERN}.") from None
    except UnicodeError:
        raise UnreadableError(f"{path}: its letters are not {encoding}. Save it as .xlsx or as CSV UTF-8.") from None
