"""What overlays ask of sight is what play is told."""

from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from core.board.board import Board
from core.board.grid import Grid
from core.board.plan import EdgeKind
from core.board.sight import comes_near, squares_crossed
from core.board.squares import Square
from core.board.work import finished
from tests.core.board.random_boards import layouts_with_open_doors


@pytest.mark.slow
@settings(max_examples=40)
@given(layouts_with_open_doors(), st.booleans())
def test_what_is_seen_and_stopped_agrees_with_play(drawn, strict):
    layout, open_doors = drawn
    grid = Grid(Board(layout), strict_corners=strict)
    sight, plan = grid.sight_graph, grid.board.plan
    for origin in plan.tile_at:
        seen = set(grid.squares(grid.sight(grid.cell(origin), grid.doors(open_doors))))
        assert finished(sight.seen_from(origin, open_doors)) == seen
        for target in map(Square._make, product(range(-1, 9), range(-1, 8))):
            edges = sight.obstacle(origin, target, open_doors)
            assert bool(edges) == (target not in {origin, *seen})
            for edge in edges:
                assert plan.kind(edge) is EdgeKind.WALL or plan.door_at[edge].id not in open_doors
                assert all(comes_near(origin, target, square) for square in edge)


@given(layouts_with_open_doors(), st.booleans())
def test_exposure_counts_the_sight_graphs_clear_lines(drawn, strict):
    assert_exposure_counts_lines(*drawn, strict)


@pytest.mark.parametrize("strict", [False, True])
def test_exposure_counts_long_lines_too(cold_storage, strict):
    layout = cold_storage.board
    assert_exposure_counts_lines(layout, {door.id for door in layout.doors[::2]}, strict)


def assert_exposure_counts_lines(layout, open_doors, strict):
    grid = Grid(Board(layout), strict_corners=strict)
    lines = {square: grid.sight_graph.lines_from(square).values() for square in grid.board.plan.tile_at}
    clear = {square: sum(line.is_clear(open_doors) for line in lines[square]) for square in lines}
    assert finished(grid.exposure(grid.doors(open_doors))) == clear


def test_a_line_comes_near_exactly_its_ends_and_what_it_crosses_or_touches():
    start, squares = Square(5, 5), [Square(*place) for place in product(range(12), repeat=2)]
    for end in squares:
        touched = {start, end, *squares_crossed(start, end, touching=True)}
        assert {square for square in squares if comes_near(start, end, square)} == touched
