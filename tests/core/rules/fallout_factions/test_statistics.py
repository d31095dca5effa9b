"""Each rule reads the statistic that it should. Most profiles could not tell, as several of their figures agree."""

import pytest

from core.rules.fallout_factions import space
from core.rules.fallout_factions.pools import Roll
from tests.core.rules.fallout_factions.positions import UNEVEN, cards_with, field, mustering, position, rule

S, P, E, C, I, A = UNEVEN.values()  # noqa: E741


def uneven(gun=None):
    return cards_with(gun, scavver=UNEVEN)


def needs(game, event):
    return Roll(*game.facts(event)[0]["roll"]).needs


@rule("FF-7")
@pytest.mark.parametrize("stat", UNEVEN)
def test_an_attack_tests_its_weapons_statistic(stat):
    game = position("A . a", A="gunner", a="scum", cards=cards_with({"stat": stat.capitalize()}, gunner=UNEVEN))
    game.attack("A", "a").fumble()
    assert needs(game, "attack") == UNEVEN[stat]


@rule("FF-29")
def test_the_control_area_is_charisma():
    game = position("A . a", A="scavver", a="scum", cards=uneven())
    assert space.control_inches(game.view, game["A"]) == C


@rule("FF-42")
def test_confusion_tests_2_dice_of_intelligence():
    game = position("A . a b", A="gunner", a="scum", b="scavver", cards=uneven()).attack("A", "a").deal(6)
    assert (game.fumble(), needs(game, "confusion")) == (2, I)


@rule("FF-79")
def test_a_hack_tests_intelligence():
    game = position("$ A . a", A="scavver", a="scum", cards=uneven()).turn("A").do("hack", "terminal-1")
    assert (game.fumble(), needs(game, "hack")) == (3, I)


@rule("FF-99")
def test_the_leaders_test_intelligence_for_the_location():
    game = mustering("A . a", {"A": "boss", "a": "boss"}, stores={"red": {"home": 1}}, cards=cards_with(boss=UNEVEN))
    assert needs(game.roll(10, 10, 10).do("ignore"), "parley") == I


def critical(gun):
    return position("A . a . .", A="gunner", a="scavver", cards=uneven(gun)).attack("A", "a").deal(1, critical=True)


@rule("FF-85", "FF-86", "FF-87", "FF-89")
@pytest.mark.parametrize(("effect", "value"), [("ignite", A), ("suppress", I), ("poison", E), ("pushback", S)])
def test_a_critical_effect_is_resisted_by_its_own_statistic(effect, value):
    assert critical({effect: 1}).roll(1).facts("critical")[0]["value"] == value


@rule("FF-88")
def test_meltdown_tests_2_dice_of_endurance():
    game = critical({"meltdown": True})
    assert (game.fumble(), needs(game, "meltdown")) == (2, E)


@rule("FF-82")
@pytest.mark.parametrize(("unwieldy", "dice"), [(S, 11), (S + 1, 10)])
def test_unwieldy_goes_by_strength(unwieldy, dice):
    game = position("A . a", A="gunner", a="scum", cards=cards_with({"unwieldy": unwieldy}, gunner=UNEVEN))
    assert game.attack("A", "a").fumble() == dice


@rule("FF-65")
def test_in_english_supporters_are_counted_against_charisma():
    members = {"A": "gunner", **dict.fromkeys("BCDEFG", "scavver"), "a": "scum"}
    game = position(field("BA....a", "CD", "EF", "G"), english=True, cards=cards_with(gunner=UNEVEN), **members)
    game.turn("A").do("shoot", "a", "gun")
    for friend in "BCDEFG"[:C]:
        game.do("support", friend)
    assert game.fumble() == 11 + C
