import pytest
from PySide6.QtCore import QEvent, QPoint, QPointF, Qt
from PySide6.QtGui import QMouseEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from tests.ui import LEFT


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


@pytest.mark.slow
@pytest.mark.parametrize("key", "ERHBKWOD123456TAPNS")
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


def test_each_mission_keeps_its_own_view(user, rooms):
    user.keys("Ctrl++")
    user.canvas.pan_by(QPointF(40, 30))
    where = user.point("C3"), user.canvas.zoom
    user.new_mission()
    assert user.canvas.zoom != where[1]
    user.keys("Ctrl+W")
    assert (user.point("C3"), user.canvas.zoom) == where


def test_play_from_here_starts_the_team_there_and_changes_nothing(user, cold_storage, ruleset):
    document = user.window.editor.document
    document.load(cold_storage, ruleset)
    user.keys("Ctrl+2")
    trials = []
    user.window.editor._editor.trial_requested.connect(trials.append)
    user.will_choose("Play from here")
    user.right_click("AB4")
    (trial,) = trials
    assert {document.board.plan.area_at[start.at] for start in trial.board.markers_of("start")} == {"servers"}
    assert user.window.view.title == "Table"
    assert (document.mission, document.is_modified) == (cold_storage, False)


def test_play_from_here_asks_for_a_square_if_the_mouse_is_elsewhere(user, rooms):
    QApplication.sendEvent(user.canvas, QEvent(QEvent.Leave))
    user.choose("Tools > Play from here")
    assert "Click the square where the team is to start" in user.sees
    user.click("B9")
    assert user.status == "Point at a square with floor first."
    assert user.menu_item("Tools > Select").isChecked()


def test_a_drag_held_past_the_edge_scrolls_until_it_is_let_go(user, document, qtbot):
    board, edge_of_view = user.canvas.viewport(), user.canvas.visible_squares().right()
    outside = QPoint(board.width() + 60, user.point("B4").y())
    user.hold("B2")
    QApplication.sendEvent(board, QMouseEvent(QEvent.MouseMove, outside, outside, Qt.NoButton, LEFT, Qt.NoModifier))
    qtbot.waitUntil(lambda: user.canvas.visible_squares().right() > edge_of_view + 3)
    QTest.mouseRelease(board, LEFT, pos=outside)
    assert document.mission.board.tiles[0].size[0] > edge_of_view + 2


def test_zooming_acts_on_whichever_of_the_map_and_the_flow_is_showing(user, rooms):
    user.press("Objective")
    user.click("C3")
    board, before = user.canvas, user.canvas.zoom
    user.open_tab("Flow")
    diagram = user.canvas.zoom
    user.choose("View > Zoom out")
    assert (board.zoom, user.canvas.zoom < diagram) == (before, True)
