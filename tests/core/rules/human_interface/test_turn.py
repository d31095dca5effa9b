import pytest

from core.play.refereeing.endings import TURNS_WITHOUT_A_LIMIT
from tests.core.rules.human_interface.positions import figure, position, rule
from tests.core.rules.human_interface.special_rules import FASTER, HIT, MISS, ending, goal, stat, verb, when


@rule("HI-TURN-1", "HI-TURN-2", "HI-TURN-3", "X-3")
def test_a_turn_runs_through_its_steps_in_order():
    game = position("H 1 . a|< b .").do("draw").do("hack", "1", draws=MISS)
    game.until("act").do("attack", "a", draws=HIT)
    landmarks = ["turn", "resources", "battle", "activate", "attack", "opfor", "reinforce", "clean-up"]
    assert [event.kind for event in game.game.events if event.kind in landmarks] == [*landmarks, "turn", "resources"]
    assert game.events("test") == []


@rule("HI-TURN-1")
def test_only_a_skirmish_has_an_initiative_step_and_it_follows_the_income():
    game = position("H 1 Z")
    assert (game.world.step, game.pending.kind, game.network.resources) == ("initiative", "bid", 2)
    assert position("H 1").pending.kind == "refill"


@rule("HI-TURN-4", "HI-ACT-4")
def test_the_players_go_before_the_opfor_in_an_order_that_they_choose_each_turn():
    game = position("A B C .|a").do("activate", "C").do("end")
    assert (game.offered("activate"), game.events("opfor")) == ({"A", "B"}, [])
    assert game.finish_turn().offered("activate") == {"A", "B", "C"}
    assert len(game.events("opfor")) == 1


@rule("HI-TURN-5")
def test_a_character_stays_active_until_it_passes_or_has_nothing_left():
    game = position("A . . . . . . .", "_ _ _ _ _ _ _ _", "B . C _ _ _ _ _").activate("A").do("move", "E1")
    assert (game.pending.actor, game.offered("activate")) == (game.ids["A"], set())
    assert game.do("move", "G1").offered("activate") == {"B", "C"}
    assert game.do("activate", "B").do("end").pending.actor == game.ids["C"]


@rule("HI-SETUP-5")
def test_members_without_a_start_square_stand_nearest_to_the_first():
    game = position(". A .", ". . .", teams=[{"id": "crew", "members": [{"card": "hero"}] * 3}])
    assert [event.at for event in game.events("deploy")] == ["B1", "A1", "C1"]
    assert [game.scenario.setup.name(model) for model in game.world.models] == ["Hero", "Hero 2", "Hero 3"]


@rule("HI-SETUP-6")
def test_a_model_has_its_default_equipment_unless_the_mission_lists_other():
    game = position(
        "A B C", A=figure("morgan"), B=figure("morgan", equipment=["knife"]), C=figure("morgan", equipment=[])
    )
    assert game.equipment("A") == ["baseball-bat", "kagoma-cyberarm-type-ii", "kagoma-torso-v3-5"]
    assert (game.equipment("B"), game.equipment("C")) == (["knife"], [])


@rule("HI-CLEAN-1", "R-105")
def test_victory_is_checked_at_clean_up_before_the_clock_and_the_empty_board():
    game = position("A > B .", objectives=[goal("extract")], turn_limit=1).activate("A").do("move", "B1").do("leave")
    assert not game.game.over
    assert ending(game.finish_turn()) == ("win", "objectives", 1)
    alone = position("A >", objectives=[goal("extract")]).do("move", "B1").do("leave")
    assert ending(alone) == ("win", "objectives", 1)


@rule("R-105")
def test_a_team_with_nobody_left_loses_unless_every_objective_is_met():
    game = position("A > *", objectives=[goal("secure", "C1"), goal("extract")]).do("move", "B1").do("leave")
    assert ending(game) == ("loss", "no-one-left", 1)
    downed = position("A . a").set("A", crippled=True, wounds=1).finish_turn(draws=HIT)
    assert ending(downed) == ("loss", "no-one-left", 1)


@rule("R-105")
def test_the_team_loses_at_the_end_of_the_last_turn():
    game = position("A .", turn_limit=2).finish_turn()
    assert not game.game.over
    assert ending(game.finish_turn()) == ("loss", "out-of-time", 2)


def test_a_game_with_no_limit_is_a_draw_in_the_end():
    game = position("A .").arrange(lambda state: setattr(state.world, "turn", TURNS_WITHOUT_A_LIMIT))
    assert game.finish_turn().game.result("crew") == "draw"


@rule("HI-CLEAN-2")
def test_clean_up_shuts_each_door_that_is_not_held_and_locks_none():
    game = position("./A/.").do("open", "A1").do("open", "B1").do("hold", "B1").finish_turn()
    assert (game.door("A1"), game.door("B1")) == (("shut", "unlocked"), ("open", "unlocked"))


@rule("HI-CLEAN-3")
def test_clean_up_clears_the_alarms():
    game = position("A .|a b").until("opfor-order")
    assert game.world.alarms == {"room-1": 1}
    assert game.finish_turn().world.alarms == {}


@rule("HI-CLEAN-4")
def test_clean_up_clears_activated_reacted_and_stunned():
    game = position("A B .|a b").until("opfor-order").set("A", reacted=1, stunned=True)
    assert game["A"].activated
    game.finish_turn()
    assert [(game[m].activated, game[m].reacted, game[m].stunned) for m in "Aa"] == [(False, 0, False)] * 2


@rule("HI-CLEAN-5")
@pytest.mark.parametrize(("lasts", "speeds"), [("turn", [5, 4, 4]), ("next-turn", [5, 5, 4]), ("game", [5, 5, 5])])
def test_clean_up_clears_the_tokens_whose_time_is_up(lasts, speeds):
    game = position("A .", triggers=[when("turn-start", FASTER | {"lasts": lasts})])
    assert [stat(game, "A", "speed"), *(stat(game.finish_turn(), "A", "speed") for _ in range(2))] == speeds


def test_what_a_rule_does_during_clean_up_is_for_the_next_turn():
    effects = (FASTER, verb("alarm", amount=3), verb("stun", who="opfor"))
    game = position("A .|a", triggers=[when("turn-end", *effects)]).finish_turn()
    assert (stat(game, "A", "speed"), game.world.alarms, game["a"].stunned) == (5, {"room-1": 3}, True)
    game.finish_turn()
    assert (stat(game, "A", "speed"), game.world.alarms, game["a"].stunned) == (4, {}, False)
