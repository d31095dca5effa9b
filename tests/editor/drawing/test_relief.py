from dataclasses import replace

import pytest
from PySide6.QtCore import QRectF

from core.board.board import Board
from core.board.squares import Square
from core.mission.scene import Scene
from editor.drawing.colours import DARK, LIGHT, PAPER
from editor.drawing.painter import BoardPainter
from editor.drawing.platforms import platforms_of
from editor.drawing.shapes import squares_under
from tests.editor.drawing.boards import mission
from tests.editor.drawing.test_painter import HERO, ROOM, all_differ, picture

pytestmark = pytest.mark.usefixtures("qapp")


def board(**parts):
    return Board(mission([ROOM], board=parts).board)


@pytest.mark.parametrize("colours", [DARK, LIGHT, PAPER])
def test_an_obstacle_and_each_kind_of_height_differ_without_colour(colours):
    kinds = [{"inches": inches, "sheer": sheer} for inches in (8, 9) for sheer in (False, True)]
    terrain = [{}, {"obstacles": ["B2"]}, *({"heights": [kind | {"squares": ["B2"]}]} for kind in kinds)]
    assert all_differ(picture(colours=colours, **each) for each in terrain)


def test_a_platform_is_one_patch_of_one_height_with_drops_only_to_lower_floor():
    heights = [{"inches": 2, "squares": ["A1", "B1", "E1"]}, {"inches": 3, "squares": ["C1"]}]
    low, apart, high = platforms_of(board(heights=heights, walls=[["A1", "A2"]]).plan)
    assert [sorted(map(str, each.squares)) for each in (low, apart, high)] == [["A1", "B1"], ["E1"], ["C1"]]
    assert low.drops == {(Square.named("B1"), (0, 1))}
    assert {way for _, way in high.drops} == {(-1, 0), (1, 0), (0, 1)}


def test_the_height_is_written_clear_of_a_model():
    heights = [{"inches": 2, "squares": ["A2", "B2", "C2"]}]
    left_square = (0, 32, 20, 32)
    bare, stood_on = (picture(Scene({}, pieces), heights=heights).copy(*left_square) for pieces in ((), (HERO,)))
    elsewhere = picture(Scene({}, (replace(HERO, at=Square(5, 3)),)), heights=heights).copy(*left_square)
    assert stood_on != bare == elsewhere


def test_a_name_keeps_off_terrain_and_has_no_tac_in_a_game_without_it(snowballs, ruleset):
    cluttered = board(obstacles=["C2", "D2"], heights=[{"inches": 1, "squares": ["C3"]}])
    [label] = BoardPainter(cluttered, rules=snowballs).labels(Scene({}))
    assert (label.name, label.tac) == ("ROOM", "")
    assert {"C2", "D2", "C3"}.isdisjoint(map(str, squares_under(label.rect)))
    assert BoardPainter(board(), rules=ruleset).labels(Scene({}))[0].tac == "TAC 0"


def test_terrain_changes_only_the_part_of_the_picture_that_it_is_in():
    def shown(view, **parts):
        return BoardPainter(board(**parts)).building(Scene({})).elements(view, 32)

    near, far = QRectF(0, 0, 1, 1), QRectF(5, 3, 1, 1)
    for terrain in ({"obstacles": ["A1"]}, {"heights": [{"inches": 2, "squares": ["A1"]}]}):
        assert shown(near, **terrain) != shown(near)
        assert shown(far, **terrain) == shown(far)
