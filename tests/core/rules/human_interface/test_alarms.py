import pytest

from tests.core.rules.human_interface.plain_cards import weapon
from tests.core.rules.human_interface.positions import figure, position, rule
from tests.core.rules.human_interface.special_rules import HIT, MISS, verb, when

GRENADE = weapon("frag", 6, 6, grenades=1)


def alarms(game, cause):
    return [(event.area, event.change) for event in game.events("alarm") if event.cause == cause]


@rule("HI-ALARM-1", "HI-ALARM-3", "R-59", "R-60")
@pytest.mark.parametrize("gun", ["pistol", "cannon"])
@pytest.mark.parametrize("draws", [HIT, MISS])
def test_a_shot_raises_one_alarm_where_the_shooter_then_stands(gun, draws):
    game = position("A:.:. a|B .", A=figure(equipment=[gun])).activate("A").do("move", "B1")
    assert game.do("attack", "a", draws=draws).world.alarms == {"room-2": 1}


@rule("HI-ALARM-3", "R-60")
def test_a_grenade_raises_one_alarm_where_it_was_thrown_from():
    game = position("A .:. . .|B .", A=figure(equipment=["frag"]), cards=[GRENADE]).activate("A")
    assert game.do("grenade").do("throw", "E1", draws=[9]).world.alarms == {"room-1": 1}


@rule("HI-ALARM-4", "R-58")
@pytest.mark.parametrize(
    ("using", "silent", "raised"),
    [
        ("knife", False, 1),
        ("unarmed", False, 1),
        ("pistol", False, 1),
        ("knife", True, 0),
        ("unarmed", True, 0),
        ("pistol", True, 1),
    ],
)
def test_close_combat_raises_an_alarm_unless_the_game_makes_it_silent_without_a_gun(using, silent, raised):
    game = position("A a|B .", A=figure(equipment=["knife", "pistol"]), options={"silent-close-combat": silent})
    assert sum(game.activate("A").do("attack", "a", using, draws=MISS).world.alarms.values()) == raised


@rule("HI-ALARM-2", "R-60")
@pytest.mark.parametrize(("draws", "raised"), [([9, 2], [("room-1", 1)]), ([2, 9], [])])
def test_taking_a_terminal_raises_an_alarm_at_the_hacker_even_from_afar(draws, raised):
    game = position("H .|1").do("draw").do("hack", "1", draws=draws).until("act")
    assert alarms(game, "terminal") == raised


@rule("HI-ALARM-5")
@pytest.mark.parametrize("card", [2, 9])
def test_each_try_at_forcing_a_door_raises_an_alarm(card):
    strong = figure(equipment=["kagoma-cyberarm-type-ii"])
    game = position(". A1. 1", A=strong, options={"forcing-doors": True})
    assert game.do("force", "B1", draws=[card]).world.alarms == {"room-1": 1}


@rule("HI-ALARM-6", "R-60")
def test_each_conscious_character_raises_an_alarm_as_the_real_world_phase_ends():
    game = position("A B .|C D|n|a b").set("D", standing=False, crippled=True, wounds=0)
    assert game.activate("A").do("end").world.alarms == {}
    assert game.until("opfor-order").world.alarms == {"room-1": 2, "room-2": 1}


@rule("R-60")
def test_a_fast_attack_is_heard_but_the_opfors_own_shots_are_not():
    game = position("A .:. a").until("defend").do("fast-attack", "a", draws=[9, 2, 5, 2, 9]).finish_turn()
    assert alarms(game, "attack") == [("room-1", 1)]


@rule("R-59")
def test_an_area_never_has_fewer_than_no_alarms():
    changes = [verb("alarm", amount=amount) for amount in (1, -3, 2)]
    assert position("A .", triggers=[when("turn-start", *changes)]).world.alarms == {"room-1": 2}


@rule("HI-ADV-13")
@pytest.mark.parametrize(
    ("breach", "held", "heard"),
    [(True, ["1"], {"room-3"}), (True, [], {"room-2", "room-3"}), (False, ["1"], {"room-2", "room-3"})],
)
def test_security_breach_hides_presence_in_the_zone_of_a_held_terminal(breach, held, heard):
    game = position("1|A .|B .|a b", options={"security-breach": breach}).hold(*held)
    assert set(game.until("opfor-order").world.alarms) == heard
