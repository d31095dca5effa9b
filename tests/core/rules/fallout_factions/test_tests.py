"""S.P.E.C.I.A.L. tests, and the Ploy that re-rolls one."""

import pytest

from core.play.decisions import Chance
from core.rules.fallout_factions.pools import Roll
from tests.core.rules.fallout_factions.positions import cards_with, mustering, position, row, rule


def last_roll(game):
    return Roll(*game.facts("attack")[-1]["roll"])


def shot(*faces, **more):
    """An Aspirant has Perception 5 and Luck 2, and rolls 5 dice at a Wide Open Paladin."""
    return position("A . . a", A="aspirant", a="paladin", **more).attack("A", "a").roll(*faces)


@rule("FF-7", "FF-10", "FF-67")
def test_each_die_at_or_under_the_weapons_statistic_is_a_hit_and_a_point_of_damage():
    assert shot(6, 6, 5, 1, 6).facts("damage")[0]["damage"] == 2
    game = position("A . . . . . . . . . a", A="paladin", a="paladin").attack("A", "a").roll(8, 8, 7, 7, 8)
    assert game.facts("damage")[0]["damage"] == 2


@rule("FF-10", "FF-13")
def test_a_ten_always_fails():
    game = shot(9, 10, 10, 10, 10, 10, cards=cards_with(aspirant={"perception": 10}))
    assert (last_roll(game).extra, last_roll(game).hits) == ([10], 1)


@rule("FF-8", "FF-9")
def test_luck_dice_fill_the_pool_bonus_dice_included_and_no_more():
    game = shot(*[1] * 5, cards=cards_with(aspirant={"luck": 9}))
    assert game.fumble() == 5
    assert shot(*[1] * 5).fumble() == 2


@rule("FF-11", "FF-12")
def test_a_luck_die_that_hits_earns_one_die_which_earns_no_more():
    game = shot(1, 6, 1, 1, 6, 1)
    assert not isinstance(game.pending, Chance)
    assert last_roll(game).hits == 4


@rule("FF-14")
def test_only_a_luck_die_sets_off_the_critical_effect():
    assert (shot(6, 6, 1, 1, 1)["a"].harm, shot(1, 6, 6, 6, 6, 6)["a"].harm) == (1, 2)


@rule("FF-14")
def test_one_of_several_critical_effects_is_chosen():
    game = position("A . a", A="gunner", a="paladin", cards=cards_with({"maim": True, "pierce": True}))
    assert game.attack("A", "a").deal(1, critical=True).offered("critical") == {"maim", "pierce"}
    game.do("critical", "pierce", "gun")
    assert (game.facts("damage")[0]["endurance"], game["a"].harm) == (6, 1)


@rule("FF-15", "FF-63")
def test_beyond_its_range_a_shot_is_unlucky():
    game = position(row("A", 25) + " a", A="aspirant", a="paladin").set("a", harm=1).attack("A", "a").roll(1, 1, 1, 1)
    assert (last_roll(game).hits, game["a"].harm, game.pending.kind) == (4, 2, "act")
    assert position(row("A", 24) + " a", A="aspirant", a="paladin").set("a", harm=1).attack("A", "a").fumble() == 6


@rule("FF-16")
def test_equal_crews_roll_off_until_one_is_lower():
    game = mustering("A . a", {"A": "scum", "a": "scum"}).roll(4, 4)
    assert game.roll(7, 3).pending.side == game.world.initiative == "blue"


@rule("FF-17", "FF-97")
def test_a_lucky_break_rerolls_the_failed_dice_once_and_they_stand():
    game = shot(6, 6, 1, 6, 6, ploys=2).do("lucky-break", rolling=[2, 9, 9, 9, 3])
    assert (last_roll(game).faces, last_roll(game).extra, game.pending.kind) == ([2, 9, 1, 9, 9], [3], "act")
    game.do("shoot", "a", "combat-rifle", rolling=[10] * 7).do("lucky-break").fumble()
    assert game.crew("A").ploys == 0


@rule("FF-97")
def test_a_lucky_break_is_not_offered_where_it_could_change_nothing():
    game = position("A . a", A="gunner", a="scum", english=True, ploys=1).attack("A", "a").deal(3)
    assert game["a"].fate == "incapacitated"
    game = position("A a", A="scavver", a="paladin", ploys=1).attack("A", "a").roll(1, 9, 9)
    assert (game["a"].harm, game.crew("A").ploys) == (1, 1)


@rule("FF-10", "FF-97")
def test_a_lucky_break_leaves_a_die_that_is_exactly_the_statistic():
    assert shot(6, 6, 5, 6, 6, ploys=1).do("lucky-break").fumble() == 4


@rule("FF-97")
@pytest.mark.parametrize(
    ("endurance", "gun", "faces", "offered"),
    [
        (4, {}, (9, 1, 1), True),
        (5, {}, (9, 1, 1), False),
        (4, {}, (1, 1, 1), False),
        (5, {"pierce": True}, (1, 1, 9), True),
        (6, {"pierce": True}, (1, 1, 9), False),
        (6, {"ignite": 2}, (1, 1, 9), True),
        (7, {"ignite": 2}, (1, 1, 9), False),
        (9, {"maim": True}, (9, 1, 1), True),
    ],
)
def test_a_lucky_break_is_offered_while_it_could_bring_an_injury_or_a_critical_effect(endurance, gun, faces, offered):
    """Three dice, of which the first is a Luck die, make at most 4 Hits."""
    cards = cards_with({"dice": 2, **gun}, scum={"endurance": endurance})
    game = position("A . a", A="gunner", a="scum", cards=cards, ploys=1).attack("A", "a").roll(*faces)
    assert (getattr(game.pending, "kind", "") == "lucky-break") == offered


@rule("FF-14", "FF-97")
def test_a_lucky_break_is_not_offered_for_a_critical_effect_that_has_been_set_off():
    cards = cards_with(paladin={"endurance": 8})
    assert isinstance(shot(1, 9, 9, 9, 9, ploys=1, cards=cards).pending, Chance)


@rule("FF-11", "FF-97")
def test_a_lucky_break_leaves_a_luck_die_that_hit():
    game = shot(1, 9, 1, 1, 9, ploys=1).do("lucky-break")
    assert (game.pending.about["of"], game.roll(2, 9).fumble(), last_roll(game).faces) == (1, 2, [1, 2, 1, 1, 9])
