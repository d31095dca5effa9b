"""Rounds, Fatigue, passing and Ploys."""

import pytest

from tests.core.rules.fallout_factions.positions import field, mustering, position, rule

APART = field("A", "", "", "", "B", "." * 25 + "a", length=30)


def apart(**more):
    return position(APART, A="scavver", B="scavver", a="scavver", **more)


@rule("FF-30", "FF-46", "FF-47", "FF-48")
def test_sides_alternate_and_a_weary_model_may_be_chosen_again_until_it_is_exhausted():
    game = apart().do("activate", "A").do("move", "B1")
    assert (game["A"].fatigue, "move" in game.verbs()) == (1, False)
    assert game.do("end").pending.side == "blue"
    assert game.do("activate", "a").do("hold").do("end").offered("activate") == {"A", "B"}
    game.do("activate", "A").do("move", "C1")
    assert (game["A"].fatigue, game.pending.side, game.pending.kind) == (2, "blue", "activate")
    assert game.do("pass").offered("activate") == {"B"}


@rule("FF-49")
def test_a_turn_cannot_end_before_an_action():
    game = apart().do("activate", "A")
    assert "end" not in game.verbs()
    assert "end" in game.do("hold").verbs()
    assert game["A"].fatigue == 1


@rule("FF-32", "FF-50", "FF-51")
def test_after_a_pass_the_other_plays_on_and_the_first_to_pass_leads_a_fresh_round():
    game = apart().do("activate", "A").do("hold").do("end").do("pass")
    assert game.do("activate", "B").do("hurry", "L5").pending.side == "red"
    game.do("pass")
    assert (game.world.turn, game.pending.side, game["A"].fatigue, game["B"].fatigue) == (2, "blue", 0, 0)


@rule("FF-31", "FF-52")
def test_a_crew_that_is_all_exhausted_must_pass():
    assert apart().set("A", fatigue=2).set("B", fatigue=2).verbs() == {"pass", "retreat"}


@rule("FF-53")
def test_a_game_lasts_4_rounds():
    game = apart().next_round().next_round().next_round()
    assert (game.world.turn, game.world.results) == (4, {})
    assert game.next_round().world.results == {"red": "draw", "blue": "draw"}


@rule("FF-54")
def test_effects_come_before_the_first_turn_and_before_the_round_is_counted():
    def scoring(when, points):
        return {
            "when": when,
            "if": [{"test": "turn", "at_most": 1}],
            "do": [{"verb": "score", "count": points, "team": "red"}],
        }

    game = apart(triggers=[scoring("turn-start", 1), scoring("turn-end", 10)])
    assert game.scores() == [1, 0]
    assert game.next_round().scores() == [11, 0]


def at_round(when, name, verb, **slots):
    return {"name": name, "when": when, "turn": 2, "do": [{"verb": verb, **slots}]}


@rule("FF-54")
@pytest.mark.parametrize("when", ["turn-start", "turn-end"])
@pytest.mark.parametrize(("first", "injuries"), [("Gas", 0), ("Medic", 1)])
def test_the_holder_of_the_initiative_orders_effects_that_bear_on_each_other(when, first, injuries):
    triggers = [
        at_round(when, "Gas", "wound", who="players"),
        at_round(when, "Bell", "score", team="red"),
        at_round(when, "Medic", "heal", who="players"),
    ]
    game = apart(triggers=triggers).do("activate", "A").do("hold").do("end").do("pass").do("pass")
    if when == "turn-end":
        game.do("activate", "a").do("hold").do("end").do("pass").do("pass")
    previews = {number: game.preview("fire-next", number) for number in game.offered("fire-next")}
    choices = {preview.label.removeprefix("Special rule: "): number for number, preview in previews.items()}
    assert "heal 1 Injury" in previews[choices["Medic"]].summary
    assert (game.pending.side, set(choices)) == ("blue", {"Gas", "Medic"})
    assert (game.do("fire-next", choices[first])["A"].injuries, game.scores()) == (injuries, [1, 0])


@rule("FF-54")
def test_effects_that_cannot_meet_are_not_put_in_order():
    def kind_asked(*triggers):
        return position("AD.D. a", A="scum", a="scum", triggers=triggers).next_round().pending.kind

    lock = at_round("turn-start", "Lock", "lock", door="door-A1")
    same, other = (at_round("turn-start", "Open", "open", door=door) for door in ("door-A1", "door-B1"))
    never = same | {"if": [{"test": "score", "at_least": 5}]}
    assert [kind_asked(lock, each) for each in (same, other, never)] == ["fire-next", "activate", "activate"]


@rule("FF-55")
def test_a_retreat_ends_the_game_with_the_round_and_leaves_the_search_tokens_to_the_rival():
    game = apart(searches=["J1", "K1"]).do("retreat").do("activate", "a").do("hold").do("end")
    game.do("pass", rolling=[3, 8, 6, 1])
    assert (game.crew("a").caps, game.crew("a").parts, game.crew("A").caps) == (14, 4, 0)
    assert (game.world.turn, game.world.results) == (1, {"red": "loss", "blue": "win"})


@rule("FF-97")
def test_a_crew_has_a_ploy_for_each_tier():
    game = mustering("A . a", {"A": "scum", "a": "scum"}, stores={"blue": {"tier": 3}})
    assert [crew.ploys for crew in game.world.crews.values()] == [1, 3]


@rule("FF-97")
def test_teamwork_gives_another_turn_with_a_different_model_once():
    game = position("A B C . . . . . a", ploys=2, **dict.fromkeys("ABCa", "scum"))
    game.do("activate", "A").do("hold").do("teamwork").do("end")
    assert (game.pending.side, game.offered("activate"), game.crew("A").ploys) == ("red", {"B", "C"}, 1)
    assert game.verbs() == {"activate"}
    assert "teamwork" not in game.do("activate", "B").verbs()
    assert game.do("hold").do("end").pending.side == "blue"


@rule("FF-97")
def test_teamwork_may_wait_for_the_roll_that_ends_a_turn():
    def weary():
        return apart(ploys=1).set("A", fatigue=1)

    def shot():
        return weary().attack("A", "a").roll(9, 9, 9).do("ignore")

    game = shot().do("teamwork")
    assert (game.world.acting, game.crew("A").ploys) == (game.id("B"), 0)
    assert shot().do("ignore").pending.side == "blue"
    assert weary().turn("A").do("move", "B1").pending.side == "blue"


@rule("FF-52", "FF-97")
def test_teamwork_is_not_offered_against_a_rival_that_can_only_pass():
    game = apart(ploys=1).set("a", fatigue=2)
    assert "teamwork" in game.turn("A").verbs()
    assert "teamwork" not in game.arrange(lambda world: setattr(world.crews["blue"], "ploys", 0)).turn("A").verbs()


@rule("FF-97")
def test_second_wind_rouses_an_exhausted_model_once():
    game = apart(ploys=2).set("A", fatigue=2).do("second-wind", "A")
    assert (game.world.acting, game["A"].fatigue, game.crew("A").ploys) == (game.id("A"), 1, 1)
    assert "second-wind" not in game.do("hold").do("pass").verbs()


@rule("FF-131")
def test_the_lower_reputation_has_the_initiative():
    for red, blue, first in ("scavver", "psycho", "red"), ("psycho", "scavver", "blue"):
        assert mustering("A . a", {"A": red, "a": blue}).pending.side == first


@rule("FF-93", "FF-101")
def test_the_weaker_crew_gets_a_ploy_for_each_full_50_and_chems_with_the_rest():
    game = mustering("A . a", {"A": "scum", "a": "paladin"})
    assert (game.crew("A").ploys, game.crew("a").ploys, game.pending.about["caps"]) == (2, 1, 15)
    assert game.do("buy", "stimpak").offered("buy") == {"rad-x", "psycho-chem"}
    assert game.do("buy", "rad-x").crew("A").chems == {"stimpak": 1, "rad-x": 1}
    game = mustering("A . a b c", {"A": "scum", **dict.fromkeys("abc", "paladin")})
    assert (game.crew("A").ploys, game.pending.about["caps"]) == (4, 73)
    assert "jet" not in game.do("buy", "jet").do("buy", "jet").do("buy", "jet").offered("buy")


@rule("FF-100")
def test_the_weaker_crews_scenario_die_counts_and_a_game_that_departs_from_it_is_pointed_out():
    def told(face, retrieval_run):
        held, options = {"red": {"scenario": 6}, "blue": {"scenario": face}}, {"retrieval-run": retrieval_run}
        game = mustering("A . $ . a", {"A": "psycho", "a": "scavver"}, stores=held, options=options)
        return game.scenario.tell(next(event for event in game.game.events if event.kind == "scenario")).sentence

    assert told(8, True) == "Blues rolled 8 for the scenario, so Reds choose the scenario and attack."
    assert ["departs" in told(face, True) for face in (4, 5, 7, 8)] == [True, True, True, False]
    assert ["departs" in told(face, False) for face in (4, 5, 8)] == [False] * 3


def parley(*faces):
    held = {"red": {"home": 1, "scouting-2": 2}}
    game = mustering("A . . . . . . . . a", {"A": "boss", "a": "boss"}, stores=held, searches=["E1"])
    for side in faces:
        game.roll(*side).do("ignore", rolling=[10] * sum(face <= 5 for face in side))
    return game


@rule("FF-99")
def test_in_a_campaign_the_leader_with_more_hits_picks_the_location():
    game = parley((9, 9, 5), (5, 5, 9))
    assert (game.pending.side, game.do("location", "4").world.location) == ("blue", 4)
    game = parley((9, 9, 5), (5, 9, 9))
    assert (game.world.location, game.facts("location")) == (0, [{"location": 0, "side": None}])


@rule("FF-112")
def test_a_scouting_point_of_the_location_moves_a_model_or_rerolls_a_rummage_die():
    assert parley((1, 9, 9), (9, 9, 9)).do("location", "3").roll(1, 2).pending.kind == "activate"
    game = parley((1, 9, 9), (9, 9, 9)).do("location", "2").roll(1, 2).do("scout", "A")
    assert game.offered("move") == {"B1", "C1", "D1"}
    assert (game.do("move", "D1").world.turn, game["A"].fatigue, game.crew("A").scouting) == (1, 0, 1)
    game.do("activate", "A").do("rummage", "search-E1", rolling=[1, 2]).do("reroll", "1", "scouting", rolling=[7])
    assert (game.pending.about["dice"], game.crew("A").scouting, "reroll" in game.verbs()) == ((7, 2), 0, False)


@rule("FF-55")
def test_nobody_salvages_unless_just_one_crew_retreats():
    for answer in ("pass", "retreat"):
        assert apart(searches=["J1"], turn_limit=1).do(answer).do(answer).pending is None


@rule("FF-54")
def test_an_effect_that_is_spent_is_not_put_in_order():
    gas = {"when": "turn-start", "do": [{"verb": "wound", "who": "players"}]}
    game = apart(triggers=[gas, at_round("turn-start", "Medic", "heal", who="players")]).next_round()
    assert (game.pending.kind, game["A"].injuries) == ("activate", 0)


@rule("FF-50", "FF-97")
def test_teamwork_needs_another_model_that_can_act_and_a_rival_that_has_not_passed():
    assert "teamwork" not in apart(ploys=1).set("B", fatigue=2).turn("A").verbs()
    game = apart(ploys=1).do("activate", "A").do("hold").do("end").do("pass")
    assert "teamwork" not in game.do("activate", "B").verbs()


@rule("FF-16")
def test_a_crew_with_no_rival_rolls_off_against_nobody():
    assert mustering("A . .", {"A": "scum"}).pending.kind == "activate"


@rule("FF-112", "FF-131")
def test_the_crew_with_the_initiative_scouts_ahead_first():
    held = {side: {"home": 1, "scouting-2": 1} for side in ("red", "blue")}
    game = mustering("A . . . . . . . . a", {"A": "boss", "a": "boss"}, stores=held)
    game.roll(1, 9, 9).do("ignore", rolling=[9]).roll(9, 9, 9).do("ignore").do("location", "2").roll(7, 3)
    assert (game.pending.kind, game.pending.side, game.do("done").pending.side) == ("scout", "blue", "red")
