"""The Critical and Fumble tables, line by line."""

import pytest

from tests.core.rules.dice_tiers.shifts import FUMBLE, LOSE, QUADRUPLED, TRIPLE, WIN, edited, one, rule, shift


def struck(damage_type, face, *dice):
    cards = edited("pistol", damage_type=damage_type)
    picture = "A . . . . . a . . . b"
    game = shift(picture, A=one("pistol"), a=one("knife", "carbine", "light-armour"), cards=cards)
    return game.attack("a", "pistol", *TRIPLE, face, *dice)


def outcome(damage_type, face):
    """What has become of the target, beyond the 3 Health that the pistol's maximum takes."""
    game = struck(damage_type, face)
    die = [game.waits_for] * (game.waits_for != "act")
    model = game.roll(*[2] * len(die))["a"]
    if not model.standing:
        return "out" * model.maimed
    changes = [*die, *game.states("a"), *(f"{stat}{steps}" for stat, steps in model.shifts.items())]
    changes += [f"drops-{weapon}" for weapon, _ in game.world.weapons] + [game.at("a")] * (game.at("a") != "G1")
    return "+".join(changes + [str(game.lost("a") - 3)] * (game.lost("a") != 3))


@pytest.mark.parametrize(
    ("damage_type", "lines"),
    [
        pytest.param("Bladed", "d4+2 bleeding Move-1 drops-carbine Combat-1 out", marks=rule("DT-72")),
        pytest.param("Blunt", "d4+2 stunned Defense-1 Wits-1 Move-1 out", marks=rule("DT-73")),
        pytest.param(
            "Projectile", "d4+2 bleeding Defense-1 drops-carbine Combat-1+Defense-1+Wits-1 out", marks=rule("DT-74")
        ),
        pytest.param("Energy", "d4+2 Armour-1 Combat-1 Move-1 Shooting-1 out", marks=rule("DT-75")),
        pytest.param("Explosive", "d6+2 stunned Wits-1 d6+I1 Move-1 out", marks=rule("DT-76")),
        pytest.param("Toxic", "d4+2 bleeding Combat-1 Wits-1+C1 Combat-1+Defense-1+Wits-1 dying", marks=rule("DT-77")),
        pytest.param("Static", "d6+2 fleeing Combat-1 Wits-1 controlled out", marks=rule("DT-78")),
    ],
)
def test_a_critical_table(damage_type, lines):
    assert [outcome(damage_type, face) for face in range(1, 7)] == lines.split()


@rule("DT-45", "DT-72")
def test_bleeding_takes_two_through_armour_at_each_activation():
    game = struck("Bladed", 2).turn("a")
    assert (game.lost("a"), game.next_round().turn("a").lost("a")) == (5, 7)


@rule("DT-73")
def test_a_stun_costs_one_activation():
    game = struck("Blunt", 2).turn("a")
    assert (game.waits_for, game.next_round().turn("a").waits_for) == ("bag", "act")


@rule("DT-75")
def test_lasting_penalties_tell_on_later_rolls():
    def reply(face):
        return struck("Energy", face).turn("a")

    assert reply(3).attack("A", "carbine", *LOSE).modifiers() == {"Injury": -1}
    assert reply(5).attack("A", "carbine", *LOSE).modifiers() == {"Injury to shooting": -1}
    assert min(reply(4).offered("move")) == "D1"
    assert reply(2).next_round().turn("A").attack("a", "pistol", *WIN, 2).lost("a") == 3 + 2


@rule("DT-75")
def test_armour_that_is_not_there_cannot_be_lost():
    assert shift("A . a", A=one("laser")).attack("a", "laser", *TRIPLE, 2)["a"].shifts == {}


@rule("DT-76")
def test_a_model_is_thrown_as_far_as_the_die_says():
    assert struck("Explosive", 4, 3).at("a") == "J1"


@rule("DT-77")
def test_more_poison_does_not_put_off_the_end():
    game = struck("Toxic", 6).next_round().turn("A").attack("a", "pistol", *TRIPLE, 6)
    assert not game.next_round()["a"].standing


@rule("DT-78", "DT-120")
def test_one_that_a_critical_puts_to_flight_drops_the_objective():
    carry = [{"id": "out", "kind": "carry", "target": "objective-1"}]
    game = shift("> A * . a", a=one("arc-pistol"), objectives=carry).do("pick-up", "objective-1")
    assert game.turn("a").attack("A", "arc-pistol", *TRIPLE, 2).world.dropped == {"objective-1": 1}


@rule("DT-77")
def test_poison_takes_until_the_end_of_the_next_round():
    game = struck("Toxic", 6).next_round()
    assert game["a"].standing
    assert (game.next_round()["a"].standing, game["a"].maimed, game["A"].merits) == (False, True, 1)


@rule("DT-78")
def test_the_enemy_runs_a_hijacked_model_for_one_activation():
    game = struck("Static", 5).turn("a")
    assert (game.pending.side, game.offered("attack")) == ("red", {"b"})
    assert game.next_round().turn("a").pending.side == "blue"


@rule("DT-36")
def test_a_dropped_weapon_is_picked_up_from_within_an_inch():
    game = struck("Bladed", 4).turn("a")
    assert not game.offered("attack")
    assert "carbine" in game.do("move", "F1").do("recover", "carbine")["a"].equipment
    assert not struck("Bladed", 4).turn("a").do("move", "E1").offered("recover")
    brute = shift("A . a b", A=one("pistol"), a=one("pistol"), b=one(card="brute")).attack("a", "pistol", *TRIPLE, 4)
    assert (brute.turn("b").offered("recover"), brute.turn("a").offered("recover")) == (set(), {"pistol"})


def fumbled(picture, weapon, *dice):
    return shift(picture, A=one(weapon, "medium-armour")).attack("a", weapon, *FUMBLE, *dice)


@rule("DT-79", "DT-45")
def test_the_melee_fumble_table():
    assert fumbled("A a", "knife", 1).states("A") == {"stunned"}
    off_balance = fumbled("A a", "knife", 2).turn("a").attack("A").do("defend", rolling=LOSE)
    assert (off_balance.modifiers(1), off_balance.states("A")) == ({"Off balance": -1}, set())
    hurt = fumbled("A a", "knife", 3, 2)
    assert (hurt.lost("A"), hurt.last_die) == (2, "d4")
    assert fumbled("B A a", "knife", 4, 3).lost("B") == fumbled("B . A a", "knife", 4, 3).lost("A") == 3
    dropped, broken = fumbled("A a", "knife", 5, 2), fumbled("A a", "knife", 6)
    assert (dropped.lost("A"), dropped.world.weapons, dropped["A"].equipment) == (2, [("knife", 0)], ("medium-armour",))
    assert (broken.lost("A"), broken.world.weapons, broken["A"].lost) == (4, [], ("knife",))


@rule("DT-80")
def test_the_ranged_fumble_table():
    rattled = fumbled("A . a", "pistol", 2).next_round().turn("A").attack("a", "pistol", *LOSE)
    assert (rattled.modifiers(), rattled.states("A")) == ({"Rattled": -1}, set())
    assert fumbled("B . . . . . A . a", "pistol", 4, 3).lost("B") == 3
    assert fumbled("B . . . . . . A . a", "pistol", 4, 3).lost("A") == 3


@rule("DT-81", "DT-83")
def test_the_broadcast_fumble_table():
    def miscast(*dice, picture="B A . a"):
        game = shift(picture, A=one("signal-jam", "light-armour", card="broadcaster"))
        return game.do("cast", "a", "signal-jam", rolling=(*FUMBLE, *dice))

    assert miscast(1).states("A") == {"stunned"}
    detuned = miscast(2).next_round().turn("A").do("cast", "a", "signal-jam", rolling=LOSE)
    assert (detuned.modifiers(), detuned.states("A")) == ({"Detuned": -1}, set())
    assert (miscast(3, 4).lost("A"), miscast(3, 4).last_die) == (4, "d4")
    assert miscast(4, 4, picture="B . . . . . A . a").lost("B") == 4
    assert miscast(4, 4, picture="B . . . . . . A . a").lost("A") == 4
    worse = shift("A . a", A=one("signal-jam", card="broadcaster"))
    assert worse.do("cast", "a", "signal-jam", rolling=(*QUADRUPLED, 1)).states("A") == {"detuned"}
    assert (miscast(5, 2).lost("A"), miscast(5, 2)["A"].powers, miscast(5, 2)["A"].lost) == (2, (), ())
    assert (miscast(6).lost("A"), miscast(6)["A"].powers, miscast(6)["A"].lost) == (0, (), ("signal-jam",))


@rule("DT-76", "DT-109")
def test_one_with_its_back_to_a_wall_is_not_thrown():
    game = shift("A . a|.", A=one("frag-pistol")).attack("a", "frag-pistol", *TRIPLE, 4, 3)
    assert (game.at("a"), game.facts("move"), game.waits_for) == ("C1", [], "act")
