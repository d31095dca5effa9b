"""One kind of card as a sheet."""

from pathlib import Path

from core.content.cards import Card
from core.content.catalogue import Catalogue
from core.files.errors import UnwritableError
from core.files.spreadsheets import csv_text, verbatim
from core.files.writing import write_atomically
from core.library.cells import to_text
from core.library.fields import Sort
from core.library.placeholders import placeholders
from core.library.sheets.columns import NAME, column_names, sheet_fields, sheet_value
from core.mission.rules import MissionRules


def export_cards(rules: MissionRules, kind: str, path: Path) -> int:
    """In the format that the path's extension names. Returns how many cards."""
    cards, names = [card for card in rules.cards if card.kind == kind], column_names(rules.card_kinds[kind])
    rows = [list[object](names), *(_row(card, rules.cards) for card in cards)]
    match path.suffix.lower():
        case ".csv":
            text = csv_text(map(verbatim, row) for row in rows)
            # Excel needs the byte-order mark for any other letter, and scripts are better off without it.
            content = text.encode("ascii" if text.isascii() else "utf-8-sig")
        case ".xlsx":
            from core.files.workbooks import workbook_bytes

            tinted = {(row, names.index(name)) for row, card in enumerate(cards, 1) for name in _invented(card)}
            content = workbook_bytes(rules.card_kinds[kind].title_of(kind), rows, tinted, frozen=names.index(NAME) + 1)
        case _:
            raise UnwritableError(f"{path}: a sheet’s name should end in .csv or .xlsx.")
    write_atomically(path, content)
    return len(cards)


def _row(card: Card, cards: Catalogue) -> list[object]:
    values = ((field, sheet_value(field, card)) for field in sheet_fields(type(card)).values())
    cells = (
        value if field.sort is Sort.NUMBER and value is not None else to_text(field, value, cards)
        for field, value in values
    )
    return [card.id, *cells, ", ".join(_invented(card)), card.kind]


def _invented(card: Card) -> list[str]:
    return [each.name for each in placeholders(card)]
