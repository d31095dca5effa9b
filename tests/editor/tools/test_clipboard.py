import pytest
from PySide6.QtGui import QGuiApplication

from editor.edits.things import Thing
from tests.editor.places import outlines


@pytest.fixture
def vault(user, rooms):
    """The second room, selected, with an objective in it."""
    user.press("Objective")
    user.click("G3")
    user.keys("V")
    user.click("I5")
    return rooms


def test_a_duplicate_follows_the_pointer_and_turns_before_it_is_put_down(user, vault):
    user.keys("Ctrl+D")
    user.click("G3")
    assert user.status.startswith("This would overlap")
    user.right_click("G7")
    user.click("G7")
    assert outlines(vault.mission)[2][:2] in (("Room 3", "E6"), ("Room 3", "F6"))
    marker, tile = vault.mission.board.markers[1], vault.mission.board.tiles[2]
    assert marker.at == tile.at.shifted(2, 1)
    assert vault.selection == (Thing("tiles", 2),)
    assert "duplicate-id" not in [problem.code for problem in vault.problems]


def test_cut_and_paste_keeps_the_objective_that_cites_what_was_cut(user, vault):
    goals = vault.mission.objectives
    user.keys("Ctrl+X")
    assert "unknown-reference" in [problem.code for problem in vault.problems]
    user.keys("Ctrl+V")
    user.click("C7")
    assert vault.mission.objectives == goals
    assert "unknown-reference" not in [problem.code for problem in vault.problems]


def test_what_is_copied_is_pasted_into_another_mission(user, vault):
    user.keys("Ctrl+C")
    user.new_mission()
    user.choose("Edit > Paste")
    user.keys("Return")
    assert ([tile.name for tile in vault.mission.board.tiles], len(vault.mission.board.markers)) == (["Room 2"], 1)


def test_escape_puts_away_what_was_to_be_pasted(user, vault):
    before = vault.mission
    user.keys("Ctrl+D")
    user.keys("Esc")
    user.click("G9")
    assert vault.mission is before


@pytest.mark.parametrize("text", ["", "A shopping list", "[1]", '{"format": "breachplan-mission", "version": 1}'])
def test_other_text_on_the_clipboard_is_not_pasted(user, vault, text):
    QGuiApplication.clipboard().setText(text)
    user.keys("Ctrl+V")
    assert user.status == "There is nothing from a mission on the clipboard."


def test_a_duplicated_objective_marker_brings_an_objective(user, vault):
    user.click("G3")
    user.keys("Ctrl+D")
    user.click("C3")
    assert [goal.target for goal in vault.mission.objectives] == [marker.id for marker in vault.mission.board.markers]


def test_delete_drops_what_is_held_and_not_what_is_selected(user, vault):
    before = vault.mission
    user.keys("Ctrl+D")
    user.keys("Del")
    assert (vault.mission, user.menu_item("Tools > Select").isChecked()) == (before, True)
