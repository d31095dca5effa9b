"""Attacks, Ripostes, grenades and morale."""

import pytest

from tests.core.rules.dice_tiers.shifts import (
    DOUBLE,
    DOUBLED,
    FUMBLE,
    LOSE,
    QUADRUPLE,
    QUADRUPLED,
    TRIPLE,
    WIN,
    edited,
    one,
    rule,
    shift,
)


@rule("DT-35")
def test_aim_is_for_one_target_and_is_lost_by_moving_or_being_hurt():
    def aimed():
        return shift("A . . a b", A=one("pistol"), a=one("pistol")).do("aim", "a")

    shot = aimed().next_round().turn("A").attack("a", "pistol", *LOSE)
    assert (shot.modifiers(), shot.states("A")) == ({"Aim": 1}, set())
    assert aimed().next_round().turn("A").attack("b", "pistol", *LOSE).modifiers() == {}
    assert not aimed().do("move", "B1").states("A")
    assert not aimed().turn("a").attack("A", "pistol", *DOUBLE).states("A")


@rule("DT-35")
def test_aim_outlasts_a_hit_that_does_no_damage_but_not_its_knockback():
    def struck():
        game = shift(". A . a", A=one("pistol", "light-armour"), a=one("mace")).do("aim", "a")
        return game.turn("a").do("move", "C1").attack("A", "mace", *WIN, 1)

    assert (struck().do("ignore").states("A"), struck().do("knock-back").states("A")) == ({"aiming"}, set())


@rule("DT-47", "DT-48")
def test_a_riposte_is_combat_less_a_tier_and_hits_back():
    game = shift("A a", A=one("knife"), a=one("spread-8-4-6", "sword")).attack("a", "knife")
    game.do("riposte", "", "sword", rolling=(*LOSE, 1, 5))
    assert (game.last_roll.sizes, game.lost("A")) == ((6, 6), 5)
    guarded = (
        shift("A a", A=one("knife"), a=one("spread-8-4-6", "sword")).attack("a", "knife").do("defend", rolling=LOSE)
    )
    assert (guarded.last_roll.sizes, guarded.lost("A")) == ((6, 4), 0)
    assert shift("A . a", A=one("pistol"), a=one("sword")).attack("a", "pistol").waits_for == "d6"
    assert shift("A a", A=one("sword")).attack("a", "sword", *WIN, 1).lost("a") == 1


@rule("DT-49")
def test_a_riposte_can_double_and_its_triple_is_a_fumble_but_no_critical():
    def riposte(*dice):
        return (
            shift("A a", A=one("knife"), a=one("sword")).attack("a", "knife").do("riposte", "", "sword", rolling=dice)
        )

    assert riposte(*DOUBLED).lost("A") == 6
    game = riposte(*FUMBLE, 1)
    assert (game.lost("A"), game.states("A"), game.facts("critical")) == (6, {"stunned"}, [])


@rule("DT-50", "DT-51")
def test_without_a_melee_weapon():
    fists = shift("A a", a=one("pistol")).attack("a", "", *WIN)
    assert (fists.modifiers(), fists.lost("a")) == ({"Improvised": -2}, 1)
    butt = shift("A a", A=one("carbine")).attack("a", "", *TRIPLE, 2)
    assert (butt.lost("a"), butt.facts("critical")[0]["table"]) == (4, "Blunt")


@rule("DT-53", "DT-54", "DT-114")
def test_the_modifiers_to_a_shot():
    def modifiers(gun, move=None):
        game = shift("A . . . . . = a", A=one(gun))
        return (game.do("move", move) if move else game).attack("a", gun, *LOSE).modifiers()

    assert modifiers("pistol") == {"Cover": -1, "Long range": -1}
    assert modifiers("pistol", "B1") == modifiers("laser", "B1") == {"Cover": -1, "On the move": -1}
    assert modifiers("laser") == {"Cover": -1, "Steady": 1}
    assert shift("A . =\n. . a", A=one("knife")).do("move", "B1").attack("a", "knife", *LOSE).modifiers() == {}
    later = shift("A . . a", A=one("pistol")).do("move", "B1").next_round().turn("A")
    assert later.attack("a", "pistol", *LOSE).modifiers() == {}


@rule("DT-55", "DT-56")
def test_a_miss_into_melee_hits_someone_beside_the_target():
    game = shift("A . B a b", A=one("pistol")).attack("a", "pistol", *LOSE)
    assert (game.modifiers(), set(game.pending.outcomes)) == ({"Into melee": -1}, {game.id("B"), game.id("b")})
    assert game.roll(game.id("B"), 3).lost("B") == 3
    assert shift("A . B a", A=one("pistol")).attack("a", "pistol", *DOUBLED, 1).lost("B") == 1
    fumbled = shift("A . B a", A=one("pistol")).attack("a", "pistol", *FUMBLE, 2, 1)
    assert (fumbled.lost("B"), fumbled.states("B"), fumbled.states("A")) == (4, {"bleeding"}, {"stunned"})
    assert not shift("A . a b", A=one("pistol")).attack("a", "pistol", *LOSE).facts("stray")


@rule("DT-57", "DT-58", "DT-59")
@pytest.mark.parametrize(
    ("gun", "armour", "face", "lost"),
    [
        ("laser", ["light-armour"], 5, 4),
        ("laser", ["medium-armour"], 5, 3),
        ("laser", ["heavy-armour"], 5, 2),
        ("laser", ["heavy-armour"], 1, 0),
        ("frag-pistol", ["heavy-armour"], 5, 3),
        ("frag-pistol", [], 5, 5),
    ],
)
def test_armour_and_ap(gun, armour, face, lost):
    assert shift("A . a", A=one(gun), a=one(*armour)).attack("a", gun, *WIN, face).lost("a") == lost


@rule("DT-57")
def test_at_no_health_a_model_is_out_of_action():
    game = shift("A . a b", A=one("pistol")).set("a", health=3).attack("a", "pistol", *WIN, 3)
    assert (game["a"].place, game.log()[-1]) == ("gone", "a is Out of Action.")


@rule("DT-60", "DT-61", "DT-109")
def test_knockback_is_a_choice_that_pushes_straight_away():
    def struck(picture, **given):
        return shift(picture, A=one("mace"), **given).attack("a", "mace", *WIN, 1)

    pushed = struck("A . .\n. a .\n. . .").do("knock-back")
    assert (pushed.at("a"), len(pushed.facts("attack"))) == ("C3", 1)
    assert struck("A a .").do("ignore").at("a") == "B1"
    assert {struck(f". A a{beyond}").waits_for for beyond in ("|.", "D.", " b", " =", " 2")} == {"act"}
    assert shift(". A a .", A=one("knife")).attack("a", "knife", *WIN, 1).waits_for == "act"
    ledge = {"heights": [{"inches": 4, "squares": ["A1", "B1"]}]}
    assert struck("A a .", board=ledge).do("knock-back", rolling=[5]).lost("a") == 6


@rule("DT-62", "DT-63", "DT-65")
def test_a_double_is_maximum_damage_and_a_triple_adds_the_table():
    def shot(*dice):
        return shift("A . a", A=one("carbine"), a=one("medium-armour")).attack("a", "carbine", *dice)

    assert (shot(*DOUBLE).lost("a"), shot(*DOUBLE).waits_for) == (6, "act")
    assert shot(*TRIPLE, 1, 3).lost("a") == 8 + 3 - 2
    assert shot(*QUADRUPLE, 1).states("a") == {"bleeding"}
    assert shot(5, 5, 1, 1, 1)["a"].shifts == {"Defense": -1}
    assert shot(*QUADRUPLE, 6)["a"].maimed


@rule("DT-64", "DT-114")
def test_being_tripled_is_a_fumble():
    def shot(gun, *dice):
        return shift("A . a", A=one(gun)).attack("a", gun, *dice)

    assert shot("pistol", *FUMBLE, 1).states("A") == {"stunned"}
    assert shot("pistol", *QUADRUPLED, 1).states("A") == {"rattled"}
    assert shot("pistol", *QUADRUPLED, 6)["A"].lost == ("pistol",)
    assert shot("pistol", *DOUBLED).waits_for == shot("arc-pistol", *FUMBLE).waits_for == "act"


def thrown(picture, square, *dice, **given):
    game = shift(picture, A=one("frag-grenade"), **given).do("grenade", "", "frag-grenade")
    return game.do("throw", square, "frag-grenade", rolling=dice)


@rule("DT-66", "DT-67", "DT-68", "DT-110")
def test_a_grenade_hits_everyone_that_its_centre_sees_within_three():
    game = thrown("A . . B . . a . b|c", "G1", *QUADRUPLE, 2, 5, 7)
    assert [game.lost(name) for name in "ABabc"] == [0, 2, 5, 7, 0]
    assert (game.facts("critical"), game["A"].equipment, game.world.activation.actions) == ([], (), 0)
    assert (game.last_roll.pools[0].title, game.last_roll.sizes, game.waits_for) == ("Combat", (6, 6), "act")
    assert thrown("A . . . . . a", "B1", *WIN, 3).lost("A") == 3
    aiming = shift("A . . . . . . . a", A=one("frag-grenade")).do("grenade", "", "frag-grenade")
    assert max(aiming.offered("throw")) == "G1"
    assert aiming.do("cancel").world.activation.actions == 1


@rule("DT-66", "DT-68", "DT-109")
def test_a_lost_throw_scatters_over_walls_and_a_fumble_lands_on_the_thrower():
    picture = "A . . . . .|. . . . . . . a"
    assert thrown(picture, "F1", *LOSE, 3, 4).facts("blast")[0]["at"] == "J1"
    assert thrown(picture, "F1", *LOSE, 3).waits_for == "d6"
    assert thrown(picture, "F1", *LOSE, 1, 6).facts("blast")[0]["at"] == "F1"
    assert thrown(picture, "F1", *FUMBLE, 8).lost("A") == 8


def beheaded(**given):
    game = shift(
        "A . . . . . a . . . . . . .\n. . . . . . . b . . c . . d", A=one("pistol"), a=one(card="boss"), **given
    )
    return game.set("a", health=1).attack("a", "pistol", *DOUBLE)


@rule("DT-69")
def test_a_squad_tests_its_nerve_when_its_boss_falls():
    game = beheaded().roll(*WIN, *LOSE, *LOSE)
    assert [game.states(name) for name in "bcd"] == [set(), {"fleeing"}, {"fleeing"}]
    assert (game.last_roll.pools[0].title, game.modifiers()) == ("Wits", {"A friend near": 1})
    alone = shift("A . a b . . . c", A=one("pistol"), a=one(card="boss")).set("a", health=1)
    assert alone.attack("a", "pistol", *DOUBLE, *WIN).modifiers() == {}
    assert beheaded(options={"morale": False}).waits_for == "act"
    assert shift("A . a b", A=one("pistol")).set("a", health=1).attack("a", "pistol", *DOUBLE).waits_for == "act"


@rule("DT-70", "DT-71")
def test_a_fleeing_model_tests_each_activation_and_otherwise_runs_for_home():
    def fleeing(square):
        game = shift("A . . . . . . . . . . a\nB # # # # # # # # # # #").do("run", square).next_round()
        return game.put("A", "fleeing").turn("A")

    rallied = fleeing("H1").roll(*WIN)
    assert (rallied.states("A"), rallied.waits_for) == (set(), "act")
    running = fleeing("H1").roll(*LOSE)
    assert (running.at("A"), running.states("A"), running.waits_for) == ("D1", {"fleeing"}, "bag")
    gone = running.next_round().turn("A").roll(*LOSE)
    assert (gone["A"].place, gone["A"].fled, gone.facts("down")) == ("gone", True, [])


@rule("DT-71")
def test_a_fleeing_model_takes_an_exit_that_is_nearer_than_home_and_does_not_riposte():
    game = shift("A . . . . . . . . > . . a\nB # # # # # # # # # # # #").do("run", "H1").next_round()
    assert (game.put("A", "fleeing").turn("A").roll(*LOSE)["A"].fled, game.at("A")) == (True, "J1")
    assert shift("A a", a=one("sword")).put("a", "fleeing").attack("a").waits_for == "d4"


@rule("DT-49", "DT-57")
def test_one_that_a_riposte_fells_rolls_no_fumble_and_its_activation_is_over():
    game = shift("B . A a", A=one("knife"), a=one("sword")).set("A", health=6).attack("a", "knife")
    assert (game.do("riposte", "", "sword", rolling=FUMBLE)["A"].standing, game.waits_for) == (False, "bag")


@rule("DT-66", "DT-114")
def test_a_grenade_that_never_fumbles_only_scatters():
    cards = edited("frag-grenade", quirks=["Reliable"])
    assert thrown("A . . . . . . . . . . . . a", "F1", *FUMBLE, 3, 2, cards=cards).facts("blast")[0]["at"] == "H1"
