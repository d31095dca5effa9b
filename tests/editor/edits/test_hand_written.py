"""Missions that the editor itself would not make, and those at the limits of the file."""

import pytest

from core.board.motion import STILL, Motion
from core.files.errors import RefusedError
from editor.edits.areas import separate
from editor.edits.fragments import copied, cut, pasted
from editor.edits.moving import Load, move
from editor.edits.placing import add_marker, add_opposition
from editor.edits.things import Thing, board_of, footprint
from tests.editor.edits.boards import AT_THE_LIMIT, FAULTY, room, written
from tests.editor.places import at


def test_a_tile_may_go_to_the_limit_though_its_empty_margin_may_not():
    moved = move(Load(AT_THE_LIMIT, (Thing("tiles", 2),)), Motion((8, -9)))
    assert [square.name for square in footprint(moved.mission, moved.selection)] == ["IU241", "IV241", "IU242"]


def test_a_separated_tile_does_not_fall_into_a_room_that_is_known_by_its_id():
    mission = written(tiles=[room("a", "A1"), room("b", "D1", area="a"), room("c", "G1", area="b")])
    assert len(board_of(separate(mission, [Thing("tiles", 1)]).mission.board).plan.areas) == 3


def test_cutting_leaves_a_group_that_has_no_square_to_be_pasted_on():
    load = Load(FAULTY, (Thing("opposition", 0), Thing("labels", 0)))
    assert cut(load).opposition == FAULTY.opposition


@pytest.mark.parametrize("difference", [{"reinforce": False}, {"later": "kept"}])
def test_pasted_models_do_not_join_a_group_that_differs(ruleset, difference):
    groups = [{"card": "tanken-n1", "at": ["A1"]}, {"card": "tanken-n1", "at": ["B1"], **difference}]
    load = Load(written(tiles=[room("a", "A1")], opposition=groups), (Thing("opposition", 1),))
    assert pasted(cut(load), copied(load), STILL, ruleset).mission == load.mission


def test_a_pasted_trigger_has_an_id_of_its_own(ruleset):
    mission = pasted(FAULTY, copied(Load(FAULTY, (Thing("triggers", 0),))), STILL, ruleset).mission
    assert [trigger.id for trigger in mission.triggers] == ["r", "r-1"]


def test_a_placed_model_does_not_overfill_its_group():
    squares = [at("A2").shifted(place % 40, place // 40) for place in range(999)]
    mission = written(tiles=[room("a", "A1", 40, 40)], opposition=[{"card": "tanken-n1", "at": squares, "count": 999}])
    assert [group.total for group in add_opposition(mission, "tanken-n1", at("A1")).opposition] == [999, 1]


def test_tokens_take_letters_once_the_numbers_run_out():
    tokens = [{"id": f"t{number}", "kind": "token", "tag": str(number), "at": "A1"} for number in range(1, 1000)]
    mission = add_marker(written(tiles=[room("a", "A1")], markers=tokens), "token", at("B1"), letters=False)
    assert mission.board.markers[-1].tag == "A"


def test_a_full_list_is_refused_in_words(ruleset):
    goals = [{"id": f"o{number}", "kind": "extract"} for number in range(9999)]
    mission = written(tiles=[room("a", "A1")], objectives=goals)
    with pytest.raises(RefusedError, match="at most 9,999 objectives"):
        add_marker(mission, "objective", at("A1"))
    with pytest.raises(RefusedError, match="at most 9,999 objectives"):
        pasted(mission, copied(Load(mission, (Thing("objectives", 0),))), STILL, ruleset)
