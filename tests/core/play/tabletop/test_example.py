"""The example ruleset is a whole game."""

from core.mission.checks import check
from core.mission.file import read_mission
from core.play.game import Game
from core.play.save_format import Summary
from tests.core.play.checker import check_game, write_save
from tests.samples import PROJECT

THE_YARD = PROJECT / "tests" / "snowballs" / "the-yard.mission.json"


def test_its_mission_has_no_problems(snowballs):
    assert check(read_mission(THE_YARD), snowballs, snowballs.cards) == []


def test_it_passes_the_checker(snowballs, tmp_path):
    scenario = snowballs.prepare(read_mission(THE_YARD))
    games = [
        check_game(scenario, seed, bot, 3, save_in=tmp_path) for seed in range(4) for bot in ("random", "scripted")
    ]
    assert {game.result("red") for game in games} >= {"win", "draw"}


def test_a_saves_summary_counts_rounds(snowballs, tmp_path):
    write_save(path := tmp_path / "yard.game.json", Game.new(snowballs.prepare(read_mission(THE_YARD)), 0))
    assert Summary.read(path).progress == "Round 1"
