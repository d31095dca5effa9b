"""What each chem does, and that none is offered where it would do nothing."""

import pytest

from core.play.bots import luck_of
from core.play.decisions import Answer
from core.play.orders import Order, Orders
from core.rules.fallout_factions import space
from core.rules.fallout_factions.cards import ChemCard
from core.rules.fallout_factions.pools import Roll
from tests.core.rules.fallout_factions.missions import CARDS
from tests.core.rules.fallout_factions.positions import cards_with, mustering, position, row, rule

EVERY_CHEM = [chem.id for chem in CARDS.of(ChemCard)]


def holding(*chems, picture="A . a . . . . b", **more):
    return position(picture, chems=chems, **{"A": "gunner", "a": "veteran", "b": "scum", **more})


def doses(game):
    return {offer.using for offer in game.pending.offered("dose")}


@rule("FF-94", "FF-95")
@pytest.mark.parametrize(
    ("chem", "dice", "needs", "luck", "fatigue"),
    [("psycho-chem", 13, 5, 1, 1), ("psycho-jet", 13, 5, 1, 0), ("steady", 11, 6, 1, 1), ("day-tripper", 11, 5, 3, 1)],
)
def test_a_chem_helps_one_attack(chem, dice, needs, luck, fatigue):
    game = holding(chem).turn("A").do("shoot", "a", "gun").do("dose", using=chem)
    assert game.fumble() == dice
    roll = Roll(*game.facts("attack")[0]["roll"])
    assert (roll.needs, roll.luck, game["A"].fatigue, game.crew("A").chems) == (needs, luck, fatigue, {})


@rule("FF-95")
def test_whiskey_and_day_tripper_help_any_test_that_they_fit():
    game = holding("whiskey", picture="A a").turn("A").do("brawl", "a", "makeshift-weapon").do("dose", using="whiskey")
    assert game.roll(9, 6)["a"].harm == 1
    game = holding("whiskey", "day-tripper", picture="$ A . a").turn("A").do("hack", "terminal-1")
    assert doses(game) == {"day-tripper"}
    assert game.do("dose", using="day-tripper", rolling=[1, 1, 9]).fumble() == 2


@rule("FF-94")
def test_stimpak_removes_harm_and_jet_fatigue_for_no_action():
    game = holding("stimpak", "jet").set("A", harm=3, fatigue=1).turn("A").do("dose", using="stimpak")
    assert (game.do("dose", using="jet")["A"].harm, game["A"].fatigue) == (1, 0)
    assert holding("jet").set("A", fatigue=2).do("dose", "A", "jet").offered("activate") == {"A"}


@rule("FF-94")
def test_rad_x_lasts_the_round():
    game = holding("rad-x", radiation=["A1"]).turn("A").do("dose", using="rad-x").do("hold").do("end")
    assert space.stat(game.view, game["A"], "Endurance") == 5
    assert space.stat(game.next_round().view, game["A"], "Endurance") == 4


@rule("FF-94", "FF-95", "FF-96")
@pytest.mark.parametrize(
    ("chem", "now", "later"),
    [("nuka-cola", (7, 1), (4, 1)), ("nuka-cola-dark", (7, 2), (4, 1)), ("daddy-o", (8, 1), (8, 1))],
)
def test_a_chem_widens_the_control_area_for_a_turn_or_the_game(chem, now, later):
    game = holding(chem).turn("A").do("dose", using=chem)

    def figures():
        return space.control_inches(game.view, game["A"]), space.stat(game.view, game["A"], "Luck")

    assert figures() == now
    game.do("hold").do("end")
    assert figures() == later
    game.next_round()
    assert figures() == later


@rule("FF-95")
def test_med_x_adds_a_health_for_the_game():
    game = holding("med-x", a="scum", english=True).turn("a").do("dose", using="med-x").next_round()
    assert (game.attack("A", "a").deal(3)["a"].injuries, game["a"].standing) == (1, True)


@rule("FF-96")
def test_buffout_is_offered_against_damage_that_it_would_lessen():
    game = holding("buffout").attack("A", "a").deal(5)
    assert (game.pending.side, game.do("dose", using="buffout")["a"].injuries) == ("blue", 0)
    assert [holding("buffout").attack("A", "a").deal(hits).pending.kind for hits in (3, 6)] == ["act", "act"]


@rule("FF-96")
def test_mentats_pass_a_failed_confusion_test():
    game = holding("mentats", picture="A . a b").set("b", fatigue=2).attack("A", "a").deal(8).roll(9, 9)
    assert game.do("dose", using="mentats")["b"].standing


@rule("FF-96")
def test_calmex_turns_a_rummage_die():
    game = holding("calmex", searches=["A1"]).turn("A").do("rummage", "search-A1", rolling=[10, 9])
    game.do("turn-die", "1", "calmex").do("face", "8").do("salvage")
    assert (game.crew("A").caps, game.crew("A").parts, game.world.radiation) == (9, 8, ())


@rule("FF-93")
def test_a_crew_brings_at_most_3_doses_and_any_of_its_models_takes_them():
    game = mustering("A B . . a b", dict.fromkeys("ABab", "scum"), stores={"red": {"stimpak": 7}}).roll(1, 2)
    game.set("A", harm=1).set("B", harm=1).turn("A").do("dose", using="stimpak").turn("B").do("dose", using="stimpak")
    assert (game.crew("A").chems, game.crew("a").chems) == ({"stimpak": 1}, {})


def test_a_chem_is_offered_only_where_it_would_do_something():
    game = holding(*EVERY_CHEM).turn("A")
    assert doses(game) == {"nuka-cola", "nuka-cola-dark", "daddy-o", "med-x"}
    assert doses(game.do("shoot", "a", "gun")) == {"psycho-chem", "psycho-jet", "steady", "day-tripper"}
    assert doses(holding(*EVERY_CHEM, picture=row("A", 30) + " a").turn("A").do("shoot", "a", "gun")) == {"steady"}


@rule("FF-94")
def test_steady_helps_only_a_shot_that_tests_perception():
    assert holding("steady", A="scum").turn("A").do("shoot", "a", "pipe-pistol").fumble() == 5


@rule("FF-8", "FF-95")
def test_more_luck_is_not_offered_where_one_hit_is_enough_or_every_die_has_it():
    assert holding("day-tripper", picture="A . a b").attack("A", "a").deal(8).fumble() == 2
    game = holding("day-tripper", A="psycho").turn("A").do("ready", using="molotovs")
    assert game.do("throw", "E1", "molotovs").fumble() == 2


def test_standing_orders_answer_for_ploys_and_chems():
    game = holding(ploys=1).attack("A", "a").deal(0)

    def ordered(order):
        orders = Orders(reactions={game.id("A"): order})
        return game.scenario.standing_answer(game.view, game.pending, orders, luck_of(game.game))

    assert (ordered(Order.ASK), ordered(Order.WHEN_ATTACKED)) == (None, Answer("ignore"))
    assert ordered(Order.AUTOMATIC) in game.pending.answers()


@rule("FF-95")
def test_med_x_raises_nothing_but_health():
    game = holding("med-x").turn("A").do("dose", using="med-x")
    assert [space.stat(game.view, game["A"], stat) for stat in ("Health", "Perception", "Luck")] == [2, 5, 1]


@rule("FF-95")
def test_two_doses_do_not_add_up_on_one_test():
    game = holding(picture="$ A . a", cards=cards_with(gunner={"luck": 0}))
    game.arrange(lambda _: game.crew("A").chems.update({"day-tripper": 2})).turn("A").do("hack", "terminal-1")
    assert (game.do("dose", using="day-tripper").fumble(), game.crew("A").chems) == (3, {"day-tripper": 1})


@rule("FF-91", "FF-94")
def test_rad_x_is_not_offered_to_a_model_in_power_armor():
    assert doses(holding("rad-x", A="knight", radiation=["A1"]).turn("A")) == set()


@rule("FF-82", "FF-95")
def test_whiskey_makes_a_model_strong_enough_for_an_unwieldy_weapon():
    game = holding("whiskey", cards=cards_with({"stat": "Strength", "unwieldy": 6})).turn("A").do("shoot", "a", "gun")
    assert game.do("dose", using="whiskey").fumble() == 11


@rule("FF-94")
def test_steady_does_not_help_a_brawl():
    game = holding("steady", picture="A a", A="scum", cards=cards_with(machete={"stat": "Perception"}))
    assert game.turn("A").do("brawl", "a", "machete").fumble() == 4
