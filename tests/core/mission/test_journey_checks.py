"""Each bound, just exceeded and just met. Morgan has Speed 4, and so covers 6 squares a turn."""

import pytest

from core.mission.checks import check
from tests.core.mission.drafts import marker
from tests.core.mission.test_checks import AGENT, EXIT, OBJECTIVE, START, crew, mission
from tests.core.rules.human_interface.special_rules import FASTER, goal, verb, when

STEAL = goal("secure", "objective")
LOCKED = [{"id": "door", "edges": [["C2", "D2"]], "locked": True}]
KEYED = [{"id": "door", "edges": [["C2", "D2"]], "terminal": 1}]
GUARD = AGENT | {"at": ["B1"], "reinforce": False}
UNLOCK = verb("unlock", door="door")


def morgan(*equipment):
    return {"card": "morgan", "equipment": list(equipment)}


def problems(ruleset, **changes):
    return check(mission(**{"teams": crew(morgan())} | changes), ruleset, ruleset.cards)


def codes(ruleset, **changes):
    return [problem.code for problem in problems(ruleset, **changes)]


def corridor(steps, *markers, **changes):
    """The objective is so many steps down it, and there are two turns."""
    return {
        "tiles": [{"id": "hall", "at": "A1", "size": [2, 120]}],
        "doors": [],
        "terminals": [],
        "markers": [START, marker("objective", f"A{steps + 1}"), *markers],
        "turn_limit": 2,
    } | changes


@pytest.mark.parametrize(
    ("furthest", "markers", "changes"),
    [
        pytest.param(11, [], {}, id="12 steps, less 2 to act, from beside it"),
        pytest.param(5, [], {"objectives": [STEAL | {"by_turn": 1}]}, id="its own deadline"),
        pytest.param(13, [], {"teams": crew(morgan("matsushita-labs-velociraptor"))}, id="gear"),
        pytest.param(15, [], {"teams": crew(morgan("quicksilver-spine"))}, id="a third action"),
        pytest.param(
            15,
            [marker("start", "B1", id="b")],
            {"teams": crew(morgan(), {"card": "andrea", "equipment": []})},
            id="the fastest",
        ),
        pytest.param(13, [], {"triggers": [when("always", FASTER)]}, id="a standing rule"),
        pytest.param(11, [], {"triggers": [when("always", FASTER | {"who": "opfor"})]}, id="not the OPFOR's"),
        pytest.param(13, [], {"triggers": [when("turn-start", FASTER, repeat=True)]}, id="a bonus each turn"),
        pytest.param(69, [marker("lift", "A2"), marker("lift", "A61", id="far")], {}, id="lifts"),
        pytest.param(
            6, [marker("exit", "B1")], {"objectives": [goal("carry", "objective")]}, id="there and back alone"
        ),
    ],
)
def test_an_objective_is_too_far_only_past_the_teams_best(ruleset, furthest, markers, changes):
    assert codes(ruleset, **corridor(furthest, *markers, **changes)) == []
    assert codes(ruleset, **corridor(furthest + 1, *markers, **changes)) == ["too-far"]


def test_gear_that_is_used_counts_each_turn_and_its_shock_test_draws_a_card(ruleset):
    team = crew(morgan("momuro-supporter"))
    assert [codes(ruleset, **corridor(steps, teams=team)) for steps in (15, 16)] == [[], ["needs-luck"]]


def test_too_far_gives_its_figures(ruleset):
    (problem,) = problems(ruleset, **corridor(30))
    assert problem.message == (
        "Objective 1 takes at least 6 turns, and the limit is 2: the objective at A31 (hall) is 30 steps from the "
        "start, and the team covers at most 6 a turn."
    )
    assert (problem.about, problem.at.name, problem.needed) == (("objectives", 0), "A31", 6)


@pytest.mark.parametrize(
    "changes",
    [{"turn_limit": None}, {"triggers": [when("turn-start", FASTER | {"lasts": "game"}, repeat=True)]}],
    ids=["no limit", "a bonus that piles up"],
)
def test_nothing_is_too_far_without_a_bound(ruleset, changes):
    assert codes(ruleset, **corridor(100, **changes)) == []


def test_a_crowd_may_start_ahead_of_its_start_square(ruleset):
    pair = crew(morgan(), morgan())
    assert codes(ruleset, **corridor(12, teams=pair)) == ["few-starts"]
    assert codes(ruleset, **corridor(13, teams=pair)) == ["few-starts", "too-far"]


def test_there_and_back_counts_only_if_everyone_must_leave(ruleset):
    def both_ways(leaving):
        goals, markers = [STEAL, goal("extract", count=leaving)], (marker("start", "B1", id="b"), marker("exit", "B2"))
        return problems(ruleset, **corridor(10, *markers, teams=crew(morgan(), morgan()), objectives=goals))

    assert both_ways(1) == []
    (problem,) = both_ways(2)
    assert problem.message.startswith("Meeting objective 1 and then objective 2 takes at least 4 turns")


def test_a_hold_begins_only_on_arrival(ruleset):
    def hold(turns):
        tiles = [{"id": "hall", "at": "A1", "size": [1, 7]}, {"id": "end", "at": "A8", "size": [1, 1]}]
        goals = [goal("hold", "end", turns=turns)]
        return codes(ruleset, **corridor(1, tiles=tiles, openings=[["A7", "A8"]], objectives=goals, turn_limit=3))

    assert (hold(2), hold(3)) == ([], ["too-far"])


def test_someone_under_escort_sets_off_in_the_turn_that_they_are_reached(ruleset):
    def escort(exit_at):
        doctor, goals = {"id": "doctor", "card": "civilian", "at": "A4"}, [goal("escort", "doctor")]
        return codes(ruleset, **corridor(1, marker("exit", exit_at), neutrals=[doctor], objectives=goals))

    assert (escort("A16"), escort("A17")) == ([], ["too-far"])


@pytest.mark.parametrize(
    "changes",
    [
        {"opposition": [GUARD]},
        {"teams": crew("len-ka")},
        {"options": {"unexpected-events": True}},
        {"triggers": [when("game-start", verb("adrenaline"))]},
        {"triggers": [when("game-start", verb("test", what="speed", then=[verb("score")]))]},
        {"objectives": [STEAL, goal("survive")]},
    ],
    ids=["a fight", "a hacker", "events", "a gift", "a test", "another objective"],
)
def test_where_a_card_could_be_drawn_the_warning_allows_for_luck(ruleset, changes):
    (far,) = problems(ruleset, **corridor(30, **changes))
    (locked,) = problems(ruleset, doors=LOCKED, **changes)
    assert (far.code, locked.code) == ("needs-luck", "needs-luck")
    assert far.message.endswith("Only luck, such as drawing Burst of Speed, could do better.")
    assert locked.message.endswith("Only luck, such as drawing Kick Down the Door, could get it through.")


@pytest.mark.parametrize(
    "changes",
    [
        pytest.param({}, id="no terminal"),
        pytest.param({"doors": KEYED}, id="no hacker"),
        pytest.param({"teams": crew(morgan("kagoma-cyberarm-type-ii"))}, id="no forcing"),
        pytest.param({"options": {"forcing-doors": True}}, id="nothing to force it with"),
        pytest.param({"triggers": [when("area-entered", UNLOCK, area="east")]}, id="the key is inside"),
        pytest.param({"objectives": [STEAL | {"reward": [UNLOCK]}]}, id="the key is the prize"),
        pytest.param({"triggers": [when("always", verb("grant", who="opfor", what="open-locks"))]}, id="their key"),
        pytest.param({"objectives": [goal("extract")]}, id="the exit"),
    ],
)
def test_a_door_that_the_team_can_never_open(ruleset, changes):
    (problem,) = problems(ruleset, **{"doors": LOCKED} | changes)
    assert (problem.code, problem.about, list(map(str, problem.edges))) == ("locked-out", ("objectives", 0), ["C2–D2"])


@pytest.mark.parametrize(
    "changes",
    [
        pytest.param({"doors": KEYED, "teams": crew("len-ka")}, id="hacked"),
        pytest.param({"doors": [LOCKED[0] | {"open": True}]}, id="ajar"),
        pytest.param({"openings": [["C1", "D1"]]}, id="another way"),
        pytest.param({"markers": [START, OBJECTIVE, marker("lift", "B1"), marker("lift", "E1", id="b")]}, id="lifts"),
        pytest.param({"teams": crew(morgan("doorbreaker"))}, id="a neurochip"),
        pytest.param({"teams": crew("morgan"), "options": {"forcing-doors": True}}, id="forced"),
        pytest.param({"triggers": [when("turn-start", UNLOCK, turn=6)]}, id="a timer"),
        pytest.param({"triggers": [when("always", verb("grant", what="open-locks"))]}, id="a pass"),
        pytest.param(
            {
                "markers": [START, OBJECTIVE, marker("token", "B1")],
                "triggers": [
                    when("flag-set", UNLOCK, flag="on"),
                    when("marker-secured", verb("set-flag", flag="on"), marker="token"),
                ],
            },
            id="a switch outside",
        ),
        pytest.param(
            {"teams": crew("len-ka"), "terminals": [{"id": "t", "at": "F2"}], "objectives": [goal("hack", "t")]},
            id="hacked from afar",
        ),
    ],
)
def test_a_door_that_it_can_get_past(ruleset, changes):
    assert codes(ruleset, **{"doors": LOCKED} | changes) == []


def skirmish(**changes):
    teams = [{"id": name, "members": [{"card": "len-ka"}, {"card": "bombshell"}]} for name in ("red", "blue")]
    starts = [
        marker("start", at, id=at, team=team)
        for team, both in (("red", "A1 A2"), ("blue", "E1 E2"))
        for at in both.split()
    ]
    return {"mode": "skirmish", "teams": teams, "markers": [*starts, OBJECTIVE, EXIT | {"team": "blue"}]} | changes


def test_each_team_in_a_skirmish_is_judged_from_its_own_start(ruleset):
    assert codes(ruleset, **skirmish()) == []
    assert codes(ruleset, **skirmish(doors=[], objectives=[STEAL | {"team": "blue"}])) == []
    (walled,) = problems(ruleset, **skirmish(doors=[]))
    assert (walled.code, walled.message[:36]) == ("cut-off", "No route leads from where red starts")
    (no_exit,) = problems(ruleset, **skirmish(objectives=[goal("extract")]))
    assert no_exit.message == "red must leave by an exit, but every exit is for another team."


def test_an_illegal_team_is_reported_once_and_only_in_a_skirmish(ruleset):
    red, blue = skirmish()["teams"]
    leaderless = [red, blue | {"members": [{"card": "len-ka"}]}]
    assert codes(ruleset, **skirmish(teams=leaderless, mode="co-op")) == []
    (problem,) = problems(ruleset, **skirmish(teams=leaderless))
    assert (problem.code, problem.about, problem.message) == (
        "illegal-team",
        ("teams", 1),
        "blue: A team needs a Team Leader.",
    )
    assert codes(ruleset, **skirmish(teams=[red, blue | {"budget": 195}])) == []
    assert codes(ruleset, **skirmish(teams=[red, blue | {"budget": 194}])) == ["illegal-team"]
