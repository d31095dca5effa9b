import pytest

from core.play.scripts import MOST_FIRINGS, RunawayTriggersError
from core.rules.human_interface.words import VOCABULARY
from tests.core.rules.human_interface.positions import NEVER_MET, figure, position
from tests.core.rules.human_interface.special_rules import FASTER, HIT, MISS, SCORE, goal, score, stat, verb, when

FLAG, COUNT = verb("set-flag", flag="seen"), verb("count", counter="n", amount=1)


def hack(game):
    return game.do("draw").do("hack", "0", draws=[9, 2]).until("act")


def shoot(game):
    return game.do("attack", "a", draws=HIT)


MOMENTS = {
    "turn-start": ("A .", {"turn": 2}, {"turn": 3}, lambda game: game.finish_turn()),
    "turn-end": ("A .", {"turn": 1}, {"turn": 2}, lambda game: game.finish_turn()),
    "area-entered": ("A:.:.", {"area": "room-2"}, {"area": "room-3"}, lambda game: game.do("move", "B1")),
    "marker-reached": ("A + +", {"marker": "B1"}, {"marker": "C1"}, lambda game: game.do("move", "B1")),
    "door-opened": ("./A/.", {"door": "A1"}, {"door": "B1"}, lambda game: game.do("open", "A1")),
    "terminal-taken": ("1 H 0", {"terminal": "0"}, {"terminal": "1"}, hack),
    "marker-secured": ("* A *", {"marker": "A1"}, {"marker": "C1"}, lambda game: game.do("secure", "A1")),
    "alarm-raised": ("A . a", {"area": "room-1", "at_least": 2}, {"at_least": 3}, shoot),
    "model-down": ("A . a|b", {"group": "a", "who": "opfor"}, {"who": "players"}, shoot),
    "objective-met": ("A:.", {"objective": "reach"}, {"objective": "never"}, lambda game: game.do("move", "B1")),
    "flag-set": ("A .", {"flag": "seen"}, {"flag": "other"}, lambda game: game.finish_turn()),
    "counter-changed": ("A .", {"counter": "n"}, {"counter": "n", "at_least": 2}, lambda game: game.finish_turn()),
}
TESTED_APART = {"always", "game-start", "game-end"}


@pytest.mark.parametrize("moment", [moment for moment in VOCABULARY.mission_moments if moment not in TESTED_APART])
def test_a_trigger_fires_at_its_moment_if_its_slots_match(moment):
    rows, matching, other, play = MOMENTS[moment]
    triggers = [when(moment, SCORE, **matching), when(moment, verb("score", count=10), **other)]
    game = position(
        rows, triggers=[*triggers, when("turn-end", FLAG, COUNT)], objectives=[goal("reach", "room-2"), NEVER_MET]
    )
    assert score(game) == 0
    assert score(play(game)) == 1


def test_the_game_has_a_start_and_an_end():
    game = position(
        "A .", triggers=[when("game-start", SCORE), when("game-end", verb("score", count=10))], turn_limit=1
    )
    assert score(game) == 1
    assert game.finish_turn().last("end").scores == {"crew": 11}


def test_a_standing_rule_holds_for_those_it_names_in_the_circumstances_it_names():
    triggers = [when("always", FASTER | {"team": "rivals"}), when("always", FASTER | {"who": "opfor", "amount": 2})]
    triggers.append(when("always", FASTER | {"amount": 10}, only=[{"test": "crippled"}]))
    game = position("A B W|a", triggers=triggers).set("B", crippled=True, wounds=1)
    assert [stat(game, letter, "speed") for letter in "ABWa"] == [4, 13, 5, 6]


@pytest.mark.parametrize(("repeat", "points"), [(False, 1), (True, 3)])
def test_a_trigger_fires_once_unless_it_repeats(repeat, points):
    assert (
        score(position("A .", triggers=[when("turn-start", SCORE, repeat=repeat)]).finish_turn().finish_turn())
        == points
    )


def test_a_trigger_keeps_its_one_firing_until_its_conditions_hold():
    game = position("A .", triggers=[when("turn-start", SCORE, only=[{"test": "turn", "at_least": 2}])])
    assert [score(game), score(game.finish_turn()), score(game.finish_turn())] == [0, 1, 1]


def test_a_trigger_interrupts_a_move_and_falls_on_the_mover():
    game = position("B A:. . .", triggers=[when("area-entered", verb("stun"))]).activate("A").do("move", "E1")
    assert (game.at("A"), game["A"].stunned, game["B"].stunned) == ("C1", True, False)


def test_a_token_catches_a_teams_model_in_passing_but_not_the_opfor():
    trap = when("marker-reached", verb("stun"), marker="C1", repeat=True)
    game = position("B A + . .", triggers=[trap]).activate("A").do("move", "E1")
    assert (game.at("A"), game["A"].stunned, game["B"].stunned) == ("C1", True, False)
    game = position("A . + . a", triggers=[trap], a=figure(equipment=["knife"])).finish_turn()
    assert (game.at("a"), game.events("trigger")) == ("B1", [])


@pytest.mark.parametrize(("team", "points"), [("crew", 1), ("rivals", 0)])
@pytest.mark.parametrize("walker", "An")
def test_a_token_may_wait_for_one_team_and_whoever_it_escorts(team, points, walker):
    trap = when("marker-reached", SCORE, marker="C1", team=team)
    game = position("A n + >|W", triggers=[trap], objectives=[goal("escort", "n")]).activate("A").do("escort", "n")
    game.activate(walker).do("move", "C1")
    assert (score(game), score(game, "rivals")) == (points, 0)


def test_a_trigger_is_for_the_team_that_set_it_off_and_may_wait_for_one_team():
    triggers = [when("area-entered", SCORE, repeat=True), when("area-entered", verb("score", count=10), team="rivals")]
    game = position("A:. .:W", triggers=triggers).activate("A").do("move", "B1")
    assert (score(game), score(game, "rivals")) == (1, 0)
    assert (score(game.activate("W").do("move", "C1")), score(game, "rivals")) == (1, 11)


def test_a_downed_guard_sets_off_a_trigger_where_it_fell_and_for_the_team_that_downed_it():
    effects = (SCORE, verb("alarm", amount=5), FASTER | {"who": "team"})
    game = shoot(position("A .:a|W .|b", triggers=[when("model-down", *effects)]).activate("A"))
    assert (score(game), score(game, "rivals"), game.world.alarms["room-2"]) == (1, 0, 5)
    assert [stat(game, letter, "speed") for letter in "AWb"] == [4, 4, 5]


def test_in_co_op_an_objective_is_met_by_every_team():
    teams = [{"id": name, "members": [{"card": "hero"}]} for name in ("crew", "backup")]
    board = {"markers": [{"id": "start", "kind": "start", "at": "A1"}]}
    trigger = when("objective-met", SCORE, team="backup")
    game = position(". . .", teams=teams, board=board, triggers=[trigger], objectives=[goal("survive"), NEVER_MET])
    assert score(game.finish_turn()) == 1


def test_a_marker_that_only_a_trigger_wants_can_be_secured_once():
    game = position("A *", triggers=[when("marker-secured", SCORE, marker="B1", repeat=True)])
    assert game.do("secure", "B1").offered("secure") == set()


def change(**fields):
    return lambda game: game.arrange(lambda state: [setattr(state.world, *field) for field in fields.items()])


CONDITIONS = {
    "turn": ({"at_least": 2}, change(turn=2)),
    "objective-met": ({"objective": "reach"}, lambda game: game.do("move", "E1")),
    "door-open": ({"door": "A1"}, lambda game: game.do("open", "A1")),
    "door-locked": ({"door": "A1"}, change(locked_doors=1)),
    "terminal-held": ({"terminal": "1"}, lambda game: game.hold("1")),
    "terminals-held": ({"at_least": 1}, lambda game: game.hold("1")),
    "alarms": ({"area": "room-1", "at_least": 2}, change(alarms={"room-1": 2})),
    "standing": ({"who": "players", "at_most": 1}, lambda game: game.set("B", standing=False, crippled=True, wounds=0)),
    "healthy": ({"who": "players", "at_most": 1}, lambda game: game.set("B", crippled=True, wounds=1)),
    "eliminated": ({}, shoot),
    "extracted": ({}, lambda game: game.do("move", "D1").do("leave")),
    "score": ({"at_least": 2}, lambda game: game.do("move", "E1")),
    "carrying": ({"marker": "C1", "who": "players"}, lambda game: game.do("pick-up", "C1")),
    "flag": ({"flag": "seen"}, lambda game: game.do("open", "A1")),
    "counter": ({"counter": "n", "at_least": 1, "at_most": 1}, lambda game: game.do("open", "A1")),
}


@pytest.mark.parametrize("test", VOCABULARY.conditions)
@pytest.mark.parametrize("made_so", [False, True])
def test_a_condition_holds_once_it_is_made_so_and_its_opposite_until_then(test, made_so):
    slots, make_so = CONDITIONS[test]
    asks = [
        when("turn-end", verb("set-flag", flag=answer), only=[{"test": test, "not": answer == "no", **slots}])
        for answer in ("yes", "no")
    ]
    objectives = [goal("reach", "room-3", points=2), goal("carry", "C1"), NEVER_MET]
    triggers = [*asks, when("door-opened", FLAG, COUNT)]
    game = position("./A * >:. a|B 1", a=figure(speed=0, equipment=[]), objectives=objectives, triggers=triggers)
    game.activate("A")
    if made_so:
        make_so(game)
    assert set(game.finish_turn().world.script.flags) - {"seen"} == {"yes" if made_so else "no"}


def test_those_who_have_left_count_as_standing_but_in_no_room():
    asks = [
        when("turn-end", verb("score", count=points), only=[{"test": "standing", "at_least": 2, **where}])
        for points, where in ((1, {}), (10, {"area": "room-1"}))
    ]
    assert score(position("A > B", triggers=asks).activate("A").do("move", "B1").do("leave").finish_turn()) == 1


def counting_to(number):
    step = when("counter-changed", COUNT, counter="n", at_most=number - 1, repeat=True, name="Tick")
    return position("A . a", triggers=[when("alarm-raised", COUNT), step]).do("attack", "a", draws=MISS)


def test_a_long_chain_of_triggers_runs_to_its_end():
    assert counting_to(MOST_FIRINGS - 1).world.script.counters == {"n": MOST_FIRINGS - 1}


def test_the_thousandth_firing_in_one_action_stops_the_game_and_names_the_trigger():
    with pytest.raises(RunawayTriggersError, match="The trigger “Tick” reached the limit of 1,000 firings"):
        counting_to(MOST_FIRINGS)


def test_a_loop_through_the_rules_names_each_trigger_in_it():
    triggers = [
        when("game-start", verb("alarm", amount=1)),
        when("alarm-raised", verb("spawn", card="guard"), verb("wound", who="opfor"), repeat=True),
        when("model-down", verb("alarm", amount=1), repeat=True),
    ]
    with pytest.raises(RunawayTriggersError, match=r"^Trigger 2 and trigger 3 reached"):
        position("A <", triggers=triggers)


def test_a_model_under_escort_keeps_the_standing_rules_for_neutrals_and_gets_none_for_characters():
    triggers = [when("always", FASTER | {"who": "neutrals", "amount": -2}), when("always", FASTER)]
    game = position("A n >", triggers=triggers, objectives=[goal("escort", "n")]).do("escort", "n")
    assert (stat(game, "A", "speed"), stat(game, "n", "speed")) == (5, 2)


@pytest.mark.parametrize("already_open", [False, True])
def test_a_door_that_a_rule_opens_as_the_turn_ends_is_open_for_the_next(already_open):
    game = position("A/.", triggers=[when("turn-end", verb("open", door="A1"))])
    if already_open:
        game.do("open", "A1")
    assert [game.finish_turn().door("A1")[0] for _ in range(2)] == ["open", "shut"]


@pytest.mark.parametrize("already", [False, True])
def test_a_stun_as_the_turn_ends_is_for_the_next(already):
    game = position("A .|a", triggers=[when("turn-end", verb("stun", who="opfor"))]).set("a", stunned=already)
    assert [game.finish_turn()["a"].stunned for _ in range(2)] == [True, False]
