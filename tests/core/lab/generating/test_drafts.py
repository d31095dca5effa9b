"""Layouts, locks and words, with no game played. `GENERATOR_RUNS=20` tries twenty times as many."""

import os
import re
import subprocess
import sys

import networkx as nx
import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from core.board.board import Board
from core.board.work import finished
from core.content.tiles import placed_side
from core.files.errors import BreachplanError, RefusedError
from core.lab.generating.building import SIZES
from core.lab.generating.drafting import drafted
from core.mission.file import MISSION_FORMAT, mission_bytes, parse_mission
from core.rules.registry import find_ruleset
from editor.edits.gaps import lie_of, with_gaps_opened
from tests.core.lab.generating.boxes import ODD_TILES, RULES, fingerprint, owning, side, tile
from tests.samples import PROJECT

STYLES = list(RULES.plotter.styles)
RUNS = int(os.environ.get("GENERATOR_RUNS", "1"))


def draft_of(*choices, rules=RULES):
    return finished(drafted(rules, *choices))


def assert_sound(draft):
    for mission in (draft.versions[0], draft.versions[-1]):
        assert {problem.code for problem in draft.problems(mission)} <= {"too-far", "needs-luck", "never-fires"}
    mission = draft.versions[0]
    assert draft.problems(mission) == []
    assert parse_mission(MISSION_FORMAT.parse(mission_bytes(mission), PROJECT), "") == mission
    assert_as_printed(mission, draft.rules.cards)
    assert_solvable(mission, draft.building)
    assert_true_to_the_map(mission)
    things = [*mission.board.markers, *mission.board.terminals, *mission.neutrals]
    squares = [thing.at for thing in things] + [at for group in draft.versions[-1].opposition for at in group.at]
    assert len(set(squares)) == len(squares)


def assert_as_printed(mission, cards):
    """The Editor's own sums find each tile's shape, walls and gaps where its source says that they should be."""
    walls = set()
    for index, each in enumerate(mission.board.tiles):
        printed = placed_side(each, cards)
        walls.update(map(lie_of(printed, each).edge, printed.walls))
        assert (each.kind, each.tac) == (printed.kind, printed.tac)
        assert with_gaps_opened(mission, index, cards) == mission
    assert set(mission.board.walls) == walls


def assert_solvable(mission, building):
    """On foot, each gate's terminal is reached only once the gate before is open, and the goal only after the last."""
    board, layout = Board(mission.board), mission.board
    terminals = {terminal.number: terminal.at for terminal in layout.terminals}

    def reached(*held):
        doors = {door.id for door in layout.doors if door.terminal in (None, *held)}
        return set(board.steps_from(layout.markers_of("start")[0].at, doors))

    gates, shortcuts = ([lock.number for lock in building.locks if lock.is_shortcut == each] for each in (False, True))
    assert gates
    assert {terminals[number] for number in shortcuts} <= reached()
    assert reached(*shortcuts) == reached()
    for place, number in enumerate(gates):
        ground = reached(*gates[:place])
        assert terminals[number] in ground
        assert ground.isdisjoint([*building.goal.squares(), *(terminals[later] for later in gates[place + 1 :])])
    assert reached(*gates) == set(board.plan.tile_at)


def assert_true_to_the_map(mission):
    plan, briefing = Board(mission.board).plan, mission.briefing
    for terminal in mission.board.terminals:
        room = re.escape(plan.tile_at[terminal.at].name)
        assert re.search(rf"{terminal.title},? in the {room}" if terminal.number else f"in the {room}", briefing)
    for thing in (*mission.board.markers, *mission.neutrals):
        assert f"the {plan.tile_at[thing.at].name}" in briefing
        assert thing.name.removeprefix("the ") in briefing
    assert ("exit in the" in briefing or "exit is in" in briefing) == bool(mission.board.markers_of("exit"))


@pytest.mark.slow
@pytest.mark.parametrize(("seed", "style"), list(enumerate(STYLES * RUNS)))
def test_the_shipped_box_gives_a_compact_building_with_loops_and_locks_that_can_be_solved(seed, style):
    name = list(SIZES)[seed % len(SIZES)]
    draft, size = draft_of(seed, name, style), SIZES[name]
    assert_sound(draft)
    plan, areas = draft.board.plan, draft.board.areas
    ways = nx.Graph((one, other) for one, other, connects in areas.edges(data="connects") if connects)
    assert next(cycle for cycle in nx.simple_cycles(ways) if len(cycle) >= 4)
    assert len(plan.tile_at) >= 0.55 * plan.columns * plan.rows
    assert max(plan.columns, plan.rows) <= 2 * min(plan.columns, plan.rows)
    assert size.rooms - 1 <= draft.facts["rooms"] <= size.rooms
    assert draft.facts["hallways"] == size.hallways


@settings(max_examples=6 * RUNS)
@given(
    seed=st.integers(-9, 10**15),
    size=st.sampled_from(list(SIZES)),
    style=st.sampled_from(["any", *STYLES]),
    tiles=st.lists(st.sampled_from(ODD_TILES), min_size=3, max_size=6, unique_by=lambda card: card.id),
    doors=st.integers(2, 20),
    few=st.integers(1, 3),
)
def test_an_odd_box_gives_a_sound_mission_too(seed, size, style, tiles, doors, few):
    markers = {f"{kind}_markers": few for kind in ("entry", "exit", "objective")}
    try:
        draft = draft_of(
            seed, size, style, rules=owning(tiles, few + 1, doors=doors, security_terminals=few, **markers)
        )
    except RefusedError as refusal:
        assume("at least 4 tiles" not in str(refusal))
        raise
    assert_sound(draft)


@pytest.mark.parametrize(
    ("box", "style", "reason"),
    [
        ({"owned": 0}, "any", "at least 4 tiles with a room on them, and you own 0"),
        ({"tiles": [tile("hall", side((6, 2), kind="hallway"), copies=9)]}, "any", "you own 0"),
        ({"tiles": [tile("field", side((20, 20)), copies=9), tile("room", side((4, 4)), copies=3)]}, "any", "own 3"),
        ({"doors": 0}, "any", "A lock takes a door"),
        ({"doors": 0, "security_terminals": 0}, "any", "takes a door.* takes a Security Terminal"),
        ({"miniatures": 1}, "heist", "too few OPFOR models"),
        ({"security_terminals": 0}, "any", "A lock takes a Security Terminal"),
        ({"miniatures": 0}, "hack", "too few OPFOR models"),
        ({"exit_markers": 0}, "escape", "1 exit marker; the box holds 0"),
    ],
)
def test_a_box_that_will_not_do_is_refused_with_what_it_lacks(box, style, reason):
    with pytest.raises(RefusedError, match=reason):
        draft_of(0, "small", style, rules=owning(**box))


def test_any_style_is_one_that_the_box_allows():
    assert draft_of(1, "small", rules=owning(exit_markers=0, objective_markers=0, basic_terminals=0)).style == "hunt"


def test_any_style_passes_over_those_that_call_in_a_guard_who_is_not_in_the_box():
    assert draft_of(0, "small").style == "hold-out"
    assert draft_of(0, "small", rules=owning(miniatures=1)).style in {"hack", "rescue", "sabotage"}


def test_a_briefing_names_just_the_enemies_that_its_version_has():
    versions = draft_of(0, "small").versions
    enemies = {group.card for group in versions[-1].opposition}
    assert len(enemies) == 2
    for mission in versions:
        named = {card for card in enemies if RULES.cards.name(card) in mission.briefing}
        assert named == {group.card for group in mission.opposition}


def test_a_tile_whose_name_begins_with_an_article_is_not_given_another():
    draft = draft_of(0, "small", rules=owning([tile("room", side((4, 4), name="The Vault"), copies=4)]))
    assert set(re.findall(r"(\w+ \w+) Vault", draft.typical.briefing)) <= {"in the", "into the", "or the", "and the"}
    assert "in the Vault" in draft.typical.briefing


def test_a_shortcuts_terminal_is_not_just_behind_its_door():
    [shortcut] = [lock for lock in draft_of(0).building.locks if lock.is_shortcut]
    [(_, behind)] = shortcut.doors
    assert shortcut.room != behind


def test_it_says_so_if_the_tiles_run_out():
    draft = draft_of(0, "large", rules=owning([tile("room", side((4, 5)), copies=4)]))
    assert_sound(draft)
    assert "too few tiles for a large building" in draft.summary


def test_another_style_is_set_in_the_same_building():
    heist, hunt = (draft_of(5, "small", style) for style in ("heist", "hunt"))
    assert heist.building == hunt.building
    assert [goal.kind for each in (heist, hunt) for goal in each.typical.objectives] == [
        "carry",
        "extract",
        "eliminate",
    ]


def test_a_game_that_cannot_generate_and_a_slip_are_explained():
    with pytest.raises(RefusedError, match="cannot generate missions for Dice"):
        draft_of(0, rules=find_ruleset("dice-tiers"))
    with pytest.raises(BreachplanError, match="Did you mean “hold-out”"):
        draft_of(0, "small", "holdout")


@pytest.mark.slow
def test_it_does_not_depend_on_how_python_hashes():
    other = "2" if os.environ.get("PYTHONHASHSEED") == "1" else "1"
    command = [sys.executable, "-c", f"from {fingerprint.__module__} import fingerprint; print(fingerprint())"]
    printed = subprocess.check_output(command, cwd=PROJECT, env=os.environ | {"PYTHONHASHSEED": other})
    assert printed.decode().strip() == fingerprint()
