"""Two teams: the Initiative, taking turns, and who runs the OPFOR."""

import pytest

from tests.core.rules.human_interface.hacking import (
    WIN,
    duel,
    fight,
    resources,
    start,
    to_first_action,
    told,
    with_resources,
)
from tests.core.rules.human_interface.positions import figure, rule


def rivals_lead(*rows, cyberwarfare="first", real_world="first", **settings):
    game = start(*rows, **settings).do("bid", "0").do("bid", "0", draws=[3, 8])
    assert game.pending.side == "rivals"
    return game.do(cyberwarfare).do(real_world)


@rule("HI-SKIRM-1", "R-97")
def test_bids_are_secret_are_both_spent_and_are_added_to_a_card():
    game = start("H Z")
    assert game.offered("bid") == {"0", "1", "2"}
    before = told(game, "rivals")
    game.do("bid", "2")
    assert (told(game, "rivals"), game.game.view("rivals").network_of("crew").resources) == (before, 9)
    game.do("bid", "1", draws=[4, 6])
    assert (game.world.initiative, resources(game)) == ("rivals", (7, 8))
    assert start("H Z").do("bid", "2").do("bid", "0", draws=[4, 5]).world.initiative == "crew"
    assert start("H Z", H=figure(mental=5)).offered("bid") == {"0", "1"}


@rule("HI-SKIRM-2", "R-97")
def test_after_a_tie_both_draw_again_and_the_bids_still_count():
    game = start("H Z").do("bid", "0").do("bid", "2", draws=[6, 4, 5, 4])
    assert ([bid.winner for bid in game.events("initiative")], resources(game)) == ([None, "rivals"], (9, 7))


@rule("HI-SKIRM-3", "R-98")
@pytest.mark.parametrize("cyberwarfare", ["first", "second"])
@pytest.mark.parametrize("real_world", ["first", "second"])
def test_the_winner_picks_the_order_of_each_phase(cyberwarfare, real_world):
    leader = {"first": "rivals", "second": "crew"}
    game = to_first_action(rivals_lead("H .|. Z", cyberwarfare=cyberwarfare, real_world=real_world))
    assert game.pending.side == leader[cyberwarfare]
    assert game.do("end").do("end").pending.side == leader[real_world]


@rule("HI-SKIRM-4", "R-99")
def test_the_teams_take_single_actions_in_turn_and_a_pass_is_final():
    game, asked = duel(), []
    for verb, card in [("install", "virus"), ("install", "ice"), ("end", ""), ("install", "ice"), ("end", "")]:
        asked.append(game.pending.side)
        game.do(verb, card)
    assert (asked, game.world.step) == (["crew", "rivals", "crew", "rivals", "rivals"], "activations")


@rule("HI-SKIRM-4", "R-99")
def test_a_team_with_no_resources_may_take_free_actions_until_the_other_has_none():
    game = with_resources(with_resources(duel(), 2), 4, "rivals").do("install", "virus").do("install", "ice")
    assert game.do("remove", "virus").do("install", "ice").world.step == "activations"


@rule("R-99")
def test_a_chain_of_battles_is_one_action():
    game = fight(duel("H 1 Z", strength=2).do("hack", "1"), WIN)
    assert game.pending.side == "crew"
    assert fight(game, WIN, verb="run").do("done").pending.side == "rivals"


@rule("HI-SKIRM-5")
def test_one_team_finishes_its_activations_before_the_other_starts():
    game, actors = rivals_lead("H A .|. W Z"), []
    while game.world.turn == 1:
        if game.pending.kind == "act":
            actors.append(game.pending.side)
        game.do("activate", min(game.offered("activate"))) if game.offered("activate") else game.carry_on()
    assert actors == ["rivals", "rivals", "crew", "crew"]


@rule("HI-SKIRM-6", "HI-SKIRM-7", "R-98")
@pytest.mark.parametrize(("real_world", "order"), [("first", ["rivals", "crew"]), ("second", ["crew", "rivals"])])
def test_the_teams_pick_opfor_in_turn_from_whoever_led_the_real_world(real_world, order):
    game = rivals_lead("H|Z|a b c", real_world=real_world).until("opfor-order")
    assert [game.pending.side, game.do("activate", "c").pending.side] == order
    assert [game[letter].activated for letter in "abc"] == [False, False, True]


@rule("HI-SKIRM-7", "R-98")
@pytest.mark.parametrize("victim", ["H", "Z"])
def test_the_holder_of_the_initiative_breaks_the_opfors_ties(victim):
    game = rivals_lead("H . a . Z", real_world="second").until("opfor-target")
    assert (game.pending.side, game.offered("target")) == ("rivals", {"H", "Z"})
    assert game.do("target", victim).last("opfor").target == game.ids[victim]


@rule("HI-SKIRM-9")
def test_an_opfor_type_that_a_player_fields_is_a_full_character():
    game = start(
        "H . W . .|Z a",
        W=figure("guard"),
        Z=figure(),
        triggers=[
            {
                "when": "game-start",
                "do": [
                    {"verb": verb, "who": who, **size}
                    for who in ("players", "opfor")
                    for verb, size in (("cybershock", {"amount": 2}), ("adrenaline", {}))
                ],
            }
        ],
    )
    assert [(game[m].wounds, game[m].cybershock, len(game[m].adrenaline)) for m in "Wa"] == [(5, 2, 1), (1, 0, 0)]
    game.set("W", wounds=1).activate("H").do("attack", "W")
    while not game.events("attack"):
        game.do("instinctive", draws=[8, 3, 4]) if game.pending.kind == "defend" else game.carry_on()
    assert (game["W"].crippled, game["W"].wounds) == (True, 3)
