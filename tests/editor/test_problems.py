import json

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QListWidget

from core.board.squares import Square
from editor.edits.things import Thing
from tests.core.mission.drafts import draft, marker, saved
from tests.core.mission.test_checks import AGENT, EAST, OBJECTIVE, START, WEST, crew
from tests.core.rules.human_interface.special_rules import SCORE, goal, when
from tests.samples import COLD_STORAGE
from tests.ui import settle

LOBBY = {"id": "lobby", "name": "R&D <b>", "at": "A4", "size": [2, 1]}


@pytest.fixture
def opened(user, tmp_path):
    def open_with(**changes):
        user.window.offer_file(saved(tmp_path, draft(**changes)))
        settle()
        return user.window.editor.document

    return open_with


def listing(user):
    return user.find("List of problems", QListWidget)


def rows(user):
    problems = listing(user)
    return [problems.item(row).text() for row in range(problems.count())]


def row_of(user, words):
    problems = listing(user)
    item = problems.findItems(words, Qt.MatchFlag.MatchContains)[0]
    problems.scrollToItem(item)
    QApplication.processEvents()
    return problems.itemWidget(item)


def click_problem(user, words):
    QTest.mouseClick(row_of(user, words), Qt.MouseButton.LeftButton, pos=QPoint(60, 10))


def heard(signal):
    found = []
    signal.connect(lambda squares: found.append([Square(*square).name for square in squares]))
    return found


@pytest.mark.slow
@pytest.mark.parametrize(
    ("words", "changes", "thing", "squares"),
    [
        ("sealed", {"tiles": [WEST, EAST, LOBBY]}, Thing("tiles", 2), ["A4", "B4"]),
        ("side by side", {"walls": [["A1", "A2"], ["A1", "C3"]]}, Thing("walls", 1), ["A1", "C3"]),
        (
            "no floor",
            {"opposition": [AGENT | {"at": ["E2", "H9"], "reinforce": False}]},
            Thing("opposition", 0, 1),
            ["H9"],
        ),
        ("nowhere to arrive", {"opposition": [AGENT]}, Thing("opposition", 0), None),
        ("start squares", {"teams": crew("len-ka", "morgan")}, Thing("teams", 0), ["A1"]),
        ("No route", {"doors": [], "markers": [START, OBJECTIVE]}, Thing("objectives", 0), ["F1"]),
        ("2 members", {"objectives": [goal("survive"), goal("extract", count=2)]}, Thing("objectives", 1), None),
        (
            "never fire",
            {"triggers": [when("turn-end", SCORE, turn=turn) for turn in (6, 7)]},
            Thing("triggers", 1),
            None,
        ),
    ],
)
def test_a_click_selects_the_thing_and_shows_its_place(user, opened, words, changes, thing, squares):
    document = opened(**changes)
    revealed = heard(document.revealed)
    click_problem(user, words)
    assert document.selection == (thing,)
    assert revealed == ([squares] if squares else [])
    assert not document.is_modified


def test_pointing_at_a_row_lights_its_squares_until_the_pointer_leaves(user, opened):
    spotlit = heard(opened(tiles=[WEST, EAST, LOBBY]).spotlit)
    row, screen = row_of(user, "sealed"), user.window.windowHandle()
    QTest.mouseMove(screen, row.mapTo(user.window, QPoint(60, 10)))
    assert spotlit == [["A4", "B4"]]
    QTest.mouseMove(screen, QPoint(300, 5))
    assert spotlit == [["A4", "B4"], []]


def test_a_fix_is_one_step_named_for_its_button(user, opened):
    document = opened(teams=crew("len-ka", "morgan", "karo"))
    before = document.mission
    user.press("Add 2 start squares")
    assert (rows(user), document.history.count(), document.history.undoText()) == ([], 1, "Add 2 start squares")
    user.keys("Ctrl+Z")
    assert document.mission == before
    assert "Ready to play, with 1 warning" in user.sees


def test_a_name_stays_text(user, opened):
    opened(tiles=[WEST, EAST, LOBBY])
    assert "R&D <b> is sealed" in user.sees
    assert row_of(user, "sealed").button.text() == "Add a door to R&&D <b>"


def test_errors_come_first_and_the_keys_reach_a_fix(user, opened):
    document = opened(tiles=[WEST, EAST, LOBBY], markers=[START, OBJECTIVE, marker("lift", "H9")])
    assert [row.partition(":")[0] for row in rows(user)] == ["Error", "Warning"]
    spotlit = heard(document.spotlit)
    listing(user).setFocus()
    user.keys("Down")
    assert spotlit[-1] == ["A4", "B4"]
    user.keys("Return")
    assert document.selection == (Thing("tiles", 2),)
    user.keys("Tab")
    user.keys("Return")
    assert len(document.mission.board.doors) == 2
    assert listing(user).hasFocus()
    user.keys("Tab")
    user.keys("Space")
    assert (rows(user), spotlit[-1]) == ([], [])


def test_removing_a_thing_does_not_leave_its_neighbour_selected(user, opened):
    document = opened(markers=[marker("lift", "H9"), START, OBJECTIVE])
    click_problem(user, "no floor")
    user.press("Remove it")
    assert document.selection == ()


def test_thousands_of_problems_are_listed_a_page_at_a_time(user, opened):
    opened(walls=[["A1", Square(column, row).name] for column in range(10, 60) for row in range(60)])
    assert "3000 things to put right" in user.sees
    assert len(rows(user)) == 20
    user.press("Show 20 more of 2,980")
    assert len(rows(user)) == 40


def test_an_illegal_team_is_not_called_ready_to_play(user, opened):
    opened(mode="skirmish")
    assert "The teams must be put right before it can be played" in user.sees


def test_a_faulty_mission_opens_and_can_be_repaired(user, tmp_path):
    data = json.loads(COLD_STORAGE.read_bytes())
    board = data["board"]
    board["tiles"].append({"id": "stray", "at": "A13", "size": [2, 2]})
    board["walls"].append(["B11", "E14"])
    board["doors"].append({"id": "nowhere", "edges": [["A1", "B1"]]})
    board["markers"].append({"id": "far", "kind": "lift", "at": "CC90"})
    board["markers"][1]["id"] = "start-1"
    board["markers"][0]["team"] = "ghosts"
    user.window.offer_file(saved(tmp_path, data))
    document = user.window.editor.document
    codes = {problem.code for problem in document.problems if problem.is_error}
    assert codes == {"overlap", "bad-edge", "off-board", "duplicate-id", "unknown-reference"}

    user.press("Repair ids")
    user.press("Let any team use it")
    for words in ("overlaps", "not side by side", "needs floor", "no floor under"):
        click_problem(user, words)
        user.keys("Del")

    assert user.canvas.viewport().rect().contains(user.canvas.point_of(Square.named("CC90")))
    assert rows(user) == []
    layout = document.mission.board
    assert [len(part) for part in (layout.tiles, layout.walls, layout.doors, layout.markers)] == [16, 10, 16, 10]
