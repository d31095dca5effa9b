"""Putting one tile from the Library in the place of another."""

import pytest

from core.board.squares import Square
from core.content.tiles import TileCard, TileSide
from core.files.errors import RefusedError
from core.rules.registry import find_ruleset
from editor.edits.swapping import Swap, misfits, out_of_date, swapped
from editor.edits.terrain import add_obstacles, raise_floor
from tests.editor.edits.boards import FAULTY, room, written

RULES = find_ruleset("human-interface")
PLANT_ROOM = {"tile": "tile-guard-post", "side": "B"}
"""4 by 4, with TAC 3 and a wall between its B2 and its C2."""


def tile(*shape, **more):
    sides = [{"name": name, "shape": shape, **more} for name in ("Front", "Back")]
    return TileCard(id="mine", kind="tile", name="Mine", sides=sides)


def walls(mission):
    return sorted(map(str, mission.board.walls))


def test_printed_walls_go_and_those_drawn_by_hand_stay_if_asked():
    old = room("a", "A1", 4, 4, name="Plant room 2", source=PLANT_ROOM)
    before, new = written(tiles=[old], walls=[["B2", "C2"], ["A4", "B4"]]), tile(*["####"] * 4, walls=[["A1", "A2"]])
    after = swapped(before, [0], Swap(new), RULES).mission
    assert (walls(after), after.board.tiles[0].name, after.board.tiles[0].id) == (["A1–A2", "A4–B4"], "Back 2", "a")
    assert walls(swapped(before, [0], Swap(new, keeps_walls=False), RULES).mission) == ["A1–A2"]


def test_it_is_turned_to_keep_clear_of_its_neighbours_and_to_bring_its_gap_to_the_door():
    tiles = [room("a", "C1", 2, 4), room("left", "A1", 2, 4), room("right", "E1", 2, 4)]
    before = written(tiles=tiles, doors=[{"id": "d", "edges": [["B4", "C4"]]}])
    new = tile("####", "####", openings=[{"at": "A1", "edge": "top"}])
    change = swapped(before, [0], Swap(new), RULES)
    assert (change.mission.board.tiles[0].source.rotation, misfits(before, change, RULES)) == (270, [])
    forced = swapped(before, [0], Swap(new, turns=0), RULES)
    assert "overlap" in [problem.code for problem in misfits(before, forced, RULES)]


def test_nothing_that_is_left_off_the_floor_is_deleted():
    before = written(
        tiles=[room("a", "A1", 5, 5), room("b", "F1")],
        walls=[["A5", "B5"]],
        doors=[{"id": "d", "edges": [["E1", "F1"]]}],
        markers=[{"id": "m", "kind": "token", "at": "A1"}, {"id": "n", "kind": "token", "at": "C3"}],
        opposition=[{"card": "tanken-n1", "at": ["E5"]}],
    )
    change = swapped(before, [0], Swap(tile("#")), RULES)
    assert change.mission == before.but(board=before.board.but(tiles=change.mission.board.tiles))
    assert sorted(problem.about[0] for problem in misfits(before, change, RULES) if problem.is_error) == [
        "doors",
        "markers",
        "opposition",
        "walls",
    ]


def test_a_larger_tile_at_a1_moves_the_board_and_old_problems_are_not_new():
    before = written(tiles=[room("a", "A1")], markers=[{"id": "m", "kind": "token", "at": "K9"}])
    change = swapped(before, [0], Swap(tile(*["#####"] * 5)), RULES)
    assert (change.shift, change.mission.board.markers[0].at.name, misfits(before, change, RULES)) == (
        (1, 1),
        "L10",
        [],
    )


def test_a_swap_past_the_limit_is_refused_and_a_faulty_mission_can_be_swapped():
    with pytest.raises(RefusedError, match="limit"):
        swapped(written(tiles=[room("a", "IV256", 1, 1)]), [0], Swap(tile("###", "###", "###")), RULES)
    change = swapped(FAULTY, range(len(FAULTY.board.tiles)), Swap(tile("##")), RULES)
    assert {each.source.tile for each in change.mission.board.tiles} == {"mine"}


@pytest.mark.parametrize(("rows", "tac", "wall"), [(5, 3, "B2"), (4, 1, "B2"), (4, 3, "D2")])
def test_a_tile_with_another_shape_tac_or_wall_is_out_of_date_until_it_is_laid_afresh(rows, tac, wall):
    before = written(tiles=[room("a", "A1", 4, rows, tac=tac, source=PLANT_ROOM)], walls=[[wall, "C2"]])
    assert out_of_date(before, RULES.cards) == [0]
    after = swapped(before, [0], Swap(None, turns=0, keeps_walls=False), RULES).mission
    assert (out_of_date(after, RULES.cards), walls(after)) == ([], ["B2–C2"])


@pytest.mark.parametrize("gap", [{"at": "A1", "edge": "right"}, {"at": "C1", "edge": "top"}])
def test_an_opening_must_be_in_the_outer_wall(gap):
    with pytest.raises(ValueError, match="is not in its outer wall"):
        TileSide(name="Side", shape=["##"], openings=[gap])


def test_a_smaller_tile_lies_under_the_terrain_which_stays_where_it_was():
    before = written(tiles=[room("a", "A1", 6, 6)])
    before = raise_floor(add_obstacles(before, map(Square.named, ["A1", "E5"])), [Square.named("F6")], 2, sheer=False)
    after = swapped(before, [0], Swap(tile("##", "##")), RULES).mission
    assert after.board.tiles[0].at.name == "E5"
    assert (after.board.obstacles, after.board.heights) == (before.board.obstacles, before.board.heights)


def test_terrain_keeps_its_place_on_the_floor_when_a_larger_tile_makes_the_board_grow():
    before = written(tiles=[room("a", "A1", 2, 2), room("b", "C1", 2, 2), room("c", "A3", 4, 2)])
    before = raise_floor(add_obstacles(before, [Square.named("C1")]), [Square.named("A3")], 2, sheer=False)
    board = swapped(before, [0], Swap(tile(*["###"] * 3)), RULES).mission.board
    assert [square.name for square in (*board.obstacles, *board.heights[0].squares)] == ["D2", "B4"]
    assert [each.at.name for each in board.tiles] == ["A1", "D2", "B4"]
