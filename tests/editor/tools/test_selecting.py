import pytest

from core.board.motion import Box
from core.board.squares import Square
from editor.edits.things import Thing
from tests.editor.edits.boards import room, written
from tests.editor.places import edge, names, outlines


def test_select_moves_a_thing_and_delete_removes_it(user, rooms):
    user.keys("T")
    user.click("C3")
    user.keys("V")
    user.keys("Esc")
    assert not user.menu_item("Edit > Delete").isEnabled()
    user.drag("C3", "H4")
    assert rooms.mission.board.terminals[0].at.name == "H4"
    user.drag("G2", "G8")
    assert rooms.mission.board.terminals[0].at.name == "H10"
    user.keys("Del")
    assert (len(rooms.mission.board.tiles), rooms.mission.board.terminals) == (1, ())


def test_erasing_a_wall_between_rooms_does_not_erase_a_room(user, rooms):
    user.keys("E")
    user.click("E3|F3")
    assert user.status == "The Opening tool takes away a wall between rooms."
    user.click("E3")
    assert [tile.name for tile in rooms.mission.board.tiles] == ["Room 2"]


@pytest.fixture
def furnished(user, rooms):
    """With a door between the rooms, and two lifts in the first."""
    user.keys("D")
    user.click("E3|F3")
    user.press("Lift")
    user.click("B2", "C4")
    user.keys("V")
    return rooms


def test_the_context_menu_deletes_what_was_clicked(user, rooms):
    user.will_choose("Delete")
    user.right_click("C3")
    assert [tile.name for tile in rooms.mission.board.tiles] == ["Room 2"]


def test_a_band_selects_what_lies_wholly_inside_it(user, furnished):
    user.drag("A1", "D6")
    assert furnished.selection == (Thing("markers", 0), Thing("markers", 1))
    user.drag("J6", "D1")
    assert furnished.selection == (Thing("tiles", 1), Thing("doors", 0))
    user.click("K9")
    assert furnished.selection == ()


def test_shift_adds_and_takes_away_and_draws_a_band_inside_a_room(user, furnished):
    user.click("B2")
    with user.holding("Shift"):
        user.drag("D5", "B3")
        assert furnished.selection == (Thing("markers", 0), Thing("markers", 1))
        user.click("B2", "H3")
    assert furnished.selection == (Thing("markers", 1), Thing("tiles", 1))


def test_many_things_are_dragged_as_one_step_and_a_click_picks_one_of_them(user, furnished):
    steps = furnished.history.count()
    user.drag("A1", "D6")
    user.drag("B2", "G3")
    assert (names(furnished.mission.board.markers), furnished.history.count()) == (["G3", "H5"], steps + 1)
    user.drag("G3", "G4")
    assert user.status == "There is no floor here."
    user.click("H5")
    assert furnished.selection == (Thing("markers", 1),)


def test_a_room_dropped_a_little_over_another_sits_flush_against_it(user, rooms):
    user.keys("V")
    user.drag("G3", "C6")
    assert names(rooms.mission.board.tiles) == ["B2", "B6"]


def test_a_run_of_nudges_is_one_step_and_loses_no_door_on_the_way(user, furnished):
    steps = furnished.history.count()
    user.click("H3")
    user.keys("Right")
    assert (furnished.mission.board.doors, user.status) == ((), "That cost 1 door. Undo brings all back.")
    user.keys("Down")
    user.keys("Left")
    assert [door.edges for door in furnished.mission.board.doors] == [(edge("E4|F4"),)]
    assert furnished.history.count() == steps + 1


@pytest.mark.slow
@pytest.mark.parametrize(
    ("key", "lifts"),
    [("Ctrl+R", ["E2", "C3"]), ("Ctrl+Shift+R", ["B5", "D4"]), ("X", ["E2", "D4"]), ("Y", ["B5", "C3"])],
)
def test_what_stands_on_a_tile_turns_with_it(user, furnished, key, lifts):
    user.click("D2")
    user.keys(key)
    assert names(furnished.mission.board.markers) == lifts
    assert len(furnished.mission.board.doors) == 1


def test_a_room_with_no_space_to_turn_is_lifted_until_it_is_put_down(user, rooms):
    user.drag("B6", "G7")
    user.keys("V")
    user.keys("Ctrl+R")
    assert (user.status, rooms.history.count()) == (
        "This would overlap Room 1. Put it down somewhere else, or press Esc.",
        3,
    )
    user.keys("Down")
    user.keys("Down")
    user.keys("Return")
    assert outlines(rooms.mission)[2] == ("Room 3", "D6", *["##"] * 6)
    assert user.menu_item("Tools > Select").isChecked()


@pytest.mark.parametrize("columns", [2, 20])
def test_selected_things_show_however_many_they_are(user, document, columns):
    lifts = [{"id": str(at), "kind": "lift", "at": at} for at in Box(Square(0, 0), columns, 16).squares()]
    document.load(written(tiles=[room("hall", "A1", 24, 18)], markers=lifts), document.ruleset)
    user.click("X18")
    floor_alone = user.canvas.grab().toImage()
    user.keys("Ctrl+A")
    assert user.canvas.grab().toImage() != floor_alone


def test_a_double_click_renames(user, furnished):
    user.double_click("H3")
    user.type("Vault")
    assert furnished.mission.board.tiles[1].name == "Vault"


def test_an_erasing_stroke_takes_all_that_it_touches_and_spares_the_floor(user, furnished):
    user.keys("E")
    user.drag("D2", "B2", "C4", "C3", "G3")
    board = furnished.mission.board
    assert (len(board.tiles), board.markers, board.doors) == (2, (), ())


def test_a_room_turned_in_mid_drag_lands_where_it_is_let_go(user, document):
    user.drag("B2", "F4")
    user.keys("V")
    user.hold("D3")
    user.hover("K8")
    user.keys("Ctrl+R")
    user.let_go("K8")
    assert (outlines(document.mission), document.history.count()) == ([("Room 1", "J6", *["###"] * 5)], 2)


def test_after_a_deletion_from_the_inspector_a_tools_key_is_not_typed_into_the_title(user, furnished):
    user.click("E3|F3")
    user.find("Starts open").setFocus()
    user.keys("Del")
    assert furnished.history.undoText() == "Delete Door"
    user.keys("D")
    assert (furnished.mission.title, user.menu_item("Tools > Door").isChecked()) == ("New mission", True)
    user.keys("Ctrl+Z")
    assert user.status == ""


@pytest.mark.parametrize(("tab", "control"), [("Mission", "Teams"), ("Selection", "Kind")])
def test_keys_pressed_in_a_list_or_on_the_mission_tab_leave_the_selection_alone(user, furnished, tab, control):
    user.click("C3")
    before = furnished.mission
    user.open_tab(tab)
    user.find(control).setFocus()
    user.keys("X")
    user.keys("Del")
    assert furnished.mission is before
