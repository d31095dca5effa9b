"""The editor, with no mouse."""

from PySide6.QtGui import QContextMenuEvent
from PySide6.QtWidgets import QAbstractButton, QApplication

from core.board.squares import Square
from core.mission.scene import Scene
from editor.drawing.narration import tell_of_edge
from editor.tool_strip import ToolStrip
from tests.editor.places import edge


def keys(user, presses):
    for press in presses.split():
        user.keys(press)


def go(user, name):
    """Walks the caret to the middle of a square."""
    caret, goal = user.canvas.caret, Square.named(name)
    if not caret.is_shown:
        user.keys("Ctrl+G")
    while caret.square.column != goal.column:
        user.keys("Right" if caret.square.column < goal.column else "Left")
    while caret.square.row != goal.row:
        user.keys("Down" if caret.square.row < goal.row else "Up")
    assert user.canvas.accessibleDescription().startswith(name)


def drag(user, start, end, grip="Space"):
    go(user, start)
    user.keys(grip)
    go(user, end)
    user.keys("Return")


def test_a_playable_mission_is_made_and_begun_with_no_mouse(user, document):
    drag(user, "K8", "M11")
    drag(user, "P11", "N8")
    go(user, "M9")
    keys(user, "D Right Return Left T")
    go(user, "L11")
    keys(user, "Return L Space Up Up Right Right Return Left 1")
    drag(user, "K8", "K11")
    for tool, square in (("3", "P8"), ("4", "L8"), ("2", "P11"), ("P", "O10")):
        user.keys(tool)
        go(user, square)
        user.keys("Return")

    board = document.mission.board
    assert [(tile.at.name, tile.extent) for tile in board.tiles] == [("K8", (3, 4)), ("N8", (3, 4))]
    assert [(door.edges, door.terminal) for door in board.doors] == [((edge("M9|N9"),), 1)]
    assert "Ready to play" in user.sees
    user.keys("F5")
    assert user.window.table.game.scenario.mission.board == board


def test_the_caret_keeps_to_a_line_and_stops_only_where_the_tool_has_a_use_for_one(user, rooms):
    go(user, "C2")
    keys(user, "W Right Space Down Down Return")
    assert rooms.mission.board.walls == (edge("C2|D2"), edge("C3|D3"), edge("C4|D4"))
    keys(user, "E Left Left")
    assert user.canvas.accessibleDescription().startswith("B4")
    keys(user, "Right Right")
    assert user.canvas.accessibleDescription().startswith("Wall between C4 and D4. Wall")
    user.keys("Return")
    assert rooms.mission.board.walls == (edge("C2|D2"), edge("C3|D3"))


def test_a_room_is_resized_selected_and_moved(user, rooms):
    drag(user, "I2", "K5")
    drag(user, "B5", "E5", "Shift+Space")
    user.keys("V")
    drag(user, "G3", "G5")
    keys(user, "Alt+Down")
    assert [(tile.at.name, tile.extent) for tile in rooms.mission.board.tiles] == [("B2", (4, 3)), ("F5", (6, 4))]
    go(user, "B2")
    user.keys("Shift+Return")
    assert len(rooms.selection) == 2


def test_esc_and_undo_each_end_a_drag(user, rooms):
    for stop in ("Esc", "Ctrl+Z"):
        go(user, "B8")
        keys(user, f"R Space Right Down {stop} Space Right Down Down Return")
        assert rooms.mission.board.tiles[-1].extent == (2, 3)
        user.keys("Ctrl+Z")


def test_the_arrows_go_back_to_nudging_once_the_mouse_is_used(user, rooms):
    go(user, "B8")
    user.keys("V")
    user.click("G3")
    user.keys("Down")
    assert rooms.mission.board.tiles[1].at.name == "F3"


def test_a_tile_from_the_box_is_placed(user, document):
    user.open_tab("Tiles")
    buttons = user.window.editor.findChildren(QAbstractButton)
    next(each for each in buttons if each.accessibleDescription().endswith(" left")).setFocus()
    keys(user, "Space Right Right Ctrl+R Return")
    assert [each.source.rotation for each in document.mission.board.tiles] == [90]


def test_the_menu_key_acts_at_the_caret(user, rooms):
    go(user, "G3")
    user.will_choose("Delete")
    corner = user.canvas.rect().topLeft()
    QApplication.sendEvent(user.canvas, QContextMenuEvent(QContextMenuEvent.Keyboard, corner, corner))
    user.until_answered()
    assert [tile.at.name for tile in rooms.mission.board.tiles] == ["B2"]


def test_a_screen_reader_is_told_what_is_at_the_caret(user, rooms):
    go(user, "E3")
    keys(user, "T Return D Right Return V Left")
    assert user.canvas.accessibleDescription() == "E3 (Room 1): Terminal 1."
    assert tell_of_edge(rooms.board, Scene({}), edge("E3|F3")) == "Closed door between E3 and F3."
    go(user, "E6")
    assert user.canvas.accessibleDescription() == "E6: no floor."


def test_the_name_of_the_carets_place_follows_an_undo_and_goes_with_its_mission(user, document):
    place = user.window.findChild(ToolStrip).place
    drag(user, "K8", "M11")
    assert place.text() == "M11 (Room 1)"
    user.keys("Ctrl+Z")
    assert place.text() == "M11"
    user.keys("Ctrl+Y")
    user.new_mission()
    assert place.text() == ""
