"""Hostiles and Coworkers."""

import pytest

from core.rules.dice_tiers.state import Dropped
from tests.core.rules.dice_tiers.shifts import (
    DOUBLE,
    LOSE,
    TRIPLE,
    WIN,
    clerks,
    edited,
    hostiles,
    loot,
    one,
    rule,
    shift,
)

FERAL, SECOND = "feral-gunner#1", "feral-gunner#2"
PLACES = {"no sight": "H1", "sight": "E1", "Engaged": "B1"}
CORRIDOR = "A . . . . .|. . . ."


def deeds(face, provoked=None):
    """What is done in each of the three situations."""
    found = []
    for square in PLACES.values():
        if provoked is None:
            game, name = shift(CORRIDOR, opposition=[hostiles(square)], first=None), FERAL
        else:
            game, name = shift(CORRIDOR, neutrals=clerks(square), first=None), f"@{square.lower()}"
        if provoked:
            game.put(name, "provoked")
        found.append(game.turn(name).roll(face).facts("behave")[0]["deed"])
    return " ".join(found)


@rule("DT-88")
def test_a_group_rolls_once_and_acts_nearest_first():
    game = shift("A . . . . .", opposition=[hostiles("F1", "D1")], first=None).turn(FERAL).roll(5, *LOSE, *LOSE)
    assert [(each["model"], each["face"]) for each in game.facts("behave")] == [(SECOND, 5), (FERAL, 5)]


@rule("DT-89")
def test_the_feral_table():
    assert [deeds(face) for face in (1, 4, 5, 6)] == ["patrol attack attack"] * 2 + [
        "patrol rage rage",
        "regroup attack flurry",
    ]
    raging = shift(CORRIDOR, opposition=[hostiles("E1")], first=FERAL).roll(5, *LOSE)
    assert raging.modifiers() == {"Rage": 1}
    assert len(shift(CORRIDOR, opposition=[hostiles("B1")], first=FERAL).roll(6, *LOSE, *LOSE).facts("attack")) == 2


@rule("DT-90")
def test_the_coworker_table():
    assert [deeds(face, provoked=False) for face in (4, 5, 6)] == [
        "wait wait wait",
        "fret fret fret",
        "patrol patrol flee",
    ]

    def modifiers(rounds_later):
        game = shift("A . .", neutrals=clerks("B1"), first="@b1").roll(5)
        for _ in range(rounds_later):
            game.next_round()
        return game.turn("A").do("interrogate", "@b1", rolling=LOSE).modifiers()

    assert [modifiers(later) for later in range(3)] == [{}, {"Talkative": 1}, {}]
    assert shift("A . . <", neutrals=clerks("B1"), first="@b1").roll(6)["@b1"].fled


@rule("DT-91")
def test_the_table_for_a_coworker_that_has_been_attacked():
    assert [deeds(face, provoked=True) for face in (4, 5, 6)] == [
        "patrol attack attack",
        "patrol hide attack",
        "flee flee flee",
    ]
    game = shift("A . . . = . .", A=one("pistol"), neutrals=clerks("D1")).attack("@d1", "pistol", *LOSE)
    assert game.turn("@d1").roll(5).at("@d1") == "F1"


@rule("DT-92")
def test_attack_picks_the_easiest_target_and_closes_if_armed_for_melee():
    game = shift("B . A . .", B=one("spread-6-4-8"), opposition=[hostiles("E1")], first=FERAL).roll(1, *LOSE)
    assert (game.facts("attack")[0]["target"], game.facts("move")) == (game.id("B"), [])
    line = next(game.scenario.tell(event) for event in game.game.events if event.kind == "behave")
    assert line.explains
    assert line.sentence == "Feral Gunner #1 has a squad model in sight, so on a 1 it attacks. Its easiest target is B."
    boss = shift("A . . . .", opposition=[hostiles("E1", card="feral-boss")], first="feral-boss#1").roll(1, *WIN, 7)
    assert (boss.at("feral-boss#1"), boss.lost("A")) == ("B1", 7)


@rule("DT-92")
def test_patrol_heads_for_loot_or_wanders_and_regroup_for_a_friend():
    hall = "A|. . . . . . . . . . . ."
    assert shift(hall, opposition=[hostiles("G1")], board=loot("M1"), first=FERAL).roll(1).at(FERAL) == "K1"
    assert shift(hall, opposition=[hostiles("G1")], first=FERAL).roll(1, 7).at(FERAL) == "C1"
    assert shift(hall, opposition=[hostiles("G1"), hostiles("M1")], first=FERAL).roll(6).at(FERAL) == "K1"


@rule("DT-47", "DT-51")
@pytest.mark.parametrize(
    ("card", "combat", "riposte"),
    [("feral-boss", "2d8", True), ("feral-boss", "2d6", False), ("feral-gunner", "2d10", False)],
)
def test_a_hostile_ripostes_when_its_dice_are_no_smaller(card, combat, riposte):
    game = shift("A .", A=one("knife"), opposition=[hostiles("B1", card=card)], cards=edited(card, combat=combat))
    assert game.attack(f"{card}#1", "knife", *DOUBLE).facts("attack")[0]["riposte"] is riposte


@rule("DT-92")
def test_of_targets_as_easy_to_hit_the_weakest_is_chosen_and_loot_behind_a_wall_is_not_sought():
    game = shift("B . A . .", opposition=[hostiles("E1")], first=None).set("B", health=9).turn(FERAL).roll(1)
    assert game.facts("behave")[0]["target"] == game.id("B")
    walled = shift("A|. . .|. .", opposition=[hostiles("B1")], board=loot("F1"), first=FERAL)
    assert walled.roll(1).waits_for == "d8"


@rule("DT-52", "DT-92")
def test_a_gunner_prefers_a_target_in_range_and_closes_to_shoot_if_there_is_none():
    def gunner(picture, square, **given):
        return shift(picture, opposition=[hostiles(square)], cards=edited("scrap-gun", range=4), first=FERAL, **given)

    choosy = gunner("C B . A . .", "F1", B=one("spread-6-4-8"), C=one("spread-6-4-8", defense_down=1)).roll(1, *LOSE)
    assert (choosy.facts("attack")[0]["target"], choosy.at(FERAL)) == (choosy.id("B"), "F1")
    distant = gunner("A . . . . . . . .", "I1").roll(1, *LOSE)
    assert (distant.at(FERAL), distant.modifiers()) == ("E1", {"On the move": -1})


@rule("DT-89")
def test_there_is_no_second_attack_on_one_that_the_first_has_felled():
    game = shift("A . .|B", opposition=[hostiles("B1")], first=None).set("A", health=1).turn(FERAL).roll(6, *DOUBLE)
    assert (len(game.facts("attack")), game.waits_for) == (1, "bag")


@rule("DT-42", "DT-90")
def test_a_coworker_that_only_frets_is_still_no_enemy():
    game = shift(". A . . a", neutrals=clerks("C1"), first="@c1").roll(5)
    assert game.turn("A").do("move", "A1").at("A") == "A1"


@rule("DT-83", "DT-91")
def test_a_power_provokes_its_target_even_if_it_fails_and_every_coworker_that_it_spreads_to():
    def provoked(dice):
        game = shift("A . . . .", A=one("signal-jam", card="broadcaster"), neutrals=clerks("C1", "E1"))
        game.do("cast", "@c1", "signal-jam", rolling=dice)
        return ["provoked" in game.states(name) for name in ("@c1", "@e1")]

    assert (provoked(LOSE), provoked(TRIPLE)) == ([True, False], [True, True])


@rule("DT-92")
def test_one_armed_for_melee_prefers_whom_it_can_reach_even_if_it_has_a_gun():
    cards, boss = edited("feral-boss", equipment=["scrap-maul", "scrap-gun"]), hostiles("I1", card="feral-boss")
    game = shift("B . . . . A . . .", B=one("spread-6-4-8"), opposition=[boss], cards=cards, first="feral-boss#1")
    assert game.roll(1).facts("behave")[0]["target"] == game.id("A")


@rule("DT-36", "DT-92")
def test_a_hostile_picks_up_a_weapon_only_if_it_has_none():
    def deed(*equipment):
        game = shift("A . . .", opposition=[hostiles("D1")], first=None).set(FERAL, equipment=equipment)
        game.arrange(lambda world: world.weapons.append(Dropped("pistol", game[FERAL].cell)))
        return len(game.turn(FERAL).roll(1).facts("recover")), game.waits_for

    assert (deed(), deed("scrap-gun")) == ((1, "bag"), (0, "d6"))


@rule("DT-92")
def test_a_patrol_that_faces_a_wall_stays_put():
    game = shift("A|. . .", opposition=[hostiles("B1")], first=FERAL).roll(1, 7)
    assert (game.facts("move"), game.waits_for) == ([], "bag")
