import pytest

from core.files.errors import RefusedError
from core.mission.model import Mission
from editor.edits import areas, edges, placing
from editor.edits.removing import losses, remove
from editor.edits.things import Thing, board_of, thing_at
from editor.edits.whole import new_mission, with_distinct_ids
from tests.editor.edits.boards import with_room
from tests.editor.places import at, edge, outlines


def test_a_new_tile_never_joins_an_area_left_by_a_deleted_one(ruleset):
    mission = with_room(new_mission(ruleset), "A1", "B2")
    mission = with_room(mission, "C1", "D2")
    mission = areas.join_area(mission, Thing("tiles", 1), "room-1", ruleset)
    mission = with_room(remove(mission, Thing("tiles", 0), ruleset), "A1", "B2")
    assert len(board_of(mission.board).plan.areas) == 2


def test_telling_tiles_apart_moves_no_wall(cold_storage):
    tiles = list(cold_storage.board.tiles)
    tiles[1] = tiles[1].but(id="dock")
    faulty = cold_storage.but(board=cold_storage.board.but(tiles=tiles))
    repaired = with_distinct_ids(faulty)
    assert len({tile.id for tile in repaired.board.tiles}) == len(tiles)
    assert board_of(repaired.board).plan.walls == board_of(faulty.board).plan.walls


def test_rules_follow_a_room_that_is_merged_and_the_door_between_goes(cold_storage, ruleset):
    mission = cold_storage.but(objectives=[{"id": "in", "kind": "reach", "target": "servers"}])
    merged = areas.merge(mission, [thing_at(mission, at("Y9")), thing_at(mission, at("Y3"))], ruleset).mission
    assert (merged.objectives[0].target, losses(mission, merged)) == ("vault", "1 door")


def test_rooms_that_do_not_touch_are_not_merged(cold_storage, ruleset):
    with pytest.raises(RefusedError, match="must touch"):
        areas.merge(cold_storage, [thing_at(cold_storage, at("A9")), thing_at(cold_storage, at("Y3"))], ruleset)


@pytest.mark.parametrize(
    ("shape", "parts"),
    [
        (["###", "#..", "###"], [("A1", "#..", "#..", "###"), ("B1", "##")]),
        (["###", "#.#", "###"], [("B1", "##", ".#", "##"), ("A1", "#", "#", "#")]),
    ],
    ids=["one arm", "a ring"],
)
def test_a_cut_goes_no_further_than_it_must(shape, parts):
    mission = Mission.model_validate({"title": "", "board": {"tiles": [{"id": "a", "at": "A1", "shape": shape}]}})
    assert [outline[1:] for outline in outlines(areas.split(mission, edge("A1|B1")).mission)] == parts


def test_graphs_are_shared_only_by_boards_with_the_same_walls(cold_storage):
    board = board_of(placing.add_terminal(cold_storage, at("A9")).board)
    assert board_of(placing.add_terminal(cold_storage, at("B9")).board).steps is board.steps
    walled = board_of(edges.add_walls(cold_storage, [edge("B9|C9")]).board)
    assert (board.steps.has_edge(at("B9"), at("C9")), walled.steps.has_edge(at("B9"), at("C9"))) == (True, False)
