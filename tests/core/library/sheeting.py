"""Sheets as a user handles them."""

import csv

from core.files.spreadsheets import csv_text
from core.library.sheets.exporting import export_cards
from core.library.sheets.importing import imported
from core.library.sheets.tables import read_tables, table_for


def exported(library, kind, folder):
    """Its rows, by id."""
    export_cards(library.rules, kind, path := folder / "exported.csv")
    with path.open(encoding="utf-8-sig", newline="") as file:
        return {row["id"]: row for row in csv.DictReader(file)}


def as_csv(*rows):
    return csv_text([rows[0], *(row.values() for row in rows)])


def import_file(library, kind, path):
    return imported(library, kind, table_for(read_tables(path, library.rules.card_kinds), kind, library.rules, path))


def import_text(library, kind, content, folder):
    (path := folder / "sheet.csv").write_bytes(content if isinstance(content, bytes) else content.encode())
    return import_file(library, kind, path)


def pack_of(outcome):
    assert not outcome.faults, outcome.faults
    return outcome.library.pack(outcome.library.target).saved().get("cards", [])
