from core.rules.human_interface.objectives import TURNS_WITHOUT_A_LIMIT
from tests.core.rules.human_interface.positions import figure, position, rule

SECURE, EXTRACT = {"id": "steal", "kind": "secure", "target": "C1"}, {"id": "out", "kind": "extract", "count": 1}


@rule("HI-TURN-1", "HI-TURN-2", "HI-TURN-3", "HI-TURN-4", "X-3")
def test_a_turn_runs_through_its_steps_in_order():
    game = position("H 1 . a|< .").do("draw").do("hack", "1", draws=[2, 9])
    game.do("attack", "a", draws=[9, 2, 5])
    story = [event.kind for event in game.game.events]
    landmarks = ["turn", "resources", "battle", "activate", "attack", "reinforce", "clean-up", "turn", "resources"]
    assert [kind for kind in story if kind in landmarks] == landmarks


@rule("HI-TURN-4", "HI-ACT-4")
def test_the_players_choose_their_order_afresh_each_turn():
    game = position("A B C .").do("activate", "C").do("end")
    assert game.offered("activate") == {"A", "B"}
    assert game.finish_turn().offered("activate") == {"A", "B", "C"}


@rule("HI-SETUP-5")
def test_members_without_a_start_square_stand_nearest_to_the_first():
    game = position(". A .", ". . .", teams=[{"id": "crew", "members": [{"card": "hero"}] * 3}])
    assert [event.at for event in game.events("deploy")] == ["B1", "A1", "C1"]
    assert [game.scenario.setup.name(model) for model in game.world.models] == ["Hero", "Hero 2", "Hero 3"]


@rule("HI-SETUP-6")
def test_a_model_has_its_default_equipment_unless_the_mission_lists_other():
    game = position(
        "A B C", A=figure("morgan"), B=figure("morgan", equipment=["knife"]), C=figure("morgan", equipment=[])
    )
    assert game["A"].equipment == ("baseball-bat", "kagoma-cyberarm-type-ii", "kagoma-torso-v3-5")
    assert (game["B"].equipment, game["C"].equipment) == (("knife",), ())


@rule("HI-ALARM-1", "HI-ALARM-3", "HI-ALARM-4", "HI-ALARM-6", "HI-CLEAN-3")
def test_attacks_and_presence_raise_alarms_in_the_characters_own_area_until_clean_up():
    game = position("A .:a B|b|c").activate("A").do("attack", "a", draws=[2, 9])
    assert game.world.alarms == {"room-1": 1}
    game.do("attack", "a", "unarmed", draws=[2, 9])
    assert (game.pending.kind, game.world.alarms) == ("opfor-order", {"room-1": 2, "room-2": 2})
    assert game.finish_turn().world.alarms == {}


def test_securing_takes_an_action_point_on_or_beside_the_marker():
    game = position("A . *", objectives=[SECURE])
    assert game.offered("secure") == set()
    game.do("move", "B1").do("secure", "C1")
    assert (game.game.result("crew"), game.world.turn) == ("win", 1)
    assert position(". A|*", objectives=[SECURE]).offered("secure") == set()


@rule("HI-CLEAN-1")
def test_victory_is_checked_before_the_clock_and_the_empty_board():
    game = position("A > *", objectives=[EXTRACT], turn_limit=1).do("move", "B1").do("leave")
    assert game.game.result("crew") == "win"


def test_every_objective_must_be_met():
    game = position("A > *", objectives=[SECURE, EXTRACT]).do("move", "B1").do("leave")
    assert (game.game.result("crew"), game.last("end").reason) == ("loss", "no-one-left")


def test_the_team_loses_at_the_end_of_the_last_turn():
    game = position("A .", turn_limit=2).finish_turn()
    assert not game.game.over
    assert (game.finish_turn().game.result("crew"), game.last("end").reason, game.world.turn) == (
        "loss",
        "out-of-time",
        2,
    )


def test_a_game_with_no_limit_is_a_draw_in_the_end():
    game = position("A .").arrange(lambda state: setattr(state.world, "turn", TURNS_WITHOUT_A_LIMIT))
    assert game.finish_turn().game.result("crew") == "draw"
