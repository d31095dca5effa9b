from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from core.board.squares import Edge, Square
from core.files.errors import RefusedError
from core.mission.checks import check
from core.mission.file import mission_bytes
from editor.document import Document, Edit
from editor.edits import edges, floor, placing
from editor.edits.moving import move
from editor.edits.removing import losses, remove
from editor.edits.things import Thing, board_of, fittings, thing_at, tokens
from editor.edits.whole import new_mission, with_distinct_ids

at = Square.named


def test_a_tile_takes_what_is_on_it_and_their_objectives(cold_storage, ruleset):
    after = remove(cold_storage, thing_at(cold_storage, at("T13")), ruleset)
    assert losses(cold_storage, after) == "1 tile, 3 doors, 1 terminal, 1 model, 1 objective"
    assert after.opposition[0].total == 3
    assert {door.terminal for door in after.board.doors} == {None, 1}
    assert check(after, ruleset, ruleset.cards) == []


def test_extraction_goes_only_with_the_last_exit(cold_storage, ruleset):
    one_left = remove(cold_storage, thing_at(cold_storage, at("X21")), ruleset)
    none_left = remove(one_left, thing_at(one_left, at("X22")), ruleset)
    assert one_left.objectives == cold_storage.objectives
    assert none_left.objectives == cold_storage.objectives[:2]


def test_a_tile_that_slides_along_a_wall_keeps_its_door_and_one_that_leaves_loses_it(ruleset):
    mission = floor.add_tile(new_mission(ruleset), "room", at("A1"), at("C6"))
    mission = floor.add_tile(mission, "room", at("D1"), at("F3"))
    mission = edges.add_door(mission, [Edge(at("C2"), at("D2"))])
    mission = edges.add_walls(mission, [Edge(at("E1"), at("F1"))])
    slid, gone = (move(mission, Thing("tiles", 1), offset).board for offset in ((0, 2), (2, 0)))
    assert [str(edge) for edge in (*slid.doors[0].edges, *slid.walls)] == ["C4–D4", "E3–F3"]
    assert (gone.doors, str(gone.walls[0])) == ((), "G1–H1")


@pytest.mark.parametrize(("offset", "reason"), [((-1, 0), "begins at A1"), ((252, 0), "256×256"), ((1, 0), "overlap")])
def test_a_tile_cannot_be_moved_off_the_board_or_onto_another(cold_storage, offset, reason):
    with pytest.raises(RefusedError, match=reason):
        move(cold_storage, Thing("tiles", 0), offset)


def test_a_new_tile_never_joins_an_area_left_by_a_deleted_one(ruleset):
    mission = floor.add_tile(new_mission(ruleset), "room", at("A1"), at("B2"))
    mission = floor.add_tile(mission, "room", at("C1"), at("D2"))
    mission = floor.join_area(mission, Thing("tiles", 1), "room-1")
    mission = floor.add_tile(remove(mission, Thing("tiles", 0), ruleset), "room", at("A1"), at("B2"))
    assert len(board_of(mission.board).plan.areas) == 2


def test_telling_tiles_apart_moves_no_wall(cold_storage):
    tiles = list(cold_storage.board.tiles)
    tiles[1] = tiles[1].but(id="dock")
    faulty = cold_storage.but(board=cold_storage.board.but(tiles=tiles))
    repaired = with_distinct_ids(faulty)
    assert len({tile.id for tile in repaired.board.tiles}) == len(tiles)
    assert board_of(repaired.board).plan.walls == board_of(faulty.board).plan.walls


def random_edit(draw, mission, ruleset):
    plan = board_of(mission.board).plan
    anywhere = st.builds(Square, st.integers(-1, 34), st.integers(-1, 26))
    square = draw(st.sampled_from(list(plan.tile_at)) | anywhere)
    edge = Edge.between(square, square.shifted(*draw(st.sampled_from([(1, 0), (0, 1)]))))
    offset = draw(st.tuples(st.integers(-3, 3), st.integers(-3, 3)) | st.just((0, 24)))
    tile = Thing("tiles", draw(st.integers(0, len(mission.board.tiles) - 1)))
    thing = draw(st.just(tile) | st.sampled_from([thing for thing, _ in (*tokens(mission), *fittings(mission))]))
    edits = [
        lambda: move(mission, thing, offset),
        lambda: remove(mission, thing, ruleset),
        lambda: floor.add_tile(mission, "room", square, square.shifted(*offset)),
        lambda: floor.join_area(mission, tile, draw(st.sampled_from([None, *plan.areas]))),
        lambda: edges.add_walls(mission, [edge]),
        lambda: edges.add_openings(mission, [edge]),
        lambda: edges.add_door(mission, [edge]),
        lambda: placing.add_terminal(mission, square),
        lambda: placing.add_marker(mission, draw(st.sampled_from(list(ruleset.marker_kinds))), square),
        lambda: placing.add_opposition(mission, "tanken-n1", square),
        lambda: mission.but(title=draw(st.text(max_size=4))),
    ]
    return edits[draw(st.integers(0, len(edits) - 1))]()


@settings(max_examples=60)
@given(data=st.data())
def test_random_edits_leave_nothing_dangling_and_undo_to_the_original_bytes(qapp, cold_storage, ruleset, data):
    original = cold_storage.but(notes="a field from a later version")
    document = Document(ruleset)
    document.load(original, ruleset)
    for _ in range(10):
        with suppress(RefusedError):
            edit = Edit("Edit", random_edit(data.draw, document.mission, ruleset))
            document.push(edit, gesture=data.draw(st.sampled_from([None, "typing"])))
    edited = mission_bytes(document.mission)
    assert b"a field from a later version" in edited
    dangling = {"overlap", "off-board", "bad-edge", "duplicate-id", "unknown-reference", "door-without-terminal"}
    assert [problem for problem in document.problems if problem.code in dangling] == []

    document.history.setIndex(0)
    assert mission_bytes(document.mission) == mission_bytes(original)
    assert not document.is_modified
    document.history.setIndex(document.history.count())
    assert mission_bytes(document.mission) == edited
