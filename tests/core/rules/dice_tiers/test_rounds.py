"""The bag, Blessings and the end of the game."""

from collections import Counter

import pytest

from core.play.decisions import Answer
from core.play.orders import Order, Orders
from core.play.streams import Luck
from tests.core.rules.dice_tiers.shifts import DOUBLE, LOSE, WIN, clerks, hostiles, loot, one, rule, shift


@rule("DT-22", "DT-23", "DT-24", "DT-25")
def test_each_squad_rolls_three_d8_every_round_and_leftovers_lapse():
    game = shift("A . a", options={"blessings": True}, first=None)
    assert game.waits_for == "d8"
    game.roll(1, 7, 3).roll(8, 2, 2, 8, 5, 1)
    assert (game.world.blessings, game.waits_for) == ({"red": [3, 7], "blue": [2, 2, 5]}, "bag")
    assert game.next_round().roll(1, 1, 4, 1, 1, 1).world.blessings == {"red": [4], "blue": []}


@rule("DT-23", "DT-24")
def test_a_second_action_is_the_models_one_blessing_of_the_round():
    game = shift("A . a", A=one("pistol")).bless("red", 3, 4)
    game.attack("a", "pistol", *LOSE).do("bless", "4")
    assert (game.offered("bless"), game.offered("attack"), game.world.blessings["red"]) == (set(), {"a"}, [3])


@rule("DT-24", "DT-25")
def test_a_tier_is_added_to_one_roll_in_attack_or_defence():
    game = shift("A . a", A=one("pistol")).bless("red", 3).bless("blue", 3).do("bless", "3").attack("a", "pistol")
    assert game.do("defend", "blessed", rolling=LOSE).last_roll.sizes == (8, 8)
    assert (game.states("A"), game.world.blessings) == (set(), {"red": [], "blue": []})
    assert not shift("A . a", A=one("pistol")).bless("red", 3).attack("a", "pistol", *LOSE).offered("bless")


@rule("DT-24")
def test_a_re_roll_is_offered_to_the_loser_only_if_it_could_turn_the_roll():
    game = shift("A . a", A=one("pistol")).bless("red", 2).attack("a", "pistol", 1, 4, 3, 3)
    assert game.do("bless", "2", rolling=(3, 2)).last_roll.dice == ([4, 3], [3, 3])
    assert game.lost("a") == 2
    assert shift("A . a", A=one("pistol")).bless("red", 2).attack("a", "pistol", 3, 3, 6, 6).waits_for == "act"
    assert shift("A . a", A=one("pistol")).bless("blue", 2).attack("a", "pistol", *WIN).pending.side == "blue"
    poor = shift("A . a", A=one("pistol")).bless("red", 2).attack("a", "pistol", *WIN, 1)
    assert poor.do("bless", "2", rolling=[4]).lost("a") == 4


@rule("DT-24")
def test_maximum_damage_is_offered_only_after_a_hit_that_lacks_it():
    def shot(dice):
        return shift("A . a", A=one("carbine")).bless("red", 5).attack("a", "carbine", *dice)

    assert shot(WIN).do("bless", "5").lost("a") == 8
    assert shot(WIN).do("ignore", rolling=[3]).world.blessings["red"] == [5]
    assert shot(LOSE).waits_for == shot(DOUBLE).waits_for == "act"


@rule("DT-24")
def test_healing_is_offered_to_the_wounded():
    game = shift("A . a").bless("red", 7)
    assert not game.offered("bless")
    assert game.set("A", health=5).do("bless", "7", rolling=[4])["A"].health == 9
    assert game.last_die == "d4"
    assert shift("A . a").bless("red", 7).set("A", health=12).do("bless", "7", rolling=[4]).lost("A") == 0


@rule("DT-23", "DT-25")
def test_a_new_round_allows_another_blessing_and_ends_a_tier_that_was_not_used():
    game = shift("A . a").bless("red", 3).do("bless", "3").next_round().turn("A").bless("red", 4)
    assert (game.states("A"), game.offered("bless")) == (set(), {"4"})


@rule("DT-23")
def test_one_that_has_been_blessed_cannot_be_chained():
    assert shift("A B C . a").set("B", blessed=True).bless("red", 6).do("end").offered("chain") == {"C"}


@rule("DT-24", "DT-25")
def test_a_chained_activation_is_within_six_and_takes_a_token():
    game = shift("A . . . . . B C . a").bless("red", 6).do("end")
    assert game.offered("chain") == {"B"}
    game.do("chain", "B")
    assert (game.world.acting, Counter(game.world.bag)) == (game.id("B"), {"squad:red": 1, "squad:blue": 1})


def test_standing_orders_answer_for_blessings():
    game = shift("A . a", A=one("carbine")).bless("red", 5).attack("a", "carbine", *WIN)

    def answer(order):
        orders = Orders(reactions={game.id("A"): order})
        return game.scenario.standing_answer(game.view, game.pending, orders, Luck(0, 0))

    assert list(map(answer, Order)) == [None, Answer("ignore"), Answer("bless", "5")]


@rule("DT-26")
def test_the_bag_has_a_token_for_each_squad_model_and_each_group():
    game = shift("A B . a|. . . .", opposition=[hostiles("E1", "F1")], neutrals=clerks("G1", "H1"), first=None)
    assert sorted(game.pending.outcomes) == [
        "coworkers:clerk",
        "hostiles:feral-gunner#0",
        "squad:blue",
        "squad:red",
        "squad:red",
    ]
    game = shift("A B C . a").finish().roll("squad:red")
    assert game.offered("activate") == {"B", "C"}
    game.do("activate", "B").turn("C").turn("a")
    assert (game.world.turn, game.finish().world.turn, len(game.world.bag)) == (1, 2, 4)


@rule("DT-27", "DT-28")
def test_the_fallen_take_their_token_with_them_unless_they_have_acted():
    def after_a_kill(first):
        game = shift("A . a b", A=one("pistol"), first=first).set("a", health=1)
        return (game if first == "A" else game.turn("A")).attack("a", "pistol", *DOUBLE).world.bag

    assert after_a_kill("A") == after_a_kill("a") == ["squad:blue"]


@rule("DT-27")
def test_a_group_keeps_its_token_until_its_last_model_goes():
    game = shift("A . . .\nB . . .", A=one("shotgun"), B=one("shotgun"), opposition=[hostiles("D1", "D2")])
    assert "hostiles:feral-gunner#0" in game.attack("feral-gunner#1", "shotgun", *DOUBLE).world.bag
    assert game.turn("B").attack("feral-gunner#2", "shotgun", *DOUBLE).world.bag == []


@rule("DT-29", "DT-32")
def test_an_activation_is_a_move_and_an_action_in_either_order():
    picture = "A . . . . . . . . . . a"
    shot_first = shift(picture, A=one("carbine")).attack("a", "carbine", *LOSE)
    assert [offer.verb for offer in shot_first.pending.offers] == ["move", "end"]
    assert shot_first.do("move", "E1").waits_for == "bag"
    moved_first = shift(picture, A=one("carbine")).do("move", "E1")
    assert moved_first.offered("attack") == {"a"}
    assert max(moved_first.offered("move")) == "I1"
    assert moved_first.do("move", "I1").waits_for == "bag"
    assert shift(picture, A=one("carbine")).do("run", "I1").waits_for == "bag"


@rule("DT-30")
@pytest.mark.parametrize(("rolls", "last"), [((3,), 5), ((2, 2), 6), ((2, 1), 7)])
def test_the_game_ends_on_a_roll_from_round_five(rolls, last):
    game, rolls = shift("A . a", first=None), list(rolls)
    while not game.game.over:
        if game.next_round().pending and game.waits_for == "d6":
            game.roll(rolls.pop(0))
    assert (game.world.turn, rolls) == (last, [])


@rule("DT-30")
@pytest.mark.parametrize("fields", [{"turn_limit": 7}, {"options": {"sudden-end": False}}])
def test_a_round_limit_or_the_option_does_away_with_that_roll(fields):
    game = shift("A . a", first=None, **fields)
    for _ in range(7):
        assert game.waits_for == "bag"
        game.next_round()
    assert game.game.over


@rule("DT-24", "DT-25")
def test_a_re_roll_is_also_offered_to_escape_a_critical_or_a_fumble():
    game = shift("A . a", A=one("pistol")).bless("blue", 2).attack("a", "pistol", 6, 6, 1, 2)
    summary = game.presenter.preview(game.pending, Answer("bless", "2")).summary
    assert summary == "0 of the 6 faces would save the roll, and 4 would escape the triple"
    assert (game.do("bless", "2", rolling=[3]).lost("a"), game.facts("critical")) == (4, [])
    fumbling = shift("A . a", A=one("pistol")).bless("red", 2).attack("a", "pistol", 1, 2, 6, 6)
    assert not fumbling.do("bless", "2", rolling=[3]).facts("fumble")
    search = shift("A . . a", board=loot("B1")).bless("red", 2).do("search", "loot", rolling=(1, 2, 6, 6))
    assert search.waits_for == "act"
