"""The flow graph, its layout, and the diagram as a user meets it."""

from itertools import combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest

from core.board.board import Board
from core.mission.file import read_mission, shipped_missions
from core.mission.flow import flow_of
from core.mission.glossary import Glossary
from editor.edits.things import Thing
from editor.logic.diagram import Diagram
from editor.logic.flow_canvas import FlowCanvas
from editor.logic.layers import arrange
from tests.editor.logic.designer import workshop
from tests.ui import LEFT

STORY = {"verb": "story", "text": "Hello"}
LOOP = [
    {"name": "Tick", "when": "flag-set", "flag": "a", "do": [{"verb": "set-flag", "flag": "b"}]},
    {"name": "Tock", "when": "flag-set", "flag": "b", "do": [{"verb": "set-flag", "flag": "a"}]},
]


def flow(mission, ruleset):
    return flow_of(mission, Glossary(mission, Board(mission.board), ruleset.cards), ruleset)


def arrows(ruleset, **changes):
    """Each as "tail > head: labels", with "?" for one that is only a condition."""
    graph = flow(workshop(**{"objectives": [], "turn_limit": None} | changes), ruleset)
    return {
        f"{tail.title} {'>' if data['causes'] else '?'} {head.title}: {', '.join(data['labels'])}".removesuffix(": ")
        for tail, head, data in graph.edges(data=True)
    }


def test_objectives_lead_in_their_order_to_a_win_and_deadlines_to_a_loss(ruleset):
    goals = [
        {"id": "a", "kind": "hack", "target": "terminal", "by_turn": 3},
        {"id": "b", "kind": "extract", "after": ["a"]},
        {"id": "c", "kind": "survive", "after": ["b"], "optional": True, "by_turn": 4},
    ]
    assert arrows(ruleset, objectives=goals, turn_limit=6) == {
        "Start > Objective 1",
        "Objective 1 > Objective 2: then",
        "Objective 2 > Objective 3: then",
        "Objective 2 > Win: needed",
        "Objective 1 > Loss: not met by turn 3",
        "Turn 6 ends > Loss: out of time",
    }


def test_triggers_are_joined_to_their_causes_and_their_effects(ruleset):
    goals = [
        {"id": "a", "kind": "extract", "optional": True, "reward": [{"verb": "count", "counter": "n", "amount": 2}]},
        {"id": "b", "kind": "survive", "optional": True, "hidden": True},
    ]
    test = {"verb": "test", "what": "mental", "then": [{"verb": "unlock"}], "else": [{"verb": "alarm", "amount": 3}]}
    choice = {"verb": "choice", "options": [{"text": "Go", "do": [{"verb": "reveal", "objective": "b"}]}]}
    triggers = [
        {"name": "Trap", "when": "area-entered", "area": "east", "do": [test, choice]},
        {"name": "Siren", "when": "alarm-raised", "do": [{"verb": "spawn", "card": "black-site-agent"}]},
        {"name": "Out", "when": "door-opened", "door": "gate", "do": [{"verb": "lose"}]},
        {"name": "Done", "when": "objective-met", "objective": "a", "do": [{"verb": "win"}]},
        {"name": "Hot", "when": "turn-end", "if": [{"test": "counter", "counter": "n", "not": True}], "do": [STORY]},
    ]
    assert arrows(ruleset, objectives=goals, triggers=triggers) == {
        *("Start > Objective 1", "Objective 1 > Counter “n”: change the counter +2", "Objective 1 > Done: when met"),
        *("East > Trap: when", "Trap > The door at C3–D3: pass: unlock", "Trap > Alarms: fail: change the alarms +3"),
        *("Trap > Objective 2: “Go”: reveal", "Alarms > Siren: when", "Siren > Black Site Agent: bring on"),
        *("The door at C3–D3 > Out: when", "Out > Loss", "Done > Win", "Start > Hot", "Counter “n” ? Hot: unless"),
    }


def test_triggers_may_set_each_other_off(ruleset):
    assert arrows(ruleset, triggers=LOOP) == {
        *("Flag “a” > Tick: when", "Tick > Flag “b”: set", "Flag “b” > Tock: when", "Tock > Flag “a”: set")
    }


def overlap(one, two):
    return abs(one.x - two.x) < (one.width + two.width) / 2 and abs(one.y - two.y) < (one.height + two.height) / 2


@given(st.sets(st.tuples(st.integers(0, 11), st.integers(0, 13)).filter(lambda edge: edge[0] != edge[1]), max_size=30))
def test_in_any_graph_nothing_overlaps_and_every_arrow_joins_its_own_boxes(edges):
    sizes = {node: (60 + 70 * (node % 3), 30 + 9 * node) for node in range(14)}
    laid = arrange(sizes, {edge: (40 * (edge[0] % 3), 16) for edge in sorted(edges)}, last=(12, 13))
    places = [*laid.boxes.values(), *(place for route in laid.routes.values() for place in route.places[1:-1])]
    assert not any(overlap(one, two) for one, two in combinations(places, 2))
    assert laid.boxes[12].y == laid.boxes[13].y == max(box.y for box in laid.boxes.values())
    for (tail, head), route in laid.routes.items():
        ends = [route.places[0], route.places[-1]]
        assert ends[:: -1 if route.upward else 1] == [laid.boxes[tail], laid.boxes[head]]
        assert sorted(route.places, key=lambda place: place.y) == route.places


def test_lines_that_need_not_cross_do_not():
    laid = arrange(dict.fromkeys("abcxyz", (50, 20)), dict.fromkeys([("a", "z"), ("b", "y"), ("c", "x")], (0, 0)))
    tops, bottoms = (sorted(nodes, key=lambda node: laid.boxes[node].x) for nodes in ("abc", "zyx"))
    assert ["abc".index(node) for node in tops] == ["zyx".index(node) for node in bottoms]


@pytest.mark.parametrize("path", shipped_missions("human-interface"), ids=lambda path: path.name)
def test_no_arrow_of_a_shipped_mission_runs_through_a_box(qapp, ruleset, path):
    diagram = Diagram(flow(read_mission(path), ruleset), {})
    points = [arrow.path.pointAtPercent(step / 60) for arrow in diagram.arrows for step in range(61)]
    assert points
    assert not [box for box in diagram.boxes for point in points if box.rect.adjusted(1, 1, -1, -1).contains(point)]


def boxes(user):
    return {box.node.title: box for box in user.canvas.diagram.boxes}


def test_a_click_opens_the_rule_and_the_diagram_follows_its_edits(designer, user):
    designer.open(triggers=LOOP).tab("Flow")
    user.press("Fit the diagram")
    QTest.mouseClick(user.canvas.viewport(), LEFT, pos=user.canvas.point_of(boxes(user)["Tock"].node))
    assert designer.document.selection == (Thing("triggers", 1),)
    user.fill("Name", "Boom")
    assert boxes(user)["Boom"].node.text.startswith("When the flag “b” is set")
    QTest.mouseClick(user.canvas.viewport(), LEFT, pos=QPoint(2, 2))
    assert designer.document.selection == ()


def test_faulty_rules_and_missing_things_are_marked_in_words(designer, user):
    designer.open(triggers=[{"when": "door-opened", "door": "hatch", "do": [STORY]}, LOOP[0]]).tab("Flow")
    faults = {title: (box.fault, box.words[-1].text) for title, box in boxes(user).items() if box.fault}
    assert faults == {
        "Trigger 1": ("error", "1 error"),
        "A missing door": ("error", "A missing door"),
        "Tick": ("warning", "1 warning"),
    }


def test_the_diagram_zooms_pans_and_fits(designer, user):
    designer.tab("Flow")
    user.press("Fit the diagram")
    canvas, start = user.canvas, boxes(user)["Objective 1"].node
    zoom, point = canvas.zoom, canvas.point_of(start)
    QTest.mousePress(canvas.viewport(), LEFT, pos=point)
    QTest.mouseMove(canvas.viewport(), point + QPoint(60, 30))
    QTest.mouseRelease(canvas.viewport(), LEFT, pos=point + QPoint(60, 30))
    assert (canvas.point_of(start) - point - QPoint(60, 30)).manhattanLength() <= 2
    assert designer.document.selection == ()
    user.press("Zoom in")
    assert canvas.zoom > zoom
    user.press("Fit the diagram")
    assert (canvas.zoom, canvas.point_of(start)) == (zoom, point)


def test_nothing_is_drawn_until_the_tab_shows_and_an_empty_one_says_what_to_do(designer, user):
    designer.open(objectives=[])
    assert not user.window.findChildren(FlowCanvas)
    designer.tab("Flow")
    assert "Nothing leads anywhere yet" in user.sees
    designer.pick("Add objective", "Survive")
    assert "Nothing leads anywhere yet" not in user.sees
    assert {"Start", "Objective 1", "Win"} <= boxes(user).keys()


def test_what_leads_only_to_an_ending_keeps_out_of_a_full_row():
    rules = list("abcd")
    sizes = dict.fromkeys(rules, (208, 80)) | dict.fromkeys(("start", "clock", "win", "loss"), (130, 30))
    edges = [*(("start", rule) for rule in rules), ("a", "win"), ("clock", "loss")]
    boxes = arrange(sizes, dict.fromkeys(edges, (0, 0)), last=("win", "loss")).boxes
    assert boxes["a"].y == boxes["d"].y < boxes["clock"].y < boxes["loss"].y == boxes["win"].y
