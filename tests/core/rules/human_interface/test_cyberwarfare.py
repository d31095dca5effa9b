"""System Resources, the hand, and the Main Hacker."""

import pytest

from tests.core.rules.human_interface.hacking import (
    LOSE,
    WIN,
    discards,
    fight,
    infected,
    knock_out,
    next_turn,
    ready,
    spaces,
    start,
    when,
    with_resources,
)
from tests.core.rules.human_interface.plain_cards import always, gear, program
from tests.core.rules.human_interface.positions import figure, position, rule

UNPLUGGED = gear("unplugged", when("always", "forbid", what="link"))


@rule("X-3", "X-4", "HI-CW-7", "HI-CW-8", "HI-CW-9")
def test_len_ka_and_two_others_have_seven_resources_and_nothing_to_test_for():
    game = position("L A B 1", L=figure("len-ka"))
    assert [amount for _, amount in game.last("resources").terms] == [3, 2, 2]
    assert (game.network.resources, game.events("test")) == (7, [])


@rule("HI-CW-8", "R-81")
def test_only_the_hackers_mental_over_five_adds_anything():
    income = [start("H A 1", H=figure(mental=m), A=figure(mental=9)).network.resources for m in (3, 5, 6, 8)]
    assert income == [2, 2, 3, 5]


@rule("HI-CW-9")
def test_the_hackers_gear_adds_resources():
    deck = gear("deck", always("resources", 3))
    assert start("H 1", H=figure(mental=5, equipment=["deck"]), cards=[deck]).network.resources == 1 + 3


@rule("HI-CW-6", "HI-CW-7")
def test_resources_are_counted_afresh_from_the_conscious():
    game = start("H A B 1", H=figure(mental=5))
    assert game.network.resources == 3
    assert knock_out(game, "B").finish_turn().network.resources == 2


@rule("HI-CW-7", "HI-CW-11", "HI-CW-13", "R-81")
@pytest.mark.parametrize(("effect", "kept"), [({"verb": "stun"}, 10), ({"verb": "wound", "count": 9}, 0)])
def test_a_hacker_who_drops_loses_the_resources_at_once_and_a_stunned_one_does_not(effect, kept):
    jolt = program("jolt", "SR Booster", 0, 0, 0, abilities=[{"when": "use", "do": [effect, effect]}])
    game = ready("H A 1", cards=[jolt], own=["jolt", "virus"]).do("use", "jolt")
    assert (game.network.resources, game.world.step) == (kept, "activations")


@rule("HI-CW-7", "HI-CW-11")
def test_the_stunned_still_give_resources():
    game = start("H A 1", triggers=[when("turn-start", "stun", who="players")])
    assert game.events("resources")[0].total == 10
    assert [stun.model for stun in game.events("stun")] == [game.ids["A"], game.ids["H"]]


@rule("HI-CW-12", "R-85")
def test_a_character_who_is_cut_off_gives_nothing_and_escapes_infection():
    game = ready("H A B 1", B=figure(equipment=["unplugged"]), cards=[UNPLUGGED], opfor=["virus"] * 2)
    assert game.network.resources == 8 + 2
    fight(game.do("hack", "1"), LOSE + WIN)
    assert [(game[letter].wounds, game[letter].cybershock) for letter in "HAB"] == [(4, 1), (4, 1), (5, 0)]
    assert [test.model for test in game.finish_turn().events("test")] == [game.ids["A"], game.ids["H"]]


@rule("HI-CW-10", "HI-CW-54", "R-77")
def test_each_infection_takes_its_running_cost_from_the_income_once_and_not_below_nothing():
    def income(mental):
        game = infected(start("H 1", H=figure(mental=mental), opfor=["worm", "virus"]), "worm", "virus")
        return [game.finish_turn().network.resources for _ in range(2)]

    assert (income(13), income(6)) == ([9 - 2 - 1] * 2, [0, 0])


@rule("HI-CW-13")
def test_only_a_conscious_hacker_acts():
    assert start("A B 1").world.step == "activations"
    game = start("H A . 1")
    assert game.pending.kind == "refill"
    knock_out(game.do("skip"), "H").finish_turn()
    assert (game.world.step, game.network.resources) == ("activations", 0)


@rule("HI-CW-14")
def test_the_step_can_be_skipped():
    assert (start("H 1").do("skip").world.step, ready().world.step) == ("activations", "cyberwarfare")


@rule("HI-CW-15", "R-81")
def test_one_of_several_hackers_is_named_each_turn_before_the_resources_are_counted():
    game = start("H J 1", J=figure("hacker", mental=8))
    assert game.offered("name") == {"H", "J"}
    assert (game.do("name", "J").network.resources, game.pending.actor) == (2 + 3, game.ids["J"])
    game.finish_turn().do("name", "H")
    assert (game.network.resources, game.pending.actor, list(game.secrets.networks)) == (2 + 8, game.ids["H"], ["crew"])


@rule("HI-SETUP-10")
def test_each_team_starts_with_an_empty_network_and_five_cards_of_its_own_deck():
    game = start("H Z")
    assert [(tn.hand, tn.spaces) for tn in game.secrets.networks.values()] == [
        (["virus"] * 5, [None] * 4),
        (["ice"] * 5, [None] * 4),
    ]


@rule("HI-CW-16", "R-86")
def test_the_hand_is_refilled_after_discards_and_an_empty_deck_is_made_again_from_them():
    game = start("H 1", own=["booster"] * 5 + ["virus"] * 2)
    game.do("discard", "booster").do("discard", "booster").do("discard", "booster").do("draw")
    assert game.network.hand == ["booster", "booster", "virus", "virus", "booster"]
    assert (game.secrets.programs["crew"].deck, discards(game)) == (["booster"] * 2, [])


@rule("HI-CW-16", "R-86")
def test_gear_enlarges_the_hand_but_no_card_is_drawn_from_nothing():
    cache = gear("cache", always("hand", 2))
    assert len(ready(H=figure(equipment=["cache"]), cards=[cache]).network.hand) == 7
    assert ready(own=["virus"] * 2).network.hand == ["virus"] * 2


@rule("HI-CW-17")
def test_actions_repeat_until_the_resources_run_out():
    game = with_resources(ready(), 6).do("install", "virus").do("install", "virus")
    assert game.pending.kind == "cyberwarfare"
    assert (game.do("install", "virus").world.step, game.network.resources) == ("activations", 0)


@rule("HI-CW-17")
def test_a_lone_hacker_with_no_resources_left_may_still_play_what_is_free():
    spark = program("spark", "SR Booster", 0, 0, 0, abilities=[when("use", "resources", amount=2)])
    game = with_resources(ready(cards=[spark], own=["spark", "virus", "virus"]), 2).do("install", "virus")
    assert game.do("use", "spark").offered("install") == {"virus"}


@rule("HI-CW-21", "R-69")
def test_a_resource_booster_with_no_running_cost_is_used_up():
    game = ready(own=["cell", "virus"])
    assert game.offered("install") == {"virus"}
    game.do("use", "cell")
    assert (game.network.resources, discards(game), game.network.hand) == (9 - 1 + 3, ["cell"], ["virus"])


@rule("HI-CW-21", "R-69")
def test_a_resource_booster_with_a_running_cost_takes_a_space_and_runs_once_a_turn():
    game = ready(own=["dynamo"])
    assert game.offered("use") == set()
    game.do("install", "dynamo").do("run", "dynamo")
    assert (game.network.resources, spaces(game)[0], game.offered("run")) == (9 - 2 - 1 + 3, "DYNAMO", set())
    assert next_turn(game).do("run", "dynamo").network.resources == 9 - 1 + 3


@rule("HI-ALARM-7")
def test_programs_add_and_cancel_alarms_when_they_are_active():
    loud = program("loud", "Virus", 5, 2, 1, abilities=[when("battle-won", "alarm", amount=3)])
    hush = program("hush", "SR Booster", 0, 0, 0, abilities=[when("use", "alarm", amount=-2)])
    game = ready(strength=2, cards=[loud, hush], own=["loud", "hush", "hush"]).do("install", "loud")
    assert game.world.alarms == {}
    assert fight(game.do("hack", "1"), WIN, "loud", verb="run").do("stop").world.alarms == {"room-1": 3}
    assert game.do("use", "hush").world.alarms == {"room-1": 1}
    assert game.do("use", "hush").world.alarms == {}


@rule("HI-ALARM-7", "HI-CW-27")
def test_a_program_quietens_the_team_only_while_it_is_face_up_and_gear_can_be_noisy():
    quiet = program("quiet", "Virus", 5, 2, 1, abilities=[when("running", "modify", what="noise", amount=-1)])
    cards = [quiet, gear("clank", always("noise", 2))]
    game = ready(strength=2, cards=cards, own=["quiet"], H=figure(mental=13, equipment=["clank"]))
    next_turn(game.do("install", "quiet"))
    fight(game.do("hack", "1"), WIN, "quiet", verb="run").do("stop").finish_turn()
    assert [alarm.change for alarm in game.events("alarm")] == [1 + 2, 1 + 2 - 1]


@rule("HI-CW-12", "HI-CW-54", "R-85")
def test_an_infections_lasting_effect_spares_whoever_is_off_the_network():
    lag = program("lag", "Worm", 4, 2, 1, abilities=[when("infecting", "modify", what="speed", amount=-1)])
    game = ready("H A B 1", B=figure(equipment=["unplugged"]), cards=[UNPLUGGED, lag], opfor=["lag"] * 2)
    fight(game.do("hack", "1"), LOSE + WIN)
    assert [game.game.view("crew").stat(game[letter], "speed") for letter in "HAB"] == [3, 3, 4]
