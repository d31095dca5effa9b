"""What a hostile program does to a team, and how it is purged."""

import pytest

from core.rules.human_interface.state import OPFOR
from tests.core.rules.human_interface.hacking import (
    LOSE,
    WIN,
    commit,
    discards,
    duel,
    fight,
    infected,
    knock_out,
    lay,
    ready,
    resources,
    spaces,
    start,
    when,
)
from tests.core.rules.human_interface.plain_cards import program
from tests.core.rules.human_interface.positions import figure, rule


def purging(own=("ice",), row="H . 1", laid=(), hostile=("worm",)):
    game = ready(row, own=[*(list(own) * 5)[:5], *laid], opfor=[*hostile, "ice"])
    return infected(lay(game, *laid), *hostile)


@rule("HI-CW-53", "R-76")
def test_each_infection_gives_every_conscious_member_a_wound_and_a_cybershock_once():
    game = knock_out(duel("H Z W X"), "X")

    def infect():
        commit(game.do("intrude", "rivals"), "virus").do("none").do("boost", "0", draws=WIN)

    def state():
        return [(game[letter].wounds, game[letter].cybershock) for letter in "HZWX"]

    infect()
    assert state() == [(5, 0), (4, 1), (4, 1), (0, 0)]
    game.do("end")
    infect()
    assert state() == [(5, 0), (3, 2), (3, 2), (0, 0)]
    game.finish_turn()
    assert state() == [(5, 0), (3, 2), (3, 2), (0, 0)]


@rule("HI-CW-53")
def test_one_whom_the_infection_fells_takes_the_cybershock_too():
    game = fight(ready("H 1 A", opfor=["virus"] * 2).set("A", crippled=True, wounds=1).do("hack", "1"), LOSE + WIN)
    assert (game["A"].standing, game["A"].cybershock) == (False, 1)


@rule("HI-CW-4", "R-76", "X-3")
def test_at_startup_everyone_on_an_infected_network_takes_one_cybershock_test():
    game = start("H A 1", H=figure(), opfor=["virus", "worm"]).finish_turn()
    assert game.events("test") == []
    infected(game, "virus", "worm").finish_turn(draws=[7, 6])
    assert (len(game.events("test")), game["A"].cybershock, game["H"].cybershock) == (2, 1, 0)


@rule("HI-CW-5", "HI-CW-54")
def test_the_rival_picks_the_victim_of_an_infection_each_turn():
    game = lay(duel("H A Z", rival=["ice"] * 5 + ["sting"]), "sting", owner="rivals").finish_turn()
    assert (game.pending.side, game.offered("target")) == ("rivals", {"H", "A"})
    game.do("target", "A").finish_turn().do("target", "A")
    assert [game[letter].wounds for letter in "HAZ"] == [5, 1, 5]


@rule("HI-CW-5", "R-82")
@pytest.mark.parametrize(("draws", "wounds"), [([4, 7], [5, 3]), ([7, 4], [3, 5])])
def test_the_opfor_pick_the_victim_by_the_highest_card(draws, wounds):
    game = infected(start("H A 1", opfor=["sting"]), "sting").finish_turn(draws=[5, 5, *draws])
    assert [game[letter].wounds for letter in "AH"] == wounds


@rule("HI-CW-54")
def test_an_infections_standing_effect_holds_for_the_infected_team_until_it_is_purged():
    lag = program("lag", "Worm", 5, 2, 1, abilities=[when("infecting", "modify", what="speed", amount=-1)])
    game = duel(own=["lag"], cards=[lag])

    def speeds():
        return [game.game.view("crew").stat(game[letter], "speed") for letter in "HZ"]

    commit(game.do("intrude", "rivals"), "lag").do("none").do("boost", "0", draws=WIN)
    assert speeds() == [4, 3]
    fight(game.do("purge", "lag"), WIN, "ice")
    assert (speeds(), resources(game.finish_turn()), game.events("test")) == ([4, 4], (9, 9), [])


@rule("HI-CW-56", "R-63", "R-64", "R-86")
def test_a_purge_attacks_with_no_penalty_and_sends_the_program_back_to_its_own_deck():
    game = fight(purging().do("purge", "worm"), [4, 5], "ice", boost="1")
    assert (game.last("battle").totals, game.network.resources) == ([5 + 1 + 4, 4 + 5], 9 - 3)
    assert (spaces(game), discards(game, OPFOR), discards(game)) == ([None, "ICE", None, None], ["worm"], [])


@rule("HI-CW-56", "R-63")
def test_the_hostile_program_wins_a_tie_but_does_not_infect_again():
    game = purging(own=["virus"], laid=["wall"]).do("purge", "worm")
    fight(game, [3, 5], "wall", verb="run")
    assert (game.last("battle").totals, game.network.resources) == ([9, 9], 9 - 2)
    assert (spaces(game), discards(game), game["H"].wounds) == ([None, "WORM", None, None], ["wall"], 5)


@rule("HI-CW-57")
def test_any_own_program_may_be_given_up_to_make_room_for_the_purge():
    game = purging(laid=["virus", "sting", "dynamo"]).do("purge", "worm")
    assert game.offered("remove") == {"virus", "sting", "dynamo"}
    fight(game.do("remove", "sting"), WIN)
    assert (spaces(game), discards(game)) == (["virus", "ICE", "dynamo", None], ["sting"])


@rule("HI-CW-52", "R-80")
def test_with_four_infections_a_purge_is_played_without_a_space():
    game = fight(purging(hostile=["virus", "worm", "virus", "virus"]).do("purge", "worm"), WIN)
    assert (spaces(game), discards(game)) == (["VIRUS", None, "VIRUS", "VIRUS"], ["ice"])
