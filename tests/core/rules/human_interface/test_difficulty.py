import pytest

from core.mission.checks import check
from core.mission.file import read_mission, shipped_missions
from core.play.bots import play_on
from core.play.game import Game
from core.play.plan import Lineup, Plan
from core.rules.human_interface.state import OPFOR


def titles(ruleset, mission):
    return [level.title for level in ruleset.difficulties(mission, ruleset.cards)]


@pytest.mark.parametrize(("rank", "models", "defenders"), [(-1, 6, 0), (0, 6, 0), (1, 7, 0), (2, 8, 0), (3, 8, 1)])
def test_each_level_brings_on_what_it_says(ruleset, cold_storage, rank, models, defenders):
    lineup = Lineup(cold_storage, ruleset, Plan(difficulty=rank))
    world, said = Game.new(ruleset.prepare(lineup.mission), 0).state.world, " ".join(lineup.difficulty.changes)
    assert (sum(model.side == OPFOR for model in world.models.values()), world.extra_defenders) == (models, defenders)
    assert (f"has {models - 6} more model" in said) == (models > 6)
    assert ("1 more defending program" in said) == bool(defenders)
    assert check(lineup.mission, ruleset, ruleset.cards) == []


def test_easy_owns_up_to_being_a_house_rule_on_the_page_and_in_the_sums(ruleset, cold_storage):
    lineup = Lineup(cold_storage, ruleset, Plan(difficulty=-1))
    assert "not in the rulebook" in lineup.difficulty.authority
    game = Game.new(ruleset.prepare(lineup.mission), 0)
    play_on(game, {"crew": "scripted"})
    assert any("Easy level (house rule)" in repr(game.scenario.tell(event)) for event in game.events)


def test_a_level_that_would_change_nothing_is_not_offered(ruleset, cold_storage):
    skirmish = next(each for each in map(read_mission, shipped_missions("human-interface")) if each.mode == "skirmish")
    assert titles(ruleset, skirmish) == ["Standard", "Hard"]
    already_hard = cold_storage.but(options={"extra_opfor": 1, "stronger-terminals": True})
    assert titles(ruleset, already_hard) == ["Easy", "Standard", "Hard"]
    nearest = Lineup(already_hard, ruleset, Plan(difficulty=3))
    assert nearest.difficulty.changes == ("The Security Protocol has 1 more model (Black Site Agent).",)
    assert nearest.mission.options == {"extra-opfor": 2, "stronger-terminals": True}


@pytest.mark.slow
def test_the_bot_wins_less_often_as_the_level_rises(ruleset, cold_storage):
    """Neighbouring levels take hundreds of games to tell apart, so this holds the ends and the middle."""

    def wins(rank):
        scenario = ruleset.prepare(Lineup(cold_storage, ruleset, Plan(difficulty=rank)).mission)
        games = [Game.new(scenario, seed) for seed in range(30)]
        for game in games:
            play_on(game, {"crew": "scripted"})
        return sum(game.result("crew") == "win" for game in games)

    assert wins(-1) > wins(0) > wins(3)
