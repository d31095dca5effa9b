import pytest
from PySide6.QtCore import QPointF, QRect

from core.board.plan import EdgeKind
from core.board.squares import Square
from editor.drawing.pointer import Pointer
from editor.tools.strokes import corners_of, edges_along
from tests.editor.places import edge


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


@pytest.fixture
def wired(user, rooms):
    user.keys("D")
    user.click("E3|F3")
    user.keys("T")
    user.click("B5", "I5")
    user.keys("L")
    return rooms


def test_a_drag_either_way_links_a_door_and_one_to_nothing_unlinks_it(user, wired):
    def lock():
        (door,) = wired.mission.board.doors
        return door.terminal, wired.mission.board.starts_locked(door)

    user.drag("B5", "E3|F3")
    assert lock() == (1, True)
    user.drag("E3|F3", "I5")
    assert lock() == (2, True)
    user.drag("B5", "I5")
    assert user.status == "A link joins a terminal and a door."
    user.drag("E3|F3", "C9")
    assert lock() == (None, False)


@pytest.mark.parametrize(
    ("clicks", "terminal"),
    [
        (("B5", "E3|F3"), 1),
        (("E3|F3", "I5"), 2),
        (("B5", "E3|F3", "E3|F3", "C9"), None),
        (("B5", "B5", "I5", "E3|F3"), 2),
        (("B5", "C9", "I5", "E3|F3"), 2),
        (("C9", "B5", "E3|F3"), 1),
    ],
)
def test_two_clicks_do_what_a_drag_does(user, wired, clicks, terminal):
    user.click(*clicks)
    assert wired.mission.board.doors[0].terminal == terminal


def test_esc_lets_go_of_the_first_end_and_keeps_the_tool(user, wired):
    user.click("B5")
    user.keys("Esc")
    user.click("I5", "E3|F3")
    assert wired.mission.board.doors[0].terminal == 2


def test_a_link_shows_while_either_end_is_selected(user, wired):
    def between():
        user.hover("K9")
        return user.canvas.viewport().grab().toImage().copy(QRect(user.point("C4"), user.point("D5")))

    user.drag("B5", "E3|F3")
    user.keys("V")
    user.click("I5")
    unseen = between()
    user.click("B5")
    assert between() != unseen
