"""Where a hit lands, what it does, and the states that it leaves a model in."""

import pytest

from tests.core.rules.human_interface.plain_cards import always, gear, weapon
from tests.core.rules.human_interface.positions import figure, position, rule

DOWN = {"standing": False, "crippled": True, "wounds": 0}
TASER = weapon("taser", 8, 0, abilities=[{"when": "hit", "do": [{"verb": "stun", "who": "target"}]}])


def hit_with(card, **settings):
    game = position("A . a", "B . .", **settings).activate("A")
    game.attack("a", draws=[8, 3, card])
    return game.last("hit")


def treatment(name, on, *effects):
    return gear(name, {"when": "use", "on": on, "do": [effect | {"who": "target"} for effect in effects]})


@rule("HI-DMG-1")
def test_each_card_has_its_location():
    assert [hit_with(card).location for card in range(1, 11)] == [*["legs"] * 4, *["arms"] * 2, *["chest"] * 3, "head"]


@rule("HI-DMG-2")
@pytest.mark.parametrize(("options", "location"), [({}, "legs"), ({"reuse-attack-card": True}, "chest")])
def test_the_attack_card_may_be_reused_for_the_location(options, location):
    assert hit_with(2, options=options).location == location


@rule("HI-ADV-6")
def test_sided_locations_tell_left_from_right():
    sides = [hit_with(card, options={"sided-locations": True}).side for card in (1, 2, 3, 4, 5, 6, 7, 10)]
    assert sides == ["left", "left", "right", "right", "left", "right", "", ""]
    assert hit_with(1).side == ""


@rule("R-102")
def test_armour_is_the_same_on_both_sides_unless_a_card_says_otherwise():
    def wounds(*abilities):
        settings = {"options": {"sided-locations": True}, "a": figure(abilities=abilities)}
        return [hit_with(card, **settings).wounds for card in (5, 6)]

    assert (wounds(), wounds(always("armour", 1, "left"))) == ([2, 2], [1, 2])


@rule("HI-DMG-3", "HI-DMG-4", "HI-CHAR-1")
def test_each_location_has_its_own_armour():
    target = figure(armour_legs=1, armour_arms=2, armour_chest=3, armour_head=5)
    assert [hit_with(card, a=target).wounds for card in (4, 5, 7, 10)] == [4, 3, 2, 1]


@rule("HI-DMG-3", "HI-DMG-4", "R-40")
@pytest.mark.parametrize(("card", "wounds"), [(7, 0), (10, 1)])
def test_armour_stops_all_but_a_head_hit(card, wounds):
    assert hit_with(card, a=figure(abilities=[always("armour", 6)])).wounds == wounds


@rule("HI-DMG-5", "HI-DMG-6", "HI-DMG-7", "HI-OPFOR-11", "R-41", "R-42")
def test_healthy_then_crippled_then_unconscious_with_surplus_wounds_lost():
    game = position("A . a", a=figure(equipment=["cannon"])).until("defend").do("instinctive", draws=[9, 2, 10])
    assert (game.last("hit").wounds, game["A"].crippled, game["A"].wounds, game["A"].standing) == (7, True, 3, True)
    game.do("instinctive", draws=[9, 2, 5])
    assert (game["A"].wounds, game["A"].standing) == (0, False)


@rule("HI-DMG-5", "HI-CHAR-2")
@pytest.mark.parametrize(("wounds", "after", "physical"), [(3, (False, 1), 6), (2, (True, 3), 5)])
def test_the_card_flips_at_exactly_no_wounds_and_its_red_stats_then_count(wounds, after, physical):
    game = position("A . W").activate("A").set("W", wounds=wounds).do("attack", "W").do("instinctive", draws=[9, 2, 5])
    assert (game["W"].crippled, game["W"].wounds) == after
    game.activate("W").do("attack", "A").do("instinctive")
    assert dict(game.last("attack").attack) == {"Physical": physical}


@rule("HI-STATE-1", "HI-STATE-2")
def test_an_unconscious_character_stays_on_the_map_but_neither_acts_nor_is_attacked():
    game = position("a . A . B C").set("A", **DOWN)
    assert game.offered("activate") == {"B", "C"}
    game.finish_turn()
    assert {attack.target for attack in game.events("attack")} == {game.ids["B"]}
    assert (game.at("A"), game["A"].standing, game.offered("activate")) == ("C1", False, {"B", "C"})


@rule("HI-STATE-1", "R-43")
def test_a_revived_character_is_crippled_with_one_wound_on_the_nearest_free_square():
    cards = [treatment("paddles", "fallen", {"verb": "revive"})]
    game = position("A B .", A=figure(equipment=["paddles"]), cards=cards).set("B", **DOWN)
    game.do("move", "B1").do("use", "B")
    assert (game["B"].standing, game["B"].crippled, game["B"].wounds, game.at("B")) == (True, True, 1, "A1")


@rule("R-43")
def test_healing_stops_at_the_top_of_the_side_that_is_showing():
    cards = [
        treatment("kit", "patient", {"verb": "heal", "count": 9}),
        treatment("vat", "patient", {"verb": "restore"}),
    ]
    game = position("A B", A=figure(equipment=["kit", "vat"]), cards=cards).activate("A")
    game.set("B", crippled=True, wounds=1).do("use", "B", "kit")
    assert (game["B"].crippled, game["B"].wounds) == (True, 3)
    assert not game.do("use", "B", "vat")["B"].crippled


@rule("HI-STATE-3", "R-44")
def test_a_stunned_character_cannot_act_and_is_only_instinctive_until_clean_up():
    game = position("A . W", "B . X", A=figure(equipment=["taser"]), cards=[TASER]).activate("A")
    game.arrange(lambda state: setattr(state.world, "not_watching", ("rivals",)))
    game.do("attack", "W").do("instinctive", draws=[9, 2, 5])
    assert game.activate("B").attack("W", draws=[2, 9]).reaction == "instinctive"
    game.finish_turn()
    assert [event.model for event in game.events("activate")] == [game.ids[letter] for letter in "ABX"]
    assert not game["W"].stunned


@rule("R-44", "R-9")
def test_a_stun_ends_the_move_and_the_activation_on_the_last_free_square():
    game = position("A . B . . . W", W=figure(equipment=["taser"]), cards=[TASER]).activate("A")
    game.do("move", "D1")
    assert game.at("A") == "C1"
    game.do("fast-attack", "A", draws=[9, 2, 5])
    assert (game.at("A"), game["A"].stunned, game.pending.actor) == ("B1", True, game.ids["B"])


@rule("HI-STATE-4")
@pytest.mark.parametrize(("verb", "resources"), [("stun", 3), ("wound", 2)])
def test_a_stunned_character_still_yields_a_resource(verb, resources):
    effect = {"verb": verb, "who": "players", "area": "room-2"} | ({"count": 9} if verb == "wound" else {})
    game = position("H:A", triggers=[{"when": "game-start", "do": [effect, effect]}])
    assert (game["A"].can_act, game.network.resources) == (False, resources)
