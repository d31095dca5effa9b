"""What the mouse does, done with the keys. The Editor's map has tests of its own."""

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QDockWidget, QPushButton, QToolBar, QToolTip

from app.lab.finding_list import FindingList
from app.maps.canvas import PreviewCanvas
from app.shell.keyboard.ring import FocusRing
from campaign.design.file import write_design
from core.board.squares import Square
from core.lab.findings import Finding
from core.mission.file import tutorial
from tests.app.table.player import Player
from tests.campaign.heist import heist
from tests.core.interchange.maps import two_rooms, written
from tests.editor.test_keyboard import keys
from tests.samples import COLD_STORAGE
from tests.ui import settle


def rings(user):
    return [ring.parent() for ring in user.window.findChildren(FocusRing) if ring.isVisible()]


def test_shift_tab_retraces_tab_and_the_ring_follows_until_the_mouse_is_used(user):
    user.window.open_file(COLD_STORAGE)
    stops = []
    for _ in range(12):
        user.keys("Tab")
        stops.append(QApplication.focusWidget())
    for stop in reversed(stops):
        assert QApplication.focusWidget() is stop
        QTest.keyClick(stop, Qt.Key_Backtab, Qt.ShiftModifier)
    assert rings(user) == [QApplication.focusWidget()]
    user.click("B11")
    assert rings(user) == []


def test_panels_are_visited_widened_and_moved(user):
    user.window.open_file(COLD_STORAGE)
    details = user.window.editor.findChild(QDockWidget, "Details")
    user.keys("F8")
    assert details.isAncestorOf(QApplication.focusWidget())
    before = details.width()
    user.keys("Ctrl+]")
    assert details.width() == before + 40
    user.choose("View > Panels > Move the panel to the other side")
    assert user.window.editor.dockWidgetArea(details) is Qt.LeftDockWidgetArea


def test_from_outside_any_panel_going_back_leads_to_the_last(user):
    user.new_mission()
    user.window.editor.findChild(QToolBar, "Tools").setFocus()
    user.keys("Shift+F8")
    assert user.window.editor.findChild(QDockWidget, "Problems").isAncestorOf(QApplication.focusWidget())


def test_the_cursor_gives_up_its_drag_and_the_mouse_is_heard_once_the_board_loses_the_keyboard(user):
    user.new_mission()
    user.canvas.setFocus()
    keys(user, "R Right Space Right Down")
    user.find("Title").setFocus()
    hovered = []
    user.canvas.hovered.connect(hovered.append)
    user.hover("B2")
    assert [pointer.square.name for pointer in hovered] == ["B2"]
    user.drag("B2", "C3")
    assert len(user.window.mission.board.tiles) == 1


def test_a_rule_is_chosen_in_the_flow_diagram(user):
    user.window.open_file(COLD_STORAGE)
    user.open_tab("Flow")
    user.find("Flow diagram").setFocus()
    keys(user, "Down Down Return")
    (chosen,) = user.window.editor.document.selection
    assert chosen.part == "objectives"
    assert user.find("Flow diagram").accessibleDescription()


def test_at_the_table_a_model_is_inspected_and_the_designer_moves_it(user, cold_storage, ruleset):
    user.keys("Ctrl+3")
    user.window.table.start(cold_storage, ruleset, seed=2)
    player = Player(user)
    player.wait()
    player.at_morgans_move()
    board = user.window.table.board
    board.setFocus()
    user.keys("Up")
    assert board.accessibleDescription().startswith("C11 (Loading dock): U-Bolt")
    user.will(lambda menu: (user.read.append([each.text() for each in menu.actions()]), menu.close()))
    user.keys("Shift+F10")
    assert "U-Bolt’s sheet" in user.read[-1]
    user.keys("Ctrl+D")
    board.setFocus()
    keys(user, "Left Right Space Right Right Return")
    assert board.piece_at(Square.named("E11")).name == "U-Bolt"


def test_a_card_of_a_design_is_chosen_and_moved(user, tmp_path):
    write_design(heist(), path := tmp_path / "heist.design.json")
    user.window.open_file(path)
    canvas = user.window.campaign.studio.canvas
    canvas.setFocus()
    keys(user, "Right Right")
    before = canvas.places
    user.keys("Alt+Down")
    x, y = before[canvas.selected]
    assert canvas.places == before | {canvas.selected: (x, y + 32)}


def test_a_region_of_an_import_is_turned_to_void(user, tmp_path):
    def answer(dialog):
        canvas = dialog.findChild(PreviewCanvas)
        QTest.keyClick(canvas, Qt.Key_Left)
        assert "Press Enter to make it void" in canvas.accessibleDescription()
        QTest.keyClick(canvas, Qt.Key_Return)
        settle()
        assert canvas.caret.square not in canvas.board.plan
        dialog.reject()

    user.will(answer)
    user.window.open_file(written(tmp_path, two_rooms()))


def test_shift_f1_shows_the_tip_of_what_has_the_keyboard(user):
    user.window.open_file(COLD_STORAGE)
    user.find("Overlays").setFocus()
    user.keys("Shift+F1")
    assert "what the rules make of the board" in QToolTip.text()
    QToolTip.hideText()


def test_a_tab_is_moved(user):
    user.window.open_file(COLD_STORAGE)
    user.window.open_file(tutorial())
    user.find("Open missions").setFocus()
    keys(user, "Alt+Left Alt+Left")
    assert user.window.editor.document.drafts[1].title == "Cold Storage"


def test_the_board_gets_the_keyboard_back_from_a_button_that_answers(user):
    user.window.first_steps.tutorial.trigger()
    Player(user).wait()
    user.find("Bombshell", QPushButton).setFocus()
    user.keys("Space")
    assert QApplication.focusWidget() is user.window.table.board


def test_tabbing_to_a_finding_shows_it_on_the_board(qtbot):
    findings, shown = FindingList(), []
    qtbot.addWidget(findings)
    findings.pointed_at.connect(shown.append)
    findings.show_findings([Finding("Nobody enters the shed.", squares=(Square(3, 4),))])
    with qtbot.waitActive(findings):
        findings.show()
    QTest.keyClick(findings, Qt.Key_Tab)
    assert list(map(tuple, shown[-1])) == [(3, 4)]
