from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from tests.editor.places import names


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
    user.press("Tanken N1")
    user.click("G3")
    groups = [(group.card, group.total) for group in rooms.mission.opposition]
    assert groups == [("black-site-agent", 2), ("tanken-n1", 1)]


def test_two_quick_clicks_place_two_things(user, rooms):
    user.keys("1")
    user.click("B2")
    QTest.mouseDClick(user.canvas.viewport(), Qt.MouseButton.LeftButton, pos=user.point("C2"))
    user.let_go("C2")
    assert len(rooms.mission.board.markers) == 2


def test_a_piece_dragged_from_the_palette_is_placed_once(user, rooms):
    user.bring("Civilian", "C3")
    assert [(neutral.card, neutral.at.name) for neutral in rooms.mission.neutrals] == [("civilian", "C3")]
    assert user.menu_item("Tools > Select").isChecked()
    user.bring("Lift", "C9")
    assert (user.status, rooms.mission.board.markers) == ("There is no floor here.", ())


def test_tokens_take_the_next_letter_or_number(user, rooms):
    user.press("Token")
    user.click("B2", "C2")
    user.press("Numbers")
    user.click("D2")
    assert [marker.tag for marker in rooms.mission.board.markers] == ["A", "B", "1"]


def test_a_label_is_typed_as_soon_as_it_is_placed_and_is_picked_by_any_of_its_words(user, rooms):
    user.keys("A")
    user.click("F8")
    user.type("Mind the <b>gap</b> here")
    assert [label.text for label in rooms.mission.board.labels] == ["Mind the <b>gap</b> here"]
    user.press("Select")
    user.drag("G8", "G10")
    assert names(rooms.mission.board.labels) == ["F10"]


def test_placing_a_label_and_typing_it_are_one_step_and_a_later_visit_is_another(user, rooms):
    steps = rooms.history.count()
    user.keys("A")
    user.click("F8")
    user.type("Lobby")
    user.keys("Return")
    user.keys("F2")
    user.type("Foyer")
    assert [rooms.history.text(step) for step in range(steps, rooms.history.count())] == ["Place label", "Change text"]
    user.keys("Ctrl+Z")
    assert [label.text for label in rooms.mission.board.labels] == ["Lobby"]
    user.keys("Ctrl+Z")
    assert rooms.mission.board.labels == ()


def test_with_two_teams_a_start_is_for_the_one_that_lacks_some_or_that_is_chosen(user, rooms):
    user.open_tab("Mission")
    user.select("Mode", next(filter(lambda text: "Skirmish" in text, _items(user.find("Mode")))))
    first, second = rooms.mission.teams
    user.keys("Esc")
    user.press("Start")
    user.click("B2", "B3", "B4", "B5", "I2")
    user.select("Team to place for", "For any team")
    user.click("F2")
    assert [marker.team for marker in rooms.mission.board.markers] == [*[first.id] * 4, second.id, None]


def _items(box):
    return map(box.itemText, range(box.count()))


def test_a_lift_is_a_warning_until_there_is_a_second(user, rooms):
    user.press("Lift")
    user.click("B2")
    assert "The lift at B2 leads nowhere." in user.sees
    user.click("I5")
    assert "leads nowhere" not in user.sees
