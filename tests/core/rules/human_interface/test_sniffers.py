"""Looking at hidden cards, and bluffing with blank ones."""

import pytest

from core.rules.human_interface.state import OPFOR
from tests.core.rules.human_interface.hacking import (
    WIN,
    commit,
    defenders,
    discards,
    duel,
    lay,
    next_turn,
    ready,
    resources,
    shown,
    spaces,
    start,
    told,
    with_resources,
)
from tests.core.rules.human_interface.positions import rule

BLANKS = {"blank-cards": True}


def peeks(game, side="crew"):
    return [event.facts["cards"] for event in told(game, side) if event.kind == "peek"]


def bluffing(**settings):
    """The rivals hold both of their blanks, and the crew is to act."""
    game = duel(options=BLANKS, rival=["ice"] * 5, **settings)
    assert game.secrets.networks["rivals"].hand.count("blank") == 2
    return game


def blanks_in_hand(game):
    return game.secrets.networks["rivals"].hand.count("blank")


@rule("HI-CW-19", "R-84")
def test_a_sniffer_shows_one_card_for_each_resource_and_is_discarded():
    game = ready(own=["sniffer", "virus"], opfor=["wall", "watch", "ice", "ice"], strength=3).do("sniff", "sniffer")
    assert game.offered("pay") == {str(amount) for amount in range(1, 10)}
    game.do("pay", "2").do("terminal", "1").do("terminal", "1")
    assert (peeks(game), game.pending.kind) == ([["wall"], ["watch"]], "cyberwarfare")
    assert (game.network.resources, discards(game), game.network.hand) == (7, ["sniffer"], ["virus"])
    assert shown(game.game.view("crew").defenders("1")) == ["wall", "watch", "?"]


@rule("HI-CW-19", "HI-CW-20", "R-84")
def test_cards_seen_on_top_of_a_deck_are_drawn_in_that_order():
    game = ready(own=["sniffer", "virus"], opfor=["wall", "watch", "ice"], strength=3).do("sniff", "sniffer")
    game.do("pay", "2").do("deck", OPFOR).do("deck", OPFOR)
    assert game.game.view("crew").deck_top(OPFOR) == ["wall", "watch"]
    assert (defenders(game.do("hack", "1")), game.game.view("crew").deck_top(OPFOR)) == (["wall", "watch", "?"], [])


@rule("HI-CW-20", "R-84", "R-70")
def test_peeks_are_split_freely_and_what_they_show_is_private():
    game = duel("H 1 Z", own=["sniffer"], rival=["ice"] * 5 + ["worm", "watch", "virus"], opfor=["wall", "ice"])
    lay(game, "watch", "virus", side="rivals").do("sniff", "sniffer").do("pay", "3")
    game.do("deck", "rivals").do("space", "2")
    assert game.offered("space") == {"1"}
    game.do("terminal", "1")
    crew, rivals = game.game.view("crew"), game.game.view("rivals")
    assert (peeks(game), peeks(game, "rivals")) == ([["worm"], ["virus"], ["wall"]], [])
    assert (crew.deck_top("rivals"), rivals.deck_top("rivals")) == (["worm"], [])
    assert shown(crew.network_of("rivals").spaces) == ["?", "virus", None, None]
    assert (shown(crew.defenders("1")), shown(rivals.defenders("1"))) == (["wall"], ["?"])


@rule("HI-CW-20")
def test_a_sniffer_sees_what_a_rival_has_put_in_a_terminal():
    game = duel("H 1 Z", own=["wall"], rival=["sniffer"]).hold("1").do("guard", "wall")
    assert shown(game.game.view("rivals").garrison("1")) == ["?"]
    game.do("sniff", "sniffer").do("pay", "1").do("terminal", "1")
    assert shown(game.game.view("rivals").garrison("1")) == ["wall"]


@rule("R-84")
def test_a_sniffer_needs_at_least_one_resource():
    assert [with_resources(duel(own=["sniffer"]), sr).offered("sniff") for sr in (0, 1)] == [set(), {"sniffer"}]


@rule("HI-ADV-1")
@pytest.mark.parametrize(
    ("row", "option", "blanks", "hand"), [("H Z", True, 2, 7), ("H Z", False, 0, 5), ("H 1", True, 0, 5)]
)
def test_in_a_skirmish_the_option_adds_two_blanks_to_each_deck_and_two_cards_to_the_hand(row, option, blanks, hand):
    secrets = start(row, options={"blank-cards": option}).secrets
    for side, network in secrets.networks.items():
        assert ((secrets.programs[side].cards() + network.hand).count("blank"), len(network.hand)) == (blanks, hand)
    assert "blank" not in secrets.programs[OPFOR].cards()


@rule("HI-ADV-2", "R-100")
def test_a_blank_is_a_free_decoy_that_goes_back_to_the_hand_and_is_installed_once_a_turn():
    game = bluffing().do("end").do("install", "blank")
    assert (shown(game.game.view("crew").network_of("rivals").spaces)[0], resources(game)) == ("?", (9, 9))
    game.do("remove", "blank")
    assert (blanks_in_hand(game), discards(game, "rivals")) == (2, [])
    assert game.do("install", "blank").offered("install") == {"ice"}
    next_turn(game).do("end").do("remove", "blank").do("install", "blank").do("install", "blank")
    assert spaces(game, "rivals") == ["blank", "blank", None, None]


@rule("HI-ADV-2")
def test_a_blank_cannot_be_discarded_from_the_hand():
    game = start("H Z", options=BLANKS, own=["virus"]).until("refill")
    assert (game.network.hand.count("blank"), game.offered("discard")) == (2, {"virus"})


@rule("HI-ADV-2", "HI-CW-49", "R-100")
@pytest.mark.parametrize(("draws", "first_space"), [(WIN, "VIRUS"), ([2, 8], None)])
def test_a_blank_that_defends_counts_as_no_program_and_returns_to_the_hand(draws, first_space):
    game = commit(commit(bluffing().do("intrude", "rivals"), "virus"), "blank")
    game.do("boost", "0").do("boost", "2", draws=draws)
    assert (game.last("battle").totals[1], game.pending.kind) == (draws[1], "cyberwarfare")
    assert (spaces(game, "rivals")[0], blanks_in_hand(game)) == (first_space, 2)


@rule("R-100")
def test_a_blank_neither_attacks_nor_forces_a_further_battle():
    game = (
        commit(commit(bluffing().do("intrude", "rivals"), "virus"), "ice").do("boost", "0").do("boost", "0", draws=WIN)
    )
    assert game.offered("play") == {"ice"}
    assert game.do("none").offered("intrude") == set()
