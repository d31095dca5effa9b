"""Harm, Injuries, Confusion and the points that they score."""

import pytest

from tests.core.rules.fallout_factions.positions import cards_with, field, position, rule


def struck(hits, card="veteran", english=False, **state):
    """A Veteran has Endurance 4 and Health 2."""
    game = position("A . a . . . . b", A="gunner", a=card, b="scum", english=english).set("a", **state)
    target = game.attack("A", "a").deal(hits)["a"]
    return target.fate or (target.injuries, target.harm)


@rule("FF-33", "FF-34", "FF-35")
def test_damage_is_read_against_endurance():
    assert [struck(hits) for hits in (0, 1, 3, 4, 7, 8)] == [(0, 0), (0, 1), (0, 1), (1, 1), (1, 1), "incapacitated"]


@rule("FF-36", "FF-37")
def test_injuries_incapacitate_past_health_or_in_english_at_health():
    assert [struck(4, injuries=had) for had in (1, 2)] == [(2, 1), "incapacitated"]
    assert [struck(4, english=True, injuries=had) for had in (0, 1)] == [(1, 1), "incapacitated"]


@rule("FF-39", "FF-40", "FF-41")
def test_excess_harm_injures_with_an_injury_or_in_english_without_one():
    assert [struck(hits, harm=3) for hits in (1, 4)] == [(0, 3), (2, 3)]
    assert [struck(hits, english=True, harm=3) for hits in (1, 4)] == [(1, 3), (1, 3)]
    assert struck(4, harm=2) == (1, 3)


@rule("FF-91")
def test_power_armor_holds_4_harm():
    assert struck(1, "knight", english=True, harm=3) == (0, 4)


@rule("FF-38", "FF-66", "FF-73")
def test_each_harm_on_the_target_is_a_bonus_die():
    assert position("A . a", A="gunner", a="scum").set("a", harm=3).attack("A", "a").fumble() == 14
    assert position("A a", A="scum", a="scum").set("a", harm=2).attack("A", "a").fumble() == 6


def felled(picture, **members):
    """Scum test Confusion with two dice at 3 or less, the first a Luck die."""
    game = position(picture, **{"A": "gunner", "a": "scum", "b": "scum", "c": "scum", "d": "scum", **members})
    return game.attack("A", "a").deal(6)


@rule("FF-42", "FF-43", "FF-130")
def test_friends_within_3_inches_test_confusion_through_walls():
    game = felled("A . . . . . . a|. . b c\n. . . . . . . . B . . .", B="scum").roll(4, 3)
    assert [fact["model"] for fact in game.facts("confusion")] == [game.id("b")]
    assert (game.pending.kind, game["b"].fatigue) == ("act", 0)


@rule("FF-30", "FF-43", "FF-44")
def test_the_owner_of_a_confused_model_chooses_a_fatigue_or_flight():
    game = felled("A . a b").roll(4, 4)
    assert (game.pending.side, game.verbs()) == ("blue", {"falter", "flee"})
    assert game.do("falter")["b"].fatigue == 1


@rule("FF-31", "FF-44", "FF-45", "FF-132")
def test_an_exhausted_model_flees_and_confuses_nobody():
    game = position("A . a . . b . c", A="gunner", a="scum", b="scum", c="scum").set("b", fatigue=2)
    game.attack("A", "a").deal(6).roll(4, 4)
    assert (game["b"].fate, game["b"].place, len(game.facts("confusion")), game.scores()) == ("fled", "gone", 1, [3, 0])


@rule("FF-90")
def test_a_natural_leader_is_not_confused_and_lends_its_intelligence():
    game = felled("A . a b c", c="boss").roll(9, 5)
    assert (game.pending.kind, len(game.facts("confusion")), len(game.facts("unshaken"))) == ("act", 1, 1)
    assert felled("A . a b . . . . . c", c="boss").roll(9, 5).pending.kind == "confused"


@rule("FF-42", "FF-90")
def test_a_fallen_leader_is_removed_only_after_its_friends_have_tested_with_its_intelligence():
    game = position("A . a b", A="gunner", a="boss", b="scum", english=True).set("a", injuries=2)
    assert game.attack("A", "a").deal(6).roll(9, 5).pending.kind == "act"


def shaken(exhausted="c", **more):
    game = position("A . a b c d", A="gunner", **dict.fromkeys("abcd", "scum"), **more)
    for name in exhausted:
        game.set(name, fatigue=2)
    return game.attack("A", "a").deal(6)


def order_of_tests(game):
    return "".join(name for fact in game.facts("confusion") for name in "bcd" if game.id(name) == fact["model"])


@rule("FF-42")
@pytest.mark.parametrize("help_at_hand", [{"ploys": 1}, {"chems": ["mentats"]}])
def test_the_owner_orders_the_tests_while_it_could_save_one_who_must_flee(help_at_hand):
    game = shaken(**help_at_hand)
    assert (game.pending.side, game.offered("test-next")) == ("blue", set("bcd"))
    game.do("test-next", "d", rolling=[9, 1]).do("test-next", "c", rolling=[9, 1]).roll(9, 1)
    assert (order_of_tests(game), game.pending.kind) == ("dcb", "act")
    assert order_of_tests(shaken(**help_at_hand).do("ignore", rolling=[9, 1] * 3)) == "cbd"


@rule("FF-42")
def test_nobody_is_asked_for_an_order_that_could_save_nobody():
    assert order_of_tests(shaken().roll(*[9, 1] * 3)) == "cbd"
    assert order_of_tests(shaken("", ploys=1).roll(*[9, 1] * 3)) == "bcd"


@rule("FF-44", "FF-83")
def test_a_blast_brings_a_test_for_each_of_the_fallen_until_a_model_has_fled():
    def blasted(fatigue):
        game = position("A . . a b . c", A="gunner", cards=cards_with({"area": 1}), **dict.fromkeys("abc", "scum"))
        return game.set("c", fatigue=fatigue).turn("A").do("ready", using="gun").do("throw", "D1", "gun").deal(6)

    assert blasted(1).roll(9, 9).do("falter").roll(9, 9)["c"].fate == "fled"
    assert blasted(2).fumble() == 2


@rule("FF-33")
def test_the_log_tells_of_no_injury_where_damage_incapacitates_outright():
    game = position("A . a . . . . b", A="gunner", a="veteran", b="scum").attack("A", "a").deal(8)
    lines = [game.scenario.tell(event).sentence for event in game.game.events[-4:-1]]
    assert lines == [
        "a takes 8 Damage against Endurance 4.",
        "That is at least twice its Endurance.",
        "a is Incapacitated.",
    ]


@rule("FF-52", "FF-132")
@pytest.mark.parametrize(("lead", "round_reached", "result"), [(1, 1, "loss"), (2, 4, "draw"), (3, 4, "win")])
def test_a_crew_with_nobody_left_passes_and_may_still_win_on_points(lead, round_reached, result):
    game = position("A . a", A="gunner", a="scum").arrange(lambda world: setattr(world.progress["blue"], "score", lead))
    game.attack("A", "a").deal(6)
    while game.pending:
        assert game.pending.side == "red"
        game.do("end" if "end" in game.verbs() else "pass")
    assert (game.world.turn, game.world.results["blue"]) == (round_reached, result)


@rule("FF-132")
@pytest.mark.parametrize(("card", "counts", "points"), [("scum", True, 2), ("veteran", True, 3), ("veteran", False, 0)])
def test_an_incapacitated_enemy_scores(card, counts, points):
    game = position("A . a . . . . b", A="gunner", a=card, b="scum", options={"body-count": counts})
    assert game.attack("A", "a").deal(8).scores() == [points, 0]


def critical(hits, gun, picture="A . a . . . .", card="veteran", english=False, **state):
    game = position(picture, A="gunner", a=card, cards=cards_with(gun), english=english).set("a", **state)
    return game.attack("A", "a").deal(hits, critical=True)


@rule("FF-84")
def test_pierce_lowers_endurance_before_it_is_doubled_and_maim_adds_a_harm():
    assert (critical(3, {"pierce": True})["a"].injuries, critical(6, {"pierce": True})["a"].fate) == (
        1,
        "incapacitated",
    )
    frail = position("A . a", A="gunner", a="scum", cards=cards_with({"pierce": True}, scum={"endurance": 1}))
    assert frail.attack("A", "a").deal(1, critical=True)["a"].injuries == 1
    assert frail["a"].standing
    assert critical(1, {"maim": True})["a"].harm == 2
    assert critical(1, {"maim": True}, english=True, harm=2)["a"].injuries == 0


@rule("FF-85")
def test_ignite_adds_damage_for_each_die_above_agility():
    assert critical(1, {"ignite": 3}).roll(4, 5, 10).facts("damage")[0]["damage"] == 3


@rule("FF-31", "FF-86", "FF-91")
def test_suppress_inflicts_one_fatigue_unless_the_target_is_exhausted_or_in_power_armor():
    assert [critical(1, {"suppress": 2}).roll(*faces)["a"].fatigue for faces in ((4, 4), (5, 1), (9, 9))] == [0, 1, 1]
    for game, fatigue in (critical(1, {"suppress": 2}, fatigue=2), 2), (critical(1, {"suppress": 2}, card="knight"), 0):
        assert (game.fumble(), game["a"].fatigue) == (0, fatigue)


@rule("FF-87")
def test_poison_adds_harm_and_its_excess_injures():
    target = critical(1, {"poison": 4}).roll(4, 5, 5, 5)["a"]
    assert (target.harm, target.injuries) == (3, 1)


@rule("FF-88")
def test_meltdown_injures_unless_an_endurance_test_matches_the_harm():
    assert critical(1, {"meltdown": True}, harm=1).roll(4, 5, 9)["a"].injuries == 1
    assert critical(1, {"meltdown": True}, harm=1).roll(4, 5, 4)["a"].injuries == 0


@rule("FF-89")
def test_pushback_drives_the_target_straight_away_until_something_stops_it():
    assert critical(1, {"pushback": 3}).roll(4, 5, 5).at("a") == "E1"
    assert critical(1, {"pushback": 3}, "A . a .|. .").roll(5, 5, 5).at("a") == "D1"


@rule("FF-78", "FF-91", "FF-130")
@pytest.mark.parametrize(
    ("card", "tokens", "endurance"),
    [
        ("veteran", "G1", 4),
        ("veteran", "F1", 3),
        ("veteran", "F1 D1", 2),
        ("scum", "B1 C1 D1 E1", 1),
        ("knight", "D1", 6),
    ],
)
def test_each_radiation_token_within_3_inches_lowers_endurance(card, tokens, endurance):
    game = position("A . a .|. . .", A="gunner", a=card, radiation=tokens.split())
    assert game.attack("A", "a").deal(1).facts("damage")[0]["endurance"] == endurance


@rule("FF-83", "FF-130")
def test_an_area_attack_rolls_once_strikes_all_in_sight_and_then_confuses():
    picture = field("A....abc..", "...B......", ".....d....")
    members = {"A": "gunner", "B": "veteran", "a": "scum", "b": "scum", "c": "veteran", "d": "veteran"}
    game = position(picture, cards=cards_with({"area": 2}), english=True, board={"walls": [("F2", "F3")]}, **members)
    game.set("a", harm=2).turn("A").do("ready", using="gun").do("throw", "F1", "gun").deal(3)
    assert len(game.facts("attack")[0]["roll"][2]) == 10
    assert [game[name].fate or game[name].harm for name in "Babcd"] == [1, "incapacitated", "incapacitated", 1, 0]
    assert (game.pending.about["for"], game.pending.about["model"]) == ("Confusion, Luck dice", game.id("c"))


def test_a_trigger_deals_and_heals_injuries():
    effects = [{"verb": "wound", "who": "players", "count": 2}, {"verb": "heal", "who": "players", "count": 1}]
    game = position(
        "A . . . . a . . . . b", A="boss", a="scum", b="boss", triggers=[{"when": "turn-start", "do": effects}]
    )
    assert (game["A"].injuries, game["a"].fate) == (1, "incapacitated")


@rule("FF-42")
def test_an_owner_who_leaves_the_order_alone_is_not_asked_again():
    assert order_of_tests(shaken("bcd", ploys=1).do("ignore", rolling=[9, 1] * 3)) == "bcd"


@rule("FF-34", "FF-35", "FF-36")
def test_an_injury_is_recorded_once_with_what_the_model_can_still_take():
    def recorded(hits):
        game = position("A . a", A="gunner", a="veteran").set("a", injuries=1).attack("A", "a").deal(hits)
        return [(fact["wounds"], fact["left"]) for fact in game.facts("harm")]

    assert (recorded(3), recorded(4)) == ([], [(1, 1)])


@rule("FF-132")
def test_where_no_points_decide_a_crew_with_nobody_left_loses_at_once():
    game = position("A . a", A="gunner", a="scum", options={"body-count": False}).attack("A", "a").deal(6)
    assert (game.world.turn, game.world.results) == (1, {"red": "win", "blue": "loss"})


@rule("FF-42", "FF-44")
def test_no_order_is_asked_for_models_that_are_only_weary():
    game = position("A . a b c", A="gunner", ploys=1, **dict.fromkeys("abc", "scum")).set("c", fatigue=1)
    assert game.attack("A", "a").deal(6).pending.about["model"] == game.id("c")
