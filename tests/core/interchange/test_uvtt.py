import base64
from math import cos, sin, tau

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from core.board.squares import Square
from tests.core.interchange.maps import box, point, two_rooms, uvtt


def test_regions_that_a_door_touches_are_rooms_and_the_rest_is_void(imported):
    result = imported(two_rooms())
    assert result.floor == {column + row for column in "BCDE" for row in "23"}
    assert (len(result.plan.areas), result.doors, result.at("C3|D3")) == (2, ["C2|D2"], "wall")
    assert "1 region that no door touches" in result.report


def test_a_map_with_no_doors_is_all_floor_and_keeps_its_walls(imported):
    result = imported(uvtt((4, 3), [box(1, 1, 3, 2), [(1, 0), (1, 1)]]))
    assert (len(result.floor), result.at("B2|B1"), result.at("A1|B1")) == (12, "wall", "wall")


def test_a_region_can_be_made_floor_or_void_and_a_door_goes_with_its_floor(imported):
    foreign = imported(two_rooms()).foreign
    outside, right = foreign.region_at(Square(0, 0)), foreign.region_at(Square(3, 1))
    result = imported(two_rooms(), floors={outside: True, right: False})
    assert ("A1" in result.floor, "D2" in result.floor, result.doors) == (True, False, [])
    assert "1 door with no floor on one side" in result.report


def test_a_crop_is_measured_from_its_origin_and_loses_what_is_outside(imported):
    walls = [[(12, 0), (12, 21)], [(50, 50), (60, 50)]]
    result = imported(uvtt((4.0, 2.0), walls, [((12, 21), (12, 22)), ((0, 0), (1, 0))], origin=(10, 20)))
    assert (result.doors, result.at("B1|C1")) == (["B2|C2"], "wall")
    assert "1 door outside the map" in result.report
    assert "1 wall piece outside the map" in result.report


def test_a_wall_off_the_grid_moves_to_the_nearest_line(imported):
    result = imported(uvtt((4, 1), [[(1.7, 0), (1.7, 1)]]))
    assert (result.at("A1|B1"), result.at("B1|C1")) == ("free", "wall")
    assert "1 wall piece off the grid" in result.report


@pytest.mark.parametrize("wall", [[(0, 0), (4, 4)], [(4, 0), (0, 4)], [(1.5, 0), (1.5, 4)], [(0, 1.5), (4, 1.5)]])
def test_a_wall_through_the_centres_of_squares_does_not_leak(imported, wall):
    assert len(imported(uvtt((4, 4), [wall])).plan.areas) == 2


def test_a_crack_between_two_walls_is_closed(imported):
    assert imported(uvtt((2, 1), [[(1, 0), (1, 0.45)], [(1, 0.55), (1, 1)]])).at("A1|B1") == "wall"


@settings(max_examples=40, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(radii=st.lists(st.floats(2, 5), min_size=6, max_size=40), turn=st.floats(0, tau))
def test_a_cave_of_any_shape_stays_closed(imported, radii, turn):
    angles = [turn + tau * n / len(radii) for n in range(len(radii))]
    cave = [(6.5 + radius * cos(angle), 6.5 + radius * sin(angle)) for radius, angle in zip(radii, angles, strict=True)]
    foreign = imported(uvtt((13, 13), [cave], [(cave[-1], cave[0])])).foreign
    assert foreign.region_at(Square(6, 6)) != foreign.region_at(Square(0, 0))


@pytest.mark.parametrize(
    ("ends", "doors"),
    [
        (((1, 1.12), (1, 1.88)), ["A2|B2"]),
        (((1, 1), (1, 3)), ["A2|B2 A3|B3"]),
        (((1, 0), (1, 5)), ["A1|B1 A2|B2", "A3|B3 A4|B4", "A5|B5"]),
        (((1, 1.6), (1, 2.3)), ["A2|B2"]),
        (((0.2, 2.2), (0.8, 2.8)), ["A3|A4"]),
    ],
)
def test_a_door_takes_as_many_edges_as_it_is_long(imported, ends, doors):
    assert imported(uvtt((2, 5), doors=[ends])).doors == doors


def test_a_door_frame_does_not_double_its_door_or_open_it(imported):
    result = imported(uvtt((2, 1), doors=[((1, 0), (1, 1), False), ((1, 0.1), (1, 0.9))]))
    assert [door.open for door in result.board.doors] == [False]
    assert "on top of another" in result.report


def test_a_pillar_blocks_its_square_and_a_stool_does_not(imported):
    outlines = [[point(*each) for each in box(*sides)] for sides in ((1.2, 2.2, 1.8, 2.8), (3.9, 1.9, 4.1, 2.1))]
    result = imported(two_rooms(objects_line_of_sight=outlines))
    assert (len(result.floor), "B3" in result.floor) == (7, False)
    assert "1 object too small" in result.report


def test_the_picture_is_handed_out_and_the_backdrop_covers_the_whole_map(imported):
    result = imported(two_rooms(image=base64.b64encode(b"pixels!").decode()), backdrop="c21hbGw=")
    assert result.foreign.picture == b"pixels!"
    assert result.board.backdrop.to_json() == {"size": [6, 4], "picture": "c21hbGw="}


def test_a_picture_in_another_file_is_not_opened(imported, tmp_path):
    (tmp_path / "art.png").write_bytes(b"pixels")
    result = imported(two_rooms(image="art.png"))
    assert (result.foreign.picture, "names but does not hold" in result.report) == (b"", True)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (uvtt((257, 3)), "257×3 squares, which is past the limit of 256×256"),
        (uvtt((1e300, 3)), "limit of 256×256"),
        (uvtt((3, "nan")), "so it has none"),
        (uvtt((0, 3)), "so it has none"),
        (uvtt((3, 3), [[(0, 0), (float("nan"), 1)]]), "NaN is not a number"),
        (uvtt((3, 3), [[(0, 0), ("nan", 1)]]), "line_of_sight[0][1].x"),
        (uvtt((3, 3), [[(0, 0), (1e308, 1)]]), "line_of_sight[0][1].x: is past the limit"),
        (uvtt((256, 256), [[(0, 0), (256, 256)] * 600]), "limit of 500,000 squares"),
        (uvtt((3, 3), portals=[{}]), "portals[0].bounds: is missing"),
        ('{"line_of_sight": []}', "resolution: is missing"),
        (two_rooms()[:-9], "cut off"),
    ],
    ids=range(11),
)
def test_a_faulty_file_is_explained(refusal, text, cause):
    assert cause in refusal(text)
