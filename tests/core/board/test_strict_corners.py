"""Sight with strict corners is held to a slow reference, in which a line touches whatever it meets at all."""

from fractions import Fraction
from itertools import product

from hypothesis import given, settings

from core.board.bits import members
from core.board.board import Board
from core.board.grid import Grid
from tests.core.board.random_boards import layouts, layouts_with_open_doors
from tests.core.board.reference import Reference


def touches(start, end, low, high):
    """Whether the segment between two squares' centres meets the closed box between two corners of the grid."""
    enters, leaves = Fraction(0), Fraction(1)
    for a, b, least, most in zip(start, end, low, high, strict=True):
        if a != b:
            first, last = sorted(Fraction(2 * (line - a) - 1, 2 * (b - a)) for line in (least, most))
            enters, leaves = max(enters, first), min(leaves, last)
        elif not least <= a < most:
            return False
    return enters <= leaves


def box(start, end):
    return list(product(*(range(min(a, b), max(a, b) + 1) for a, b in zip(start, end, strict=True))))


def sees(reference, start, end):
    return not any(
        touches(start, end, other, (x + 1, y + 1)) and reference.edge((x, y), other) in ("wall", "closed door")
        for x, y in box(start, end)
        for other in ((x + 1, y), (x, y + 1))
    )


def squares_in(grid, cells):
    return {tuple(grid.square(cell)) for cell in members(cells)}


@given(layouts_with_open_doors())
@settings(max_examples=25)
def test_any_wall_or_closed_door_that_a_line_touches_blocks_it(drawn):
    layout, open_doors = drawn
    grid, reference = Grid(Board(layout), strict_corners=True), Reference(layout, open_doors)
    for origin in list(grid.board.plan.tile_at)[::7]:
        expected = {end for end in reference.area if end != origin and sees(reference, tuple(origin), end)}
        assert squares_in(grid, grid.sight(grid.cell(origin), grid.doors(open_doors))) == expected


@given(layouts())
@settings(max_examples=10)
def test_a_model_on_any_square_that_a_line_touches_is_in_its_way(layout):
    grid = Grid(Board(layout), strict_corners=True)
    squares = list(grid.board.plan.tile_at)
    for start, end in product(squares[::11], squares):
        touched = {(x, y) for x, y in box(start, end) if touches(start, end, (x, y), (x + 1, y + 1))}
        assert squares_in(grid, grid.in_the_way(grid.cell(start), grid.cell(end))) == touched - {start, end}
