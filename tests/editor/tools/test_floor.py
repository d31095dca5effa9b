from PySide6.QtCore import QPointF

from core.board.plan import EdgeKind
from core.board.squares import Square
from tests.editor.places import edge, names, outlines


def test_tiles_are_named_in_turn_whichever_way_they_are_dragged(user, rooms):
    user.keys("H")
    user.drag("C9", "B6")
    tiles = [(tile.name, tile.kind, tile.at.name, tile.size) for tile in rooms.mission.board.tiles]
    assert tiles == [
        ("Room 1", "room", "B2", (4, 4)),
        ("Room 2", "room", "F2", (4, 4)),
        ("Hallway 1", "hallway", "B6", (2, 4)),
    ]


def test_a_new_room_flows_round_one_that_is_there(user, rooms):
    bare = user.colour_at("B7")
    user.hold("A7")
    user.hover("C4")
    assert user.colour_at("B7") != bare
    user.let_go("C4")
    assert outlines(rooms.mission)[2] == ("Room 3", "A4", "#..", "#..", "###", "###")


def test_a_drag_out_of_a_room_extends_it_and_with_shift_cuts_it_away(user, rooms):
    user.drag("B5", "C7")
    assert outlines(rooms.mission)[0] == ("Room 1", "B2", *["####"] * 4, "##..", "##..")
    user.drag("C3", "D4")
    assert user.status.startswith("There is already floor here.")
    with user.holding("Shift"):
        user.drag("A6", "D8")
        user.drag("E2", "F2")
    assert outlines(rooms.mission) == [("Room 1", "B2", "###.", *["####"] * 3), ("Room 2", "F2", ".###", *["####"] * 3)]


def test_a_stroke_of_the_brush_is_one_floor_and_one_step(user, document):
    user.keys("B")
    user.press("Paint a hallway")
    user.drag("B2", "E2", "E4")
    user.drag("E4", "F5")
    assert outlines(document.mission) == [("Hallway 1", "B2", "####.", "...#.", "...##", "....#")]
    with user.holding("Shift"):
        user.drag("B2", "C2")
    assert outlines(document.mission)[0][1:3] == ("D2", "##.")
    assert document.history.count() == 3


def test_the_brush_comes_in_widths(user, document):
    user.keys("B")
    user.press("3×3")
    user.drag("C3", "F3")
    assert outlines(document.mission) == [("Room 1", "B2", *["######"] * 3)]


def test_the_board_grows_upward_and_to_the_left_without_seeming_to_move(user, rooms):
    user.keys("T")
    user.click("C3")
    user.canvas.pan_by(QPointF(150, 150))
    before, pixel = rooms.mission, user.point("C3")
    user.keys("R")
    user.drag(Square(-2, -1), "A3")
    assert names(rooms.mission.board.tiles) == ["D3", "H3", "A1"]
    assert names(rooms.mission.board.terminals) == ["E4"]
    assert (user.point("E4") - pixel).manhattanLength() <= 2
    user.keys("Ctrl+Z")
    assert rooms.mission == before
    assert (user.point("C3") - pixel).manhattanLength() <= 2


def test_the_board_can_be_brought_back_to_a1(user, rooms):
    user.choose("Arrange > Move the board up to A1")
    assert names(rooms.mission.board.tiles) == ["A1", "E1"]
    user.choose("Arrange > Move the board up to A1")
    assert user.status == "The board already begins at A1."


def test_rooms_are_merged_and_split(user, rooms):
    user.keys("Ctrl+A")
    user.keys("M")
    assert outlines(rooms.mission) == [("Room 1", "B2", *["########"] * 4)]
    user.keys("K")
    user.click("E4|F4")
    user.click("G4|G5")
    assert outlines(rooms.mission)[1:] == [("Room 2", "F2", *["####"] * 3), ("Room 3", "F5", "####")]
    assert rooms.board.plan.kind(edge("I4|I5")) is EdgeKind.WALL
    user.click("E3|F3")
    assert user.status == "Point at a line inside a room."


def test_tiles_that_differ_are_merged_into_a_room_that_moves_as_one_until_they_are_separated(user, rooms):
    user.fill("TAC", 2)
    user.press("Select")
    user.keys("Ctrl+A")
    user.keys("M")
    user.keys("Esc")
    user.drag("G3", "G5")
    assert [outline[:2] for outline in outlines(rooms.mission)] == [("Room 1", "B4"), ("Room 1", "F4")]
    user.click("G5")
    assert len(rooms.selection) == 1
    user.keys("Shift+M")
    assert rooms.board.plan.kind(edge("E5|F5")) is EdgeKind.WALL


def test_a_stray_click_draws_no_room(user, document):
    user.click("C3")
    assert (document.mission.board.tiles, user.status) == ((), "Drag from corner to corner.")
