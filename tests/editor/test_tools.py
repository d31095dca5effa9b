import pytest
from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QContextMenuEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from core.board.plan import EdgeKind
from core.board.squares import Edge, Square
from editor.drawing.pointer import Pointer
from editor.tools.strokes import corners_of, edges_along


def edge(name):
    return Edge.between(*map(Square.named, name.split("|")))


def colour_at(user, place):
    return user.canvas.viewport().grab().toImage().pixelColor(user.point(place)).name()


def test_a_newcomer_makes_a_playable_three_room_mission(user, document):
    assert "2 things to put right" in user.sees
    user.drag("B2", "F6")
    user.drag("G2", "K6")
    user.drag("L2", "P6")
    user.press("Door")
    user.click("F4|G4", "K4|L4")
    user.press("Start")
    user.click("B3", "B4", "C3", "C4")
    user.press("Objective")
    user.click("O3")
    assert user.status == "Objective added: Secure the objective at O3 (Room 3)."
    user.press("Exit")
    user.click("P6", "O6")

    assert document.problems == []
    assert "Ready to play" in user.sees
    assert [objective.kind for objective in document.mission.objectives] == ["secure", "extract"]


def test_tiles_are_named_in_turn_whichever_way_they_are_dragged(user, rooms):
    user.keys("H")
    user.drag("C9", "B6")
    tiles = [(tile.name, tile.kind, tile.at.name, tile.size) for tile in rooms.mission.board.tiles]
    assert tiles == [
        ("Room 1", "room", "B2", (4, 4)),
        ("Room 2", "room", "F2", (4, 4)),
        ("Hallway 1", "hallway", "B6", (2, 4)),
    ]


def test_an_overlap_is_refused_in_the_preview_and_on_release(user, rooms):
    before, bare = rooms.mission, colour_at(user, "B8")
    user.hold("A9")
    user.hover("E7")
    allowed = colour_at(user, "B8")
    user.hover("E4")
    assert len({bare, allowed, colour_at(user, "B8")}) == 3
    user.let_go("E4")
    assert rooms.mission is before
    assert user.status == "This would overlap Room 1."


def test_escape_steps_out_of_the_drag_then_the_tool_then_the_selection(user, rooms):
    user.hold("B8")
    user.keys("Esc")
    user.let_go("D10")
    assert len(rooms.mission.board.tiles) == 2
    assert user.menu_item("Tools > Room").isChecked()
    user.keys("Esc")
    assert user.menu_item("Tools > Select").isChecked()
    assert rooms.selection
    user.keys("Esc")
    assert rooms.selection == ()


def test_undo_in_the_middle_of_a_drag_ends_the_drag(user, rooms):
    user.keys("V")
    user.hold("G3")
    user.keys("Ctrl+Z")
    user.let_go("G9")
    assert [tile.at.name for tile in rooms.mission.board.tiles] == ["B2"]


@pytest.mark.parametrize("key", "ERHWOD12345TPS")
def test_every_tool_has_a_key_a_hint_and_a_ghost(user, rooms, key):
    user.keys("V")
    select_hint = user.sees
    user.hover("C3")
    board = user.canvas.viewport()
    plain = board.grab().toImage()
    user.keys(key)
    user.hover("D4")
    user.hover("C3")
    assert user.sees.replace("C3 (Room 1)\n", "") != select_hint
    assert board.grab().toImage() != plain
    assert rooms.history.count() == 2


def test_a_dragged_wall_is_one_step_and_an_opening_takes_part_of_it_away(user, rooms):
    user.keys("W")
    user.drag("C2|D2", "C4|D4")
    assert rooms.mission.board.walls == (edge("C2|D2"), edge("C3|D3"), edge("C4|D4"))
    user.keys("O")
    user.click("C3|D3")
    assert rooms.mission.board.walls == (edge("C2|D2"), edge("C4|D4"))
    assert rooms.mission.board.openings == ()
    user.keys("Ctrl+Z")
    user.keys("Ctrl+Z")
    assert rooms.mission.board.walls == ()


def test_an_opening_joins_two_rooms_and_a_wall_parts_them_again(user, rooms):
    before = rooms.mission
    user.keys("O")
    user.drag("E3|F3", "E4|F4")
    assert rooms.board.plan.kind(edge("E4|F4")) is EdgeKind.FREE
    user.keys("W")
    user.drag("E2|F2", "E5|F5")
    assert rooms.mission == before


def test_a_drag_from_corner_to_corner_covers_only_what_lies_between():
    start, end = Pointer(QPointF(4.9, 1.95)), Pointer(QPointF(5.3, 4.1))
    assert edges_along(start, end) == [edge("E3|F3"), edge("E4|F4")]
    assert edges_along(end, start) == [edge("E4|F4"), edge("E3|F3")]
    assert corners_of(start, Pointer(QPointF(8.1, 4.1))) == (Square.named("F3"), Square.named("H4"))


def test_erasing_a_wall_between_rooms_does_not_erase_a_room(user, rooms):
    user.keys("E")
    user.click("E3|F3")
    assert user.status == "The Opening tool takes away a wall between rooms."
    user.click("E3")
    assert [tile.name for tile in rooms.mission.board.tiles] == ["Room 2"]


def test_a_door_is_one_or_two_wide_and_needs_floor_on_both_sides(user, rooms):
    user.keys("D")
    user.click("E2|F2")
    user.press("Starts open")
    user.drag("E2|F2", "E5|F5")
    (door,) = rooms.mission.board.doors
    assert (door.edges, door.open) == ((edge("E2|F2"), edge("E3|F3")), True)
    user.click("B3|A3")
    assert user.status == "It needs floor on both sides."
    assert rooms.mission.board.doors == (door,)


def test_terminals_take_the_next_free_number_and_then_none(user, rooms):
    user.keys("T")
    user.click("B2", "C2", "D2")
    user.keys("E")
    user.click("C2")
    user.keys("T")
    user.click("B4", "C4", "D4")
    assert [terminal.number for terminal in rooms.mission.board.terminals] == [1, 3, 2, 4, None]


def test_each_kind_of_marker_can_be_placed_but_only_on_free_floor(user, rooms, ruleset):
    for kind, square in zip(ruleset.marker_kinds.values(), ("B2", "C2", "D2", "E2", "F2", "G2"), strict=True):
        user.choose(f"Tools > {kind.label}")
        user.click(square)
    user.click("B2")
    assert user.status == "Something already stands here."
    user.click("B9")
    assert user.status == "There is no floor here."
    assert [marker.kind for marker in rooms.mission.board.markers] == list(ruleset.marker_kinds)


def test_a_marker_and_its_objective_are_one_step(user, rooms):
    before = rooms.mission
    user.press("Objective")
    user.click("C3")
    assert rooms.mission.objectives
    user.choose("Edit > Undo place objective")
    assert rooms.mission == before
    user.keys("Ctrl+Y")
    assert rooms.mission.objectives


def test_opposition_is_grouped_by_the_chosen_card(user, rooms):
    user.keys("P")
    user.click("B2", "C2")
    user.select("Card to place", "Tanken N1")
    user.click("G3")
    groups = [(group.card, group.total) for group in rooms.mission.opposition]
    assert groups == [("black-site-agent", 2), ("tanken-n1", 1)]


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


def test_the_context_menu_deletes_what_was_clicked(user, rooms):
    user.will_choose("Delete")
    board, point = user.canvas.viewport(), user.point("C3")
    QApplication.sendEvent(board, QContextMenuEvent(QContextMenuEvent.Reason.Mouse, point, board.mapToGlobal(point)))
    user.until_answered()
    assert [tile.name for tile in rooms.mission.board.tiles] == ["Room 2"]


def test_two_quick_clicks_place_two_things(user, rooms):
    user.keys("1")
    user.click("B2")
    QTest.mouseDClick(user.canvas.viewport(), Qt.MouseButton.LeftButton, pos=user.point("C2"))
    user.let_go("C2")
    assert len(rooms.mission.board.markers) == 2


def test_sight_stops_at_a_closed_door_unless_all_are_open(user, rooms):
    user.keys("D")
    user.click("E3|F3")
    user.keys("S")
    near, far = colour_at(user, "D5"), colour_at(user, "H3")
    user.hover("B3")
    assert colour_at(user, "D5") != near
    assert colour_at(user, "H3") == far
    user.press("All doors open")
    user.hover("C3")
    assert colour_at(user, "H3") != far


def test_zones_tint_the_rooms_that_touch_a_terminals(user, rooms):
    user.drag("J2", "M5")
    user.keys("T")
    user.click("B2")
    touching, beyond = colour_at(user, "G3"), colour_at(user, "L3")
    user.keys("Z")
    assert colour_at(user, "G3") != touching
    assert colour_at(user, "L3") == beyond
