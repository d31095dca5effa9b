"""The grid, doors, heights and leaving melee."""

import pytest

from tests.core.rules.dice_tiers.shifts import DOUBLE, LOSE, TRIPLE, WIN, clerks, edited, one, rule, shift

FIELD = "A . . . . . .\n" + ". . . . . . .\n" * 4 + ". . . . . . a"


@rule("DT-102", "DT-104")
def test_a_square_is_an_inch_and_diagonals_count_one_then_two():
    ends = shift(FIELD).offered("move")
    assert {"E1", "D4", "E2"} <= ends
    assert ends.isdisjoint({"F1", "E3", "E5"})


@rule("DT-102", "DT-108")
def test_friends_are_passed_but_not_stood_on_and_enemies_block():
    assert shift("A B . . . . . . . . . a").offered("move") == {"C1", "D1", "E1"}
    assert shift("A . a . .").offered("move") == {"B1"}


@rule("DT-104", "DT-105", "DT-108")
def test_no_step_or_melee_goes_round_a_walls_corner():
    assert shift("A .\n. a").offered("attack") == {"a"}
    assert not shift("A|.\n. a").offered("attack")
    assert not shift("A|a\n. .").offered("attack")
    assert shift("A|. . .\n. . . .\n# # # #\na # # #", A=one(move_down=3)).offered("move") == {"A2"}


@rule("DT-103", "DT-52")
def test_range_is_the_larger_difference_and_half_the_smaller():
    rows = ["A . . . . . . . a b", *[". " * 10] * 2, ". . . . . . . c d ."]
    assert shift("\n".join(rows), A=one("shotgun")).offered("attack") == {"a", "c"}


@rule("DT-46", "DT-106", "DT-108")
def test_walls_and_closed_doors_block_sight_and_models_do_not():
    assert shift("A . B a b|c", A=one("pistol")).offered("attack") == {"a", "b"}
    game = shift("AD. a", A=one("pistol"))
    assert not game.offered("attack")
    assert game.do("open", "door-A1").offered("attack") == {"a"}


@rule("DT-46", "DT-106", "DT-108")
def test_a_line_past_one_corner_gives_cover_and_between_two_is_blocked():
    assert shift("A . .\n. . #\n. . a", A=one("pistol")).attack("a", "pistol", *LOSE).modifiers() == {"Cover": -1}
    assert not shift("A . .\n. . #\n. # a", A=one("pistol")).offered("attack")


@rule("DT-53", "DT-107")
def test_a_low_obstacle_covers_only_the_model_beside_it():
    assert shift("A . = a", A=one("pistol")).attack("a", "pistol", *LOSE).modifiers() == {"Cover": -1}
    assert shift("A = . a", A=one("pistol")).attack("a", "pistol", *LOSE).modifiers() == {}


@rule("DT-111")
def test_a_low_obstacle_costs_two_more():
    assert shift("A = . . . . . . . . a").offered("move") == {"B1", "C1"}


@rule("DT-112")
def test_a_door_costs_an_inch_to_open_or_shut():
    game = shift("AD. . . . . . . . . a")
    assert game.offered("move") == {"B1", "C1", "D1"}
    assert not game.do("move", "B1").do("shut", "door-A1").view.is_open("door-A1")
    assert shift("AD. . . . . . . . . a").do("open", "door-A1").offered("move") == {"B1", "C1", "D1"}
    assert not shift("A . . . .D. a").do("move", "E1").offered("open")
    slow = shift("AD. . . a", A=one(move_down=3)).do("open", "door-A1")
    assert not slow.offered("shut")


@rule("DT-112")
def test_a_lock_takes_a_wits_test_and_a_terminal_only_an_action():
    assert not shift("AL. . a").offered("open")
    assert shift("AL. . a").do("force", "door-A1", rolling=LOSE).view.is_locked("door-A1")
    forced = shift("AL. . a").do("force", "door-A1", rolling=WIN)
    assert (forced.view.is_open("door-A1"), forced.last_roll.pools[0].title) == (True, "Wits")
    taken = shift("$ AL. . a").do("take", "terminal-1")
    assert (taken.world.control, taken.view.is_locked("door-B1")) == ({"terminal-1": "red"}, False)


def perched(picture, inches, **given):
    """The model at A1 stands that high."""
    return shift(picture, board={"heights": [{"inches": inches, "squares": ["A1"]}]}, **given)


@rule("DT-43", "DT-111")
def test_climbing_jumping_and_dropping():
    assert shift("A 1 1 1 1 1 1 1 1 a").offered("move") == {"B1", "C1"}
    sheer = {"heights": [{"inches": 1, "squares": ["B1"], "sheer": True}]}
    assert shift("A . a\n. # #", board=sheer).offered("move") == {"A2"}
    assert "D1" in perched("A . . 5 . a", 5).offered("move")
    assert "E1" not in perched("A . . . 5 a", 5).offered("move")
    dropped = perched("A . . . . . . a", 3).do("move", "E1")
    assert (dropped.lost("A"), dropped.waits_for) == (0, "act")


@rule("DT-44", "DT-45")
@pytest.mark.parametrize(("inches", "dice"), [(4, 1), (6, 1), (7, 2), (10, 3)])
def test_a_fall_does_a_d6_for_each_three_inches_after_the_first_whatever_the_armour(inches, dice):
    game = perched("A . . . a", inches, A=one("medium-armour")).do("move", "B1", rolling=[2] * dice)
    assert (game.lost("A"), game.waits_for) == (2 * dice, "act")


@rule("DT-40")
def test_an_engaged_model_cannot_shoot():
    game = shift("A a . b", A=one("pistol"))
    assert (game.offered("attack", "pistol"), game.offered("attack", "")) == (set(), {"a"})
    assert not shift("A a . b", A=one("frag-grenade")).offered("grenade")
    assert not game.offered("aim")


@rule("DT-41", "DT-42")
def test_each_enemy_left_behind_has_a_free_attack_before_the_step_and_with_no_riposte():
    game = shift(". . A a\n. . . b", A=one("knife"), a=one("knife"), b=one("knife"))
    assert len(game.presenter.guide().journey(game.id("A"), game.view.grid.square(0)).hazards) == 2
    game.do("move", "A1", rolling=(*WIN, 3))
    assert (game.modifiers(), game.lost("A"), game.at("A")) == ({"Free attack": -1}, 3, "C1")
    assert game.roll(*LOSE).at("A") == "A1"
    assert not shift("A a\n. .").do("move", "A2").facts("attack")
    felled = shift(". A a\nB . .", a=one("knife")).set("A", health=1).do("move", "A1", rolling=DOUBLE)
    assert not felled.facts("move")


@rule("DT-33", "DT-34")
def test_disengaging_takes_the_action_and_makes_the_move_safe():
    game = shift(". . A a").do("disengage").do("move", "A1")
    assert (game.facts("attack"), game.at("A"), game.waits_for) == ([], "A1", "bag")


@rule("DT-42")
def test_a_coworker_is_an_enemy_only_once_attacked():
    assert shift(". A . . a", neutrals=clerks("C1")).do("move", "A1").at("A") == "A1"
    game = shift(". A . . a", neutrals=clerks("C1")).attack("@c1", "", *LOSE).do("move", "A1", rolling=LOSE)
    assert game.facts("attack")[-1]["model"] == "@c1"


LANE = "A . . . . . . .\n# # a # # # # #"
"""The way east passes an enemy."""


@rule("DT-40", "DT-41")
def test_a_move_halts_beside_an_enemy_and_may_press_on_at_the_price_of_a_free_attack():
    game = shift(LANE)
    assert (max(game.offered("move")), game.offered("run")) == ("C1", set())
    game.do("move", "C1")
    assert max(game.offered("press-on")) == "E1"
    game.do("press-on", "E1", rolling=LOSE)
    assert (game.at("A"), game.modifiers()["Free attack"], game.world.activation.actions) == ("E1", -1, 1)
    assert not game.offered("press-on")
    assert shift(LANE).do("move", "C1").attack("a", "", *LOSE).waits_for == "bag"


@rule("DT-18")
def test_a_scout_presses_on_past_an_enemy_unharmed():
    game = shift(LANE, A=one(card="scout"), first=None).do("stay").turn("A").do("move", "C1").do("press-on", "F1")
    assert (game.at("A"), game.facts("attack")) == ("F1", [])
    assert not shift(". A a", A=one(card="scout"), first=None).do("stay").turn("A").offered("disengage")


@rule("DT-41")
def test_shutting_a_door_is_no_way_out_of_a_melee():
    game = shift("AD. a .").do("move", "B1")
    assert (game.view.is_open("door-A1"), game.offered("shut")) == (True, set())


@rule("DT-42", "DT-60")
def test_one_knocked_back_by_a_free_attack_loses_its_move_but_not_its_action():
    game = shift(". . . . . . A a", a=one("mace")).do("run", "A1", rolling=(*WIN, 1)).do("knock-back")
    assert (game.at("A"), game.world.activation.moves, game.world.activation.actions) == ("F1", 0, 1)


@rule("DT-71", "DT-78")
def test_one_put_to_flight_by_a_free_attack_does_not_go_where_it_chose():
    cards = edited("knife", damage_type="Static")
    game = shift(". . A a", a=one("knife"), cards=cards).do("move", "A1", rolling=(*TRIPLE, 2))
    assert (game.at("A"), game.states("A"), game.waits_for) == ("C1", {"fleeing"}, "bag")


@rule("DT-33", "DT-34")
def test_with_a_second_action_one_that_has_moved_can_disengage_and_move_again():
    game = shift("A . a").bless("red", 4).do("move", "B1")
    assert not game.offered("disengage")
    assert not game.do("bless", "4").do("disengage").do("move", "A1").facts("attack")
