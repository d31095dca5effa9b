"""A Broadcaster's powers."""

from tests.core.rules.dice_tiers.shifts import DOUBLE, LOSE, TRIPLE, WIN, one, rule, shift


def caster(power, picture, **given):
    return shift(picture, A=one(power, card="broadcaster"), **given)


def cast(power, target, picture, *dice, **given):
    return caster(power, picture, **given).do("cast", target, power, rolling=dice or WIN)


@rule("DT-82")
def test_an_offensive_power_meets_wits_and_a_support_power_2d6():
    sharp = one("spread-4-6-8")
    resisted = cast("signal-jam", "a", "A B . a", *LOSE, a=sharp)
    assert (resisted.last_roll.sizes, resisted.states("a")) == ((6, 8), set())
    assert cast("ping", "B", "A B . a", B=sharp).last_roll.sizes == (6, 6)


@rule("DT-83", "DT-84")
def test_a_triple_spreads_within_three_unless_it_is_focus_or_swap():
    game = cast("signal-jam", "a", "A . a B . b c", *TRIPLE)
    assert [bool(game.states(name)) for name in "aBbc"] == [True, False, True, False]
    assert not cast("signal-jam", "a", "A . a b", *DOUBLE).states("b")
    assert cast("force-field", "B", "A B C . a", *TRIPLE).states("C") == {"shielded"}
    assert not cast("focus", "B", "A B C . a", *TRIPLE).states("C")
    assert cast("swap", "B", "A B C . a", *TRIPLE).at("C") == "C1"


@rule("DT-84")
def test_casting_needs_sight_has_no_range_and_is_once_an_activation():
    picture = "A B " + ". " * 30 + "a|b C"
    assert (caster("signal-jam", picture).offered("cast"), caster("ping", picture).offered("cast")) == ({"a"}, {"B"})
    again = cast("signal-jam", "a", picture).bless("red", 4).do("bless", "4")
    assert (again.world.activation.actions, again.offered("cast")) == (1, set())


@rule("DT-85", "DT-87")
def test_signal_jam_lasts_to_the_end_of_the_targets_next_activation():
    game = cast("signal-jam", "a", "A . a", a=one("pistol")).next_round().turn("a").attack("A", "pistol", *LOSE)
    assert (game.modifiers(), game.states("a")) == ({"Signal Jam": -1}, {"jammed"})
    assert not game.finish().states("a")


@rule("DT-85")
def test_weapon_lock_neural_trap_and_resonance_push():
    locked = cast("weapon-lock", "a", "A . a", a=one("knife", "pistol")).do("disarm", "knife")
    assert locked["a"].equipment == ("pistol",)

    def trapped():
        return cast("neural-trap", "a", "A . . a .", a=one("medium-armour")).turn("a")

    sprung = trapped().do("move", "E1", rolling=[5])
    assert (sprung.lost("a"), sprung.last_die) == (5, "d6")
    assert trapped().next_round().turn("a").do("move", "E1").waits_for == "act"
    pushed = cast("resonance-push", "a", "A . . . a . . .\n. . . . . . . .", *WIN, 2)
    assert (pushed.last_die, pushed.offered("push")) == ("d6", {"C1", "G1", "D2", "E2", "F2"})
    assert pushed.do("push", "G1").at("a") == "G1"


@rule("DT-86")
def test_a_force_field_is_against_shots_alone():
    def attacked(picture, weapon):
        return cast("force-field", "B", picture, a=one(weapon)).turn("a").attack("B", weapon, *LOSE).modifiers(1)

    assert (attacked("A B . a", "pistol"), attacked("A B a", "knife")) == ({"Force Field": 2}, {})


@rule("DT-86", "DT-26")
def test_focus_gives_two_more_activations_whose_tokens_go_with_the_model():
    game = cast("focus", "B", "A B . a", a=one("pistol")).turn("B")
    for _ in range(2):
        assert game.finish().roll(f"focus:{game.id('B')}").pending.actor == game.id("B")
    assert game.world.bag == ["squad:blue"]
    felled = cast("focus", "B", "A B . a", a=one("pistol")).set("B", health=1).turn("a").attack("B", "pistol", *DOUBLE)
    assert felled.world.bag == []


@rule("DT-86")
def test_swap_and_ping():
    assert caster("swap", "A " + ". " * 11 + "B C a").offered("cast") == {"B"}
    swapped = cast("swap", "B", "A . B . a")
    assert (swapped.at("A"), swapped.at("B")) == ("C1", "A1")
    pinged = cast("ping", "B", "A B|. = a", B=one("pistol")).turn("B")
    assert pinged.attack("a", "pistol", *LOSE).modifiers() == {}


@rule("DT-26")
def test_a_focus_token_leaves_a_model_its_own_activation():
    game = cast("focus", "B", "A B . a").finish()
    assert game.roll(f"focus:{game.id('B')}").turn("B").pending.actor == game.id("B")


@rule("DT-27")
def test_one_that_leaves_or_runs_from_the_board_takes_its_focus_tokens():
    def focused():
        return cast("focus", "B", "A B > . . a")

    assert focused().turn("B").do("move", "C1").do("leave").world.bag == ["squad:blue"]
    assert focused().put("B", "fleeing").turn("B").roll(*LOSE).world.bag == ["squad:blue"]


@rule("DT-86")
def test_a_model_is_focused_once_a_round_but_may_take_another_power():
    def targets(power):
        return caster(power, "A B C . a").put("B", "focused").offered("cast")

    assert (targets("focus"), targets("ping")) == ({"C"}, {"B", "C"})


@rule("DT-86", "DT-106")
def test_no_power_but_ping_lets_a_shot_through_a_wall():
    assert not cast("force-field", "B", "A . B|. a", B=one("pistol")).turn("B").offered("attack")
