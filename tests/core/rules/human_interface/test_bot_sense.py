"""The scripted bot plays as a group would: by the mission's rules, the odds, the doors and the clock."""

import pytest

from core.play.streams import Luck
from tests.core.rules.human_interface.positions import figure, position
from tests.core.rules.human_interface.test_bot import goal, played
from tests.core.rules.human_interface.test_bot_tactics import HACK, LEAVE, activation, advice, carrying, follow


def do(verb, **slots):
    return [{"verb": verb, **slots}]


# Special rules


@pytest.mark.parametrize(
    ("worse", "better"),
    [
        (do("lose"), do("wound", who="players")),
        (do("wound", who="players"), []),
        ([], do("wound", who="opfor")),
        (do("security-protocol", amount=1), do("alarm", amount=1)),
        (do("heal", who="players"), do("set-flag", flag="deal")),
    ],
)
def test_it_takes_the_better_of_a_storys_choices(worse, better):
    options = [{"text": "One", "do": worse}, {"text": "Two", "do": better}, {"text": "Three", "do": worse}]
    triggers = [
        {"when": "area-entered", "area": "room-2", "do": do("choice", text="Well?", options=options)},
        {"when": "flag-set", "flag": "deal", "do": do("win")},
    ]
    game = position("A ./. .|a", triggers=triggers).activate("A").do("move", "C1")
    view = game.game.view("crew")
    assert {game.scenario.scripted_answer(view, game.pending, Luck(seed, 0)).target for seed in range(9)} == {"2"}


def test_it_throws_the_switches_that_lead_to_a_win():
    both = [{"test": "flag", "flag": "west"}, {"test": "flag", "flag": "east"}]
    triggers = [
        {"when": "marker-secured", "marker": "A1", "do": do("set-flag", flag="west")},
        {"when": "marker-reached", "marker": "P1", "do": do("set-flag", flag="east")},
        {"when": "turn-end", "if": both, "do": do("win")},
    ]
    scenario = position("* . . . . . . A . . . . . . . *", objectives=[], triggers=triggers, turn_limit=8).scenario
    assert played(scenario).result("crew") == "win"


def test_with_no_hacker_it_finds_the_switch_that_opens_a_lock():
    triggers = [{"when": "marker-secured", "marker": "A1", "do": do("unlock")}]
    scenario = position("* . . . . . . . A .1. 1 >", objectives=LEAVE, triggers=triggers, turn_limit=8).scenario
    assert played(scenario).result("crew") == "win"


@pytest.mark.parametrize(("verb", "thrown"), [("heal", True), ("wound", False)])
def test_it_leaves_a_harmful_switch_alone(verb, thrown):
    triggers = [{"when": "marker-secured", "marker": "B1", "do": do(verb, who="players")}]
    assert ("secure" in activation(position("A *", triggers=triggers))) == thrown


@pytest.mark.parametrize(("verb", "stop"), [("heal", "G1"), ("wound", "F1")])
def test_it_does_not_stop_on_a_trap(verb, stop):
    triggers = [{"when": "marker-reached", "marker": "G1", "do": do(verb, who="players")}]
    game = position("A . . . . . * . . . >", objectives=LEAVE, triggers=triggers)
    assert advice(game.activate("A")) == ("move", stop, "")


@pytest.mark.parametrize(("alarms", "fires"), [(2, False), (5, True)])
def test_it_holds_a_poor_shot_that_would_sound_the_alarm(alarms, fires):
    triggers = [{"when": "alarm-raised", "at_least": alarms, "do": do("security-protocol", amount=2)}]
    game = position("A . . a", triggers=triggers, A=figure(physical=2))
    assert ("aim" in activation(game)) == fires


# Routes


@pytest.mark.parametrize(("gap", "walks"), [(0, True), (60, False)])
def test_it_walks_to_a_terminal_only_if_the_better_odds_are_worth_it(gap, walks):
    game = position("1 . . " + ". " * gap + ". H . .1. >", objectives=LEAVE, own=["virus"] * 8, opfor=["titan"] * 8)
    square = advice(game.do("skip").activate("H")).target
    assert (game.scenario.setup.grid.cell_named[square] < game["H"].cell) == walks


def test_the_fastest_waits_for_the_rest_while_there_are_enemies_about():
    def lead(last):
        row = "B A" + " ." * 20 + f" *|{last}"
        game = position(row, objectives=[goal("secure", "W1")], A=figure(speed=12))
        activation(game)
        return game["A"].cell

    assert lead("a") < lead(".")


@pytest.mark.parametrize(("turn_limit", "column"), [(20, "F"), (3, "G")])
def test_it_stops_short_of_danger_unless_time_is_running_out(turn_limit, column):
    rows = [f"{start} . . . . . . . . . . {guard} . . {end}" for start, guard, end in (".a.", "Ab*", ".c.")]
    unarmed = dict.fromkeys("Aabc", figure(equipment=[]))
    game = position(*rows, objectives=[goal("secure", "O2")], turn_limit=turn_limit, **unarmed)
    assert advice(game.activate("A")).target[0] == column


def test_it_goes_back_to_revive_the_only_hacker():
    def fell_the_hacker(state):
        hacker, network = state.world.models[game.ids["H"]], state.secrets.networks["crew"]
        hacker.standing, hacker.crippled, hacker.wounds, network.hacker, network.resources = False, True, 0, "", 0

    game = position("H . . . . . . . . . . . A . . 1", objectives=HACK, A=carrying("jump-starter"), turn_limit=9)
    game.do("skip").activate("A").arrange(fell_the_hacker)
    while game.pending and not game["H"].standing:
        game.do(*advice(game))
    assert game["H"].standing


def test_it_fires_on_the_enemy_who_has_already_dodged():
    game = position("a . . A . . b").activate("A").set("b", reacted=1)
    assert advice(game).target == game.ids["b"]


# Doors, gifts and bodies


@pytest.mark.parametrize(("master_key", "change"), [(True, "end"), (False, "lock")])
def test_it_locks_doors_from_a_terminal_against_those_who_have_no_key(master_key, change):
    def hold_and_unlock(state):
        state.world.control["1"], state.world.locked_doors = "crew", 0

    game = position("1 A .1. . a", options={"master-key": master_key}).activate("A").arrange(hold_and_unlock).do("end")
    assert [answer.verb for answer in follow(game, "doors")][:1] == [change]


def test_it_hacks_both_of_two_locks_from_afar_when_neither_alone_would_help():
    game = position("1 2 .|H .1. .2. >", objectives=LEAVE, turn_limit=20, H=figure(mental=8))
    assert played(game.scenario).result("crew") == "win"


def test_it_shuts_a_door_from_a_terminal_on_an_enemy_who_could_see_in():
    def hold_and_open(state):
        state.world.control["1"], state.world.locked_doors, state.world.open_doors = "crew", 0, 1

    game = position("1 A .1. . a").activate("A").arrange(hold_and_open).do("end")
    assert advice(game).verb == "shut"


def test_it_shuts_the_door_once_it_has_fired_through_it():
    game = position("A/. . a", a=figure(opfor_wounds=9)).activate("A")
    game.do(*game.pending.offered("open")[0].answers()[0])
    assert [answer.verb for answer in follow(game, "act")][:2] == ["aim", "shut"]


def test_it_hands_what_it_carries_to_a_friend_who_has_yet_to_move():
    game = position("* A . . B . . . . . . . . . . >", objectives=[goal("carry", "A1")])
    assert "hand-over" in activation(game)
    assert game.world.carriers == {"A1": game.ids["B"]}


@pytest.mark.parametrize(("theirs", "given"), [([], True), (["pistol"], False)])
def test_it_gives_a_spare_weapon_to_a_friend_who_has_none(theirs, given):
    assert ("give" in activation(position("A B", A=carrying("cannon"), B=figure(equipment=theirs)))) == given


def test_it_drags_a_stunned_friend_out_of_sight():
    game = position("A B . . . a", ". _ _ _ _ _", ". _ _ _ _ _").activate("A").set("B", stunned=True)
    assert [advice(game).verb, advice(game.do(*advice(game))).verb] == ["drag", "move"]
    assert game.do(*advice(game)).at("B") == "A2"


# Guarding


@pytest.mark.parametrize("row", [0, 2])
def test_it_holds_a_room_by_standing_in_the_doorway_that_the_enemy_will_reach_first(row):
    rows = [
        f". . . . . . . .{'/' * (n == row) or ' '}. {'A' if n == 1 else '.'} .{'/' * (n == 1) or ' '}."
        for n in range(3)
    ]
    rows[2 - row] = "a" + rows[2 - row][1:]
    game = position(*rows, objectives=[goal("hold", "room-2", turns=2)])
    activation(game)
    assert game.at("A") == f"I{row + 1}"


def test_a_second_guard_takes_the_other_doorway():
    rows = ["a . . . . . ./. . . . .", ". . . . . . . . A B . ./<"]
    game = position(*rows, objectives=[goal("hold", "room-2", turns=2)])
    activation(game, "A")
    activation(game, "B")
    assert {game.at("A"), game.at("B")} == {"H1", "L2"}


def test_it_stays_by_a_friend_who_is_carrying_something_out():
    game = position("a|. * A . . . . . . B . . . . . . . . . . . >", objectives=[goal("carry", "C1")]).activate("A")
    game.do("pick-up", "C1").do("end")
    activation(game, "B")
    assert game["B"].cell - game["A"].cell < 7
