"""Neutral models that are to be eliminated."""

from core.play.bots import play_on
from core.play.game import Game
from tests.core.rules.human_interface.positions import position
from tests.core.rules.human_interface.special_rules import HIT, goal, met

HIT_JOB = goal("eliminate", "n")


def test_only_a_team_that_knows_of_the_job_can_attack_a_neutral_model():
    assert position("A . n").activate("A").offered("attack") == set()
    assert position("A .:n", objectives=[HIT_JOB | {"hidden": True}]).activate("A").offered("attack") == set()
    game = position("A . n . W", objectives=[HIT_JOB | {"team": "rivals"}])
    assert (game.activate("A").offered("attack"), game.activate("W").offered("attack")) == (set(), {"n"})


def test_the_kill_meets_the_objective_for_its_team_and_fails_it_for_the_rival():
    game = position("A . n|W", objectives=[HIT_JOB]).activate("A")
    assert game.scenario.presenter(game.game.view("crew")).status().goals[0].sentence == "Eliminate n."
    game.attack("n", draws=HIT)
    progress = game.world.progress
    assert (met(game), progress["rivals"].failed, progress["crew"].eliminated) == ({"eliminate"}, ("eliminate",), 0)


def test_the_bot_hunts_its_mark_down():
    game = Game.new(position("A . . ./. . . n", objectives=[HIT_JOB], turn_limit=6).scenario, 1)
    play_on(game, {"crew": "scripted"})
    assert game.result("crew") == "win"
