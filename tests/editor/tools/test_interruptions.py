"""Keys, undo and other panels, in the middle of a gesture."""

import pytest

from tests.editor.places import names, outlines


@pytest.fixture
def second(user, rooms):
    """A door between the rooms, and the second room selected."""
    user.keys("D")
    user.click("E3|F3")
    user.keys("V")
    user.click("H3")
    return rooms


def test_what_is_taken_up_while_the_button_is_down_is_still_held_after_it(user, second):
    user.hold("H3")
    user.keys("Ctrl+D")
    user.let_go("H3")
    user.click("H9")
    assert len(second.mission.board.tiles) == 3


def test_enter_ends_a_drag_where_it_has_got_to(user, document):
    user.hold("B2")
    user.hover("D3")
    user.keys("Return")
    user.let_go("F6")
    assert outlines(document.mission) == [("Room 1", "B2", "###", "###")]


def test_escape_before_the_button_comes_up_starts_no_trial(user, second):
    user.leave_board()
    user.keys("Ctrl+F5")
    user.hold("N9")
    user.keys("Esc")
    user.let_go("N9")
    assert "Point at a square" not in user.status


def test_typing_a_name_while_a_copy_is_held_stays_in_the_field(user, second):
    user.keys("Ctrl+D")
    user.keys("F2")
    for letter in "Vex":
        user.type(letter)
    assert second.mission.board.tiles[1].name == "Vex"
    assert user.menu_item("Tools > Select").isChecked()


def test_a_turn_that_changes_nothing_does_not_end_a_run_of_nudges(user, second):
    before, steps = second.mission, second.history.count()
    for key in ("Right", "X", "X", "Left"):
        user.keys(key)
    assert (second.mission, second.history.count()) == (before, steps)


def test_a_nudge_after_an_undo_is_a_step_of_its_own(user, second):
    for key in ("Down", "Del", "Ctrl+Z", "Down", "Ctrl+Z"):
        user.keys(key)
    assert names(second.mission.board.tiles) == ["B2", "F3"]


def test_a_run_of_nudges_stops_at_what_was_saved(user, second, tmp_path):
    user.keys("Down")
    second.save(tmp_path / "saved.mission.json")
    user.keys("Down")
    assert second.is_modified
    user.keys("Ctrl+Z")
    assert (names(second.mission.board.tiles), second.is_modified) == (["B2", "F3"], False)


def test_flip_leaves_the_selection_alone_while_a_copy_of_it_is_held(user, document):
    user.open_tab("Tiles")
    user.bring("Loading bay", "H8")
    assert user.menu_item("Arrange > Flip the tile over").isEnabled()
    user.keys("Ctrl+D")
    assert not user.menu_item("Arrange > Flip the tile over").isEnabled()
