"""Objectives, triggers and endings, as every dice game has them."""

import pytest

from core.mission.checks import check
from core.play.decisions import Decision
from core.play.scripts import RunawayTriggersError
from core.play.tabletop.objectives import JUDGE
from core.play.tabletop.running import new_match
from core.play.tabletop.state import Model, Timed
from core.rules.registry import find_ruleset
from tests.core.play.tabletop.boards import Play, drawn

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


@pytest.mark.parametrize(("more", "shown"), [({}, "0 of 3\nBlues 1"), ({"team": "red"}, "0 of 3")])
def test_a_side_is_shown_how_far_its_rival_is_in_a_race_for_the_same_objective(yard, more, shown):
    game = yard("A . a", TWO_ROOMS, objectives=[goal("hold", "shed", turns=3, **more)])
    game.world.progress["blue"].turns_kept["hold"] = 1
    (race,) = game.scenario.presenter(game.scenario.view(game.world, "red")).status().goals
    assert race.progress == shown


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


def test_a_reward_is_for_the_model_whose_activation_has_just_met_it(yard):
    trapped = goal("secure", "objective-1", optional=True, reward=[{"verb": "wound"}])
    game = yard("B A * . . a", objectives=[trapped]).do("activate", "A").do("secure", "objective-1")
    assert [game[name].soaked for name in "ABa"] == [1, 0, 0]


def test_a_reward_for_lasting_a_round_is_for_the_whole_team(yard):
    lasting = goal("survive", optional=True, team="red", reward=[{"verb": "wound"}])
    game = idle(yard("B A . . a", objectives=[lasting]), 2)
    assert [game[name].soaked for name in "ABa"] == [1, 1, 0]


@pytest.mark.parametrize("who", [None, "players", "team"])
def test_a_word_that_names_one_of_two_allied_teams_spares_the_other(yard, who):
    game = yard("A . a", mode="co-op", triggers=[on("turn-end", ("wound", {"team": "blue", "who": who}), turn=1)])
    idle(game, 2)
    assert [game[name].soaked for name in "Aa"] == [0, 1]


def test_a_trigger_for_one_of_two_allied_teams_ignores_a_terminal_that_the_other_takes(yard):
    game = yard("A $ a", mode="co-op", triggers=[on("terminal-taken", ("set-flag", {"flag": "in"}), team="blue")])
    assert game.do("activate", "A").do("claim", "terminal-1").world.script.flags == ()
    assert game.do("claim", "terminal-1").world.script.flags == ("in",)


def test_a_side_with_nobody_left_does_not_win_because_its_rival_fails_at_that_moment(yard):
    case = goal("carry", "objective-1", area="shed", team="blue")
    ahead = on("turn-start", ("score", {"team": "blue"}))
    game = yard("A . * a b", TWO_ROOMS, objectives=[case], triggers=[ahead]).set("A", soaked=1)

    def lose_the_case(world):
        world.carriers["objective-1"], game["b"].place, game["b"].standing = game.id("b"), "left", False
        world.acting = game.id("a")

    game.arrange(lose_the_case)
    assert game.do("throw", "A", rolling=[6]).world.results == {"red": "loss", "blue": "win"}


def test_a_model_that_is_set_up_again_before_the_first_round_enters_no_room(yard):
    game = yard("A . a", TWO_ROOMS, triggers=[on("area-entered", ("score", {}))])
    for turn, waiting in ((0, 0), (1, 1)):
        game.world.turn, match = turn, new_match(game.setup, game.world, [])
        match.bring_on(game["A"], match.grid.cell_named["A2"])
        assert len(match.script.waiting) == waiting


def among_hostiles(picture="A . . . a", **fields):
    """Dice Tiers has the opposition and the neutral models that Snowballs lacks."""
    rules = find_ruleset("dice-tiers")
    game = Play(rules, drawn(rules, picture, {"A": "boss", "B": "agent", "a": "boss", "b": "agent"}, **fields))
    return game, new_match(game.setup, game.world, [])


@pytest.mark.parametrize(("by", "downed"), [("A", 1), (None, 1), ("feral-gunner#1", 0)])
def test_a_rival_that_falls_to_the_opposition_is_not_one_that_the_team_has_downed(by, downed):
    game, match = among_hostiles(opposition=[{"card": "feral-gunner", "at": ["C1"], "reinforce": False}])
    match.take_down(game["a"], "falls", by and game[by])
    assert (game.world.progress["red"].eliminated, game.world.progress["red"].victims) == (downed, ("blue",))


def test_an_objective_to_eliminate_a_neutral_model_fails_if_the_rival_does_it():
    clerk = {"id": "clerk", "card": "clerk", "at": "C1"}
    game, match = among_hostiles(neutrals=[clerk], objectives=[goal("eliminate", "clerk", optional=True)])
    match.take_down(game["@clerk"], "falls", game["a"])
    list(JUDGE.review(match))
    assert [(each.met, each.failed) for each in game.world.progress.values()] == [
        ((), ("eliminate",)),
        (("eliminate",), ()),
    ]


def test_triggers_that_keep_filling_the_board_are_stopped_in_good_time():
    cull = "wound", {"who": "opposition", "count": 99}
    again = ("spawn", {"card": "feral-gunner", "count": 9, "at": "C1"}), cull
    with pytest.raises(RunawayTriggersError, match="the arrivals from “Special rule 2”"):
        among_hostiles("A . . . . . a", triggers=[on("game-start", *again), on("model-down", *again, repeat=True)])


def test_an_objective_cannot_take_longer_than_the_games_usual_rounds(snowballs):
    def problems(**fields):
        mission = drawn(snowballs, "A . a", {"A": "big-kid", "a": "big-kid"}, **fields)
        return [problem.message for problem in check(mission, snowballs, snowballs.cards)]

    assert problems(objectives=[goal("survive", turns=7)]) == [
        "The objective “Survive” takes 7 rounds, but there are only 6."
    ]
    assert problems(objectives=[goal("survive", turns=7)], turn_limit=7) == []


def test_a_model_that_has_gone_must_have_been_somewhere(yard):
    game = yard("A B a")
    game["B"].place, game["B"].standing, game["B"].cell = "gone", False, -1
    assert list(game.scenario.faults(game.world)) == [f"{game.id('B')} has no floor under it"]


def test_a_flag_must_be_one_that_the_mission_sets(yard):
    game = yard("A . a", triggers=[on("game-start", ("set-flag", {"flag": "cold"}))]).do("wait")
    game.world.script.flags += ("",)
    assert list(game.scenario.faults(game.world)) == ["a flag is set that no rule sets"]


def test_a_timed_state_keeps_the_longer_of_two_and_ends_with_its_moment():
    model = Model(id="a", side="red", card="card", equipment=())
    for state in (Timed("stuck", 3), Timed("stuck", 2), Timed("marked", 2), Timed("lost")):
        model.gain(state)
    assert [[state.name for state in model.expire(now)] for now in (1, 2, 3, 500)] == [[], ["marked"], ["stuck"], []]
    assert model.states == (Timed("lost"),)


def test_a_rival_is_told_nothing_of_a_teams_story_choice_or_hidden_objective(yard):
    choice = "choice", {"team": "red", "text": "A note.", "options": [{"text": "Read it"}, {"text": "Burn it"}]}
    secret = goal("reach", "shed", team="red", hidden=True, optional=True, by_turn=1, text="Hide in the shed.")
    game = yard("A . a", TWO_ROOMS, objectives=[secret], triggers=[on("game-start", choice, name="The note")])
    assert game.scenario.is_private(game.pending)
    idle(game, 2)

    def told(side):
        return " ".join(game.scenario.tell(e).sentence for e in game.game.events if e.seen_by in (None, side))

    assert [(words in told("red"), words in told("blue")) for words in ("note", "Burn", "shed")] == [(True, False)] * 3
    veiled = game.scenario.presenter(game.game.view("red")).status(veiled=True)
    assert [each.sentence for each in veiled.goals] == ["1 objective is still hidden."]
