"""Whole games."""

import pytest

from core.board.board import Board
from core.mission.checks import check
from core.mission.file import read_mission, shipped_missions
from core.play.bots import bot_answer, play_on
from core.play.game import Game
from tests.core.play.checker import check_game
from tests.core.rules.infinity_hacking.fights import RULESET, fight

MISSIONS = {path.name: read_mission(path) for path in shipped_missions(RULESET.id)}


@pytest.mark.parametrize("name", MISSIONS)
def test_a_shipped_mission_has_no_problems_and_passes_the_checker(name, tmp_path):
    mission = MISSIONS[name]
    assert check(mission, RULESET, RULESET.cards, Board(mission.board)) == []
    scenario = RULESET.prepare(mission)
    for seed, bot in enumerate(("scripted", "random")):
        assert check_game(scenario, seed, bot, 60, save_in=tmp_path).over


@pytest.mark.parametrize(
    ("picture", "card", "goal"),
    [
        ("A.....D......$", "engineer", {"kind": "hack", "target": "terminal-1"}),
        ("A.....D......*", "rifleman", {"kind": "secure", "target": "objective-1"}),
        (">A.........*", "rifleman", {"kind": "carry", "target": "objective-1"}),
        ("A..........>", "paratrooper", {"kind": "extract"}),
        ("$....A...L..*", "engineer", {"kind": "secure", "target": "objective-1"}),
        ("$|...A...L..*", "hacker", {"kind": "secure", "target": "objective-1"}),
        ("A...........D..a", "walker", {"kind": "eliminate"}),
    ],
)
def test_the_bot_sees_an_objective_through(picture, card, goal):
    mission = {"objectives": [{"id": "goal", "team": "red", **goal}], "turn_limit": 9}
    game = Game.new(fight(picture, A=card, mission=mission).scenario, 1)
    play_on(game, {"red": "scripted", "blue": "random"})
    assert game.state.progress["red"].met == ("goal",)


def advice(game):
    return tuple(bot_answer(game.game, "scripted"))


def test_the_bot_hacks_what_it_cannot_shoot_and_resets_when_hacked():
    game = fight("A|a", A="assault-hacker", a="walker").order("A")
    assert advice(game) == ("hack", "walker", "total-control")
    assert advice(game.do("hack", "a", "total-control"))[0] == "reset"


def test_the_bot_repairs_exorcises_and_remounts():
    assert advice(fight("AB", A="engineer", B="walker").put("B", "Isolated").order("A"))[0] == "repair"
    assert advice(fight("A|B", A="hacker", B="walker").put("B", "Possessed").order("A"))[2] == "exorcism"
    game = fight("A|.a", A="hacker", a="walker").uses("A", "hack", "a", "expel", rolling=[14]).next_turn()
    assert advice(game.order("pilot#1"))[0] == "remount"


def test_the_bot_lights_a_target_for_a_guided_weapon():
    game = fight("BA|a", A="field-hacker", B="missile-drone")
    assert advice(game.order("A")) == ("hack", game.id("a"), "spotlight")
    game.do("hack", "a", "spotlight").ends(1)
    assert advice(game) == ("activate", game.id("B"), "")
    assert advice(game.order("B"))[0] == "guided"


def test_the_bot_divides_its_burst_between_two_who_shoot_at_it():
    game = fight("A..........a/...........b", A="walker").order("A").do("move", "B1")
    game.do("shoot", "A", "rifle").do("shoot", "A", "rifle")
    assert advice(game)[0] == "split"
    for _ in range(5):
        game.do(*advice(game))
    assert game.facts("declare")[2]["targets"] == [game.id(name) for name in "aabb"]


def test_the_bot_hacks_through_an_enemy_repeater():
    game = fight("A|$###########a", A="hacker", a="hacker")
    game.arrange(lambda world: world.control.update({"terminal-1": "blue"}))
    assert advice(game.order("A"))[:2] == ("hack", game.id("a"))


def test_the_bot_hides_a_hacker_with_its_last_order():
    assert advice(fight("A", A="hacker", orders=1).order("A")) == ("mask", "", "cybermask")
    assert advice(fight("A", A="hacker", orders=2).order("A"))[0] != "mask"


def test_the_bot_runs_controlled_jump_once_and_only_for_several_troopers():
    assert advice(fight("AB...", A="hacker", B="paratrooper"))[0] == "call-in"
    game = fight("ABCE..", A="hacker", B="paratrooper", C="paratrooper", E="field-hacker")
    assert advice(game.do(*advice(game))) == ("support", "", "controlled-jump")
    assert advice(game.do(*advice(game)))[0] == "call-in"
