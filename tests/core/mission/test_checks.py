import pytest

from core.mission.checks import check
from core.mission.file import MISSION_FORMAT, parse_mission, read_mission, shipped_missions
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


def codes(ruleset, **changes):
    return [code for _, code, _ in found(ruleset, changes)]


def test_no_shipped_mission_has_a_problem(ruleset):
    assert [check(read_mission(path), ruleset, ruleset.cards) for path in shipped_missions("human-interface")] == [
        []
    ] * len(shipped_missions("human-interface"))


def test_rooms_that_lead_only_to_each_other_are_one_sealed_room(ruleset):
    wing = [{"id": f"cell-{column}", "name": f"Cell {column}", "at": f"{column}4", "size": [1, 2]} for column in "ABCD"]
    openings = [[f"{one}4", f"{other}4"] for one, other in ("AB", "BC", "CD")]
    (problem,) = check(mission(tiles=[WEST, EAST, *wing], openings=openings), ruleset, ruleset.cards)
    assert problem.message.startswith("Cell A, Cell B and 2 more rooms are sealed")
    assert (problem.code, problem.about, len(problem.squares), len(problem.edges)) == (
        "sealed-room",
        ("tiles", 2),
        8,
        4,
    )
    assert codes(ruleset, tiles=[WEST, EAST, *wing], openings=[*openings, ["D3", "D4"]]) == []
    lifts = [START, OBJECTIVE, marker("lift", "B1"), marker("lift", "A5", id="far")]
    assert codes(ruleset, tiles=[WEST, EAST, *wing], openings=openings, markers=lifts) == []


def test_before_there_is_a_start_the_smaller_part_is_the_sealed_one(ruleset):
    changes = {"tiles": [WEST | {"size": [3, 2]}, EAST], "doors": [], "terminals": [], "markers": [OBJECTIVE]}
    assert found(ruleset, changes) == [("error", "no-start", None), ("warning", "sealed-room", "A1")]


def test_teams_that_share_start_squares_need_enough_for_all(ruleset):
    teams, second = [*crew("len-ka"), *crew("morgan", id="allies")], marker("start", "A2", id="second")
    (problem,) = check(mission(teams=teams), ruleset, ruleset.cards)
    assert (problem.code, problem.about, problem.needed) == ("few-starts", ("teams", 1), 1)
    assert codes(ruleset, teams=teams, markers=[START, second, OBJECTIVE]) == []
    assert codes(ruleset, teams=teams, markers=[START, second | {"at": "A1"}, OBJECTIVE]) == ["few-starts"]
    assert codes(ruleset, teams=[]) == ["few-starts", "no-team"]


def test_a_library_tile_is_one_piece_whichever_side_is_up(ruleset):
    def tiles(*pieces):
        return [
            tile | {"source": {"tile": piece, "side": side}}
            for side, (tile, piece) in enumerate(zip((WEST, EAST), pieces, strict=True))
        ]

    assert codes(ruleset, tiles=tiles("tile-corner", "tile-junction")) == []
    assert codes(ruleset, tiles=tiles("from-another-box", "from-another-box")) == []
    (problem,) = check(mission(tiles=tiles("tile-corner", "tile-corner")), ruleset, ruleset.cards)
    assert (problem.code, problem.about, len(problem.squares)) == ("box-limit", ("tiles", 1), 18)
    assert problem.message.endswith("the box holds 1.")


@pytest.mark.parametrize(
    "changes",
    [
        {
            "opposition": [AGENT | {"at": ["A2"], "reinforce": False}],
            "markers": [START, OBJECTIVE, marker("start", "A2", id="spare")],
        },
        {
            "teams": [*crew("len-ka"), *crew("morgan", id="allies")],
            "markers": [START, marker("start", "A2", id="second"), EXIT],
            "objectives": [{"id": "o", "kind": "extract", "count": 2, "team": "allies"}],
        },
        *(
            {
                "opposition": [AGENT | {"at": ["E2"], "reinforce": False}],
                "objectives": [{"id": "o", "kind": "eliminate", "count": 2}],
                "options": options,
            }
            for options in ({"extra-opfor": 1}, {"tactical-response": True})
        ),
        {"triggers": [{"when": "game-start", "do": [{"verb": "spawn", "marker": "exit", **AGENT}]}]},
    ],
    ids=["a start that nobody takes", "allies count", "a harder game", "backup", "a spawn at a marker"],
)
def test_what_only_looks_like_a_problem(ruleset, changes):
    assert codes(ruleset, **changes) == []
