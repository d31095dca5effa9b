import json
import shutil
from pathlib import Path

import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QApplication

from app.shell.views import View
from campaign.store import Campaign
from core.files.names import file_name
from core.mission.file import read_mission
from tests.samples import COLD_STORAGE


def drop(window, *urls):
    dragged = QMimeData()
    dragged.setUrls(urls)
    details = (QPointF(400, 300), Qt.DropAction.CopyAction, dragged, Qt.MouseButton.LeftButton, Qt.NoModifier)
    entering = QDragEnterEvent(*details)
    QApplication.sendEvent(window, entering)
    if entering.isAccepted():
        QApplication.sendEvent(window, QDropEvent(*details))
    QApplication.processEvents()
    return entering.isAccepted()


def test_a_shipped_mission_opens_as_a_copy(user, tmp_path):
    shipped = COLD_STORAGE.read_bytes()
    user.press("Cold Storage")
    user.fill("Title", "Mine")
    user.will_pick(tmp_path / "mine")
    user.keys("Ctrl+S")
    assert read_mission(tmp_path / "mine.mission.json").title == "Mine"
    assert COLD_STORAGE.read_bytes() == shipped
    assert not user.window.isWindowModified()


def test_saving_keeps_what_is_being_typed_and_fields_that_are_not_known(user, mine):
    data = json.loads(mine.read_bytes())
    data["author"] = data["board"]["tiles"][0]["mood"] = "grim"
    mine.write_text(json.dumps(data), encoding="utf-8")
    user.window.offer_file(mine)
    user.click("A9")
    user.fill("Name", "Quay")
    assert user.window.isWindowModified()
    user.choose("File > Save")
    saved = json.loads(mine.read_bytes())
    assert (saved["author"], saved["board"]["tiles"][0]["mood"], saved["board"]["tiles"][0]["name"]) == (
        "grim",
        "grim",
        "Quay",
    )


def test_save_as_asks_before_its_added_suffix_replaces_a_file(user, changed, tmp_path):
    (other := tmp_path / "other.mission.json").write_text("precious", encoding="utf-8")
    user.will_pick(tmp_path / "other.json")
    user.will_press("Cancel")
    user.choose("File > Save As")
    assert other.read_text(encoding="utf-8") == "precious"
    assert changed.is_modified


@pytest.mark.slow
@pytest.mark.parametrize("command", ["File > Close mission", "File > Quit"])
@pytest.mark.parametrize("answer", ["Save", "Cancel", "Don’t save"])
def test_unsaved_work_is_never_lost_silently(user, changed, mine, command, answer):
    user.will_press(answer)
    user.choose(command)
    assert read_mission(mine).title == ("Changed" if answer == "Save" else "Cold Storage")
    assert (user.window.isVisible() and changed.is_modified) == (answer == "Cancel")


def test_a_failed_save_says_why_and_stops_the_quit(user, changed, tmp_path):
    shutil.rmtree(tmp_path)
    user.will_press("Save")
    user.will_press("Cancel")
    user.keys("Ctrl+Q")
    assert "there is no folder" in user.read[-1]
    assert user.window.isVisible()
    assert changed.is_modified


@pytest.mark.parametrize("name", ["bad.mission.json", "bad.game.json", "bad.campaign"])
def test_a_broken_file_is_explained_and_costs_nothing(user, changed, tmp_path, name):
    (tmp_path / name).write_text("{ broken", encoding="utf-8")
    user.will_pick(tmp_path / name)
    user.will_press("OK")
    user.choose("File > Open")
    assert str(tmp_path / name) in user.read[-1]
    assert (changed.mission.title, user.window.view) == ("Changed", View.EDITOR)


def test_dropped_files_go_to_their_views(user, mine, tmp_path, ruleset):
    Campaign.create(campaign := tmp_path / "crew.sqlite", ruleset, 500, "Night shift")
    assert not drop(user.window, QUrl("about:blank"))
    drop(user.window, QUrl.fromLocalFile(campaign))
    assert (user.window.view, user.window.campaign.caption) == (View.CAMPAIGN, "Night shift")
    drop(user.window, QUrl.fromLocalFile(mine))
    assert (user.window.view, user.window.editor.document.path) == (View.EDITOR, mine)
    user.keys("F5")
    user.will_pick(game := tmp_path / "one.game.json")
    user.keys("Ctrl+S")
    user.press("Home")
    drop(user.window, QUrl.fromLocalFile(game))
    assert user.window.view is View.TABLE


def test_every_mission_that_is_dropped_is_opened(user, mine, other):
    drop(user.window, QUrl.fromLocalFile(mine), QUrl.fromLocalFile(other))
    assert [draft.path for draft in user.window.editor.document.drafts] == [mine, other]


def test_recent_files_are_on_the_welcome_page_while_they_exist(user, mine):
    user.window.offer_file(mine)
    user.new_mission()
    user.press("Home")
    assert "is listed here" not in user.sees
    user.press(mine.name)
    assert user.window.editor.document.path == mine
    mine.unlink()
    user.press("Home")
    assert mine.name not in user.sees


@pytest.mark.parametrize(("title", "name"), [("../Łódź: <b>?", "łódź-b.pdf"), (" \n", "untitled.pdf")])
def test_any_title_makes_a_file_name(title, name):
    assert file_name(title, ".pdf") == name


def test_file_dialogs_begin_beside_the_last_file_and_an_export_is_named_after_it(user, tmp_path):
    offered = []

    def note(dialog):
        offered.append(Path(dialog.selectedFiles()[0]))
        dialog.reject()

    user.window.open_file(Path(shutil.copy(COLD_STORAGE, tmp_path / "Draft 1.2.mission.json")))
    user.will_press("Export")
    user.will(note)
    user.choose("File > Export the map")
    user.press("Campaign")
    user.will_press("Create")
    user.will(note)
    user.press("New campaign")
    assert offered == [tmp_path / "Draft 1.2.png", tmp_path / "the-crew.campaign"]
