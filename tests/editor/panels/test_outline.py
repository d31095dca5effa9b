import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from core.board.squares import Square
from editor.document import Edit
from editor.drawing.colours import LIGHT
from editor.edits.things import Thing, changed, everything_placed, with_added, with_list
from tests.editor.drawing.boards import city_block, shambles
from tests.editor.panels.driving import AWKWARD, open_tab
from tests.ui import LEFT

CTRL, SHIFT = Qt.KeyboardModifier.ControlModifier, Qt.KeyboardModifier.ShiftModifier


@pytest.fixture
def tree(user, sample):
    open_tab(user, "Outline")
    return user.find("Outline")


def showing(tree):
    """The items that are not folded away, from top to bottom."""
    QApplication.processEvents()
    item = tree.topLevelItem(0)
    while item:
        yield item
        item = tree.itemBelow(item)


def titles(tree):
    return [item.text(0) for item in showing(tree)]


def click(tree, title, keys=Qt.KeyboardModifier.NoModifier):
    item = next(item for item in showing(tree) if item.text(0).startswith(title))
    tree.scrollToItem(item)
    QTest.mouseClick(tree.viewport(), LEFT, keys, tree.visualItemRect(item).center())


def tile(document, name):
    return Thing("tiles", [each.name for each in document.mission.board.tiles].index(name))


def test_it_lists_the_mission_under_headings_that_fold(tree, sample):
    click(tree, "Vault")
    assert {"Vault", "Borg Squad", "Secure the objective at AC10 (Vault)."} <= set(titles(tree))
    for heading in ("Rooms", "Teams", "Objectives"):
        click(tree, heading)
    assert titles(tree) == ["Rooms", "Doors", "Teams", "Objectives"]
    assert sample.selection == (tile(sample, "Vault"),)


@pytest.mark.parametrize("mission", [shambles(), city_block()], ids=["faulty", "large"])
def test_everything_has_a_row(tree, load, mission):
    load(mission)
    listed = {thing for item in tree.walk() for thing in item.row.things}
    placed = {thing for thing in everything_placed(mission) if thing.part not in ("walls", "openings")}
    assert placed | {Thing("opposition", index) for index in range(len(mission.opposition))} <= listed


def test_a_click_selects_and_reveals(qtbot, tree, sample):
    with qtbot.waitSignal(sample.revealed) as room:
        click(tree, "Vault")
    assert sample.selection == (tile(sample, "Vault"),)
    assert Square.named("AC10") in room.args[0]
    with qtbot.waitSignal(sample.revealed) as goal:
        click(tree, "Secure")
    assert (sample.selection, tuple(goal.args[0])) == ((Thing("objectives", 1),), (Square.named("AC10"),))


def test_ctrl_and_shift_select_many(tree, sample):
    first, second, third = titles(tree)[1:4]
    click(tree, first)
    click(tree, third, SHIFT)
    assert set(sample.selection) == {tile(sample, name) for name in (first, second, third)}
    click(tree, second, CTRL)
    click(tree, "Vault", CTRL)
    assert set(sample.selection) == {tile(sample, name) for name in (first, third, "Vault")}


def test_what_is_selected_on_the_board_is_selected_and_shown(user, tree, sample):
    user.keys("V")
    user.click("AC10")
    assert [item.text(0) for item in tree.selectedItems()] == ["Objective marker"]
    assert "Objective marker" in titles(tree)
    sample.select()
    assert tree.selectedItems() == []


def test_a_room_of_several_tiles_selects_them_all(tree, sample):
    click(tree, "Lift lobby")
    assert len(sample.selection) == 2
    assert {thing.part for thing in sample.selection} == {"tiles"}


@pytest.mark.parametrize(
    ("search", "found"),
    [
        ("GARAGE tanken", ["Rooms", "Garage", "Tanken N1"]),
        ("entry", ["Rooms", "Barracks", "Entry marker", "Server room", "Entry marker", "Garage", "Entry marker"]),
        ("ac10", ["Rooms", "Vault", "Objective marker", "Objectives", "Secure the objective at AC10 (Vault)."]),
        ("ac11", ["Rooms", "Vault"]),
        ("b1", []),
        ("morgan", ["Teams", "Borg Squad"]),
    ],
)
def test_it_is_searched_by_name_kind_and_square(user, tree, search, found):
    before = titles(tree)
    user.fill("Search the outline", search)
    assert sorted(titles(tree)) == sorted(found)
    assert ("Nothing has that name" in user.sees) == (not found)
    user.keys("Esc")
    assert titles(tree) == before


def test_enter_selects_what_is_found_and_ctrl_adds_from_another_search(user, tree, sample):
    user.fill("Search the outline", "start marker")
    user.keys("Return")
    assert [sample.mission.board.markers[thing.index].kind for thing in sample.selection] == ["start"] * 4
    user.fill("Search the outline", "garage")
    click(tree, "Tanken", CTRL)
    assert sorted(thing.part for thing in sample.selection) == ["markers"] * 4 + ["opposition"]


def test_down_leads_from_the_search_to_what_it_found(user, tree, sample):
    user.fill("Search the outline", "tanken")
    user.keys("Down")
    assert (QApplication.focusWidget(), [thing.part for thing in sample.selection]) == (tree, ["opposition"])


def test_edits_leave_it_open_and_scrolled_where_it_was(tree, sample):
    click(tree, "Doors")
    next(item for item in showing(tree) if item.text(0) == "Vault").setExpanded(True)
    before = titles(tree)
    tree.verticalScrollBar().setValue(120)
    renamed = changed(sample.mission, tile(sample, "Vault"), name=AWKWARD)
    sample.push(Edit("Label", with_added(renamed, "labels", {"at": "AC11", "text": "Cold"})))
    assert {AWKWARD, "Objective marker", "“Cold”"} <= set(titles(tree))
    sample.push(Edit("Reorder", with_list(sample.mission, "tiles", reversed(sample.mission.board.tiles))))
    assert "“Cold”" in titles(tree)
    sample.go_to(0)
    assert (titles(tree), tree.verticalScrollBar().value()) == (before, 120)


def test_each_mission_keeps_its_own_rows_open(tree, sample, load):
    first = sample.draft
    click(tree, "Rooms")
    load(sample.mission.but(title="Other"))
    assert "Vault" in titles(tree)
    sample.bring_to_front(first)
    assert "Vault" not in titles(tree)


def test_its_icons_follow_the_theme(user, tree):
    user.choose("View > Light theme")
    assert next(item.row.colour for item in tree.walk() if item.text(0) == "Tanken N1") == LIGHT.opposition
