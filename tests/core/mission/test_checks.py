import pytest

from core.mission.checks import check
from core.mission.file import MISSION_FORMAT, parse_mission
from core.mission.model import Member
from core.mission.squads import squad_cost, staffed
from tests.core.mission.drafts import draft, marker

START, OBJECTIVE, EXIT = draft()["board"]["markers"]
WEST, EAST = draft()["board"]["tiles"]
AGENT = {"card": "black-site-agent"}


def mission(**changes):
    return parse_mission(MISSION_FORMAT.contents(draft(**changes), "draft"), "draft")


def crew(*members, **more):
    return [{"id": "crew", "members": [{"card": m} if isinstance(m, str) else m for m in members], **more}]


def found(ruleset, changes):
    return [(p.severity, p.code, p.at and p.at.name) for p in check(mission(**changes), ruleset, ruleset.cards)]


def test_the_sample_has_no_problems(ruleset, cold_storage):
    assert check(cold_storage, ruleset, ruleset.cards) == []


@pytest.mark.parametrize(
    ("code", "at", "changes"),
    [
        ("overlap", "F3", {"tiles": [WEST, EAST, {"id": "nook", "at": "F3", "size": [2, 2], "area": "east"}]}),
        ("off-board", "H9", {"terminals": [{"id": "t", "at": "H9"}]}),
        ("off-board", "H9", {"markers": [START, marker("objective", "H9")]}),
        ("off-board", "H9", {"opposition": [AGENT | {"at": ["H9"], "reinforce": False}]}),
        ("bad-edge", "A1", {"walls": [["B2", "A1"]]}),
        ("bad-edge", "F1", {"openings": [["F1", "G1"]]}),
        ("bad-edge", "C1", {"doors": [{"id": "d", "edges": [["C1", "D1"], ["C3", "D3"]]}]}),
        ("duplicate-id", "D1", {"tiles": [WEST, EAST | {"id": "west"}]}),
        ("duplicate-id", None, {"teams": crew("len-ka") * 2}),
        ("unknown-card", None, {"teams": crew("len-kaa")}),
        ("unknown-card", None, {"teams": crew("kruger-r7")}),
        ("unknown-card", None, {"teams": crew({"card": "morgan", "equipment": ["morgan"]})}),
        ("unknown-reference", None, {"objectives": [{"id": "o", "kind": "secure", "target": "terminal"}]}),
        ("unknown-reference", None, {"objectives": [{"id": "o", "kind": "control-terminal"}]}),
        ("unknown-reference", None, {"objectives": [{"id": "o", "kind": "dance"}]}),
        ("unknown-reference", None, {"objectives": [{"id": "o", "kind": "extract"}], "markers": [START]}),
        ("unknown-reference", "F3", {"markers": [START, OBJECTIVE, EXIT | {"team": "rivals"}]}),
        ("no-start", None, {"markers": [OBJECTIVE]}),
        ("no-start", None, {"markers": [START | {"team": "crew"}, OBJECTIVE], "teams": [*crew("karo"), {"id": "b"}]}),
        ("no-entry", None, {"opposition": [AGENT | {"at": ["E2"]}]}),
        ("no-entry", None, {"opposition": [AGENT | {"at": ["E2"], "count": 2, "reinforce": False}]}),
        ("no-objective", None, {"objectives": []}),
        ("unreachable", "F1", {"doors": [], "markers": [START, OBJECTIVE]}),
        ("unreachable", "F3", {"doors": [], "markers": [START, marker("objective", "B1"), EXIT]}),
    ],
)
def test_each_error(ruleset, code, at, changes):
    assert found(ruleset, changes) == [("error", code, at)]


@pytest.mark.parametrize(
    ("code", "at", "changes"),
    [
        ("door-without-terminal", "C2", {"doors": [{"id": "d", "edges": [["C2", "D2"]], "terminal": 3}]}),
        ("door-on-door", "C2", {"doors": [{"id": name, "edges": [["C2", "D2"]]} for name in "ab"]}),
        ("repeated-terminal", "B3", {"terminals": [{"id": at, "at": at, "number": 1} for at in ("A3", "B3")]}),
        (
            "box-limit",
            None,
            {"opposition": [AGENT | {"count": 9}], "markers": [START, OBJECTIVE, marker("entry", "E2")]},
        ),
        ("few-starts", "A1", {"teams": crew("len-ka", "morgan")}),
        ("shared-square", "A1", {"opposition": [AGENT | {"at": ["A1"], "reinforce": False}]}),
        ("spare-square", "E3", {"opposition": [AGENT | {"at": ["E2", "E3"], "count": 1, "reinforce": False}]}),
        ("no-team", None, {"teams": crew(size=1)}),
        ("team-budget", None, {"teams": crew("len-ka", budget=1)}),
        ("loadout", None, {"teams": crew({"card": "morgan", "equipment": ["netsec-one"]})}),
        ("too-few-members", None, {"objectives": [{"id": "o", "kind": "extract", "count": 2}]}),
        (
            "no-hacker",
            None,
            {"teams": crew("morgan"), "objectives": [{"id": "o", "kind": "control-terminal", "target": "terminal"}]},
        ),
        ("unknown-kind", "B2", {"markers": [START, OBJECTIVE, marker("exti", "B2")]}),
        ("missing-pack", None, {"packs": ["core", "homebrew"]}),
        ("unknown-option", None, {"options": {"fog": True}}),
        ("unknown-field", None, {"turnlimit": 3}),
    ],
)
def test_each_warning(ruleset, code, at, changes):
    assert found(ruleset, changes) == [("warning", code, at)]


@pytest.mark.parametrize(
    "changes",
    [
        {"doors": [{"id": "d", "edges": [["C2", "D2"]], "terminal": 1}]},
        {"doors": [], "markers": [START, OBJECTIVE, marker("lift", "B1"), marker("lift", "E1", id="other")]},
        {"walls": [["F2", "F3"], ["E3", "F3"]], "markers": [START, OBJECTIVE, EXIT, marker("exit", "B2", id="near")]},
        {"opposition": [AGENT | {"at": ["E2"], "reinforce": False}]},
    ],
    ids=["a locked door", "lifts", "one exit of two", "nobody has to arrive"],
)
def test_what_is_no_problem(ruleset, changes):
    assert found(ruleset, changes) == []


def test_a_slip_gets_a_hint(ruleset):
    (problem,) = check(mission(teams=crew("Len.Ka")), ruleset, ruleset.cards)
    assert problem.message == "There is no card “Len.Ka”. Did you mean “len-ka”?"


def test_a_squad_pays_only_for_what_is_not_its_default_equipment(ruleset):
    cards = ruleset.cards
    member = Member(card="len-ka", equipment=("kruger-r7", "kruger-r7", "baseball-bat"))
    assert squad_cost([member], cards) == sum(cards[card].cost for card in ("len-ka", "kruger-r7", "baseball-bat"))


def test_the_standard_team_stands_in_as_far_as_the_mission_allows(ruleset):
    two = squad_cost(ruleset.standard_team[:2], ruleset.cards)
    for limits, size in (({}, 4), ({"size": 3}, 3), ({"budget": two}, 2)):
        (team,) = staffed(mission(teams=crew(**limits)), ruleset, ruleset.cards).teams
        assert team.members == ruleset.standard_team[:size]
