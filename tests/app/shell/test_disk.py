"""Other programs, full disks and previous versions."""

import errno
import os
from pathlib import Path

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QTreeWidget

from core.mission.file import mission_bytes, read_mission, write_mission


@pytest.fixture
def theirs(cold_storage):
    return cold_storage.but(title="Theirs")


@pytest.fixture
def until_seen(qtbot, user):
    return lambda words: qtbot.waitUntil(lambda: words in user.sees, timeout=30_000)


def restore_version(user, place):
    def answer(dialog):
        for _ in range(place):
            QTest.keyClick(user.find("Versions", QTreeWidget, dialog), Qt.Key.Key_Down)
        user.press("Restore", dialog)

    user.will(answer)
    user.choose("File > Previous versions")


def test_an_unmodified_mission_reloads_as_a_step_however_it_was_written(qtbot, user, opened, mine, theirs):
    write_mission(theirs, mine)
    qtbot.waitUntil(lambda: opened.mission == theirs, timeout=30_000)
    mine.write_bytes(mission_bytes(theirs.but(title="In place")))
    qtbot.waitUntil(lambda: opened.mission.title == "In place", timeout=30_000)
    assert "has been reloaded" in user.status
    assert not opened.is_modified
    user.keys("Ctrl+Z")
    assert (opened.mission, opened.is_modified) == (theirs, True)


def test_a_change_behind_another_tab_is_noticed_on_return(qtbot, user, opened, mine, other, theirs):
    user.window.offer_file(other)
    write_mission(theirs, mine)
    user.keys("Ctrl+Tab")
    qtbot.waitUntil(lambda: opened.mission == theirs, timeout=30_000)
    assert opened.drafts[1].mission.title == "Other"


def test_reloading_over_unsaved_changes_is_a_choice_and_can_be_undone(user, changed, mine, theirs, until_seen):
    write_mission(theirs, mine)
    until_seen("has changed on disk")
    assert changed.mission.title == "Changed"
    user.press("Reload")
    assert (changed.mission, changed.is_modified) == (theirs, False)
    assert "on disk" not in user.sees
    user.keys("Ctrl+Z")
    assert changed.mission.title == "Changed"


def test_keeping_mine_stays_modified_and_saves_without_a_question(user, changed, mine, theirs, until_seen):
    write_mission(theirs, mine)
    until_seen("has changed on disk")
    user.press("Keep mine")
    user.keys("Ctrl+Z")
    assert changed.is_modified
    user.keys("Ctrl+S")
    assert read_mission(mine).title == "Cold Storage"
    restore_version(user, 0)
    assert changed.mission == theirs


@pytest.mark.slow
@pytest.mark.parametrize(
    ("damage", "words"),
    [
        (Path.unlink, "has been deleted or moved"),
        (lambda path: path.write_bytes(path.read_bytes()[:500]), "may have been cut off"),
        (lambda path: path.write_bytes(path.read_bytes().replace(b"human-interface", b"chess")), "another game"),
    ],
)
def test_a_lost_or_unreadable_file_never_replaces_the_mission(
    qtbot, user, opened, mine, cold_storage, until_seen, damage, words
):
    whole = mine.read_bytes()
    damage(mine)
    until_seen(words)
    assert (opened.mission, user.window.isWindowModified()) == (cold_storage, True)
    mine.write_bytes(whole)
    qtbot.waitUntil(lambda: words not in user.sees, timeout=30_000)
    assert not user.window.isWindowModified()


def test_a_deleted_file_is_saved_again_from_the_bar(user, opened, mine, cold_storage, until_seen):
    mine.unlink()
    until_seen("deleted or moved")
    user.press("Save mine")
    assert (read_mission(mine), opened.is_modified) == (cold_storage, False)
    assert "deleted or moved" not in user.sees


@pytest.mark.parametrize(("answer", "title"), [("Replace", "Changed"), ("Cancel", "Theirs")])
def test_saving_looks_at_the_file_once_more(user, changed, mine, theirs, answer, title):
    write_mission(theirs, mine)
    user.will_press(answer)
    user.choose("File > Save")
    assert "has changed on disk" in user.read[-1]
    assert (read_mission(mine).title, changed.is_modified) == (title, answer == "Cancel")


@pytest.mark.parametrize(
    ("call", "number", "cause"),
    [
        ("write_bytes", errno.ENOSPC, "there is no space left on the disk"),
        ("touch", errno.EACCES, "its folder is read-only"),
        ("touch", errno.EROFS, "the disk is read-only"),
    ],
)
def test_a_save_that_fails_gives_the_cause_and_offers_another_place(
    user, changed, mine, tmp_path_factory, monkeypatch, call, number, cause
):
    working, before = getattr(Path, call), mine.read_bytes()

    def failing(path, *arguments, **options):
        if path.parent == mine.parent.resolve():
            raise OSError(number, os.strerror(number))
        return working(path, *arguments, **options)

    monkeypatch.setattr(Path, call, failing)
    user.will_press("Cancel")
    user.keys("Ctrl+S")
    assert cause in user.read[-1]
    assert (changed.is_modified, mine.read_bytes(), list(mine.parent.iterdir())) == (True, before, [mine])

    user.will_press("Save As")
    user.will_pick(elsewhere := tmp_path_factory.mktemp("elsewhere") / "safe.mission.json")
    user.keys("Ctrl+S")
    assert (read_mission(elsewhere).title, changed.path, changed.is_modified) == ("Changed", elsewhere, False)


def test_save_as_spares_a_file_that_another_tab_has_open(user, changed, other):
    user.window.offer_file(other)
    user.keys("Ctrl+Tab")
    user.will_pick(other.with_name("another"))
    user.will_press("Replace")
    user.will_press("Cancel")
    user.choose("File > Save As")
    assert "is open in another tab" in user.read[-1]
    assert read_mission(other).title == "Other"


def test_previous_versions_come_back_as_a_step(user, changed, mine):
    assert not user.menu_item("File > Previous versions").isEnabled()
    user.keys("Ctrl+S")
    user.fill("Title", "Changed again")
    user.keys("Ctrl+S")
    user.keys("Ctrl+S")
    restore_version(user, 0)
    assert changed.mission.title == "Changed"
    restore_version(user, 1)
    assert (changed.mission.title, changed.is_modified) == ("Cold Storage", True)
    assert (read_mission(mine).title, list(mine.parent.iterdir())) == ("Changed again", [mine])


def test_a_save_goes_ahead_when_no_previous_version_can_be_kept(user, changed, mine, home):
    (home / "versions").touch()
    user.keys("Ctrl+S")
    assert read_mission(mine).title == "Changed"
    assert "its previous version could not be kept" in user.status


@pytest.mark.parametrize("damage", [Path.unlink, lambda path: path.write_text("{", encoding="utf-8")])
@pytest.mark.parametrize("way", ["Close R&D Łódź", "Quit"])
def test_a_tab_whose_file_was_lost_behind_another_is_not_closed_unasked(
    user, opened, mine, other, cold_storage, damage, way
):
    user.window.offer_file(other)
    damage(mine)
    user.will_press("Cancel")
    user.keys("Ctrl+Q") if way == "Quit" else user.press(way)
    assert (opened.mission, opened.is_modified, user.window.isVisible()) == (cold_storage, True, True)


@pytest.mark.parametrize("folder", ["versions", "recovery"])
def test_work_on_one_of_the_kept_copies_is_never_saved_among_them(user, changed, home, tmp_path, folder):
    """Breachplan deletes what is in those folders as it sees fit."""
    user.keys("Ctrl+S")
    user.fill("Title", "Unsaved")
    user.window.editor.autosave.catch_up()
    (kept,) = home.glob(f"{folder}/*/*.mission.json")
    before = kept.read_bytes()
    user.window.offer_file(kept)
    user.fill("Title", "Carried on")
    user.will_pick(safe := tmp_path / "safe.mission.json")
    user.keys("Ctrl+S")
    assert (kept.read_bytes(), read_mission(safe).title) == (before, "Carried on")
    assert kept not in user.window.settings.recent_files
