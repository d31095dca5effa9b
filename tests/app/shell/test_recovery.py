import os
import subprocess
import sys
from contextlib import contextmanager

import pytest

from app.shell.recovery.copies import Copy, Note
from core.files.errors import UnwritableError
from core.mission.file import read_mission, write_mission
from core.play.saves import write_snapshot
from core.play.sitting import Sitting
from core.play.snapshots import Snapshot
from tests.samples import PROJECT

PATIENCE = 60_000
LONG_AGO = (1e9, 1e9)

TYPIST = """
import itertools, os, sys
from pathlib import Path
from PySide6.QtCore import QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLineEdit
from app.qt import application
from app.shell.launch import run_window
from tests.ui import every

def type_on(numbers=itertools.count(1)):
    (title,) = (field for field in every(QLineEdit) if field.accessibleName() == "Title")
    title.selectAll()
    QTest.keyClicks(title, f"Take {next(numbers)}")

app = application(on_screen=False)
timer = QTimer(interval=50, timeout=type_on)
timer.start()
QTimer.singleShot(300_000, lambda: os._exit(1))  # in case the test is interrupted before it can kill this
run_window(Path(sys.argv[1]), None)
"""


@contextmanager
def typing_until_killed(path):
    """Another Breachplan, in which the title never stops changing."""
    process = subprocess.Popen([sys.executable, "-c", TYPIST, path], cwd=PROJECT)
    try:
        yield process
    finally:
        process.kill()
        process.wait()


@pytest.fixture
def copies(home):
    """The titles in the recovery folder."""
    return lambda: sorted(read_mission(path).title for path in home.glob("recovery/*/*.mission.json"))


@pytest.fixture
def abandon(home, cold_storage):
    """Leaves a copy, as a run that was killed would."""

    def leave(title, original=None, fingerprint=""):
        copy = Copy.new(home / "recovery")
        copy.write_note(Note.about(title, original, fingerprint))
        write_mission(cold_storage.but(title=title), copy.folder / "unsaved.mission.json")
        copy.leave()
        return copy

    return leave


def recover(user, answer):
    user.will_press(answer)
    user.choose("File > Recover unsaved work")
    return user.window.editor.document


@pytest.mark.slow
def test_a_process_killed_while_editing_leaves_its_latest_copy(qtbot, user, mine, home, copies):
    with typing_until_killed(mine) as process:
        qtbot.waitUntil(lambda: bool(copies()), timeout=PATIENCE)
        first = copies()
        qtbot.waitUntil(lambda: copies() != first, timeout=PATIENCE)
        (lock,) = home.glob("recovery/*.lock")
        os.utime(lock, LONG_AGO)
        recover(user, "OK")
        assert "nothing to recover" in user.read[-1], "a living process keeps its copy, however old its lock"
        assert process.poll() is None
    (latest,) = copies()
    assert int(latest.split()[1]) > int(first[0].split()[1])

    document = recover(user, "Restore")
    assert (document.mission.title, document.path, document.is_modified) == (latest, mine, True)
    assert copies() == [latest]
    user.keys("Ctrl+S")
    assert read_mission(mine).title == latest
    assert list((home / "recovery").iterdir()) == []


@pytest.mark.slow
def test_the_work_is_offered_as_the_window_opens(abandon):
    abandon("Nearly lost")
    script = """
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication, QLabel
from app.qt import application
from app.shell.launch import run_window

def read_out():
    if dialog := QApplication.activeModalWidget():
        print(*(label.text() for label in dialog.findChildren(QLabel)))
        QApplication.exit()

app = application(on_screen=False)
timer = QTimer(interval=20, timeout=read_out)
timer.start()
run_window(None, None)
"""
    run = subprocess.run([sys.executable, "-c", script], cwd=PROJECT, capture_output=True, check=True, timeout=120)
    assert b"Restore your unsaved work?" in run.stdout
    assert b"Nearly lost" in run.stdout


def test_each_modified_tab_has_a_copy_until_it_is_saved_undone_or_given_up(qtbot, user, changed, copies, home):
    for title in ("Given up", "Undone", "Quit"):
        user.new_mission()
        user.fill("Title", title)
    qtbot.waitUntil(lambda: copies() == ["Changed", "Given up", "Quit", "Undone"], timeout=PATIENCE)
    user.keys("Ctrl+Tab")
    user.keys("Ctrl+S")
    user.will_press("Don’t save")
    user.press("Close Given up")
    assert copies() == ["Quit", "Undone"]
    user.keys("Ctrl+Tab")
    user.keys("Ctrl+Z")
    assert copies() == ["Quit"]
    user.will_press("Cancel")
    user.keys("Ctrl+Q")
    assert copies() == ["Quit"]
    user.will_press("Don’t save")
    user.keys("Ctrl+Q")
    assert list((home / "recovery").iterdir()) == []


def test_a_failing_autosave_is_told_once_and_tried_again(qtbot, user, home, opened, copies):
    (home / "recovery").touch()
    user.fill("Title", "At risk")
    qtbot.waitUntil(lambda: "Autosave is not working" in user.sees, timeout=PATIENCE)
    assert str(home / "recovery") in user.sees
    user.press("Dismiss")
    user.fill("Title", "Still at risk")
    with pytest.raises(UnwritableError, match="the folder cannot be made"):
        user.window.editor.autosave.catch_up()
    assert "Autosave is not working" not in user.sees
    (home / "recovery").unlink()
    qtbot.waitUntil(lambda: copies() == ["Still at risk"], timeout=PATIENCE)


@pytest.mark.parametrize(("answer", "left"), [("Later", ["Lost"]), ("Discard", [])])
def test_work_that_is_not_restored_is_kept_unless_it_is_discarded(user, abandon, copies, answer, left):
    abandon("Lost")
    assert recover(user, answer).mission.title != "Lost"
    if left:
        recover(user, "Later")
        assert "Lost" in user.read[1]
    user.keys("Ctrl+Q")
    assert copies() == left


def test_what_is_unticked_is_kept_for_later(user, abandon, copies):
    abandon("Wanted"), abandon("Unwanted")
    user.will(lambda dialog: (user.press("Wanted", dialog), user.press("Discard", dialog)))
    user.choose("File > Recover unsaved work")
    assert copies() == ["Wanted"]
    document = recover(user, "Restore")
    assert (document.mission.title, document.path, document.is_modified) == ("Wanted", None, True)


def test_work_is_restored_into_the_tab_that_has_its_file_as_one_step(user, opened, mine, abandon):
    abandon("Lost", mine, opened.draft.fingerprint)
    recover(user, "Restore")
    assert [draft.mission.title for draft in opened.drafts] == ["Lost"]
    user.keys("Ctrl+Z")
    assert (opened.mission.title, opened.is_modified) == ("Cold Storage", False)


def test_restored_work_never_takes_the_place_of_other_unsaved_work(user, changed, mine, abandon):
    abandon("Lost", mine, changed.draft.fingerprint)
    recover(user, "Restore")
    assert [(draft.mission.title, draft.path) for draft in changed.drafts] == [("Changed", mine), ("Lost", None)]


@pytest.mark.parametrize(("name", "words"), [("another", "has changed on disk"), ("gone", "deleted or moved")])
def test_restoring_says_if_the_file_has_since_changed_or_gone(qtbot, user, other, abandon, name, words):
    abandon("Lost", original := other.with_name(f"{name}.mission.json"), "of an earlier version")
    document = recover(user, "Restore")
    qtbot.waitUntil(lambda: words in user.sees, timeout=PATIENCE)
    assert (document.mission.title, document.path, document.is_modified) == ("Lost", original, True)


def test_a_damaged_copy_is_explained_and_kept_and_a_damaged_note_costs_only_the_link(user, abandon, mine):
    (damaged := abandon("Damaged").work).write_text("{", encoding="utf-8")
    (abandon("No note", mine).folder / "note.json").write_text("{", encoding="utf-8")
    user.will_press("Restore")
    user.will_press("OK")
    user.choose("File > Recover unsaved work")
    assert "“Damaged” could not be restored" in user.read[-1]
    assert damaged.exists()
    assert (user.window.mission.title, user.window.editor.document.path) == ("No note", None)


def test_a_lock_that_a_power_cut_left_empty_holds_nothing_back(user, abandon):
    (lock := abandon("Lost").folder.with_suffix(".lock")).touch()
    os.utime(lock, LONG_AGO)
    assert recover(user, "Restore").mission.title == "Lost"


def test_a_mission_and_a_game_that_were_both_cut_short_take_one_question(user, abandon, home, ruleset, cold_storage):
    abandon("Lost")
    (home / "games").mkdir()
    write_snapshot(home / "games/a.game.json", Snapshot.of(Sitting.new(ruleset.prepare(cold_storage), 1)))
    (lock := home / "games/a.game.json.lock").touch()
    os.utime(lock, LONG_AGO)
    assert recover(user, "Restore").mission.title == "Lost"
    (question,) = user.read
    assert "Your game of “Cold Storage” is safe" in question
