"""The scripted bot plays whole games: it finishes any mission with nobody in its way, and beats the random bot."""

import pytest

from core.mission.file import read_mission, shipped_missions, tutorial
from core.mission.kinds import OBJECTIVE_KINDS
from core.play.bots import play_on
from core.play.game import Game
from core.rules.human_interface.bot import memo
from tests.core.rules.human_interface.positions import RULESET, figure, position
from tests.core.rules.human_interface.unopposed import unopposed


def goal(kind, target=None, **terms):
    return {"id": terms.pop("id", target or kind), "kind": kind, "target": target, **terms}


LEAVE = goal("extract", count=2)
MISSIONS = {
    "a terminal": ("H A . . . . . . ./. . . . 1", [goal("control-terminal", "1")]),
    "a basic terminal": ("H A . . . . . . ./. . . . 0", [goal("hack", "0")]),
    "there and back": ("> . H A . . . . . . . . . . *", [goal("secure", "O1"), LEAVE]),
    "two markers": ("* . . . . H A . . . . . . . *", [goal("secure", "A1"), goal("secure", "O1")]),
    "carry it out": ("> . H A . . . . . . *", [goal("carry", "K1"), LEAVE]),
    "carry it to a room": (". ./H A . . . . . . *", [goal("carry", "K1", area="room-1")]),
    "escort out": ("> . H A . . . ./. . n", [goal("escort", "n"), LEAVE]),
    "escort to a room": (". ./H A . . . ./. . n", [goal("escort", "n", area="room-1")]),
    "a guard in hiding": ("H A . . . ./. . . . ./a", [goal("eliminate", "a")]),
    "two enemies, each right behind a door": ("a/. . . . H A . . . ./b", [goal("eliminate", count=2)]),
    "reach": ("H A . . . ./. . . ./. .", [goal("reach", "room-3", count=2)]),
    "clear a room and hold it": ("H A . . . ./. . a", [goal("hold", "room-2", turns=3)]),
    "survive before leaving": ("> H A .", [goal("survive", count=2, turns=3), LEAVE]),
    "in order": ("* H A . . . . . . . . . *", [goal("secure", "A1", after=["M1"]), goal("secure", "M1")]),
    "a deadline before what is near": (
        "* . . . H . . . . . . . . . . . . . . . *",
        [goal("secure", "A1"), goal("secure", "U1", by_turn=3)],
    ),
    "something hidden": (". ./. H A . ./. . *", [goal("secure", "J1", hidden=True)]),
    "two locks": ("H A 2 .2. 1 .1. >", [LEAVE]),
    "lifts": ("H A . ^|. * . ^|^ . . >", [goal("secure", "F1"), LEAVE]),
    "a lock before a lift": ("1 . . H A . .1. ^|^ . >", [LEAVE]),
}


def played(scenario, seed=0, **seats):
    game = Game.new(scenario, seed)
    play_on(game, seats or {"crew": "scripted"})
    return game


def met(game):
    return set(game.state.world.progress["crew"].met)


def test_the_missions_here_have_every_kind_of_objective():
    assert {each["kind"] for _, goals in MISSIONS.values() for each in goals} == set(OBJECTIVE_KINDS)


@pytest.mark.parametrize(("row", "objectives"), MISSIONS.values(), ids=MISSIONS)
def test_it_finishes_the_mission(row, objectives):
    feeble = figure(physical=0, equipment=[])
    scenario = position(row, objectives=objectives, turn_limit=20, H=figure(mental=8), a=feeble, b=feeble).scenario
    assert [played(scenario, seed).result("crew") for seed in range(5)] == ["win"] * 5


@pytest.mark.slow
@pytest.mark.parametrize("kind", OBJECTIVE_KINDS)
def test_unopposed_it_meets_every_kind_of_objective_behind_locks(kind):
    """`python -m tests.bot_trials objectives` plays many more."""
    scenario = RULESET.prepare(unopposed(kind))
    assert sum(played(scenario, seed).result("crew") == "win" for seed in range(20)) >= 19


@pytest.mark.slow
def test_what_it_has_worked_out_in_other_games_changes_no_answer(monkeypatch):
    def replies():
        scenarios = [RULESET.prepare(read_mission(path)) for path in shipped_missions("human-interface")]
        return [played(s, seed, **dict.fromkeys(s.sides, "scripted")).replies for s in scenarios for seed in range(4)]

    remembering = replies()
    monkeypatch.setattr(memo, "_MOST_ENTRIES", 0)
    assert replies() == remembering


def test_with_no_hacker_it_forces_a_lock():
    strong = figure(equipment=["kagoma-cyberarm-type-ii"], physical=9)
    settings = {"objectives": [goal("extract")], "turn_limit": 20, "options": {"forcing-doors": True}}
    scenario = position("A . 1 .1. >", A=strong, **settings).scenario
    assert played(scenario).result("crew") == "win"


def test_it_takes_a_lift_only_if_that_is_quicker():
    def rides(row):
        game = played(position(row, objectives=[goal("extract")], turn_limit=9).scenario)
        assert game.result("crew") == "win"
        return any(event.kind == "ride" for event in game.events)

    assert rides("^ A . . . . . . . . . . . . . . . . > ^")
    assert not rides("^ . . . A . . > ^")


@pytest.mark.parametrize(("turn_limit", "done"), [(12, {"K1", "extract"}), (3, {"extract"})])
def test_it_goes_for_an_optional_objective_only_with_time_to_spare(turn_limit, done):
    objectives = [goal("secure", "K1", optional=True, points=1), goal("extract")]
    assert met(played(position("> . A . . . . . . . *", objectives=objectives, turn_limit=turn_limit).scenario)) == done


def test_it_gives_up_an_optional_objective_that_it_cannot_get_to():
    objectives = [goal("secure", "F1", optional=True), goal("extract")]
    assert met(played(position("> . A . .|*", objectives=objectives, turn_limit=9).scenario)) == {"extract"}


def test_in_a_skirmish_one_runs_the_errand_while_another_holds_the_room():
    objectives = [goal("hold", "room-2", turns=3, team="crew"), goal("secure", "A1", team="crew")]
    scenario = position("* . . . . . . . . . . . A B/. .|W", objectives=objectives, turn_limit=3).scenario
    assert met(played(scenario, crew="scripted", rivals="scripted")) == {"room-2", "A1"}


@pytest.mark.parametrize(("scripted", "random"), [("crew", "rivals"), ("rivals", "crew")])
def test_it_beats_the_random_bot_from_either_side_of_a_skirmish(scripted, random):
    scenario = position(
        "H . .:. . . . .:. . W",
        "A . .:. . * . .:. . X",
        "B . .:. . . . .:. . Z",
        objectives=[goal("secure", "F2", optional=True, points=1), goal("eliminate", count=3)],
        turn_limit=8,
    ).scenario
    games = [played(scenario, seed, **{scripted: "scripted", random: "random"}) for seed in range(10)]
    assert sum(game.result(scripted) == "win" for game in games) >= 9


@pytest.mark.slow
@pytest.mark.parametrize(
    "path", sorted({*shipped_missions("human-interface")} - {tutorial()}), ids=lambda path: path.name
)
def test_a_shipped_mission_can_be_won_and_can_be_lost(path):
    mission = read_mission(path)
    scenario, seats = RULESET.prepare(mission), {team.id: "scripted" for team in mission.teams}
    results = {played(scenario, seed, **seats).result(mission.first_team.id) for seed in range(10)}
    assert results >= {"win", "loss"}
