import subprocess
import sys
from collections import Counter

import pytest
from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLabel, QLineEdit, QMenu, QScrollArea, QWidget

from app.shell.crash import CrashHook
from app.shell.settings import Settings
from app.shell.views import View
from app.shell.window import Window
from core.files.errors import RefusedError
from core.mission.file import read_mission
from editor.drawing.colours import DARK, LIGHT, current_colours
from tests.samples import COLD_STORAGE, PROJECT
from tests.ui import discard, settle, words_in


def typing(text, then=lambda dialog: None):
    def answer(dialog):
        search = dialog.findChild(QLineEdit)
        QTest.keyClicks(search, text)
        QTest.keyClick(search, Qt.Key.Key_Return)
        then(dialog)

    return answer


class ClaimsEveryKey(QObject):
    """Stands in for a field on X11, because off screen a field has no Emacs keys to claim."""

    def eventFilter(self, watched, event):
        claimed = event.type() == QEvent.Type.ShortcutOverride
        if claimed:
            event.accept()
        return claimed


def crash(hook, error):
    hook(type(error), error, None)


@pytest.mark.slow
@pytest.mark.parametrize("view", View)
def test_each_view_fits_a_small_screen_and_has_no_clashing_keys(user, view):
    user.press("Cold Storage")
    user.press(view.title)
    assert user.window.view is view
    assert (user.window.width(), user.window.height()) == (1366, 768)
    actions = {action for menu in user.window.findChildren(QMenu) for action in menu.actions()}
    keys = Counter(key.toString() for action in actions for key in action.shortcuts())
    assert keys.most_common(1)[0][1] == 1


def test_a_views_keys_do_nothing_while_another_shows(user):
    user.press("Cold Storage")
    user.click("A9")
    user.keys("Ctrl+1")
    user.keys("Del")
    assert not user.window.editor.is_modified


def test_the_palette_finds_and_runs_a_command(user):
    user.new_mission()
    user.will(typing("hall"))
    user.keys("Ctrl+K")
    assert user.menu_item("Tools > Hallway").isChecked()


def test_the_palette_lists_what_is_in_a_submenu_and_not_the_submenu(user):
    user.press("Cold Storage")
    user.keys("F5")
    user.will(typing("animation"))
    user.keys("Ctrl+K")
    assert user.window.settings.now.speed == "slow"


@pytest.mark.parametrize(("typed", "note"), [("undo", "There is nothing to undo."), ("xyzzy", "No command")])
def test_the_palette_says_why_it_runs_nothing(user, typed, note):
    notes = []
    user.new_mission()
    user.will(typing(typed, lambda dialog: (notes.append(words_in(dialog)), dialog.reject())))
    user.keys("Ctrl+K")
    assert notes[0].startswith(note)


def test_about_says_that_it_is_unofficial(user):
    user.will_press("Close")
    user.choose("Help > About Breachplan")
    assert "unofficial" in user.read[0]


def test_f5_takes_the_open_mission_to_the_table(user):
    user.press("Cold Storage")
    user.keys("F5")
    assert user.window.view is View.TABLE
    assert "Cold Storage" in user.window.windowTitle()


def test_a_trial_is_played_without_changing_the_mission(user, cold_storage):
    user.press("Cold Storage")
    trial = cold_storage.but(turn_limit=3)
    user.window.editor._editor.trial_requested.emit(trial)
    assert (user.window.view, user.window.table.game.scenario.mission) == (View.TABLE, trial)
    assert user.window.mission == cold_storage
    assert not user.window.editor.is_modified


def test_play_explains_what_stands_in_the_way(user):
    user.will_press("OK")
    user.keys("F5")
    user.new_mission()
    user.drag("B2", "D4")
    user.will_press("OK")
    user.press("Play")
    assert "no mission to play" in user.read[0]
    assert "Place a start marker" in user.read[1]
    assert user.window.view is View.EDITOR


def test_a_widget_may_replace_its_children_when_the_theme_changes(user):
    class Refilled(QScrollArea):
        def changeEvent(self, event):
            if event.type() is QEvent.Type.PaletteChange:
                self.setWidget(page := QWidget())
                for _ in range(50):
                    QLabel(current_colours().panel, page).show()

    area = Refilled(user.window)
    area.show()
    for colours in (LIGHT, DARK, LIGHT):
        user.choose("View > Light theme")
        assert area.widget().findChild(QLabel).text() == colours.panel


def test_the_theme_and_the_panels_places_are_remembered(user):
    assert current_colours() is DARK
    user.press("Cold Storage")
    user.keys("F5")
    user.choose("View > Light theme")
    editor = user.window.editor
    editor.addDockWidget(Qt.DockWidgetArea.LeftDockWidgetArea, editor.panels[1])
    user.choose("File > Quit")

    again = Window(Settings.of_the_user())
    assert again.editor.dockWidgetArea(again.editor.panels[1]) is Qt.DockWidgetArea.LeftDockWidgetArea
    assert QApplication.palette().window().color().name() == LIGHT.panel
    discard(again)


@pytest.mark.parametrize(
    "damage",
    [b"\xff{", b"[]", b'{"theme": 7}', b'{"geometry": "zz01", "layouts": {"Editor": "00ff"}, "recent": ["\\u0000"]}'],
)
def test_damaged_settings_do_no_harm(qtbot, home, damage):
    (home / "settings.json").write_bytes(damage)
    window = Window(Settings.of_the_user())
    window.show()
    window.show_view(View.EDITOR)
    assert window.editor.panels[0].isVisible()
    assert window.close()
    assert "Editor" in Settings.of_the_user().now.layouts
    discard(window)


def test_settings_that_cannot_be_written_last_for_the_run(tmp_path):
    (tmp_path / "file").touch()
    settings = Settings(tmp_path / "file" / "settings.json")
    settings.change(theme="light")
    assert settings.now.theme == "light"


def test_a_crash_saves_the_work_first_and_then_shows_details_to_copy(user, home):
    user.press("Cold Storage")
    user.fill("Title", "Nearly lost")
    hook = CrashHook(user.window)
    crash(hook, ValueError("<b>boom"))
    (copy,) = home.glob("recovery/*/*.mission.json")
    assert read_mission(copy).title == "Nearly lost"

    user.will(lambda dialog: (user.press("Copy details", dialog), user.press("Close", dialog)))
    user.until_answered()
    assert "Your unsaved work in the Editor is safe" in user.read[0]
    assert "ValueError: <b>boom" in QApplication.clipboard().text()

    crash(hook, ValueError("<b>boom"))
    assert user.status.startswith("The same fault happened again.")
    assert list(home.glob("recovery/*/*.mission.json")) == [copy]


def test_a_crash_admits_it_when_no_copy_could_be_made(user, home):
    user.press("Cold Storage")
    user.fill("Title", "Nearly lost")
    (home / "recovery").touch()
    user.will_press("Close")
    crash(CrashHook(user.window), ValueError())
    user.until_answered()
    assert "No copy could be made of the work in the Editor" in user.read[0]


def test_what_follows_from_a_crash_joins_its_report(user):
    hook = CrashHook(user.window)
    for error in (ValueError("first"), RefusedError("Second."), KeyError("third")):
        crash(hook, error)
    user.will(lambda dialog: (user.press("Copy details", dialog), user.press("Close", dialog)))
    user.until_answered()
    crash(hook, KeyError("third"))
    user.until_answered()
    settle()
    assert len(user.read) == 1
    assert all(words in QApplication.clipboard().text() for words in ("first", "Second.", "third"))


def test_a_refusal_that_escapes_is_one_message_and_not_a_crash(user):
    hook = CrashHook(user.window)
    user.will_press("OK")
    for _ in range(2):
        crash(hook, RefusedError("Not now."))
    user.until_answered()
    assert user.read == ["That could not be done\nNot now."]
    crash(hook, RefusedError("Not now."))
    assert user.status == "Not now."


@pytest.mark.slow
@pytest.mark.parametrize("field", ["Title", "Briefing", "Turn limit"])
@pytest.mark.parametrize("keys", ["Ctrl+E", "Ctrl+K"])
def test_a_field_that_is_being_typed_in_leaves_the_menus_their_keys(user, field, keys):
    user.press("Cold Storage")
    box = user.find(field)
    box.setFocus()
    # The last filter to be installed is asked first, so the form's own must go in again.
    box.installEventFilter(ClaimsEveryKey(box))
    box.installEventFilter(box.parentWidget())
    user.will_cancel()
    user.keys(keys)
    assert len(user.read) == 1
    assert not user.window.editor.is_modified


@pytest.mark.every_frame
def test_problems_takes_only_the_height_that_it_needs(user):
    user.press("Cold Storage")
    settle()
    details, problems = user.window.editor.panels[-2:]
    assert problems.height() < 80 < 500 < details.height()

    user.new_mission()
    settle()
    listing = user.find("List of problems")
    assert listing.count() == 2
    assert listing.verticalScrollBar().maximum() == 0


@pytest.mark.parametrize("shown_first", [True, False])
def test_a_panels_width_is_remembered(user, shown_first):
    path = COLD_STORAGE
    user.window.open_file(path)
    settle()
    user.window.editor.resizeDocks(user.window.editor.panels[-1:], [430], Qt.Orientation.Horizontal)
    settle()
    user.choose("File > Quit")

    passing_through = Window(Settings.of_the_user())
    passing_through.resize(1366, 768)
    passing_through.show()
    passing_through.show_view(View.EDITOR)
    passing_through.close()
    discard(passing_through)

    again = Window(Settings.of_the_user())
    again.resize(1366, 768)
    again.setVisible(shown_first)
    again.open_file(path)
    again.show()
    settle()
    assert again.editor.panels[-1].width() == 430
    discard(again)


@pytest.mark.slow
def test_the_editor_and_the_database_layer_are_loaded_after_the_start():
    script = """
import gc, sys
from app.qt import application
from app.shell.launch import Settings, Window, preload
app = application(on_screen=False)
window = Window(Settings(None))
assert "sqlmodel" not in sys.modules and "editor.mission_editor" not in sys.modules
preload(app)
while not ("sqlmodel" in sys.modules and gc.isenabled()):
    app.processEvents()
assert "editor.mission_editor" in sys.modules
"""
    subprocess.run([sys.executable, "-c", script], check=True, cwd=PROJECT, timeout=120)


@pytest.mark.slow
def test_the_home_page_leaves_importing_the_games_to_another_thread():
    script = """
import sys, threading
from app.qt import application
from app.shell.launch import Settings, Window
from tests.ui import words_in
threads = set()
def note(event, arguments):
    if event == "import" and arguments[0].startswith("core.rules."):
        threads.add(threading.get_ident())
sys.addaudithook(note)
app = application(on_screen=False)
window = Window(Settings(None))
window.show()
while "Dice Tiers" not in words_in(window):
    app.processEvents()
window.close()
assert threads and threading.get_ident() not in threads
"""
    subprocess.run([sys.executable, "-c", script], check=True, cwd=PROJECT, timeout=120)
