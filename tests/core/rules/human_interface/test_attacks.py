import pytest

from tests.core.rules.human_interface.positions import figure, position, rule

AGENT = figure("black-site-agent", equipment=["pistol"])


def terms(listed):
    return dict(listed)


@rule("HI-ATK-2", "HI-TEST-3", "HI-TEST-4", "HI-OPFOR-12")
@pytest.mark.parametrize(("draws", "totals", "hit"), [([6, 4], [12, 11], True), ([5, 4], [11, 11], False)])
def test_an_attack_is_physical_against_speed_and_the_defender_takes_ties(draws, totals, hit):
    attack = position("A . a").attack("a", draws=draws)
    assert (attack.reaction, attack.totals, attack.hit) == ("dodge", totals, hit)


@rule("X-23", "HI-REACT-7", "HI-TAC-1", "HI-REACT-2")
def test_a_dodge_adds_three_and_uses_up_the_reaction():
    game = position("U . . . a", "B . . . .", U=figure("u-bolt"), a=AGENT, tac=1).activate("U")
    assert game.attack("a", draws=[5, 7]).totals == [10, 15]
    assert game["a"].reacted


@rule("HI-REACT-3", "HI-REACT-4", "HI-OPFOR-12", "X-21")
def test_a_model_that_has_reacted_is_instinctive_and_still_gets_tac():
    attack = position("A . . a", a=AGENT, tac=2).set("a", reacted=True).attack("a")
    assert (attack.reaction, terms(attack.defence)) == ("instinctive", {"Speed": 4, "TAC": 2})


@rule("X-2")
def test_morgan_hits_a_drone():
    game = position("M . t", M=figure("morgan", equipment=["pistol"]), t=figure("tanken-n1")).set("t", reacted=True)
    attack = game.attack("t", draws=[4, 5])
    assert (attack.totals, attack.hit) == ([10, 9], True)


@rule("X-14", "X-15", "HI-TAC-4", "HI-ATK-9", "HI-ATK-3")
def test_there_is_no_tac_in_close_combat():
    game = position("M . a", M=figure("morgan", equipment=["baseball-bat"]), a=AGENT, tac=3).do("move", "B1")
    attack = game.attack("a", "baseball-bat", draws=[4, 3])
    assert (attack.totals, attack.hit, attack.ranged) == ([10, 10], False, False)


@rule("HI-TAC-2")
@pytest.mark.parametrize("tac", [[3, 0, 1], [0, 3, 1], [1, 0, 3]])
def test_the_highest_tac_along_the_line_counts(tac):
    assert terms(position("A:.:a", tac=tac).attack("a").defence)["TAC"] == 3


@rule("HI-TAC-3", "HI-TERM-2")
def test_holding_a_terminal_takes_away_the_tac_of_targets_in_its_zone():
    assert "TAC" not in terms(position("1 A:. a:. b", tac=2).hold("1").attack("a").defence)
    assert terms(position("1 A:. .:. b", tac=2).hold("1").attack("b").defence)["TAC"] == 2


@rule("HI-LOS-1", "HI-LOS-2", "HI-LOS-3", "HI-ATK-4")
def test_walls_and_closed_doors_block_sight():
    game = position("a . A/b", ". . .|c")
    assert game.offered("attack") == {"a"}
    assert game.do("open", "C1").offered("attack") == {"a", "b", "c"}


@rule("HI-LOS-4", "HI-LOS-5", "HI-LOS-6")
def test_only_a_conscious_enemy_blocks_sight():
    game = position("A B a b")
    assert (game.sees("A", "a"), game.sees("A", "b"), game.sees("b", "B"), game.sees("a", "A")) == (
        True,
        False,
        True,
        False,
    )
    assert game.set("B", standing=False, crippled=True, wounds=0).sees("a", "A")


@rule("HI-ATK-6", "HI-DMG-3")
@pytest.mark.parametrize(("gap", "wounds"), [(3, 2), (4, 1), (7, 1)])
def test_range_decides_the_damage(gap, wounds):
    game = position(f"A {'. ' * gap}a")
    game.attack("a", draws=[9, 2, 5])
    assert game.last("hit").wounds == wounds


@rule("HI-ATK-6")
def test_past_maximum_range_there_is_no_attack():
    assert position(f"A {'. ' * 8}a").offered("attack") == set()


@rule("HI-ATK-5", "HI-ATK-11", "HI-ATK-3")
def test_a_gun_is_at_minus_three_in_close_combat_and_loses_its_ranged_bonus():
    attack = position("A a", A=figure(equipment=["kruger-r7"])).attack("a", "kruger-r7")
    assert (attack.ranged, terms(attack.attack)) == (False, {"Physical": 6, "Gun in close combat": -3})


@rule("HI-ATK-7", "HI-ATK-8")
def test_a_close_combat_weapon_reaches_as_far_as_its_card_says():
    game = position("A . a", "b . .", ". . . c", A=figure(equipment=["knife", "spear"]), tac=2)
    assert (game.offered("attack", using="knife"), game.offered("attack", using="spear")) == ({"b"}, {"a", "b"})
    assert "TAC" not in terms(game.attack("a", "spear").defence)


@rule("HI-ATK-10", "HI-ATK-12")
@pytest.mark.parametrize(("physical", "damage"), [(5, 4), (6, 4), (8, 6)])
def test_the_bearer_of_a_heavy_weapon_fights_unarmed(physical, damage):
    game = position("A a", A=figure(equipment=["cannon"], physical=physical))
    assert {offer.using for offer in game.pending.offered("attack")} == {"unarmed"}
    assert terms(game.attack("a", verb="aim", draws=[9, 2]).attack) == {"Physical": physical, "Aimed Attack": 3}
    assert terms(game.events("hit")[0].damage) == {"Unarmed": damage}


@rule("HI-ATK-13", "HI-ACT-6")
def test_an_aimed_attack_takes_both_action_points():
    game = position("A . . a")
    assert game.offered("aim", cost=2) == {"a"}
    assert game.do("move", "B1").offered("aim") == set()


@rule("HI-ACT-11", "HI-ACT-3", "HI-ACT-4", "HI-TURN-5")
def test_an_attack_ends_the_activation():
    game = position("A . a", "B . .").activate("A").do("attack", "a", draws=[2, 9])
    assert (game["A"].activated, game.pending.actor) == (True, game.ids["B"])


@rule("HI-DMG-1")
def test_each_card_has_its_location():
    def location(card):
        game = position("A . a")
        game.attack("a", draws=[8, 3, card])
        return game.last("hit").location

    assert [location(card) for card in range(1, 11)] == [*["legs"] * 4, *["arms"] * 2, *["chest"] * 3, "head"]


@rule("X-17", "HI-DMG-4", "HI-OPFOR-13")
def test_a_head_hit_adds_a_wound():
    game = position("A . . a", A=figure(equipment=["kruger-r7"]), a=AGENT)
    game.attack("a", draws=[8, 2, 10])
    assert (game.last("hit").wounds, "a" in game) == (3, False)


@rule("HI-DMG-3", "HI-DMG-4")
@pytest.mark.parametrize(("card", "wounds"), [(7, 0), (10, 1)])
def test_armour_stops_all_but_a_head_hit(card, wounds):
    game = position("A . a", "B . .", a=figure(armour_head=9, armour_chest=9, opfor_wounds=2)).activate("A")
    game.attack("a", draws=[8, 2, card])
    assert game["a"].wounds == 2 - wounds


@rule("HI-DMG-5", "HI-DMG-6", "HI-DMG-7", "HI-SETUP-7", "HI-OPFOR-11")
def test_healthy_then_crippled_then_unconscious_with_surplus_wounds_lost():
    game = position("A . a", a=figure(equipment=["cannon"]))
    assert game["A"].wounds == 5
    game.until("defend").do("instinctive", draws=[9, 2, 5])
    assert (game["A"].crippled, game["A"].wounds, game["A"].standing) == (True, 3, True)
    game.do("instinctive", draws=[9, 2, 5])
    assert (game["A"].wounds, game["A"].standing) == (0, False)


@rule("HI-TEST-7", "HI-TEST-8")
@pytest.mark.parametrize(
    ("draws", "left"), [([2, 9], 38), ([1, 9], 40), ([2, 10], 40), ([9, 2, 5], 37), ([9, 2, 1], 40)]
)
def test_a_one_or_a_ten_makes_the_deck_whole(draws, left):
    game = position("A . a", "B . .").activate("A").do("attack", "a", draws=draws)
    assert len(game.world.cando) == left


@rule("HI-TEST-7")
def test_an_empty_deck_is_made_again_without_the_card_on_the_table():
    game = position("A . a", "B . .").activate("A").arrange(lambda state: setattr(state.world, "cando", ["plain-2"]))
    game.do("attack", "a", draws=[2, 9])
    assert (len(game.world.cando), game.world.cando.count("plain-2")) == (38, 2)


def test_the_odds_shown_are_those_of_the_cards_that_are_left():
    game = position("A . a", a=figure(armour_legs=9))
    game.arrange(lambda state: setattr(state.world, "cando", ["plain-2", "plain-3", "plain-8"]))
    # 6 against 7 needs a lead of two: 8 against 2 or 3, which leaves the other as a leg hit.
    assert game.preview("attack", "a", "pistol").summary == "33% to hit, 0% to wound"
