import pytest

from core.mission.file import mission_bytes
from editor.edits.things import Thing
from editor.panels.inspector import Inspector


@pytest.fixture
def yard(user, snowballs):
    """One room, B2 to G5, with an obstacle at C2 and a sheer height of 3 inches on B2 and B3."""
    user.new_mission("Snowballs")
    user.drag("B2", "G5")
    user.keys("C")
    user.click("C2")
    user.keys("U")
    user.fill("Height in inches", 3)
    user.press("Sheer")
    user.drag("B2", "B3")
    user.keys("V")
    return user.window.editor.document


def terrain(document):
    board = document.mission.board
    heights = {(height.inches, height.sheer): sorted(map(str, height.squares)) for height in board.heights}
    return sorted(map(str, board.obstacles)), heights


SHEER = 3, True


def test_a_stroke_of_obstacles_keeps_to_the_floor_and_is_one_step(user, yard):
    before = mission_bytes(yard.mission)
    user.keys("C")
    user.drag("F4", "F5", "J5")
    assert terrain(yard)[0] == ["C2", "F4", "F5", "G5"]
    user.keys("Ctrl+Z")
    assert mission_bytes(yard.mission) == before
    user.click("K8")
    assert user.status == "There is no floor here."
    with user.holding("Shift"):
        user.drag("B2", "D2")
    assert terrain(yard) == ([], {SHEER: ["B2", "B3"]})


def test_a_height_replaces_another_joins_its_like_and_is_lowered(user, yard):
    user.keys("U")
    user.drag("F5", "H6")
    user.press("Sheer")
    user.drag("B3", "C4")
    assert terrain(yard)[1] == {SHEER: ["B2", "F5", "G5"], (3, False): ["B3", "B4", "C3", "C4"]}
    steps = yard.history.count()
    user.click("C4")
    assert yard.history.count() == steps
    with user.holding("Shift"):
        user.drag("B3", "G5")
    assert terrain(yard)[1] == {SHEER: ["B2"]}


@pytest.mark.parametrize("key", ["C", "U"])
def test_terrain_is_previewed_and_esc_drops_it(user, yard, key):
    before, bare = yard.mission, user.colour_at("E4")
    user.keys(key)
    user.hold("D4")
    user.hover("G4")
    assert user.colour_at("E4") != bare
    user.keys("Esc")
    user.let_go("G4")
    assert yard.mission == before


def test_the_eraser_takes_an_obstacle_then_a_height_then_the_floor(user, yard):
    user.keys("C")
    user.click("B2")
    user.keys("E")
    user.click("B2")
    assert terrain(yard) == (["C2"], {SHEER: ["B2", "B3"]})
    user.click("B2")
    assert terrain(yard) == (["C2"], {SHEER: ["B3"]})
    user.click("B2")
    assert (terrain(yard), yard.mission.board.tiles) == (([], {}), ())


def test_an_obstacle_is_dragged_alone_but_only_to_free_floor(user, yard):
    user.drag("C2", "E4")
    assert terrain(yard)[0] == ["E4"]
    assert "Low obstacle" in user.sees
    user.drag("E4", "K4")
    assert (terrain(yard)[0], user.status) == (["E4"], "There is no floor here.")
    user.keys("Ctrl+D")
    user.click("E4")
    assert user.status == "Something already stands here."
    user.click("F4")
    assert terrain(yard)[0] == ["E4", "F4"]


@pytest.mark.parametrize(
    ("keys", "obstacles", "raised"),
    [
        (["Right"], ["D2"], ["C2", "C3"]),
        (["X"], ["F2"], ["G2", "G3"]),
        (["Ctrl+R"], ["F2"], ["E1", "F1"]),
        (["Up", "Up", "Up"], ["C1"], ["B1", "B2"]),
    ],
)
def test_terrain_goes_where_its_room_goes(user, yard, keys, obstacles, raised):
    user.click("E4")
    for key in keys:
        user.keys(key)
    assert terrain(yard) == (obstacles, {SHEER: raised})


def test_terrain_is_duplicated_cut_and_pasted_with_its_room(user, yard):
    user.click("E4")
    user.keys("Ctrl+D")
    user.keys("Esc")
    user.keys("Ctrl+C")
    user.keys("Ctrl+V")
    user.click("L10")
    (_, pasted), both = yard.mission.board.tiles, terrain(yard)
    assert set(both[0]) == {"C2", pasted.at.shifted(1, 0).name}
    assert set(both[1][SHEER]) == {"B2", "B3", pasted.at.name, pasted.at.shifted(0, 1).name}
    user.keys("Ctrl+X")
    assert terrain(yard) == (["C2"], {SHEER: ["B2", "B3"]})
    user.keys("Ctrl+V")
    user.click("L10")
    assert terrain(yard) == both


def test_a_height_is_selected_changed_and_deleted_apart_from_its_like(user, yard):
    user.keys("U")
    user.drag("F4", "G4")
    user.keys("V")
    user.click("B3")
    assert "Sheer height of 3″\n2 squares, from B2" in user.sees
    user.fill("Inches", 12)
    user.press("Sheer", user.window.findChild(Inspector))
    assert terrain(yard)[1] == {SHEER: ["F4", "G4"], (12, False): ["B2", "B3"]}
    user.click("G4")
    user.keys("Del")
    assert (terrain(yard)[1], len(yard.mission.board.tiles)) == ({(12, False): ["B2", "B3"]}, 1)


def test_a_height_stays_itself_as_its_inches_pass_those_of_its_neighbour(user, yard):
    user.keys("U")
    user.fill("Height in inches", 1)
    user.drag("B4", "B5")
    user.keys("V")
    user.click("B2")
    user.fill("Inches", 12)
    assert terrain(yard)[1] == {(12, True): ["B2", "B3"], (1, True): ["B4", "B5"]}


def test_a_height_is_dragged_turned_and_copied_alone_but_only_onto_floor(user, yard):
    user.drag("B2", "E4")
    user.keys("Ctrl+R")
    assert terrain(yard) == (["C2"], {SHEER: ["E4", "F4"]})
    user.drag("E4", "G4")
    assert (terrain(yard)[1], user.status) == ({SHEER: ["E4", "F4"]}, "There is no floor here.")
    user.keys("Ctrl+X")
    assert terrain(yard)[1] == {}
    user.keys("Ctrl+V")
    user.click("C5|D5")
    assert terrain(yard)[1] == {SHEER: ["C5", "D5"]}
    assert yard.selection == (Thing("heights", 0),)


def test_a_second_click_takes_the_room_under_a_height_and_a_drag_then_moves_both(user, yard):
    user.click("B3", "B3")
    assert yard.selection == (Thing("tiles", 0),)
    user.drag("B3", "D3")
    assert terrain(yard) == (["E2"], {SHEER: ["D2", "D3"]})


def test_the_outline_lists_terrain_in_its_room(user, yard):
    user.keys("C")
    user.click("F5")
    user.open_tab("Outline")
    for words, things in {
        "sheer": (Thing("heights", 0),),
        "obstacle": (Thing("obstacles", 0), Thing("obstacles", 1)),
        "obstacle F5": (Thing("obstacles", 1),),
    }.items():
        user.fill("Search the outline", words)
        user.keys("Return")
        assert yard.selection == things


def test_terrain_shifts_with_the_board_and_goes_with_floor_that_is_taken_up(user, yard):
    user.choose("Arrange > Move the board up to A1")
    assert terrain(yard) == (["B1"], {SHEER: ["A1", "A2"]})
    user.keys("R")
    with user.holding("Shift"):
        user.drag("A1", "C1")
    assert terrain(yard) == ([], {SHEER: ["A2"]})


def test_a_drag_places_a_whole_teams_starts_and_the_tool_turns_to_its_rival(user, yard):
    user.keys("1")
    user.drag("B3", "E5")
    user.drag("G2", "G3")
    assert [marker.team for marker in yard.mission.board.markers] == ["blue"] * 12 + ["purple"] * 2
    user.keys("Ctrl+Z")
    user.keys("Ctrl+Z")
    assert yard.mission.board.markers == ()
