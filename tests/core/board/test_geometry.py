"""The bitsets are held to the graphs, and the graphs to a slow reference."""

from itertools import pairwise, product

import networkx as nx
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from core.board.bits import members
from core.board.board import Board
from core.board.grid import Grid
from core.board.layout import Layout
from core.board.plan import EdgeKind
from core.board.sight import squares_crossed
from core.board.squares import Edge, Square
from tests.core.board.random_boards import layouts, layouts_with_open_doors
from tests.core.board.reference import Reference


def squares_in(grid, cells):
    return sorted(grid.square(cell) for cell in members(cells))


@pytest.mark.slow
@given(layouts_with_open_doors())
@settings(max_examples=60)
def test_sight_is_the_same_in_the_reference_the_graph_and_the_bitsets(drawn):
    layout, open_doors = drawn
    grid, reference = Grid(Board(layout)), Reference(layout, open_doors)
    for origin in grid.board.plan.tile_at:
        expected = sorted(end for end in reference.area if end != origin and reference.sees(tuple(origin), end))
        assert Board(layout).sight_from(origin, open_doors) == expected
        assert squares_in(grid, grid.sight(grid.cell(origin), grid.doors(open_doors))) == expected


@pytest.mark.slow
@given(layouts_with_open_doors())
@settings(max_examples=60)
def test_sight_is_symmetric(drawn):
    layout, open_doors = drawn
    # A board of its own for each square, since one graph would share its edges between their two ends.
    seen = {origin: Board(layout).sight_from(origin, open_doors) for origin in Board(layout).plan.tile_at}
    assert all(origin in seen[other] for origin, others in seen.items() for other in others)


@given(layouts_with_open_doors())
@settings(max_examples=60)
def test_steps_are_the_same_in_the_reference_the_graph_and_the_bitsets(drawn):
    layout, open_doors = drawn
    grid = Grid(Board(layout))
    for origin in list(grid.board.plan.tile_at)[::5]:
        expected = Reference(layout, open_doors).steps(tuple(origin))
        field = grid.field(1 << grid.cell(origin), grid.doors(open_doors))
        assert grid.board.steps_from(origin, open_doors) == expected
        assert squares_in(grid, field.within(99)) == sorted(expected)
        for square in grid.board.plan.tile_at:
            assert field.distance(1 << grid.cell(square)) == expected.get(square)


@given(layouts(), st.randoms(use_true_random=True))
def test_a_route_is_a_shortest_path_of_the_graph_round_what_blocks_it(layout, dice):
    grid = Grid(Board(layout))
    origin, *others = grid.board.plan.tile_at
    blocked = [square for square in others if dice.random() < 0.15]
    graph = nx.restricted_view(grid.board.steps, blocked, [])
    field = grid.field(1 << grid.cell(origin), grid.all_doors, grid.cells(blocked))
    for goal, distance in nx.single_source_shortest_path_length(graph, origin).items():
        route = [grid.square(cell) for cell in field.route_to(grid.cell(goal))]
        assert (route[0], route[-1], len(route)) == (origin, goal, distance + 1)
        assert all(graph.has_edge(*step) for step in pairwise(route))


@given(layouts())
def test_walls_and_areas_agree_with_the_reference(layout):
    board, reference = Board(layout), Reference(layout, set())
    sides = {Edge.between(s, s.shifted(*d)) for s in board.plan.tile_at for d in ((1, 0), (0, 1), (-1, 0), (0, -1))}
    assert set(board.plan.walls) == {edge for edge in sides if reference.edge(*map(tuple, edge)) == "wall"}
    touch, connect = set(), set()
    for (one, area), (other, other_area) in product(reference.area.items(), repeat=2):
        gaps = abs(one[0] - other[0]), abs(one[1] - other[1])
        if area != other_area and max(gaps) == 1:
            touch.add((area, other_area))
            if sum(gaps) == 1 and reference.edge(one, other) != "wall":
                connect.add((area, other_area))
    assert {(area, other) for area in board.plan.areas for other in board.touching(area)} == touch
    assert {(area, other) for area in board.plan.areas for other in board.connected(area)} == connect


@given(*[st.integers(0, 40)] * 4)
def test_a_line_crosses_the_squares_that_it_enters(a, b, c, d):
    visited = Reference(Layout(tiles=()), set()).visited((a, b), (c, d))
    assert list(squares_crossed(Square(a, b), Square(c, d))) == visited[1:-1]


@pytest.mark.slow
def test_sight_stays_exact_across_the_largest_board():
    """The nearest directions that such a board has fall on opposite sides of one short wall's end."""
    layout = Layout.model_validate(
        {"tiles": [{"id": "hall", "at": "A1", "size": [256, 3]}], "walls": [["DX2", "DY2"], ["DY1", "DZ1"]]}
    )
    reference = Reference(layout, set())
    expected = sorted(end for end in reference.area if end != (0, 0) and reference.sees((0, 0), end))
    assert Board(layout).sight_from(Square(0, 0)) == expected


def test_the_first_rule_that_applies_decides_an_edge():
    edges = [["A1", "B1"], ["A2", "B2"], ["A3", "B3"], ["A4", "B4"]]
    layout = Layout.model_validate(
        {
            "tiles": [{"id": "west", "at": "A1", "size": [1, 4]}, {"id": "east", "at": "B1", "size": [1, 4]}],
            "doors": [{"id": "inner", "edges": edges[:1]}, {"id": "outer", "edges": [["B1", "C1"]]}],
            "walls": edges[:2],
            "openings": edges[:3],
        }
    )
    plan = Board(layout).plan
    kinds = [plan.kind(Edge(*map(Square.named, edge))) for edge in [*edges, ["B1", "C1"]]]
    assert kinds == [EdgeKind.DOOR, EdgeKind.WALL, EdgeKind.FREE, EdgeKind.WALL, EdgeKind.WALL]


def test_a_line_through_many_corners_keeps_one_gate_for_each():
    """Multiplied out, the ways round twenty corners would be a million."""
    steps = [(Square(n, n), Square(n + 1, n), Square(n, n + 1)) for n in range(20)]
    doors = [{"id": str(beyond), "edges": [[at, beyond]]} for at, *both in steps for beyond in both]
    board = Board(Layout.model_validate({"tiles": [{"id": "hall", "at": "A1", "size": [21, 21]}], "doors": doors}))
    line = board.sight.lines_from(Square(0, 0))[Square(20, 20)]
    one_way = {str(right) for _, right, _ in steps}
    assert (len(line.gates), line.is_clear(one_way), line.is_clear(one_way - {"H7"})) == (20, True, False)
