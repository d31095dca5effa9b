from collections import Counter
from copy import deepcopy
from random import Random
from typing import get_args

import pytest

from core.board.layout import Marker
from core.mission.checks import check
from editor.edits.things import Part, listed, with_list
from editor.fixes import Fixes
from tests.core.mission.drafts import draft, marker
from tests.core.mission.test_checks import AGENT, EAST, EXIT, OBJECTIVE, START, WEST, crew, mission
from tests.core.mission.test_journey_checks import LOCKED, STEAL, corridor, morgan
from tests.core.rules.human_interface.special_rules import SCORE, goal, when
from tests.soak import missions

DOOR = {"id": "door", "edges": [["C2", "D2"]]}
LOBBY = {"id": "lobby", "name": "Lobby", "at": "A4", "size": [3, 2]}
CIVILIAN = {"id": "n", "card": "civilian"}
ALONE = {"teams": crew(morgan())}


def on_the_board(**terrain):
    return {"board": draft()["board"] | terrain}


FIXABLE = [
    ("Remove it", "off-board", {"markers": [START, OBJECTIVE, marker("start", "H9", id="lost")]}),
    (
        "Remove it",
        "off-board",
        {"terminals": [{"id": "t", "at": "H9", "number": 1}], "doors": [DOOR | {"terminal": 1}]},
    ),
    ("Remove it", "off-board", {"opposition": [AGENT | {"at": ["E2", "H9"], "reinforce": False}]}),
    ("Remove it", "off-board", {"neutrals": [CIVILIAN | {"at": "H9"}]}),
    ("Remove it", "bad-edge", {"walls": [["A1", "A2"], ["B2", "A1"]]}),
    ("Remove it", "bad-edge", {"openings": [["F1", "G1"]]}),
    ("Remove it", "bad-edge", {"doors": [DOOR, {"id": "lost", "edges": [["F1", "G1"]]}]}),
    ("Remove it", "door-on-door", {"doors": [DOOR, DOOR | {"id": "twin"}]}),
    ("Repair ids", "duplicate-id", {"tiles": [WEST, EAST | {"id": "west"}]}),
    ("Repair ids", "duplicate-id", {"neutrals": [CIVILIAN | {"at": at} for at in ("B1", "B2", "B3")]}),
    ("Repair ids", "duplicate-id", {"triggers": [when("turn-end", SCORE, id="twin")] * 2}),
    ("Let any team use it", "unknown-reference", {"markers": [START, OBJECTIVE, EXIT | {"team": "ghosts"}]}),
    ("Turn reinforcements off", "no-entry", {"opposition": [AGENT | {"at": [at]} for at in ("E2", "E3")]}),
    ("Add a door to east", "unreachable", {"doors": [], "markers": [START, OBJECTIVE]}),
    ("Add a door to Lobby", "sealed-room", {"tiles": [WEST, EAST, LOBBY]}),
    ("Add a start square", "few-starts", {"teams": [*crew("len-ka"), *crew("morgan", id="allies")]}),
    ("Add 2 start squares", "few-starts", {"teams": crew("len-ka", "morgan", "karo")}),
    ("Add 3 start squares", "few-starts", {"teams": []}),
    ("Remove all that the game lacks", "other-game", on_the_board(obstacles=["B2"], diagonals="alternating")),
    ("Remove what is left out", "stray-terrain", on_the_board(obstacles=["B2", "H9"])),
    ("Remove what is left out", "stray-terrain", on_the_board(heights=[{"inches": 1, "squares": ["B2"]}] * 2)),
    ("Add the standard team", "no-team", {"teams": []}),
    ("Unlink the door", "door-without-terminal", {"doors": [DOOR | {"terminal": 3}]}),
    (
        "Make it Terminal 2",
        "repeated-terminal",
        {"terminals": [{"id": at, "at": at, "number": 1} for at in ("A3", "B3")]},
    ),
    ("Lower the count to 1", "too-few-members", {"objectives": [goal("extract", count=2)]}),
    ("Raise the team's size to 2", "team-size", {"teams": crew("len-ka", "morgan", size=1)}),
    ("Raise the budget to 90", "team-budget", {"teams": crew("len-ka", budget=1)}),
    ("Raise the turn limit to 9", "too-few-turns", {"objectives": [goal("survive", turns=9)]}),
    ("Raise the turn limit to 6", "too-far", corridor(30, **ALONE)),
    ("Raise the turn limit to 6", "needs-luck", corridor(30)),
    ("Raise its deadline to 2", "too-far", corridor(9, objectives=[STEAL | {"by_turn": 1}], **ALONE)),
    (
        "Raise its deadline and the turn limit to 6",
        "too-far",
        corridor(30, objectives=[STEAL | {"by_turn": 1}], **ALONE),
    ),
    ("Unlock the door", "locked-out", {"doors": LOCKED, **ALONE}),
    ("Unlock the door", "needs-luck", {"doors": LOCKED}),
    (
        "Unlock 2 doors",
        "locked-out",
        {
            "tiles": [WEST, EAST | {"size": [1, 3]}, {"id": "far", "at": "E1", "size": [2, 3]}],
            "doors": [*LOCKED, {"id": "inner", "edges": [["D2", "E2"]], "locked": True}],
            **ALONE,
        },
    ),
]


def fix_for(code, faulty, ruleset):
    problem = next(problem for problem in check(faulty, ruleset, ruleset.cards) if problem.code == code)
    return Fixes(faulty, ruleset).find(problem)


@pytest.mark.parametrize(("label", "code", "changes"), FIXABLE)
def test_a_fix_removes_its_problem_and_adds_no_other(ruleset, label, code, changes):
    faulty = mission(**changes)
    fix = fix_for(code, faulty, ruleset)
    assert fix.label == label
    before, after = (
        {problem.code for problem in check(each, ruleset, ruleset.cards)} for each in (faulty, fix.apply())
    )
    assert after <= before - {code}


@pytest.mark.parametrize(
    ("code", "changes"),
    [
        pytest.param("off-board", {"markers": [START | {"at": "H9"}, OBJECTIVE]}, id="the only start"),
        pytest.param("off-board", {"markers": [START, OBJECTIVE | {"at": "H9"}]}, id="what an objective names"),
        pytest.param(
            "bad-edge", {"doors": [DOOR | {"edges": [["C3", "D3"], ["C4", "D4"]]}]}, id="half a door is in use"
        ),
        pytest.param("sealed-room", {"tiles": [WEST, EAST, LOBBY | {"at": "A5"}]}, id="no wall is shared"),
        pytest.param("no-entry", {"opposition": [AGENT]}, id="a model has no square"),
        pytest.param("few-starts", {"teams": crew(*["morgan"] * 9)}, id="the room is too small"),
        pytest.param(
            "duplicate-id",
            {"teams": crew("len-ka") * 2, "markers": [START | {"team": "crew"}, OBJECTIVE]},
            id="a renamed team would have no start",
        ),
        pytest.param("no-start", {"markers": [OBJECTIVE]}, id="it could be anywhere"),
    ],
)
def test_nothing_is_offered_where_nothing_is_obvious(ruleset, code, changes):
    assert fix_for(code, mission(**changes), ruleset) is None


def test_a_new_door_is_in_the_middle_of_its_wall(ruleset):
    fixed = fix_for("unreachable", mission(doors=[]), ruleset).apply()
    assert [str(edge) for door in fixed.board.doors for edge in door.edges] == ["C2–D2"]


def spoilt(seed):
    """A random mission with things lost, repeated and thrown off the board."""
    dice, faulty = Random(seed), missions.mission(seed)
    for part in dice.sample([part for part in get_args(Part) if part != "obstacles"], 4):
        things = [thing for thing in listed(faulty, part) if dice.random() < 0.7]
        things += deepcopy(dice.sample(things, min(len(things), dice.randint(0, 1))))
        if things and part in ("terminals", "markers", "neutrals"):
            things[0] = things[0].but(at="Z30")
        faulty = with_list(faulty, part, things)
    lost = Marker(id="lost", kind="objective", at="Z29")
    return with_list(faulty, "markers", [*listed(faulty, "markers"), lost]).but(turn_limit=dice.randint(1, 2))


@pytest.mark.parametrize("seed", range(1, 20))
def test_on_a_spoilt_mission_every_fix_removes_its_problem_and_adds_no_error(ruleset, seed):
    faulty = spoilt(seed)
    before = check(faulty, ruleset, ruleset.cards)
    assert before
    for problem in before:
        if fix := Fixes(faulty, ruleset).find(problem):
            after = check(fix.apply(), ruleset, ruleset.cards)
            had, has = (sum(each.message == problem.message for each in found) for found in (before, after))
            assert has < had, fix.label
            errors_before, errors_after = (Counter(p.code for p in found if p.is_error) for found in (before, after))
            assert not errors_after - errors_before, fix.label
