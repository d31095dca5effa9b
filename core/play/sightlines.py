"""Sight past models, for any game's `Survey`."""

from collections.abc import Collection, Mapping
from dataclasses import replace
from math import dist

from core.board.bits import Cell, Cells, bits_of
from core.board.grid import Grid
from core.board.sight import comes_near
from core.board.squares import Edge, Square
from core.board.work import Work
from core.play.survey import Shot, Sight


def screened_sight(grid: Grid, origin: Square, open_doors: Collection[str], blockers: Cells) -> Work[Sight]:
    lit, cell = (yield from grid.sight_graph.seen_from(origin, open_doors)), grid.cell(origin)
    furthest = max((dist(origin, square) for square in lit), default=0)
    near = [square for square in grid.squares(blockers) if dist(origin, square) <= furthest]
    screened = set()
    for done, target in enumerate(lit if near else ()):
        yield done / len(lit)
        suspect = any(comes_near(origin, target, square) for square in near)
        if suspect and grid.in_the_way(cell, grid.cell(target)) & blockers:
            screened.add(target)
    return Sight(frozenset(lit - screened), frozenset(screened))


def shot_past(shot: Shot, grid: Grid, origin: Square, target: Square, blockers: Mapping[Cell, str]) -> Shot:
    """The shot, stopped by the nearest of these named models if that comes before any wall."""
    in_the_way = grid.squares(grid.in_the_way(grid.cell(origin), grid.cell(target)) & bits_of(blockers))
    nearest = min(in_the_way, key=lambda square: dist(origin, square), default=None)
    if nearest is None or any(dist(origin, _middle(edge)) < dist(origin, nearest) for edge in shot.edges):
        return shot
    return replace(shot, edges=(), model=(blockers[grid.cell(nearest)], nearest))


def _middle(edge: Edge) -> tuple[float, float]:
    return (edge.first.column + edge.second.column) / 2, (edge.first.row + edge.second.row) / 2
