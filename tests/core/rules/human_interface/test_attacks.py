import pytest

from core.rules.human_interface.cards import Neurochip
from tests.core.rules.human_interface.plain_cards import always, gear, weapon
from tests.core.rules.human_interface.positions import figure, position, rule


def weapons(game):
    return {offer.using for offer in game.pending.offered("attack")}


@rule("HI-ATK-1")
def test_the_target_reacts_before_any_card_is_drawn_and_damage_comes_last():
    game = position("A . W", "B . .", tac=1).activate("A").do("attack", "W")
    deck, told = len(game.world.cando), len(game.game.events)
    assert (game.pending.kind, game.pending.about["weapon"], game.events("attack")) == ("defend", "pistol", [])
    game.do("dodge", draws=[9, 2, 7])
    assert [event.kind for event in game.game.events[told:]][:2] == ["attack", "hit"]
    assert (game.last("attack").cards, game.last("hit").card, len(game.world.cando)) == ([9, 2], 7, deck - 3)


@rule("HI-ATK-2", "HI-TEST-3", "HI-TEST-4", "HI-OPFOR-12", "HI-CHAR-3")
@pytest.mark.parametrize(("draws", "totals", "hit"), [([6, 4], [12, 11], True), ([5, 4], [11, 11], False)])
def test_an_attack_is_physical_against_speed_and_the_defender_takes_ties(draws, totals, hit):
    attack = position("A . a", A=figure(mental=9)).attack("a", draws=draws)
    assert (attack.reaction, attack.totals, attack.hit) == ("dodge", totals, hit)


@rule("HI-ATK-2", "HI-TEST-5", "HI-EQUIP-5", "R-25")
def test_skills_gear_chips_and_the_weapon_in_use_all_add():
    cards = [
        gear("visor", always("attack", 2, "ranged"), always("attack", 50, "close-combat")),
        Neurochip(id="chip", name="chip", kind="neurochip", abilities=[always("attack", 4)]),
        weapon("rifle", 6, 5, abilities=[always("attack", 8)]),
        weapon("spare", 6, 5, abilities=[always("attack", 90)]),
    ]
    shooter = figure(equipment=[card.id for card in cards], abilities=[always("attack", 1)])
    attack = position("A . a", A=shooter, cards=cards).attack("a", "rifle", draws=[3, 4])
    assert attack.totals == [6 + 1 + 2 + 4 + 8 + 3, 11]


@rule("HI-ATK-6", "HI-DMG-3", "HI-EQUIP-3", "R-38")
@pytest.mark.parametrize(("gap", "wounds"), [(3, 2), (4, 1), (7, 1)])
def test_range_decides_the_damage_and_nothing_else(gap, wounds):
    game = position(f"A {'. ' * gap}a")
    assert game.attack("a", draws=[9, 2, 5]).totals == [15, 9]
    assert game.last("hit").wounds == wounds


@rule("HI-ATK-6", "R-38")
def test_past_maximum_range_there_is_no_attack():
    assert position(f"A {'. ' * 8}a").offered("attack") == set()


@rule("R-1")
def test_range_is_the_longer_of_the_distances_across_and_down():
    game = position("A . . . .", *[". . . . ."] * 3, ". . . . a")
    game.attack("a", draws=[9, 2, 5])
    assert dict(game.last("hit").damage) == {"pistol": 5}


@rule("HI-ATK-3", "HI-ATK-4", "R-2")
def test_adjacent_means_close_combat_unless_a_corner_or_a_door_is_between():
    assert not position("A .", ". a").attack("a", "pistol").ranged
    round_a_corner = position("A _", ". a", A=figure(equipment=["knife", "pistol"]))
    assert (weapons(round_a_corner), round_a_corner.attack("a").ranged) == ({"pistol"}, True)
    door = position("A/a", A=figure(equipment=["knife"]))
    assert (weapons(door), weapons(door.do("open", "A1"))) == (set(), {"knife", "unarmed"})
    assert weapons(position("A . a", A=figure(equipment=[]))) == set()


@rule("HI-ATK-5", "HI-ATK-11", "R-36")
def test_a_gun_is_at_minus_three_in_close_combat_and_loses_its_ranged_bonus():
    sighted = weapon("sighted", 0, 5, 8, 4, abilities=[always("attack", 2, "ranged")])
    game = position("A a", A=figure(equipment=["sighted"]), cards=[sighted])
    assert weapons(game) == {"sighted", "unarmed"}
    attack = game.attack("a", "sighted", draws=[9, 2, 5])
    assert (attack.ranged, dict(attack.attack)) == (False, {"Physical": 6, "Gun in close combat": -3})
    assert dict(game.last("hit").damage) == {"sighted": 5}


@rule("HI-ATK-5", "HI-TAC-4")
def test_a_rule_may_let_a_gun_shoot_an_adjacent_model_which_still_has_no_tac():
    attack = position("A a", A=figure(abilities=[always("shoot-adjacent")]), tac=2).attack("a", "pistol", draws=[5, 4])
    assert (attack.ranged, attack.totals) == (True, [11, 11])


@rule("HI-ATK-7", "HI-ATK-8", "HI-ATK-9", "R-37")
def test_a_close_combat_weapon_reaches_as_far_as_its_card_says_with_no_penalty():
    def fight():
        return position("A . a", "b . .", ". . . c", "d", A=figure(equipment=["knife", "spear"]))

    assert (fight().offered("attack", using="knife"), fight().offered("attack", using="spear")) == ({"b"}, {"a", "b"})
    for attack in (fight().attack("a", "spear"), fight().attack("b", "knife")):
        assert (attack.ranged, dict(attack.attack)) == (False, {"Physical": 6})
    assert position(". A|a", A=figure(equipment=["spear"])).offered("attack") == set()


@rule("HI-ATK-10", "HI-ATK-12", "HI-ATK-13", "R-39")
@pytest.mark.parametrize(("physical", "damage"), [(5, 4), (6, 4), (8, 6)])
def test_the_bearer_of_a_heavy_weapon_fights_unarmed(physical, damage):
    game = position("A a", A=figure(equipment=["cannon"], physical=physical))
    assert weapons(game) == {"unarmed"}
    assert dict(game.attack("a", verb="aim", draws=[9, 2]).attack) == {"Physical": physical, "Aimed Attack": 3}
    assert dict(game.events("hit")[0].damage) == {"Unarmed": damage}


@rule("R-39")
def test_unarmed_damage_follows_the_current_physical_even_in_a_fast_attack():
    brute = figure(equipment=[], crippled_physical=7, abilities=[always("physical", 2)])
    game = position("A a", A=brute).set("A", crippled=True, wounds=3).until("defend")
    assert dict(game.do("fast-attack", "a", draws=[2, 9, 5]).last("hit").damage) == {"Unarmed": 7}


@rule("HI-ATK-13", "HI-ACT-6")
def test_an_aimed_attack_takes_both_action_points_and_adds_three():
    game = position("A . . a")
    assert (game.offered("attack", cost=1), game.offered("aim", cost=2)) == ({"a"}, {"a"})
    assert game.do("move", "B1").offered("aim") == set()
    assert position("A . . a").attack("a", verb="aim", draws=[5, 4]).totals == [14, 11]


def test_the_odds_shown_are_those_of_the_cards_that_are_left():
    game = position("A . a", a=figure(armour_legs=9))
    game.arrange(lambda state: setattr(state.world, "cando", ["plain-2", "plain-3", "plain-8"]))
    # 6 against 7 needs a lead of two: 8 against 2 or 3, which leaves the other as a leg hit.
    assert game.preview("attack", "a", "pistol").summary == "33% to hit, 0% to wound"
