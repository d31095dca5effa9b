import pytest
from PySide6.QtWidgets import QAbstractButton

from tests.editor.places import at


@pytest.fixture
def palette(user, document):
    user.open_tab("Tiles")
    return document


def stock(user, name):
    return user.find(name, QAbstractButton).accessibleDescription()


def test_a_tile_is_turned_flipped_and_placed_and_the_box_runs_out(user, palette):
    assert stock(user, "Bunk room") == "1 left"
    user.press("Bunk room")
    user.hover("F6")
    user.keys("Ctrl+R")
    user.keys("F")
    user.click("F6")
    (tile,) = palette.mission.board.tiles
    assert (tile.name, tile.extent, len(palette.mission.board.walls)) == ("Armoury", (4, 6), 2)
    assert tile.source.to_json() == {"tile": "tile-bunk-room", "side": "B", "rotation": 90}
    assert stock(user, "Armoury") == "None left"
    user.click("P6")
    assert stock(user, "Armoury") == "1 too many"
    assert "box-limit" in [problem.code for problem in palette.problems]


def test_a_placed_tile_flips_over_and_back(user, palette):
    user.bring("Loading bay", "F6")
    before = palette.mission
    user.keys("F")
    assert (palette.mission.board.tiles[0].name, len(palette.mission.board.walls)) == ("Server hall", 4)
    user.keys("F")
    assert palette.mission == before


def test_a_tile_snaps_across_a_gap_unless_ctrl_is_held(user, palette):
    user.drag("B2", "E9")
    user.press("Motor pool")
    user.hover("K4")
    user.keys("Ctrl+R")
    user.click("I5")
    assert palette.mission.board.tiles[1].at.column == at("F1").column
    user.keys("Ctrl+Z")
    with user.holding("Ctrl"):
        user.click("I5")
    assert palette.mission.board.tiles[1].at.column == at("G1").column


def test_the_ghost_shows_before_anything_is_placed(user, palette):
    bare = user.colour_at("E5")
    user.press("Flip to Test chamber")
    user.hover("F6")
    assert user.colour_at("E5") != bare
    assert palette.mission.board.tiles == ()
