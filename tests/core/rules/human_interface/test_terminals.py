"""Attacking terminals, their counterattacks, and guarding those that have been taken."""

from core.rules.human_interface.state import OPFOR
from tests.core.rules.human_interface.hacking import (
    LOSE,
    TIE,
    WIN,
    defenders,
    discards,
    duel,
    fight,
    knock_out,
    next_turn,
    ready,
    shown,
    spaces,
    when,
    with_resources,
)
from tests.core.rules.human_interface.plain_cards import always, gear, program
from tests.core.rules.human_interface.positions import figure, rule


def garrison(game):
    return shown(game.secrets.garrisons.get("1", []))


def taken(leave=True, **settings):
    """A skirmish in which the crew has just taken a terminal with a virus, and the rivals are to act."""
    game = fight(duel("H 1 Z", **{"rival": ["worm"] * 8} | settings).do("hack", "1"), WIN)
    return game.do("leave", "virus") if leave else game.do("done")


@rule("X-5", "X-6", "HI-CW-30", "HI-CW-32", "HI-CW-34", "HI-CW-37", "HI-CW-41", "HI-TERM-6", "HI-ALARM-2")
def test_styx_with_vector_takes_a_terminal_remotely():
    game = ready("H .|1", own=["styx", "vector"], opfor=["titan"])
    battle = fight(game.do("hack", "1"), [7, 2], "styx", "vector", boost="2").last("battle")
    assert [amount for _, amount in battle.attack] == [2, 1, 3, 2, -3]
    assert (battle.totals, game.network.resources) == ([12, 9], 9 - 5)
    assert (game.world.control, game.world.alarms) == ({"1": "crew"}, {"room-1": 1})


@rule("HI-CW-37")
def test_only_an_attack_from_on_or_beside_the_terminal_escapes_the_penalty():
    def strength(game):
        return fight(game.do("hack", "1"), TIE).last("battle").totals[0] - 5

    assert [strength(ready(row)) for row in ("H 1", "H|1", "H . 1")] == [5, 2, 2]
    game = ready("H . 1")
    assert strength(game.set("H", cell=game.scenario.setup.terminals["1"].cell)) == 5


@rule("HI-CW-32")
def test_a_boost_is_up_to_two_resources_at_one_strength_each():
    assert [with_resources(ready(), sr).do("hack", "1").offered("boost") for sr in (3, 9)] == [
        {"0", "1"},
        {"0", "1", "2"},
    ]
    game = fight(ready().do("hack", "1"), TIE, boost="1")
    assert (game.last("battle").totals, game.network.resources) == ([11, 10], 9 - 2 - 1)


@rule("HI-CW-34")
def test_the_hackers_gear_adds_to_the_total():
    rig = gear("rig", always("strength", 2, "terminal"), always("strength", 9, "purge"))
    game = ready(cards=[rig], H=figure(mental=13, equipment=["rig"]))
    assert fight(game.do("hack", "1"), TIE).last("battle").totals == [12, 10]


@rule("HI-CW-33", "HI-CW-34", "HI-CW-35", "HI-CW-44", "R-70")
def test_a_tie_loses_the_cards_used_and_leaves_the_defender_face_up_until_it_is_beaten():
    game = ready(own=["virus", "virus", "booster"], opfor=["wall", "ice", "ice"], strength=2)
    fight(game.do("hack", "1"), [4, 6], "virus", "booster", boost="1")
    assert (game.last("battle").totals, game.world.control) == ([12, 12], {})
    assert (discards(game), spaces(game)[0], game.network.resources) == (["virus", "booster"], None, 9 - 4)
    assert defenders(next_turn(game)) == ["WALL", "?"]
    assert fight(game.do("hack", "1"), WIN).last("battle").programs == ["virus", "wall"]


@rule("HI-TERM-5", "HI-CW-38", "HI-SETUP-9", "R-70")
def test_each_terminal_is_dealt_its_strength_in_face_down_defenders_when_first_attacked():
    game = ready("1 H 2", strength=2, opfor=["ice", "wall", "watch", "ice"])
    assert defenders(game) == []
    assert (defenders(game.do("hack", "1")), defenders(game, terminal="2")) == (["?", "?"], [])
    fight(game, LOSE).do("hack", "2")
    assert (defenders(game), defenders(game, terminal="2")) == (["ICE", "?"], ["?", "?"])


@rule("HI-TERM-5")
def test_a_terminal_has_one_defender_unless_the_mission_gives_more():
    game = ready("H .", board={"terminals": [{"id": "1", "at": "B1", "number": 1}]})
    assert defenders(game.do("hack", "1")) == ["?"]


@rule("R-70")
def test_cards_that_cannot_fight_are_discarded_and_dealt_again():
    game = ready(opfor=["sniffer", "booster", "cell", "wall"]).do("hack", "1")
    assert (defenders(fight(game, LOSE)), discards(game, OPFOR)) == (["WALL"], ["sniffer", "booster", "cell"])


@rule("R-70", "HI-CW-33")
def test_a_defender_is_drawn_only_when_it_is_turned_up():
    game = ready(strength=2, opfor=["wall", "ice"]).do("hack", "1")
    assert (game.pending.kind, len(game.secrets.programs[OPFOR].deck)) == ("boost", 2)
    assert fight(game, LOSE).secrets.programs[OPFOR].deck == ["ice"]


@rule("R-70", "R-86")
def test_terminals_are_dealt_no_more_defenders_than_the_deck_has():
    game = fight(ready("1 H 2", strength=2, opfor=["wall", "sniffer", "ice", "watch"]).do("hack", "1"), LOSE)
    assert (defenders(game), defenders(game.do("hack", "2"), terminal="2")) == (["WALL", "?"], ["?"])


@rule("R-70", "R-84")
def test_a_defender_that_is_already_dealt_is_not_the_card_since_seen_on_the_deck():
    game = ready(own=["sniffer", "virus"], strength=2, opfor=["ice", "watch", "wall"])
    fight(game.do("hack", "1"), WIN).do("stop").do("sniff", "sniffer").do("pay", "1").do("deck", OPFOR)
    assert fight(game.do("hack", "1"), LOSE, verb="run").last("battle").programs == ["virus", "wall"]
    assert game.game.view("crew").deck_top(OPFOR) == ["watch"]


@rule("HI-CW-39", "HI-CW-41", "R-64")
def test_each_defender_needs_its_own_battle_and_the_last_gives_control():
    game = fight(ready(strength=2, opfor=["ice", "wall"]).do("hack", "1"), WIN)
    assert (defenders(game), discards(game, OPFOR), game.world.control) == (["?"], ["ice"], {})
    assert spaces(game) == ["VIRUS", None, None, None]
    assert fight(game, WIN, verb="run").world.control == {"1": "crew"}


@rule("HI-CW-40", "R-71")
def test_an_attack_that_ends_without_control_refills_the_terminal():
    def after_one_win(sr=9):
        game = with_resources(ready(strength=2, opfor=["ice", "wall", "watch"]), sr)
        return fight(game.do("hack", "1"), WIN, boost="1")

    assert defenders(after_one_win().do("stop")) == ["?", "?"]
    assert defenders(after_one_win(sr=3)) == ["?", "?"]
    assert defenders(fight(after_one_win(), LOSE, verb="run")) == ["WALL", "?"]


@rule("HI-CW-45", "HI-CW-36", "HI-CW-51", "HI-TERM-6", "R-61", "R-72")
def test_an_offensive_defender_that_wins_strikes_back_free_unboosted_and_with_no_penalty():
    game = fight(ready("H . 1", opfor=["worm", "ice"]).do("hack", "1"), [3, 8, 4, 7])
    assert [battle.totals for battle in game.events("battle")] == [[5 - 3 + 3, 4 + 8], [4 + 4, 7]]
    assert (spaces(game), defenders(game), game["H"].wounds) == (["WORM", None, None, None], ["?"], 4)


@rule("HI-CW-45")
def test_neither_a_defensive_winner_nor_an_offensive_loser_strikes_back():
    games = [fight(ready(opfor=[card]).do("hack", "1"), draws) for card, draws in (("ice", LOSE), ("worm", WIN))]
    assert [len(game.events("battle")) for game in games] == [1, 1]


@rule("HI-CW-46", "R-72")
def test_a_counterattack_that_is_stopped_with_leftover_resources_is_discarded_and_replaced():
    game = fight(ready(own=["virus", "ice"], opfor=["worm", "wall"]).do("hack", "1"), LOSE)
    fight(game, [6, 4], "ice", boost="1")
    assert (game.last("battle").totals, game.network.resources) == ([4 + 6, 5 + 1 + 4], 9 - 2 - 2 - 1)
    assert (discards(game, OPFOR), defenders(game), spaces(game)[0]) == (["worm"], ["?"], "ICE")


@rule("HI-TERM-1", "R-75")
def test_a_basic_terminal_can_be_attacked_only_if_the_mission_has_a_use_for_it_and_gives_no_zone():
    assert ready("H 0 1").offered("hack") == {"1"}
    game = ready("H 0 1", objectives=[{"id": "o", "kind": "hack", "target": "0"}])
    assert game.offered("hack") == {"0", "1"}
    fight(game.do("hack", "0"), WIN)
    assert (game.world.control, game.game.view("crew").covers("crew", game["H"].cell)) == ({"0": "crew"}, False)


@rule("R-83")
def test_the_opfor_have_no_network_to_attack():
    assert (ready("H 1|a").offered("intrude"), duel().offered("intrude")) == (set(), {"rivals"})


@rule("HI-SKIRM-8", "R-73")
def test_each_team_meets_its_own_defenders():
    game = fight(duel("H 1 Z", rival=["worm"], opfor=["wall", "watch"]).do("hack", "1"), LOSE).do("hack", "1")
    assert (defenders(game), defenders(game, "rivals")) == (["WALL"], ["?"])
    assert fight(game, WIN, "worm").last("battle").programs == ["worm", "watch"]


@rule("HI-CW-42", "HI-TERM-6", "R-73", "R-74")
def test_the_attacking_cards_may_stay_to_defend_the_terminal_for_nothing():
    game = taken()
    assert (garrison(game), spaces(game)[0]) == (["VIRUS"], None)
    fight(game.do("hack", "1"), WIN, "worm")
    assert (game.last("battle").totals, game.network.resources) == ([4 + 8, 5 + 3], 9 - 2)
    assert (game.world.control, discards(game), defenders(game, "rivals")) == ({"1": "rivals"}, ["virus"], [])


@rule("HI-CW-42", "R-73")
def test_an_unguarded_terminal_is_defended_by_dealt_cards_and_held_while_the_hacker_is_down():
    game = taken(leave=False)
    assert (garrison(game), spaces(game)[0]) == ([], "VIRUS")
    assert fight(game.do("hack", "1"), LOSE, "worm").last("battle").programs == ["worm", "ice"]
    game = ready("H 1 A")
    knock_out(fight(game.do("hack", "1"), WIN).finish_turn(), "H").finish_turn()
    assert game.world.control == {"1": "crew"}


@rule("HI-CW-45", "R-72")
def test_an_owners_offensive_program_strikes_back_too():
    game = fight(taken().do("hack", "1"), LOSE, "worm").do("none", draws=WIN)
    assert (spaces(game, "rivals")[0], garrison(game), game.world.control) == ("VIRUS", [], {"1": "crew"})
    assert game.last("terminal-holds").defenders == len(game.game.view("rivals").defenders("1")) == 1


@rule("HI-CW-43", "HI-TERM-7", "R-74")
def test_the_owner_swaps_a_defender_for_one_from_the_hand_at_its_install_cost():
    game = next_turn(taken(own=["virus", "wall", "booster", "booster"])).do("guard", "wall", "1")
    assert (garrison(game), discards(game), game.network.resources) == (["wall"], ["virus"], 9 - 3)
    game.do("end").do("guard", "booster", "1")
    assert (garrison(game), game.network.resources, game.offered("guard")) == (["wall+booster"], 9 - 3 - 1, set())


@rule("HI-TERM-7", "R-74", "R-70")
def test_a_terminal_holds_as_many_programs_as_its_strength():
    game = duel("H 1 Z", strength=2, own=["ice", "wall", "watch"])
    assert game.offered("guard") == set()
    game.hold("1").do("guard", "ice").do("end").do("guard", "wall")
    assert garrison(game) == ["ice", "wall"]
    assert garrison(game.do("guard", "watch").do("replace", "ice")) == ["wall", "watch"]


def test_a_terminal_with_no_defenders_falls_to_each_team_only_once_a_turn():
    game = duel("H 1 Z", strength=0, rival=["worm"]).do("hack", "1").do("hack", "1")
    assert (game.world.control, game.offered("hack")) == ({"1": "rivals"}, set())
    assert next_turn(game).offered("hack") == {"1"}


@rule("HI-CW-13", "HI-CW-41")
def test_a_hacker_who_falls_in_winning_takes_the_terminal_but_leaves_nothing_in_it():
    burnout = program("burnout", "Virus", 5, 2, 1, abilities=[when("battle-won", "wound", count=9)] * 2)
    game = fight(duel("H 1 Z A", cards=[burnout], own=["burnout"]).do("hack", "1"), WIN, "burnout")
    assert (game["H"].standing, game.world.control, game.pending.side) == (False, {"1": "crew"}, "rivals")
