from pathlib import Path

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QTabBar

from app.shell.drafts.names import tab_names
from core.mission.file import read_mission
from editor.draft import Draft
from tests.ui import LEFT, settle

MINE = "R&D Łódź"


def bar(user):
    return user.find("Open missions", QTabBar)


def tabs(user):
    return [bar(user).accessibleTabName(index) for index in range(bar(user).count())]


def click_tab(user, index, button=LEFT):
    QTest.mouseClick(bar(user), button, pos=bar(user).tabRect(index).center())
    user.return_to_window()


@pytest.fixture
def both(user, changed, other):
    user.window.offer_file(other)
    return changed


def test_new_and_open_add_a_tab_and_ask_nothing(user, changed, mine, other):
    user.new_mission()
    user.fill("Title", "Fresh")
    user.will_pick(other)
    user.keys("Ctrl+O")
    assert tabs(user) == [f"{MINE}, modified", "Fresh, modified", "another"]
    assert bar(user).tabText(0) == "R&&D Łódź"
    assert str(other) in bar(user).tabToolTip(2)
    assert not user.window.isWindowModified()


def test_an_untouched_empty_tab_gives_way(user, opened, other):
    user.will_press("Human Interface")
    user.press("New tab")
    assert tabs(user) == [MINE, "New mission"]
    user.window.offer_file(other)
    assert tabs(user) == [MINE, "another"]


def test_a_file_that_is_open_comes_to_the_front_by_any_name(user, both, mine, tmp_path):
    (tmp_path / "sub").mkdir()
    user.window.offer_file(tmp_path / "sub" / ".." / mine.name)
    assert (len(both.drafts), both.mission.title, bar(user).currentIndex()) == (2, "Changed", 0)


def test_a_shipped_mission_is_copied_again_only_once_the_first_copy_is_in_use(user):
    for _ in range(2):
        user.press("Home")
        user.press("Cold Storage")
    assert tabs(user) == ["Cold Storage"]
    user.fill("Briefing", "Mine")
    user.press("Home")
    user.press("Cold Storage")
    assert tabs(user) == ["Cold Storage, modified", "Cold Storage (2)"]


def test_each_tab_has_its_own_history_and_selection(user, both):
    assert not user.menu_item("Edit > Undo").isEnabled()
    user.click("A9")
    selection = both.selection
    click_tab(user, 0)
    assert (both.selection, user.find("Title").text()) == ((), "Changed")
    user.keys("Ctrl+Z")
    assert tabs(user) == [MINE, "another"]
    click_tab(user, 1)
    assert both.selection == selection != ()


def test_the_keys_go_round_the_tabs_and_the_tools_keys_still_work(user, both):
    user.new_mission()
    titles = []
    for keys in ("Ctrl+Tab", "Ctrl+Tab", "Ctrl+Shift+Tab", "Ctrl+PgUp"):
        user.keys(keys)
        titles.append(both.mission.title)
    assert titles == ["Changed", "Other", "Changed", "New mission"]
    user.keys("H")
    assert user.menu_item("Tools > Hallway").isChecked()


def test_a_tab_is_dragged_to_another_place(user, both, mine, other):
    start, end = bar(user).tabRect(0).center(), bar(user).tabRect(1).center()
    QTest.mousePress(bar(user), LEFT, pos=start)
    for x in range(start.x(), end.x() + 20, 5):
        QTest.mouseMove(bar(user), QPoint(x, start.y()))
    QTest.mouseRelease(bar(user), LEFT, pos=end)
    assert tabs(user) == ["another", f"{MINE}, modified"]
    assert ([draft.path for draft in both.drafts], both.path) == ([other, mine], mine)
    user.press("Close another")
    assert tabs(user) == [f"{MINE}, modified"]


def test_closing_a_tab_behind_asks_about_that_one_and_returns(user, both, mine):
    user.new_mission()
    user.will_press("Save")
    click_tab(user, 0, Qt.MouseButton.MiddleButton)
    assert mine.name in user.read[-1]
    assert read_mission(mine).title == "Changed"
    assert (tabs(user), both.mission.title) == (["another", "New mission"], "New mission")


def test_closing_the_last_tab_leaves_a_new_mission(user, opened):
    user.keys("Ctrl+W")
    assert tabs(user) == ["New mission"]
    assert not opened.mission.board.tiles


@pytest.mark.parametrize("last", ["Save", "Cancel"])
def test_quitting_offers_to_save_each(user, both, mine, other, last):
    user.fill("Title", "Also changed")
    user.new_mission()
    user.press("Home")
    user.will_press("Don’t save")
    user.will_press(last)
    user.keys("Ctrl+Q")
    assert read_mission(mine).title == "Cold Storage"
    if last == "Save":
        assert (read_mission(other).title, user.window.isVisible()) == ("Also changed", False)
    else:
        assert tabs(user) == [f"{MINE}, modified", "another, modified", "New mission"]


def test_many_tabs_do_not_widen_the_window(user, opened, cold_storage, ruleset):
    for _ in range(12):
        opened.load(cold_storage.but(title="A very long title " * 20), ruleset)
    user.return_to_window()
    assert user.window.width() == 1366
    assert bar(user).rect().contains(bar(user).tabRect(12).center())


def test_files_of_one_name_are_told_apart_by_as_few_folders_as_it_takes(qapp, cold_storage, ruleset):
    paths = ["/one/a/x.mission.json", "/two/a/x.mission.json", "/two/b/x.mission.json", "/two/b/y.mission.json"]
    names = tab_names([Draft(cold_storage, ruleset, Path(path)) for path in paths])
    assert names == [f"x — {Path('one/a')}", f"x — {Path('two/a')}", "x — b", "y"]


def test_a_long_estimate_takes_no_room_from_the_tabs(user, both):
    for _ in range(2):
        user.new_mission()
        user.fill("Title", "A long title for a tab")
    estimate = user.window.editor.estimate.button
    estimate.setText("Even, so far as this shows: the first side wins 32% to 56%")
    estimate.show()
    settle()
    assert all(bar(user).rect().contains(bar(user).tabRect(index)) for index in range(4))
    assert estimate.visibleRegion().boundingRect().width() >= estimate.sizeHint().width()
