"""Objectives, triggers and endings, as every dice game has them."""

import pytest

from core.play.decisions import Decision
from core.play.tabletop.state import Model, Timed

TWO_ROOMS = {"tiles": [{"id": "shed", "at": "A2", "size": [2, 1]}], "openings": [["A1", "A2"], ["B1", "B2"]]}


def goal(kind, target=None, **more):
    return {"id": kind, "kind": kind, "target": target, **more}


def on(when, *effects, **more):
    return {"when": when, "do": [{"verb": verb, **slots} for verb, slots in effects], **more}


def idle(game, until_round):
    while isinstance(game.pending, Decision) and game.world.turn < until_round:
        game.do(*game.pending.answers()[-1])
    return game


def test_a_side_wins_as_soon_as_it_has_met_all_that_it_must(yard):
    game = yard("A * . . . . a", objectives=[goal("secure", "objective-1")]).do("secure", "objective-1")
    assert game.world.results == {"red": "win", "blue": "loss"}
    assert game.log()[-1] == "Reds win: the objectives are met."


def test_points_for_a_terminal_go_with_it_and_it_unlocks_its_doors(yard):
    game = yard("A $ aL.", objectives=[goal("control-terminal", "terminal-1", optional=True, points=2)])
    game.do("claim", "terminal-1")
    assert ([each.score for each in game.world.progress.values()], game.view.is_locked("door-C1")) == ([2, 0], False)
    game.do("claim", "terminal-1")
    assert [each.score for each in game.world.progress.values()] == [0, 2]
    assert idle(game, 99).world.results == {"red": "loss", "blue": "win"}
    assert game.world.turn == 6


def test_what_is_carried_is_dropped_by_the_fallen_and_delivered_by_an_exit(yard):
    game = yard("> B A * . a", objectives=[goal("carry", "objective-1")])
    game.do("activate", "A").do("pick-up", "objective-1").set("A", soaked=1).do("throw", "A", rolling=[6])
    assert [(each.at.name, each.icon) for each in game.scenario.presenter(game.view).scene().litter] == [("C1", "item")]
    game.do("pick-up", "objective-1").do("wait").do("run", "A1").do("wait").do("leave")
    assert game.world.results["red"] == "win"


def test_a_hold_needs_rounds_running_with_no_enemy_in_the_room(yard):
    game = yard("A . a", TWO_ROOMS, objectives=[goal("hold", "shed", turns=2, team="red")])
    game.do("run", "A2").do("wait").do("wait").do("run", "B2")
    assert game.world.progress["red"].turns_kept == {"hold": 0}
    game.do("wait").do("run", "C1").do("wait").do("wait")
    assert (game.world.results["red"], game.world.turn) == ("win", 4)


def test_an_objective_that_misses_its_round_loses_the_game(yard):
    game = idle(yard("A . a", TWO_ROOMS, objectives=[goal("reach", "shed", by_turn=2, team="blue")]), 99)
    assert (game.world.results["red"], game.world.turn, game.facts("end")[0]["reason"]) == (
        "win",
        2,
        "objective-failed",
    )


def test_a_hidden_objective_is_not_offered_until_it_is_revealed(yard):
    reveal = on("turn-start", ("reveal", {"objective": "secure"}), turn=2)
    game = yard("A * . a", objectives=[goal("secure", "objective-1", hidden=True)], triggers=[reveal])
    assert not game.offered("secure")
    assert [each.sentence for each in game.scenario.presenter(game.view).status().goals] == [
        "1 objective is still hidden."
    ]
    assert idle(game, 2).offered("secure") == {"objective-1"}


def test_a_side_with_nobody_left_loses_whatever_the_score(yard):
    game = yard("A . a", triggers=[on("game-start", ("score", {"count": 5, "team": "blue"}))]).set("a", soaked=1)
    assert game.do("throw", "a", rolling=[3]).world.results == {"red": "win", "blue": "loss"}
    assert game.world.progress["red"].eliminated == 1


def test_a_side_that_has_walked_off_may_still_win_on_points(yard):
    game = yard("> A . a", triggers=[on("game-start", ("score", {"team": "red"}))])
    assert game.do("run", "A1").do("wait").do("leave").world.results == {"red": "win", "blue": "loss"}


@pytest.mark.parametrize(("who", "soaked"), [("self", "A"), ("team", "AB"), ("enemies", "a"), ("players", "ABa")])
def test_a_trigger_falls_on_whom_it_says(yard, who, soaked):
    game = yard("B A * . . a", triggers=[on("marker-reached", ("wound", {"who": who}), marker="objective-1")])
    game.do("activate", "A").do("run", "D1")
    assert "".join(name for name in "ABa" if game[name].soaked) == soaked


def test_a_triggers_conditions_are_read_when_it_would_fire(yard):
    unless = {"if": [{"test": "door-open", "door": "door-B1"}, {"test": "turn", "at_least": 2}]}
    game = yard("A .D. a", triggers=[on("turn-end", ("win", {"team": "blue", "text": "A draught."}), **unless)])
    assert not game.do("run", "C1").do("wait").world.results
    assert idle(game, 99).log()[-1] == "Blues win: A draught."


def test_a_locked_door_is_not_walked_through(yard):
    game = yard("A .D. . a", triggers=[on("turn-start", ("lock", {"door": "door-B1"}), turn=2)])
    assert game.offered("run") == {"B1", "C1", "D1"}
    assert idle(game, 2).offered("run") == {"B1"}


def test_a_timed_state_keeps_the_longer_of_two_and_ends_with_its_moment():
    model = Model(id="a", side="red", card="card", equipment=())
    for state in (Timed("stuck", 3), Timed("stuck", 2), Timed("marked", 2), Timed("lost")):
        model.gain(state)
    assert [[state.name for state in model.expire(now)] for now in (1, 2, 3, 500)] == [[], ["marked"], ["stuck"], []]
    assert model.states == (Timed("lost"),)
