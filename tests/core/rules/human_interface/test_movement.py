import pytest

from tests.core.rules.human_interface.plain_cards import always, gear, weapon
from tests.core.rules.human_interface.positions import figure, position, rule

DOWN = {"standing": False, "crippled": True, "wounds": 0}


@rule("HI-ACT-1", "HI-ACT-5", "HI-MOVE-1", "HI-MOVE-2")
def test_the_first_move_covers_speed_and_the_second_two():
    game = position("A . . . . . . . .")
    assert game.offered("move", cost=1) == {"B1", "C1", "D1", "E1"}
    assert game.offered("move", cost=2) == {"F1", "G1"}
    game.do("move", "E1")
    assert game.offered("move") == {"C1", "D1", "F1", "G1"}
    game.do("move", "G1")
    assert game.world.turn == 2


@rule("HI-MOVE-2", "HI-CHAR-2")
def test_a_crippled_character_is_slower_but_its_second_move_is_still_two():
    game = position("A . . . . . . . .").set("A", crippled=True, wounds=3)
    assert (game.offered("move", cost=1), game.offered("move", cost=2)) == ({"B1", "C1", "D1"}, {"E1", "F1"})


@rule("HI-MOVE-2", "R-8")
@pytest.mark.parametrize(("speed", "second"), [(0, set()), (1, {"D1", "E1"}), (6, {"I1", "J1"})])
def test_the_second_move_is_two_at_any_speed_but_none(speed, second):
    assert position("a A . . . . . . . . .", A=figure(speed=speed)).offered("move", cost=2) == second


@rule("R-8")
@pytest.mark.parametrize(("options", "square"), [({}, "N1"), ({"opfor-full-speed": True}, "L1")])
def test_the_opfors_second_move_is_two_as_well(options, square):
    assert position(f"A {'. ' * 18}a", options=options).finish_turn().at("a") == square


@rule("HI-MOVE-3", "R-1")
def test_a_diagonal_step_counts_one():
    game = position("A . .", ". . .", ". . .", A=figure(speed=1))
    assert game.offered("move", cost=1) == {"B1", "A2", "B2"}


@rule("R-4")
def test_a_diagonal_step_may_pass_between_models_but_not_round_the_end_of_a_wall():
    assert position("A a", "b .", A=figure(speed=1)).offered("move", cost=1) == {"B2"}
    assert position("A|.", ".:.", A=figure(speed=1)).offered("move", cost=1) == {"A2"}


@rule("HI-MOVE-4", "HI-MOVE-5", "HI-MOVE-6")
@pytest.mark.parametrize("other", ["a", "n"])
def test_friends_can_be_passed_but_not_stood_on_and_enemies_and_neutrals_neither(other):
    assert position(f"A B . {other} .").activate("A").offered("move") == {"C1"}


@rule("HI-MOVE-6")
def test_a_special_rule_lets_a_model_through_enemies():
    assert position("A a .", A=figure(abilities=[always("pass-enemies")])).offered("move") == {"C1"}


@rule("HI-MOVE-4")
def test_two_moves_cannot_meet_on_a_friend():
    game = position("A . . . B . . .").activate("A")
    assert game.offered("move", cost=2) == {"F1"}


@rule("HI-MOVE-7")
def test_an_unconscious_models_square_is_empty():
    game = position("A W .").activate("A")
    assert game.offered("move") == set()
    assert game.set("W", **DOWN).offered("move") == {"B1", "C1"}


@rule("HI-MOVE-8", "R-4")
def test_a_door_is_crossed_straight():
    assert position("A=.", ".=.", A=figure(speed=1)).do("open", "A1").offered("move", cost=1) == {"A2", "B1"}


@rule("HI-MOVE-9", "R-11")
def test_a_lift_is_entered_straight():
    assert position("A .", ". ^", A=figure(speed=1)).offered("move", cost=1) == {"B1", "A2"}
    assert position("A ^", ". .", A=figure(speed=1)).offered("move", cost=1) == {"B1", "A2", "B2"}


@rule("R-11")
def test_a_lift_leads_to_the_other_for_an_action_point():
    game = position("A ^|^ .").do("move", "B1").do("ride", "C1")
    assert (game.at("A"), game.world.turn) == ("C1", 2)


@rule("X-13", "HI-DOOR-5", "HI-ACT-7")
def test_morgan_opens_a_door_and_covers_six_squares():
    game = position("M|. . . . . .", "./. . . . ^ .", M=figure("morgan", equipment=[]))
    game.do("move", "A2").do("open", "A2")
    assert (game.world.activation.action_points, game.world.activation.steps_left) == (1, 3)
    assert game.do("move", "D2").world.activation.action_points == 1
    assert (game.do("move", "F2").at("M"), game.world.turn) == ("F2", 2)


@rule("HI-ACT-8", "R-10")
@pytest.mark.parametrize(
    ("equipment", "speed", "reach"),
    [([], 4, {"C1", "D1"}), (["legs"], 4, {"C1", "D1", "E1"}), (["legs"], 1, {"C1"})],
)
def test_dragging_is_free_but_shortens_the_move(equipment, speed, reach):
    cards = [gear("legs", keywords=["Cyberlegs"])]
    game = position("B A . . . . .", A=figure(equipment=equipment, speed=speed), cards=cards)
    game.set("B", stunned=True).do("drag", "B")
    assert (game.world.activation.action_points, game.offered("move")) == (2, reach)


@rule("HI-ACT-8", "R-10")
@pytest.mark.parametrize("state", [DOWN, {"stunned": True}])
def test_a_dragged_body_ends_on_the_last_square_vacated(state):
    game = position("B A . . . . .").set("B", **state).do("drag", "B").do("move", "D1")
    assert (game.at("A"), game.at("B"), game.offered("move", cost=0)) == ("D1", "C1", set())
    assert game.do("move", "F1").at("B") == "C1"


@rule("HI-ACT-8", "R-10")
def test_only_a_helpless_teammate_at_hand_can_be_dragged():
    game = position("B A W", "C . . D").activate("A").set("B", **DOWN).set("W", **DOWN).set("D", **DOWN)
    assert game.offered("drag") == {"B"}


@rule("HI-BLAST-12")
@pytest.mark.parametrize("speed", [4, 2], ids=["in mid-move", "between two moves"])
def test_a_mover_who_takes_cover_from_a_mine_leaves_its_route(speed):
    mine = weapon("mine", 0, 6, mine=True, strength=3, radius=0)
    layer = figure(equipment=["mine"], abilities=[always("act-after-attack")])
    game = position(". . . . A . W", "_ _ _ _ .", "_ _ _ _ .", A=layer, W=figure(speed=speed), cards=[mine])
    game.activate("A").do("mine").until("act").do("move", "E3").activate("W").do("move", "C1").until("blast")
    game.do("take-cover", draws=[8]).do("step", "F1")
    while game.pending.kind == "watch":
        game.carry_on()
    assert (game.at("W"), game.pending.actor) == ("F1", game.ids["W"])


def test_gear_can_lengthen_the_first_move():
    game = position("A . . . . . . . .", A=figure(equipment=["skates"]), cards=[gear("skates", always("move", 1))])
    assert game.offered("move", cost=2) == {"G1", "H1"}


def test_the_preview_is_the_path_that_is_then_taken():
    game = position("A . .|. .", ". . ./. .")
    preview = game.preview("move", "E1")
    game.do("move", "E1")
    walked = [square for move in game.events("move") for square in move.path[1:]]
    assert ([square.name for square in preview.path], preview.summary) == (["A1", *walked], "4 steps, 1 AP")
