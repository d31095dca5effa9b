import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QListView, QTabBar

from editor.document import Edit
from editor.edits.things import Thing
from tests.ui import LEFT


def listing(user):
    for bar in user.window.findChildren(QTabBar):
        for index in range(bar.count()):
            if bar.tabText(index) == "History":
                bar.setCurrentIndex(index)
    return user.find("Steps", QListView)


def steps(user):
    model = listing(user).model()
    return [model.index(row).data(Qt.ItemDataRole.AccessibleTextRole) for row in range(model.rowCount())]


def click_step(user, row):
    view = listing(user)
    QTest.mouseClick(view.viewport(), LEFT, pos=view.visualRect(view.model().index(row)).center())


def retitle(document, *titles, shift=(0, 0)):
    for title in titles:
        document.push(Edit(title, document.mission.but(title=title), shift=shift))


def test_the_list_marks_the_saved_step_and_a_click_goes_to_a_step(user, opened):
    retitle(opened, "One", "Two")
    user.keys("Ctrl+S")
    retitle(opened, "Three")
    click_step(user, 1)
    assert opened.mission.title == "One"
    assert steps(user) == ["Start", "One", "Two, saved, undone", "Three, undone"]
    click_step(user, 2)
    assert not user.window.isWindowModified()
    user.keys("Up")
    retitle(opened, "Four")
    assert steps(user) == ["Start", "One", "Four"]


def test_a_long_leap_is_one_change_to_the_views(user, opened):
    retitle(opened, *"ABCDE", shift=(1, 2))
    heard = []
    opened.changed.connect(lambda: heard.append(opened.mission.title))
    opened.shifted.connect(lambda *shift: heard.append(shift))
    click_step(user, 1)
    assert heard == [(-4, -8), "A"]


def test_the_list_follows_the_tab_in_front_and_disturbs_neither(user, opened, other):
    retitle(opened, "One", "Two", "Three")
    user.window.offer_file(other)
    retitle(opened, "Elsewhere")
    assert steps(user) == ["Start, saved", "Elsewhere"]
    user.keys("Ctrl+Tab")
    assert steps(user) == ["Start, saved", "One", "Two", "Three"]
    assert [draft.mission.title for draft in opened.drafts] == ["Three", "Elsewhere"]


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("Move R&D Lab", "move R&&D Lab"),
        ("OPFOR route", "OPFOR route"),
        ("R&D", "R&&D"),
        ("Rename “a\tb\nc”", "rename “a b c”"),
        ("Move " + "x" * 99, "move " + "x" * 42 + "…"),
    ],
)
def test_undo_and_redo_name_the_step(user, opened, name, text):
    undo, redo = user.menu_item("Edit > Undo"), user.menu_item("Edit > Redo")
    retitle(opened, name)
    assert (undo.text(), redo.text()) == (f"Undo {text}", "Redo")
    user.keys("Ctrl+Z")
    assert (undo.text(), redo.text()) == ("Undo", f"Redo {text}")


def test_the_list_stays_in_sight_while_its_steps_select_things(user, opened):
    for thing in (Thing("tiles", 0), Thing("objectives", 0)):
        opened.push(Edit("Retitle", opened.mission.but(title=thing.part), (thing,)))
    view = listing(user)
    click_step(user, 1)
    assert (opened.selection, view.isVisible()) == ((Thing("tiles", 0),), True)
