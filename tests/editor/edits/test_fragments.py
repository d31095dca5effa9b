import pytest

from core.board.motion import STILL, Motion
from core.files.errors import RefusedError
from core.mission.checks import check
from editor.edits.fragments import copied, cut, pasted
from editor.edits.moving import Load
from editor.edits.things import Thing, board_of, everything_placed, thing_at
from editor.edits.trials import starting_at
from tests.editor.places import at, edge, names


def test_a_whole_board_pasted_beside_itself_shares_nothing_with_it(cold_storage, ruleset):
    rules = (Thing("objectives", 0), Thing("objectives", 1))
    fragment = copied(Load(cold_storage, (*everything_placed(cold_storage), *rules)))
    mission = pasted(cold_storage, fragment, Motion((40, 0)), ruleset).mission
    board = mission.board
    assert len(board_of(board).plan.areas) == 30
    assert [tile.name for tile in board.tiles[-2:]] == ["Lift lobby 2"] * 2
    assert [terminal.number for terminal in board.terminals] == [1, 2, 3, 4]
    assert {door.terminal for door in board.doors[16:]} == {None, 3, 4}
    assert [goal.target for goal in mission.objectives[3:]] == [board.terminals[3].id, board.markers[-3].id]
    assert [(group.total, len(group.at)) for group in mission.opposition] == [(8, 8), (4, 4)]
    assert "duplicate-id" not in [problem.code for problem in check(mission, ruleset, ruleset.cards)]


@pytest.mark.parametrize("square", ["T13", "Y15", "K7", "AC10"])
def test_what_is_cut_and_pasted_in_place_is_as_it_was(cold_storage, ruleset, square):
    def contents(mission):
        board = mission.board
        models = {(group.card, group.total, *sorted(group.at)) for group in mission.opposition}
        return *map(set, (board.tiles, board.walls, board.doors, board.terminals, board.markers)), models

    load = Load(cold_storage, (thing_at(cold_storage, at(square)),))
    assert contents(pasted(cut(load), copied(load), STILL, ruleset).mission) == contents(cold_storage)


def test_a_door_alone_is_pasted_only_where_one_can_be(cold_storage, ruleset):
    door = copied(Load(cold_storage, (Thing("doors", 1),)))
    assert pasted(cold_storage, door, Motion((1, 0)), ruleset).mission.board.doors[-1].edges == (edge("J10|J11"),)
    with pytest.raises(RefusedError, match="already one here"):
        pasted(cold_storage, door, STILL, ruleset)
    with pytest.raises(RefusedError, match="floor on both sides"):
        pasted(cold_storage, door, Motion((-7, -7)), ruleset)


def test_a_trial_of_a_skirmish_moves_only_the_first_team(cold_storage, ruleset):
    (crew,) = cold_storage.teams
    markers = [marker.but(team=None) for marker in cold_storage.board.markers]
    duel = cold_storage.but(mode="skirmish", teams=(crew, crew.but(id="rivals")))
    trial = starting_at(duel.but(board=duel.board.but(markers=markers)), at("AB4"), ruleset)
    assert names(trial.board.markers_of("start", "rivals")) == ["B11", "B12", "C11", "C12"]
    assert names(trial.board.markers_of("start", "crew")) == ["AB4", "AA3", "AA4", "AA5"]


@pytest.mark.parametrize(("lift", "cited"), [(cut, "B40"), (lambda load: load.mission, "B10")], ids=["cut", "copied"])
def test_a_square_that_a_trigger_names_follows_floor_that_is_cut_and_pasted(cold_storage, ruleset, lift, cited):
    load = Load(
        cold_storage.but(triggers=[{"when": "turn-start", "do": [{"verb": "spawn", "at": "B10"}]}]),
        (Thing("tiles", 0),),
    )
    assert pasted(lift(load), copied(load), Motion((0, 30)), ruleset).mission.triggers[0].do[0].at == cited
