"""Action points, and the order of a team's activations."""

import pytest

from tests.core.rules.human_interface.plain_cards import always, gear
from tests.core.rules.human_interface.positions import figure, position, rule

TRACK = "A . . . . . . . . . . ."
FOCUS = {"verb": "modify", "what": "mental", "amount": 1}


@rule("HI-ACT-1")
@pytest.mark.parametrize(("bonus", "points"), [(-1, 1), (1, 3), (2, 3)])
def test_gear_raises_two_action_points_to_three_at_most(bonus, points):
    game = position(TRACK, A=figure(equipment=["boost"]), cards=[gear("boost", always("action-points", bonus))])
    assert max(offer.cost for offer in game.pending.offered("move")) == points


@rule("HI-ACT-2", "R-19")
def test_there_is_no_fourth_action_though_doors_do_not_count():
    rush = {"when": "use", "do": [{"verb": "action-points", "count": 3}]}
    game = position("A/. . . . . . . . . . .", A=figure(abilities=[rush])).do("open", "A1").do("move", "E1").do("use")
    assert game.offered("move", cost=2) == {"A1", "B1", "H1", "I1"}
    assert game.do("move", "I1").world.turn == 2


@rule("HI-ACT-3", "HI-ACT-5")
def test_a_move_cannot_be_taken_up_again_after_another_action():
    tool = gear("tool", {"when": "use", "cost": {"ap": 1}, "do": [FOCUS]})
    game = position(TRACK, A=figure(equipment=["tool"], abilities=[always("action-points", 1)]), cards=[tool])
    assert game.do("move", "B1").offered("move", cost=0) == {"A1", "C1", "D1", "E1"}
    assert (game.do("use").offered("move", cost=0), game.world.activation.action_points) == (set(), 1)


@rule("HI-ACT-3", "HI-ACT-4", "HI-TURN-5")
def test_characters_activate_one_at_a_time_once_each_and_need_not_spend_their_points():
    game = position("A . B . C .").do("activate", "B").do("move", "D1")
    assert (game.pending.actor, game.offered("activate")) == (game.ids["B"], set())
    assert (game.do("end").offered("activate"), game["B"].activated) == ({"A", "C"}, True)
    game.do("activate", "C").do("end")
    assert (game.pending.actor, game.world.turn) == (game.ids["A"], 1)
    assert (game.do("end").world.turn, game.activate("B").world.activation.action_points) == (2, 2)


@rule("HI-ACT-11", "HI-ACT-12")
@pytest.mark.parametrize(("equipment", "actor", "points"), [([], "B", 2), (["reflexes"], "A", 1)])
def test_an_attack_ends_the_activation_unless_gear_says_otherwise(equipment, actor, points):
    cards = [gear("reflexes", always("act-after-attack"))]
    game = position("A . a", "B . .", A=figure(equipment=["pistol", *equipment]), cards=cards).activate("A")
    game.do("attack", "a", draws=[2, 9])
    assert (game.pending.actor, game.world.activation.action_points) == (game.ids[actor], points)
    assert game.offered("move")


@rule("HI-ACT-12")
def test_there_is_one_follow_up_attack_and_no_more():
    game = position("A . a", "B . .", A=figure(abilities=[always("follow-up")])).activate("A")
    game.do("attack", "a", draws=[2, 9])
    assert [offer.verb for offer in game.pending.offers] == ["follow-up", "end"]
    assert game.do("follow-up", "a", draws=[2, 9]).pending.actor == game.ids["B"]


@rule("HI-CHAR-4")
def test_a_standard_skill_is_its_owners_alone_and_an_adrenaline_skill_is_paid_for():
    skill = {"when": "use", "cost": {"adrenaline": 2}, "do": [{"verb": "modify", "what": "attack", "amount": 2}]}
    fighter = figure(abilities=[always("attack", 1), skill, always("follow-up")])
    game = position("A . a", "B . .", A=fighter, a=figure(opfor_wounds=9), decks={"adrenaline": ["rush-2"]})
    assert game.activate("A").offered("use") == set()
    assert game.attack("a", draws=[9, 2, 5]).totals[0] == 6 + 1 + 9
    assert game.activate("B").attack("a", draws=[3, 8]).totals[0] == 6 + 3
    game.activate("A").do("use")
    assert (game["A"].adrenaline, game.attack("a", draws=[3, 8]).totals[0]) == ((), 6 + 1 + 2 + 3)


@rule("HI-CHAR-5", "HI-TEST-5")
@pytest.mark.parametrize(("stat", "value"), [("physical", 6), ("speed", 4), ("mental", 6)])
def test_a_token_changes_a_stat_while_it_lasts(stat, value):
    token = {"when": "use", "do": [{"verb": "modify", "what": stat, "amount": -2}]}
    trial = {"when": "use", "do": [{"verb": "test", "what": stat}]}
    game = position("A .", A=figure(equipment=["drug", "trial"]), cards=[gear("drug", token), gear("trial", trial)])
    game.do("use", using="drug").do("use", using="trial").finish_turn().do("use", using="trial")
    assert [sum(amount for _, amount in test.terms) for test in game.events("test")] == [value - 2, value]
