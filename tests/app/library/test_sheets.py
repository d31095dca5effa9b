"""Spreadsheets, in the window."""

import openpyxl
import pytest
from PySide6.QtWidgets import QApplication, QPushButton, QTableView

from app.shell import waiting

IMPORT = "Card > Import a spreadsheet"


@pytest.fixture(autouse=True)
def patient(monkeypatch):
    monkeypatch.setattr(waiting, "_PATIENCE", 60_000)


@pytest.fixture
def sheet(tmp_path):
    return tmp_path / "mine.csv"


def lines(user, name, dialog):
    model = user.find(name, QTableView, dialog).model()
    return [[model.index(r, c).data() for c in range(model.columnCount())] for r in range(model.rowCount())]


def test_a_workbook_goes_out_and_comes_back_as_one_step(user, librarian, tmp_path):
    user.select("Kind", "Weapon")
    user.will_pick(tmp_path / "weapons")
    user.choose("Card > Export as a spreadsheet")
    book = openpyxl.load_workbook(path := tmp_path / "weapons.xlsx")
    book.active.append([None, "Rivet <b>Gun", *(cell.value for cell in book.active[2][2:])])
    book.active["C2"] = 25
    book.save(path)

    def agree(preview):
        new, changed = lines(user, "Changes", preview)
        assert (new[:2], changed) == (["Rivet <b>Gun", "New card"], ["Kruger R7", "Cost", "20*", "25"])
        user.press("Import", preview)

    before = librarian.library
    user.select("Kind", "Gear")
    user.will_pick(path)
    user.will(agree)
    user.choose(IMPORT)
    assert (librarian.library.cards["kruger-r7"].cost, user.status) == (25, "1 value changed and 1 card added.")
    user.choose("Edit > Undo Import weapons.xlsx")
    assert librarian.library is before


def test_a_fault_is_mended_without_leaving_the_preview(user, librarian, sheet):
    def mend(preview):
        assert lines(user, "Faults", preview) == [["2", "B · cost", "“lots” should be a whole number."]]
        assert not user.find("Import", QPushButton, preview).isEnabled()
        sheet.write_text("name,cost\nKruger R7,25", encoding="utf-8")
        user.press("Read it again", preview)
        user.press("Import", preview)

    sheet.write_text("name,cost\nKruger R7,lots", encoding="utf-8")
    user.will_pick(sheet)
    user.will(mend)
    user.choose(IMPORT)
    assert librarian.library.cards["kruger-r7"].cost == 25


def test_the_kind_and_the_letters_are_asked_for_when_they_are_in_doubt(user, librarian, sheet):
    def choose(preview):
        assert "Which kind of card is this?" in user.read[-1]
        user.select("Kind of card", "Unexpected event", preview)
        user.select("Letters", "Central European", preview)
        user.press("Import", preview)

    sheet.write_bytes("name;turns\nKoń;2".encode("cp1250"))
    user.will_pick(sheet)
    user.will(choose)
    user.choose(IMPORT)
    card = librarian.library.cards["my-kon"]
    assert (card.name, card.kind) == ("Koń", "unexpected-event")


def test_cancelling_or_an_unreadable_file_changes_nothing(user, librarian, sheet):
    for text, words in (("name,cost\nKruger R7,25", "1 value changed"), ("", "the sheet is empty")):
        sheet.write_text(text, encoding="utf-8")
        user.will_pick(sheet)
        user.will_cancel()
        user.choose(IMPORT)
        assert (words in user.read[-1], librarian.history.count()) == (True, 0)


def test_cells_with_a_header_are_matched_by_name_wherever_they_are_pasted(user, librarian):
    user.select("Kind", "Weapon")
    user.open_tab("As a table")
    user.find("Table of cards").setFocus()
    QApplication.clipboard().setText("Cost\tName\n45\tArcher AR-15\n")
    user.will_press("Import")
    user.keys("Ctrl+V")
    assert [librarian.library.cards[each].cost for each in ("kruger-r7", "archer-ar-15")] == [20, 45]


def test_a_sheet_that_is_opened_like_any_file_is_previewed_in_the_library(user, sheet):
    sheet.write_text("name,speed\nLen.Ka,9\n", encoding="utf-8")
    user.will_press("Import")
    user.window.open_file(sheet)
    assert user.window.library.librarian.library.cards["len-ka"].speed == 9
