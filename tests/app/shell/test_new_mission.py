from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QMenu, QScrollArea

from app.shell.settings import Settings
from app.shell.views import View
from core.mission.file import read_mission, shipped_missions, tutorial
from core.rules.registry import RULESETS
from tests.ui import every, settle


def keying(*keys):
    def answer(dialog):
        for key in keys:
            QTest.keyClick(dialog.focusWidget(), key)

    return answer


def game_in_front(user):
    return user.window.editor.document.ruleset.id


def test_the_chooser_gives_each_games_pitch_and_can_be_cancelled(user):
    user.will_cancel()
    user.press("New mission")
    assert all(rules.title in user.read[0] and rules.pitch in user.read[0] for rules in RULESETS.values())
    assert user.window.view is View.HOME


def test_a_game_is_chosen_by_the_keyboard_and_remembered(user, snowballs):
    user.will(keying(Qt.Key(Qt.Key.Key_0 + len(RULESETS))))
    user.keys("Ctrl+N")
    assert user.window.editor.document.mission == snowballs.blank_mission("New mission")
    assert Settings.of_the_user().usual_game is snowballs
    user.will(keying(Qt.Key.Key_Return))
    user.keys("Ctrl+N")
    assert game_in_front(user) == "snowballs"
    user.will(keying(Qt.Key.Key_Left, Qt.Key.Key_Return))
    user.keys("Ctrl+N")
    assert game_in_front(user) == "infinity-hacking"


def test_a_remembered_game_that_is_unknown_gives_way_to_the_first(user):
    user.window.settings.change(game="noughts-and-crosses")
    user.keys("Ctrl+2")
    assert game_in_front(user) == "human-interface"


def test_the_home_page_shows_every_shipped_mission_under_its_game_without_scrolling(user):
    user.window.home.finish_loading()
    settle()
    for mission in (read_mission(path) for path in shipped_missions() if path != tutorial()):
        assert user.find(mission.title)
        assert RULESETS[mission.ruleset].title in user.sees
    page = user.window.home.findChild(QScrollArea)
    assert (page.horizontalScrollBar().maximum(), page.verticalScrollBar().maximum()) == (0, 0)


def test_the_file_menu_lists_the_shipped_missions_by_game(user):
    item, last = user.menu_item("File > Open a ready-made mission"), read_mission(shipped_missions()[-1])
    (menu,) = (menu for menu in every(QMenu) if menu.menuAction() is item)
    menu.aboutToShow.emit()
    assert sum(not action.isSeparator() for action in menu.actions()) == len(shipped_missions())
    user.choose(f"File > Open a ready-made mission > {RULESETS[last.ruleset].title}: {last.title}")
    assert user.window.mission == last


def test_the_library_turns_to_the_game_in_the_editor(user, snowballs):
    for game in (snowballs, RULESETS["human-interface"]):
        user.new_mission(game.title)
        user.keys("Ctrl+6")
        assert user.window.library.librarian.library.shipped is game
