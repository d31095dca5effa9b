"""Attacks on a rival's Tactical Network."""

import pytest

from tests.core.rules.human_interface.hacking import (
    LOSE,
    TIE,
    WIN,
    commit,
    discards,
    duel,
    fight,
    lay,
    ready,
    resources,
    shown,
    spaces,
    with_resources,
)
from tests.core.rules.human_interface.plain_cards import always, gear
from tests.core.rules.human_interface.positions import figure, rule

EMPTY = [None] * 4


def attack(game, card="virus", booster=None):
    return commit(game.do("intrude", "rivals"), card, booster)


def seen(game, by, side):
    """The first space of one side's network, as the other sees it."""
    return shown(game.game.view(by).network_of(side).spaces)[0]


@rule("X-7", "X-8", "HI-CW-26", "HI-CW-31", "HI-CW-32", "HI-CW-33", "HI-CW-34", "HI-CW-35", "R-62", "R-64", "R-67")
def test_rootkit_hunter_stops_backdoor_on_a_tie():
    game = duel("H . Z", own=["backdoor", "darkmoon"], rival=["rootkit-hunter"])
    commit(attack(game, "backdoor", "darkmoon"), "rootkit-hunter")
    assert resources(game) == (9 - 5, 9 - 5)
    assert (game.pending.side, game.do("boost", "2").pending.side) == ("crew", "rivals")
    assert (seen(game, "rivals", "crew"), seen(game, "crew", "rivals")) == ("?+?", "?")
    game.do("boost", "2", draws=[8, 6])
    assert (game.last("battle").totals, resources(game)) == ([14, 14], (9 - 7, 9 - 7))
    assert (spaces(game), discards(game)) == (EMPTY, ["backdoor", "darkmoon"])
    assert seen(game, "crew", "rivals") == "ROOTKIT-HUNTER"


@rule("X-9", "X-10", "HI-CW-47", "HI-CW-48", "HI-CW-51", "R-61", "R-62", "R-65", "R-66", "R-69")
def test_babylon_beats_code_yellow_and_then_rootkit_hunter():
    decks = {"own": ["babylon", "poseidon"], "rival": ["code-yellow", *["ice"] * 4, "rootkit-hunter"]}
    game = duel("H . Z", H=figure(mental=14), options={"offensive-defence": True}, **decks)
    attack(with_resources(lay(game, "rootkit-hunter", side="rivals"), 20, "rivals"), "babylon", "poseidon")
    assert game.network.resources == 10 - 5
    commit(game, "code-yellow").do("boost", "0").do("boost", "2", draws=[6, 3])
    assert (game.last("battle").totals, spaces(game, "rivals")) == ([11, 9], ["rootkit-hunter", None, None, None])
    before = resources(game)[1]
    commit(game, "rootkit-hunter", verb="run").do("press-on").do("boost", "1").do("boost", "0", draws=[5, 4]).do("none")
    assert ([battle.totals for battle in game.events("battle")][1:], resources(game)) == ([[11, 10]], (0, before - 3))
    assert (spaces(game, "rivals")[0], spaces(game), discards(game)) == ("BABYLON", EMPTY, ["poseidon"])


@rule("HI-CW-25", "R-61")
@pytest.mark.parametrize(("switch", "allowed"), [(False, {"ice", "watch"}), (True, {"ice", "watch", "worm"})])
def test_only_defensive_programs_defend_unless_the_switch_is_on(switch, allowed):
    game = duel(own=["virus", "ice"], rival=["ice", "watch", "worm", "cell"], options={"offensive-defence": switch})
    assert game.do("intrude", "rivals").offered("play") == {"virus"}
    assert commit(game, "virus").offered("play") == allowed


@rule("R-62")
@pytest.mark.parametrize(
    ("row", "switch", "strength"), [("H Z", False, 5), ("H|Z", False, 2), ("H W Z", False, 2), ("H . Z", True, 5)]
)
def test_the_penalty_applies_unless_the_hackers_are_adjacent_or_the_switch_is_on(row, switch, strength):
    game = attack(duel(row, options={"no-network-penalty": switch})).do("none").do("boost", "0", draws=TIE)
    assert game.last("battle").totals == [strength + 5, 5]


@rule("HI-CW-37", "R-62")
def test_the_switch_leaves_the_penalty_for_terminals():
    game = ready("H . 1", options={"no-network-penalty": True})
    assert fight(game.do("hack", "1"), TIE).last("battle").totals == [7, 10]


@rule("HI-CW-31")
def test_the_defender_may_add_a_booster_on_the_same_terms():
    game = commit(attack(duel(rival=["ice", "booster"])), "ice", "booster").do("boost", "0").do("boost", "0", draws=TIE)
    assert (game.last("battle").totals, resources(game)) == ([10, 12], (7, 6))
    assert attack(with_resources(duel(), 1, "rivals")).offered("play") == set()


@rule("HI-CW-36", "R-66")
def test_a_defender_with_no_program_has_its_card_and_its_bonuses_but_no_boost():
    firewall = gear("firewall", always("strength", 1, "defending"))
    game = attack(duel(cards=[firewall], Z=figure(mental=13, equipment=["firewall"]))).do("none")
    game.do("boost", "0", draws=[3, 7])
    assert (game.last("battle").totals, resources(game)) == ([8, 8], (7, 9))
    assert (spaces(game, "rivals"), discards(game)) == (EMPTY, ["virus"])


@rule("HI-CW-49", "HI-CW-47", "HI-CW-51")
def test_a_defender_who_fielded_nothing_gets_no_second_chance():
    game = attack(duel()).do("none").do("boost", "0", draws=WIN)
    assert (game.pending.kind, spaces(game, "rivals")[0], spaces(game)) == ("cyberwarfare", "VIRUS", EMPTY)


def after_one_win(game):
    return commit(attack(game), "ice").do("boost", "1").do("boost", "0", draws=WIN)


@rule("HI-CW-35", "HI-CW-48", "R-65", "R-66")
def test_each_further_program_forces_a_further_battle_and_none_gives_success_without_one():
    game = after_one_win(duel())
    assert (discards(game, "rivals"), game.pending.side) == (["ice"], "rivals")
    commit(game, "ice").do("press-on").do("boost", "0").do("boost", "0", draws=WIN).do("none")
    assert [battle.totals[0] for battle in game.events("battle")] == [5 + 1 + 8, 5 + 8]
    assert (spaces(game, "rivals")[0], resources(game)) == ("VIRUS", (9 - 2 - 1 - 1, 9 - 2 - 2))


@rule("HI-CW-55")
@pytest.mark.parametrize("how", ["loses", "breaks off", "cannot pay"])
def test_an_attacker_who_does_not_get_through_loses_its_cards(how):
    game = commit(after_one_win(with_resources(duel(), 3 if how == "cannot pay" else 9)), "ice")
    if how == "loses":
        game.do("press-on").do("boost", "0").do("boost", "0", draws=LOSE)
    elif how == "breaks off":
        game.do("stop")
    assert (game.pending.kind, spaces(game), discards(game)) == ("cyberwarfare", EMPTY, ["virus"])
    assert spaces(game, "rivals")[0] == ("ICE" if how == "loses" else "ice")


@rule("HI-CW-50", "R-80")
def test_a_full_network_gives_up_its_highest_own_card_for_a_defence():
    game = lay(
        duel(own=["virus"] * 6, rival=["ice"] * 5 + ["watch", "wall", "worm"]), "watch", "wall", "worm", side="rivals"
    )
    commit(attack(lay(game, "virus", side="rivals", owner="crew")), "ice")
    assert (spaces(game, "rivals"), discards(game, "rivals")) == (["watch", "wall", "ice", "VIRUS"], ["worm"])


@rule("HI-CW-52", "R-80", "R-86")
def test_an_infection_evicts_the_highest_own_card_and_a_fifth_is_discarded():
    game = lay(duel(own=["virus"] * 7, rival=["ice"] * 5 + ["watch", "wall"]), "watch", "wall", side="rivals")
    lay(game, "virus", "virus", side="rivals", owner="crew")
    attack(game).do("none").do("boost", "0", draws=WIN).do("end")
    assert spaces(game, "rivals") == ["watch", "VIRUS", "VIRUS", "VIRUS"]
    for _ in range(2):
        attack(game).do("none").do("boost", "0", draws=[7, 4])
    assert (spaces(game, "rivals"), game["Z"].wounds) == (["VIRUS"] * 4, 5 - 2)
    assert (discards(game), discards(game, "rivals")) == (["virus"], ["wall", "watch"])


@rule("R-64")
def test_an_attacker_with_a_full_network_chooses_what_to_give_up():
    game = lay(duel(own=["virus"] * 5 + ["ice", "wall", "watch", "ice"]), "ice", "wall", "watch", "ice")
    game.do("intrude", "rivals").do("play", "virus").do("remove", "wall")
    assert (spaces(game), discards(game)) == (["ice", "virus", "watch", "ice"], ["wall"])
