import pytest

from core.mission.kinds import OBJECTIVE_KINDS
from core.rules.human_interface.logic.objectives import in_hand
from tests.core.rules.human_interface.positions import NEVER_MET, figure, position, rule
from tests.core.rules.human_interface.special_rules import FASTER, HIT, ending, goal, met, score, stat, verb, when

WIN = [9, 2]
STILL = figure(speed=0, equipment=[])


def mission(rows, *objectives, **settings):
    return position(rows, objectives=[*objectives, NEVER_MET], **settings)


def known(game, side="crew"):
    return {objective.id for objective in in_hand(game.game.view(side), side)} - {"never"}


def hack(game, terminal):
    return game.do("draw").do("hack", terminal, draws=WIN).until("act")


def failed(game, side="crew"):
    return set(game.world.progress[side].failed)


PLAYS = {
    "control-terminal": ("H 1", "1", lambda game: hack(game, "1")),
    "hack": ("H 0", "0", lambda game: hack(game, "0")),
    "secure": ("A *", "B1", lambda game: game.do("secure", "B1")),
    "carry": ("* A >", "A1", lambda game: game.do("pick-up", "A1").do("move", "C1").do("leave")),
    "escort": ("A n >", "n", lambda game: game.do("escort", "n").do("end").do("move", "C1").do("leave")),
    "eliminate": ("A . a", "a", lambda game: game.do("attack", "a", draws=HIT)),
    "reach": ("A:.", "room-2", lambda game: game.do("move", "B1")),
    "hold": ("A:.", "room-2", lambda game: game.do("move", "B1")),
    "survive": ("A .", None, lambda game: game),
    "extract": ("A >", None, lambda game: game.do("move", "B1").do("leave")),
}


@rule("R-105")
@pytest.mark.parametrize("kind", OBJECTIVE_KINDS)
def test_each_kind_of_objective_wins_the_mission_when_it_is_done(kind):
    rows, target, play = PLAYS[kind]
    game = position(rows, objectives=[goal(kind, target, points=2)], turn_limit=1)
    assert (ending(play(game).finish_turn()), score(game)) == (("win", "objectives", 1), 2)
    idle = position(rows, objectives=[goal(kind, target)], turn_limit=1).finish_turn()
    assert idle.game.result("crew") == ("win" if kind == "survive" else "loss")


def test_securing_takes_an_action_point_on_or_beside_the_marker():
    game = mission("A . *", goal("secure", "C1"))
    assert game.offered("secure") == set()
    assert game.do("move", "B1").offered("secure", cost=1) == {"C1"}
    assert mission(". A|*", goal("secure", "C1")).offered("secure") == set()


@pytest.mark.parametrize(("kind", "kept"), [("hack", True), ("control-terminal", False)])
def test_a_terminal_that_is_lost_again_still_counts_as_hacked_but_not_as_controlled(kind, kept):
    game = position("H 1|W", objectives=[goal(kind, "1", points=2, reward=[FASTER | {"lasts": "game"}]), NEVER_MET])
    hack(game.until("refill"), "1").hold("1", side="rivals").finish_turn()
    assert (kind in met(game), score(game)) == (kept, 2 * kept)
    game.hold("1").finish_turn()
    assert (score(game), stat(game, "H", "speed")) == (2, 5)


def test_an_item_can_be_carried_to_a_room():
    game = mission("* A:.", goal("carry", "A1", area="room-2")).do("pick-up", "A1")
    assert met(game) == set()
    assert met(game.do("move", "C1")) == {"carry"}


def test_an_item_falls_with_its_carrier_and_can_be_picked_up_there():
    trap = when("area-entered", *[verb("wound", count=9)] * 2, area="room-2")
    game = mission("* A B:. >", goal("carry", "A1"), triggers=[trap]).activate("A").do("pick-up", "A1").do("move", "D1")
    assert met(game.do("pick-up", "A1").do("move", "E1").do("leave")) == {"carry"}


def test_an_item_that_leaves_the_board_cannot_be_brought_to_its_room():
    game = position("> * A:B", objectives=[goal("carry", "B1", area="room-2")]).activate("A").do("pick-up", "B1")
    assert ending(game.do("move", "A1").do("leave").finish_turn()) == ("loss", "objective-failed", 1)


def test_a_neutral_model_moves_only_under_escort_and_may_be_led_to_a_room():
    assert mission("A n:.", goal("escort", "n")).do("end").world.turn == 2
    game = mission("A n:.", goal("escort", "n", area="room-2")).do("escort", "n").do("end")
    assert (game.pending.actor, met(game)) == ("@n", set())
    assert met(game.do("move", "C1")) == {"escort"}


def test_an_escort_fails_if_its_ward_is_lost():
    game = position(
        "A n >", objectives=[goal("escort", "n")], triggers=[when("turn-end", verb("wound", who="neutrals"))]
    )
    assert ending(game.finish_turn()) == ("loss", "objective-failed", 1)


def test_eliminating_counts_one_group_or_any_enemy():
    game = mission("a . A B . b", goal("eliminate", "b"), goal("eliminate", id="any", count=2))
    assert met(game.activate("A").do("attack", "a", draws=HIT)) == set()
    assert met(game.do("attack", "b", draws=[8, 2, 5])) == {"eliminate", "any"}


def test_in_a_skirmish_a_team_is_credited_only_with_its_own_kills():
    game = mission("A . a|W .", goal("eliminate", "a")).activate("A").do("attack", "a", draws=HIT)
    assert (met(game), met(game, "rivals")) == ({"eliminate"}, set())


def test_an_elimination_by_a_reaction_earns_the_objectives_adrenaline():
    game = mission("A . a", goal("eliminate")).until("defend").do("fast-attack", "a", draws=[2, 9, 5])
    assert [card.cause for card in game.events("adrenaline")] == ["an elimination", "an objective"]


def test_a_rival_team_can_be_the_target():
    game = mission("A . W", goal("eliminate", "rivals", team="crew")).activate("A").set("W", crippled=True, wounds=1)
    assert met(game.do("attack", "W").do("instinctive", draws=HIT)) == {"eliminate"}


@pytest.mark.parametrize(("kind", "target", "leaves"), [("reach", "room-2", False), ("extract", None, True)])
def test_it_takes_as_many_members_as_it_says(kind, target, leaves):
    game = mission("A B:> >", goal(kind, target, count=2))
    for letter, square in (("A", "D1"), ("B", "C1")):
        assert met(game) == set()
        game.activate(letter).do("move", square).do("leave" if leaves else "end")
    assert met(game) == {kind}


def test_a_hold_must_be_unbroken_and_uncontested():
    game = mission("A:.", goal("hold", "room-1", turns=2)).finish_turn().do("move", "B1").finish_turn()
    assert met(game.do("move", "A1").finish_turn()) == set()
    assert met(game.finish_turn()) == {"hold"}
    assert met(mission("A . a", goal("hold", "room-1"), a=STILL).finish_turn()) == set()


def test_surviving_takes_so_many_standing_for_so_many_turns():
    game = mission("A B .", goal("survive", count=2, turns=2)).finish_turn()
    assert met(game) == set()
    assert met(game.finish_turn()) == {"survive"}
    game = mission("A B .", goal("survive", count=2)).set("B", standing=False, crippled=True, wounds=0)
    assert met(game.finish_turn()) == set()


def test_an_optional_objective_is_not_needed_and_is_not_enough():
    objectives = [goal("secure", "A1", optional=True), goal("reach", "room-2")]
    assert position("* A:.", objectives=objectives).do("move", "C1").finish_turn().game.result("crew") == "win"
    assert not position("* A:.", objectives=objectives).do("secure", "A1").finish_turn().game.over


def test_an_ordered_objective_waits_for_those_before_it():
    game = mission("* A:.", goal("secure", "A1", after=["reach"]), goal("reach", "room-2"))
    assert game.offered("secure") == set()
    assert game.do("move", "C1").do("move", "B1").offered("secure") == {"A1"}


@pytest.mark.parametrize(("optional", "over"), [(False, True), (True, False)])
def test_an_objective_fails_after_its_deadline(optional, over):
    game = mission("A *", goal("secure", "B1", by_turn=2, optional=optional)).finish_turn()
    assert failed(game) == set()
    assert (failed(game.finish_turn()), game.game.over) == ({"secure"}, over)
    assert over or game.offered("secure") == set()


def test_an_objective_fails_with_one_that_it_waits_for():
    objectives = [goal("extract", after=["secure"]), goal("secure", "B1", by_turn=1, optional=True)]
    assert ending(position("A * >", objectives=objectives).finish_turn()) == ("loss", "objective-failed", 1)


def test_a_hidden_objective_comes_to_light_in_its_room_or_after_those_before_it():
    game = mission("A:. *", goal("secure", "C1", hidden=True), goal("survive", turns=3, hidden=True, after=["secure"]))
    assert known(game) == set()
    assert known(game.do("move", "B1")) == {"secure"}
    assert known(game.do("secure", "C1")) == {"survive"}


def test_one_that_a_rule_reveals_waits_for_that_rule():
    reveal = when("turn-end", verb("reveal", objective="secure"))
    game = mission("A *", goal("secure", "B1", hidden=True), triggers=[reveal])
    assert game.offered("secure") == set()
    assert game.finish_turn().offered("secure") == {"B1"}


def test_an_objective_for_one_team_is_not_the_others():
    game = position("A * W", objectives=[goal("secure", "B1", team="rivals", hidden=True)])
    assert (known(game), known(game, "rivals")) == (set(), {"secure"})
    assert game.activate("A").offered("secure") == set()
    assert game.activate("W").do("secure", "B1").finish_turn().game.result("rivals") == "win"


@pytest.mark.parametrize(("rivals_too", "results"), [(False, ("win", "loss")), (True, ("draw", "draw"))])
def test_points_decide_a_skirmish_that_runs_out_of_time(rivals_too, results):
    game = mission("A * W", goal("secure", "B1", points=1), turn_limit=1).activate("A").do("secure", "B1").activate("W")
    if rivals_too:
        game.do("secure", "B1")
    assert (game.finish_turn().game.result("crew"), game.game.result("rivals")) == results


def test_a_reward_goes_to_whoever_met_the_objective_or_else_to_its_team_alone():
    game = mission("A B *", goal("secure", "C1", reward=[FASTER])).activate("B").do("secure", "C1")
    assert [stat(game, letter, "speed") for letter in "AB"] == [4, 5]
    game = mission("A B|W", goal("hold", "room-1", reward=[FASTER])).finish_turn()
    assert [stat(game, letter, "speed") for letter in "ABW"] == [5, 5, 4]
