"""Sheets as people really save them."""

import csv
import io
import unicodedata
from datetime import date

import openpyxl
import pytest

from core.files.errors import UnreadableError
from core.files.zips import zipped
from tests.core.library.sheeting import import_file, import_text, pack_of

ROWS = [
    ["id", "name", "cost", "type", "effective_damage", "heavy"],
    ["kruger-r7", "Señor “K”, café", "25", "Pistol", "5", "no"],
    ["", "Rivet Gun", "", "Tool", "4", "yes"],
]
NEW = {"kind": "weapon", "icon": "pistol", "name": "Rivet Gun", "type": "Tool", "heavy": True, "effective_damage": 4}
PACK = [{"id": "kruger-r7", "name": "Señor “K”, café", "cost": 25}, {"id": "my-rivet-gun", **NEW}]


def written(rows=ROWS, **dialect):
    csv.writer(text := io.StringIO(), **dialect).writerows(rows)
    return text.getvalue()


def each_cell(change):
    return written([list(map(change, row)) for row in ROWS])


def workbook(folder, **tabs):
    book = openpyxl.Workbook()
    for name, rows in tabs.items():
        page = book.create_sheet(name)
        for row in rows:
            page.append(row)
    book.save(path := folder / "cards.xlsx")
    return path


VARIANTS = {
    "clean": written(),
    "semicolons": written(delimiter=";"),
    "tabs": written(delimiter="\t"),
    "a sep line": "sep=;\n" + written(delimiter=";"),
    "all quoted": written(quoting=csv.QUOTE_ALL),
    "old Mac lines": written(lineterminator="\r"),
    "a byte-order mark": written().encode("utf-8-sig"),
    "UTF-16": written(delimiter="\t").encode("utf-16"),
    "UTF-16 with no mark": written().encode("utf-16-le"),
    "accents apart, as on a Mac": unicodedata.normalize("NFD", written()),
    "no-break spaces": written().replace(" ", "\xa0"),
    "exponents": each_cell(lambda cell: f"{int(cell):.3E}" if cell.isdigit() else cell),
    "full-width figures and headings": written().replace("25", "２５").replace("cost", "ｃｏｓｔ"),
    "Windows": written(delimiter=";").encode("cp1252"),
    "capitals": written([[name.upper().replace("_", " ") for name in ROWS[0]], *ROWS[1:]]).replace("yes", "TRUE"),
    "another order": written([row[::-1] for row in (ROWS[0], ROWS[2], ROWS[1])]),
    "stray spaces": each_cell(lambda cell: f" {cell}\xa0"),
    "spaces outside quotes": written(quoting=csv.QUOTE_ALL).replace('","', '" , "'),
    "empty rows and columns": written([[], *(["", *each, ""] for row in ROWS for each in (row, [" "] * 6))]),
    "a title": "My weapons, by name, cost, and so on\nName\n\n" + written(delimiter=";"),
    "the header again": written([*ROWS[:2], ROWS[0], ROWS[2]]),
    "decimal points": each_cell(lambda cell: f"{cell}.0" if cell.isdigit() else cell),
    "decimal commas": each_cell(lambda cell: f"{cell},00" if cell.isdigit() else cell),
}


@pytest.mark.parametrize("variant", VARIANTS)
def test_a_variant_gives_the_same_pack(library, tmp_path, variant):
    assert pack_of(import_text(library, "weapon", VARIANTS[variant], tmp_path)) == PACK


@pytest.mark.parametrize(
    ("name", "encoding"),
    [
        *((name, "cp1252") for name in ("Déjà vu", "Niño", "Pistola à mão", "Cœur d’acier", "Größe ½")),
        *((name, "cp1250") for name in ("Łukasz", "Miecz świetlny", "Zażółć gęślą jaźń", "Nóż")),
        *((name, "cp1251") for name in ("Нож", "Винтовка Мосина")),
    ],
)
def test_a_code_page_is_worked_out(library, tmp_path, name, encoding):
    sheet = f"id;name\nkruger-r7;{name}".encode(encoding)
    assert pack_of(import_text(library, "weapon", sheet, tmp_path)) == [{"id": "kruger-r7", "name": name}]


def test_a_workbook_is_read_from_the_tab_for_the_kind(library, tmp_path):
    rows = [["My weapons"], [], ROWS[0], [*ROWS[1][:2], 25.000000000000004, "Pistol", 5, False], ROWS[2]]
    path = workbook(tmp_path, Notes=[["To buy"]], Gear=[["name", "cost"], ["NetSec One", 1]], Mine=rows)
    assert pack_of(import_file(library, "weapon", path)) == PACK
    assert pack_of(import_file(library, "gear", path)) == [{"id": "netsec-one", "cost": 1}]
    with pytest.raises(UnreadableError, match="could be on the tab “Old” or “New”"):
        import_file(library, "weapon", workbook(tmp_path, Old=ROWS, New=ROWS))


@pytest.mark.parametrize(
    ("cell", "cause"), [("=5*5", "formula has not been worked out"), ("#REF!", "#REF!"), (date(2026, 1, 2), "a date")]
)
def test_a_cell_with_no_usable_value_is_not_taken_for_an_empty_one(library, tmp_path, cell, cause):
    (fault,) = import_file(library, "weapon", workbook(tmp_path, Mine=[["name", "cost"], ["Kruger R7", cell]])).faults
    assert (fault.row, fault.letter, cause in fault.cause) == (2, "B", True)


UNREADABLE = {
    "the sheet is empty": lambda: b" \n,,\n",
    "no row is a header": lambda: b"Kruger R7,25\n",
    "row 2: a quote": lambda: b'name,type\nKruger R7,"Pis\nArcher AR-15,Rifle\n',
    "limit of 16 MB": lambda: b"name\n" + b"x" * 2**24,
    "unpacked, it is larger than the limit of 16 MB": lambda: zipped({"xl/workbook.xml": b" " * (2**24 + 1)}),
    "limit of 5,000 rows": lambda: b"name\n" + b"x\n" * 10**6,
    "limit of 256 columns": lambda: b"name\n" + b"x," * 300,
    "limit of 50,000 different texts": lambda: zipped(
        {"[Content_Types].xml": b"", "xl/sharedStrings.xml": b"<si></si>" * 50_001}
    ),
    "old .xls file": lambda: b"\xd0\xcf\x11\xe0\0\0",
    "Save it as .xlsx or CSV": lambda: zipped({"content.xml": b"<ods/>"}),
    "not a spreadsheet": lambda: b"\x89PNG\r\n\0\0\0",
    "workbook is damaged": lambda: zipped({"[Content_Types].xml": b"<", "xl/workbook.xml": b""}),
    "damaged or cut off": lambda: zipped({"xl/workbook.xml": b""})[:-9],
}


@pytest.mark.parametrize("cause", UNREADABLE)
def test_an_unreadable_file_is_refused_with_its_cause(library, tmp_path, cause):
    with pytest.raises(UnreadableError, match=cause):
        import_text(library, "weapon", UNREADABLE[cause](), tmp_path)
