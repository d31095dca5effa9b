"""Printing and exporting from the window."""

import pypdfium2
import pytest
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QAbstractButton, QListWidget

from app.printing.dialogs.printing import PrintDialog
from app.printing.jobs import for_a_mission
from app.printing.paper import Order, Paper
from app.shell.views import View
from campaign.design.file import write_design
from core.mission.file import read_mission
from tests.campaign.heist import heist
from tests.editor.drawing.boards import city_block, mission
from tests.ui import settle, words_in


@pytest.fixture
def dialog_for(user, ruleset, tmp_path):
    """Not modal, so that the test can answer the dialogs that it opens."""

    def dialog_for(subject):
        dialog = PrintDialog(user.window, for_a_mission(subject, ruleset), Order(), tmp_path / "vault")
        dialog.show()
        return dialog

    return dialog_for


def ready(dialog):
    while dialog._runner.is_busy:
        settle()
    return words_in(dialog)


def choose(dialog, title):
    listing = dialog.findChild(QListWidget)
    listing.setCurrentRow(next(row for row in range(listing.count()) if listing.item(row).text() == title))
    return ready(dialog)


def test_the_preview_follows_each_choice_and_the_pdf_is_what_it_showed(user, dialog_for, cold_storage, tmp_path):
    dialog = dialog_for(cold_storage)
    assert "Page 1 of 2" in ready(dialog)
    colour = dialog.preview.grab().toImage()
    user.select("Ink", "Greyscale, saving ink", dialog)
    ready(dialog)
    assert dialog.preview.grab().toImage() != colour
    assert "Page 1 of 13" in choose(dialog, "Board")
    user.find("Square", within=dialog).setValue(15)
    user.select("Paper", "Letter", dialog)
    pages = int(ready(dialog).rpartition("Page 1 of ")[2].split()[0])
    user.will_pick(tmp_path / "out")
    user.press("Save as PDF", dialog)
    assert "Saved out.pdf." in ready(dialog)
    with pypdfium2.PdfDocument(tmp_path / "out.pdf") as document:
        assert (len(document), document[0].get_size()) == (pages, (612, 792))
    assert pages < 13


def test_a_long_job_shows_progress_and_can_be_stopped_leaving_no_file(user, dialog_for, tmp_path, monkeypatch):
    dialog = dialog_for(city_block())
    choose(dialog, "Board")
    monkeypatch.setattr("app.printing.dialogs.runner._SLICE_SECONDS", 0)
    user.will_pick(tmp_path / "out")
    user.press("Save as PDF", dialog)
    settle()
    assert 0 < user.find("Progress", within=dialog).value() < 1000
    user.press("Stop", dialog)
    assert ("Stopped." in ready(dialog), dialog.isVisible(), (tmp_path / "out.pdf").exists()) == (True, True, False)


def test_what_cannot_be_printed_says_why(user, dialog_for):
    dialog = dialog_for(mission())
    assert "has no rooms yet" in choose(dialog, "Board")
    assert not user.find("Save as PDF", QAbstractButton, dialog).isEnabled()


def test_the_choices_are_remembered(user):
    def letter(dialog):
        user.select("Paper", "Letter", dialog)
        dialog.reject()

    assert "Draw or open a mission first" in user.menu_item("File > Print").toolTip()
    user.press("Cold Storage")
    user.will(letter)
    user.keys("Ctrl+P")
    assert user.window.settings.now.printing == Order(paper=Paper.LETTER)


def test_a_design_offers_its_booklet(user, tmp_path):
    write_design(heist(), tmp_path / "heist.design.json")
    user.window.open_file(tmp_path / "heist.design.json")
    user.will_cancel()
    user.keys("Ctrl+P")
    assert "with a cover and contents" in user.read[-1]


def test_the_map_goes_out_as_a_picture_at_the_chosen_size(user, tmp_path):
    def size(form):
        user.find("Square", within=form).setValue(20)
        assert "640 × 480 pixels" in words_in(form)
        user.press("Export", form)

    user.press("Cold Storage")
    user.will(size)
    user.will_pick(tmp_path / "map")
    user.keys("Ctrl+E")
    assert QImage(str(tmp_path / "map.png")).size().toTuple() == (640, 480)


def test_a_map_goes_out_for_another_tool_and_opens_as_new_work(user, cold_storage, tmp_path):
    def vtt(form):
        user.select("Format", "Universal VTT (.dd2vtt)", form)
        user.find("Square", within=form).setValue(10)
        user.press("Export", form)

    user.press("Cold Storage")
    user.will(vtt)
    user.will_pick(tmp_path / "map")
    user.keys("Ctrl+E")
    user.will(lambda dialog: user.press("Import", dialog))
    user.window.open_file(tmp_path / "map.dd2vtt")
    document = user.window.editor.document
    assert (document.path, document.is_modified) == (None, True)
    assert len(document.mission.board.doors) == len(cold_storage.board.doors)


def test_a_bundle_is_shared_and_opened(user, cold_storage, tmp_path):
    user.press("Cold Storage")
    user.will_pick(tmp_path / "gift")
    user.choose("File > Share as a bundle")
    user.press("Home")
    user.window.open_file(tmp_path / "gift.bundle")
    path = user.window.editor.document.path
    assert (user.window.view, path.parent, read_mission(path)) == (View.EDITOR, tmp_path / "gift", cold_storage)
