from core.mission.checks import check
from editor.edits import placing
from editor.edits.removing import losses, remove
from editor.edits.things import Thing, thing_at
from editor.edits.whole import new_mission
from tests.editor.edits.boards import with_room
from tests.editor.places import at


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


def test_nothing_goes_on_waiting_for_an_objective_that_went_with_its_target(cold_storage, ruleset):
    hack, steal, escape = cold_storage.objectives
    ordered = cold_storage.but(objectives=(hack, steal, escape.but(after=("hack", "steal"))))
    assert remove(ordered, thing_at(ordered, at("AC10")), ruleset).objectives == (hack, escape.but(after=("hack",)))


def test_an_objective_with_a_reward_outlives_its_target_and_no_new_thing_is_taken_for_it(ruleset):
    mission = placing.add_marker(with_room(new_mission(ruleset), "A1", "C3"), "objective", at("A1"))
    mission = mission.but(objectives=[mission.objectives[0].but(reward=[{"verb": "score"}])])
    mission = placing.add_marker(remove(mission, Thing("markers", 0), ruleset), "objective", at("B2"))
    assert [goal.target for goal in mission.objectives] == ["objective-1", "objective-2"]
