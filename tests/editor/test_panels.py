import json

from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QWheelEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QListWidget

from core.board.squares import Square
from tests.samples import COLD_STORAGE

AWKWARD = "<b>Zażółć & Привет"


def click_problem(user, words):
    problems = user.find("List of problems", QListWidget)
    item = problems.findItems(words, Qt.MatchFlag.MatchContains)[0]
    problems.scrollToItem(item)
    QTest.mouseClick(problems.viewport(), Qt.MouseButton.LeftButton, pos=problems.visualItemRect(item).center())
    QApplication.processEvents()


def test_one_visit_to_a_field_is_one_step_of_the_one_history(user, document):
    user.fill("Title", AWKWARD)
    user.fill("Briefing", "Rob the vault.")
    assert (document.mission.title, document.mission.briefing) == (AWKWARD, "Rob the vault.")
    user.keys("Ctrl+Z")
    assert (document.mission.title, user.find("Briefing").toPlainText()) == (AWKWARD, "")
    user.find("Title").setFocus()
    user.keys("Ctrl+Z")
    assert user.find("Title").text() == "New mission"
    assert not document.is_modified


def test_letters_typed_in_a_field_do_not_choose_tools(user, rooms):
    user.fill("Name", "")
    for key in ("Backspace", "E", "D"):
        user.keys(key)
    assert rooms.mission.board.tiles[1].name == "ed"
    assert user.menu_item("Tools > Room").isChecked()
    user.keys("Esc")
    user.keys("D")
    assert user.menu_item("Tools > Door").isChecked()


def test_the_wheel_changes_no_field(user, document):
    wheel = QWheelEvent(
        QPointF(5, 5), QPointF(), QPoint(), QPoint(0, 120), Qt.NoButton, Qt.NoModifier, Qt.NoScrollPhase, False
    )
    QApplication.sendEvent(user.find("Turn limit"), wheel)
    assert not document.is_modified


def test_the_inspector_edits_a_tile(user, rooms):
    user.fill("Name", AWKWARD)
    user.select("Kind", "Hallway")
    user.fill("TAC", 3)
    user.select("Joined to", "Room 1")
    tile = rooms.mission.board.tiles[1]
    assert (tile.name, tile.kind, tile.tac) == (AWKWARD, "hallway", 3)
    assert AWKWARD in user.sees
    assert len(rooms.board.plan.areas) == 1
    user.keys("Esc")
    user.keys("V")
    user.click("C3")
    user.select("Joined to", "Nothing")
    assert len(rooms.board.plan.areas) == 2


def test_a_door_is_locked_by_a_terminal_and_follows_its_number(user, rooms):
    user.keys("T")
    user.click("C3")
    user.keys("D")
    user.click("E3|F3")
    user.select("Terminal", "Terminal 1")
    assert user.find("Starts locked").isChecked()
    user.press("Starts locked")
    user.keys("V")
    user.click("C3")
    user.select("Number", "Security Terminal 3")
    user.fill("Strength", 2)
    (door,), (terminal,) = rooms.mission.board.doors, rooms.mission.board.terminals
    assert (door.terminal, door.locked, terminal.number, terminal.strength) == (3, False, 3, 2)


def test_a_lock_that_no_terminal_works_says_so(user, rooms):
    user.keys("T")
    user.click("C3")
    user.keys("D")
    user.click("E3|F3")
    user.press("Starts locked")
    assert "No terminal can unlock this door" in user.sees
    user.select("Terminal", "Terminal 1")
    assert "No terminal can unlock this door" not in user.sees


def test_with_one_team_only_a_start_asks_whose_it_is(user, rooms):
    user.keys("2")
    user.click("C3")
    assert "Team" not in user.sees.splitlines()
    user.keys("1")
    user.click("C4")
    assert "Team" in user.sees.splitlines()


def test_the_inspector_edits_markers_and_opposition(user, rooms):
    user.keys("1")
    user.click("C3")
    user.select("Team", "The crew")
    user.keys("P")
    user.click("G3")
    user.fill("Count", 3)
    user.press("Losses are replaced")
    (group,) = rooms.mission.opposition
    assert (rooms.mission.board.markers[0].team, group.total, group.reinforce) == ("crew", 3, False)
    assert "On the board: 1. Arriving at entry markers: 2." in user.sees


def test_objectives_are_built_from_menus_and_read_as_sentences(user, rooms):
    user.keys("T")
    user.click("G3")
    rooms.select()
    user.will_choose("Extract the team")
    user.press("Add objective")
    user.until_answered()
    user.will_choose("Control a terminal > Take control of Terminal 1 at G3 (Room 2)")
    user.press("Add objective")
    user.until_answered()
    user.fill("Members to get out", 2)
    assert "Take control of Terminal 1 at G3 (Room 2).\nGet 2 team members out through an exit." in user.sees
    user.press("Remove objective 1")
    assert [objective.kind for objective in rooms.mission.objectives] == ["extract"]


def test_the_team_and_the_opposition_are_edited_as_lists(user, document):
    user.fill("Team name", AWKWARD)
    user.fill("Budget", 450)
    user.fill("Size", 5)
    user.fill("Turn limit", 0)
    user.press("Remove member 1")
    user.select("Member 1", "Karo")
    user.will_choose("Len.Ka")
    user.press("Add member")
    user.until_answered()
    user.will_choose("Tanken N1")
    user.press("Add opposition")
    user.until_answered()
    user.fill("Opposition 1 count", 2)

    mission = document.mission
    (team,) = mission.teams
    assert (team.name, team.budget, team.size, mission.turn_limit) == (AWKWARD, 450, 5, None)
    assert [member.card for member in team.members] == ["karo", "u-bolt", "morgan", "len-ka"]
    assert [(group.card, group.total) for group in mission.opposition] == [("tanken-n1", 2)]
    assert "at placeholder prices" in user.sees
    assert user.find("Member 1").findText("Subject Zero") == user.find("Opposition 1").findText("Karo") == -1


def test_a_faulty_mission_opens_and_can_be_repaired(user, tmp_path):
    data = json.loads(COLD_STORAGE.read_bytes())
    board = data["board"]
    board["tiles"].append({"id": "stray", "at": "A13", "size": [2, 2]})
    board["walls"].append(["B11", "E14"])
    board["doors"].append({"id": "nowhere", "edges": [["A1", "B1"]]})
    board["markers"].append({"id": "far", "kind": "lift", "at": "CC90"})
    board["markers"][1]["id"] = "start-1"
    data["teams"].append({"id": "rivals", "members": [{"card": "nobody", "equipment": ["nothing"]}]})
    board["markers"][0]["team"] = "ghosts"
    (path := tmp_path / "faulty.mission.json").write_text(json.dumps(data))
    user.window.offer_file(path)
    document = user.window.editor.document
    codes = {problem.code for problem in document.problems if problem.is_error}
    assert codes == {
        "overlap",
        "bad-edge",
        "off-board",
        "duplicate-id",
        "unknown-card",
        "unknown-reference",
        "no-start",
    }

    user.select("Showing", "Team 2")
    user.select("Member 1", "Karo")
    user.press("Use standard equipment")
    user.press("Tell apart the things that share an id")
    click_problem(user, "ghosts")
    user.select("Team", "Any team")
    for words in ("overlaps", "not side by side", "needs floor", "no floor under"):
        click_problem(user, words)
        user.keys("Del")

    assert user.canvas.viewport().rect().contains(user.canvas.point_of(Square.named("CC90")))
    assert not any(problem.is_error for problem in document.problems)
    layout = document.mission.board
    assert [len(part) for part in (layout.tiles, layout.walls, layout.doors, layout.markers)] == [16, 10, 16, 10]
