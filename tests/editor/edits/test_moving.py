import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from core.board.motion import CLOCKWISE, LEFT_TO_RIGHT, STILL, Box, Motion
from core.board.squares import Edge, Square
from core.content.tiles import TileCard
from core.files.errors import RefusedError
from core.mission.checks import check
from editor.edits import edges
from editor.edits.boxed_tiles import tile_fragment
from editor.edits.moving import Load, move
from editor.edits.removing import losses
from editor.edits.things import Thing, board_of, everything_placed
from editor.edits.whole import new_mission
from tests.editor.edits.boards import with_room
from tests.editor.places import at

motions = st.builds(Motion, st.tuples(st.integers(-9, 9), st.integers(-9, 9)), st.integers(0, 3), st.booleans())
squares = st.builds(Square, st.integers(-9, 9), st.integers(-9, 9))


def moved(mission, thing, motion):
    return move(Load(mission, (thing,)), motion).mission


def spawning_at(mission, square):
    return mission.but(triggers=[{"when": "turn-start", "do": [{"verb": "spawn", "card": "tanken-n1", "at": square}]}])


@given(motions, motions, squares)
def test_motions_compose(first, second, square):
    assert first.then(second).square(square) == second.square(first.square(square))


@given(squares, squares)
def test_four_turns_in_place_come_home(corner, opposite):
    box, motion = Box.round((corner, opposite)), STILL
    for _ in range(4):
        motion = motion.then(CLOCKWISE.about(motion.box(box)))
    assert motion == STILL


@settings(max_examples=12)
@given(motions)
def test_a_whole_board_is_the_same_building_whichever_way_round(cold_storage, ruleset, motion):
    mission, _, shift = move(Load(cold_storage, everything_placed(cold_storage)), motion)
    landing = motion.shifted(*shift)
    assert losses(cold_storage, mission) == ""
    assert set(board_of(mission.board).plan.walls) == set(map(landing.edge, board_of(cold_storage.board).plan.walls))
    assert [marker.at for marker in mission.board.markers] == [landing.square(m.at) for m in cold_storage.board.markers]
    assert check(mission, ruleset, ruleset.cards) == []


def test_a_tile_that_slides_along_a_wall_keeps_its_door_and_one_that_leaves_loses_it(ruleset):
    mission = with_room(new_mission(ruleset), "A1", "C6")
    mission = with_room(mission, "D1", "F3")
    mission = edges.add_door(mission, [Edge(at("C2"), at("D2"))])
    mission = edges.add_walls(mission, [Edge(at("E1"), at("F1"))])
    slid, gone = (moved(mission, Thing("tiles", 1), Motion(offset)).board for offset in ((0, 2), (2, 0)))
    assert [str(edge) for edge in (*slid.doors[0].edges, *slid.walls)] == ["C4–D4", "E3–F3"]
    assert (gone.doors, str(gone.walls[0])) == ((), "G1–H1")


@pytest.mark.parametrize(("offset", "reason"), [((-227, 0), "256×256"), ((252, 0), "256×256"), ((1, 0), "overlap")])
def test_a_tile_cannot_be_moved_past_the_limit_or_onto_another(cold_storage, offset, reason):
    with pytest.raises(RefusedError, match=reason):
        moved(cold_storage, Thing("tiles", 0), Motion(offset))


@pytest.mark.parametrize(("cited", "after"), [("B10", "B10"), ("N9", "Q9"), ("nowhere", "nowhere")])
def test_a_square_that_a_trigger_cites_follows_its_floor(cold_storage, cited, after):
    mission = moved(spawning_at(cold_storage, cited), Thing("tiles", 0), Motion((-3, 0)))
    assert mission.triggers[0].do[0].at == after


def test_a_mirrored_tile_is_still_from_the_box_only_if_a_turn_would_do(ruleset):
    def source_once_mirrored(card):
        mission = tile_fragment(ruleset.cards.get(card, TileCard), 0)
        return moved(mission, Thing("tiles", 0), LEFT_TO_RIGHT).board.tiles[0].source

    assert source_once_mirrored("tile-corner").rotation in (90, 270)
    assert source_once_mirrored("tile-surgery") is None
