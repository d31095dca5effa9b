from tests.core.rules.human_interface.positions import figure, position, rule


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


@rule("HI-MOVE-3")
def test_a_diagonal_step_counts_one():
    game = position("A . .", ". . .", ". . .", A=figure(speed=1))
    assert game.offered("move", cost=1) == {"B1", "A2", "B2"}


@rule("HI-MOVE-4", "HI-MOVE-5", "HI-MOVE-6")
def test_friends_can_be_passed_but_not_stood_on_and_enemies_neither():
    assert position("A B . a .").activate("A").offered("move") == {"C1"}


@rule("HI-MOVE-4")
def test_two_moves_cannot_meet_on_a_friend():
    game = position("A . . . B . . .").activate("A")
    assert game.offered("move", cost=2) == {"F1"}


@rule("HI-MOVE-7", "HI-STATE-1")
def test_an_unconscious_models_square_is_empty():
    game = position("A B .").set("B", standing=False, crippled=True, wounds=0)
    assert game.offered("move") == {"B1", "C1"}


@rule("HI-MOVE-8")
def test_a_door_is_crossed_straight():
    game = position("A|.", "./.", A=figure(speed=2))
    assert game.offered("move", cost=1) == {"A2", "B2"}


@rule("X-13", "HI-DOOR-5", "HI-ACT-7")
def test_morgan_opens_a_door_and_covers_six_squares():
    game = position("M|. . . . . .", "./. . . . ^ .", M=figure("morgan"))
    game.do("move", "A2").do("open", "A2")
    assert (game.world.activation.action_points, game.world.activation.steps_left) == (1, 3)
    game.do("move", "D2").do("move", "F2")
    assert (game.at("M"), game.world.turn) == ("F2", 2)


def test_gear_can_lengthen_the_first_move():
    game = position("A . . . . . . .", A=figure(equipment=["matsushita-labs-velociraptor"]))
    assert "F1" in game.offered("move", cost=1)


def test_the_preview_is_the_path_that_is_then_taken():
    game = position("A . .|. .", ". . ./. .")
    preview = game.preview("move", "E1")
    game.do("move", "E1")
    walked = [square for move in game.events("move") for square in move.path[1:]]
    assert ([square.name for square in preview.path], preview.summary) == (["A1", *walked], "4 steps, 1 AP")


def test_a_lift_leads_to_the_other_for_an_action_point():
    game = position("A ^|^ .").do("move", "B1").do("ride", "C1")
    assert (game.at("A"), game.world.turn) == ("C1", 2)
