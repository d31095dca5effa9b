"""The graphs of areas and of steps."""

from __future__ import annotations

from functools import cached_property
from typing import cast

import networkx as nx

from core.board.plan import EdgeKind, FloorPlan
from core.board.squares import Edge, Square
from core.board.work import Work

_STEPS_AT_A_TIME = 2000


class Graphs:
    """A plan's areas and steps, each built when first needed. Two are equal if their graphs would be."""

    def __init__(self, plan: FloorPlan) -> None:
        self._plan, layout = plan, plan.layout
        floor = tuple((tile.at, tile.size, tile.shape, tile.area_id) for tile in layout.tiles)
        self._geometry = floor, layout.walls, layout.openings, tuple((door.id, door.edges) for door in layout.doors)
        self._steps: nx.Graph[Square] | None = None

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Graphs) and self._geometry == other._geometry

    def __hash__(self) -> int:
        return hash(self._geometry)

    @cached_property
    def areas(self) -> nx.Graph[str]:
        return area_graph(self._plan)

    def find_steps(self) -> Work[nx.Graph[Square]]:
        if self._steps is None:
            self._steps = yield from step_graph(self._plan)
        return self._steps


def area_graph(plan: FloorPlan) -> nx.Graph[str]:
    """Joins areas that touch. An edge has `connects`, true if a door or an opening leads through."""
    graph: nx.Graph[str] = nx.Graph()
    graph.add_nodes_from(plan.areas)
    area_at = plan.area_at
    for offset in ((1, 0), (0, 1), (1, 1), (-1, 1)):
        for square, beside in plan.neighbours(*offset).items():
            area, other = area_at[square], area_at[beside]
            if other == area:
                continue
            if not graph.has_edge(area, other):
                graph.add_edge(area, other, connects=False)
            if 0 in offset and plan.kind(Edge(square, beside)) is not EdgeKind.WALL:
                graph[area][other]["connects"] = True
    return graph


def step_graph(plan: FloorPlan) -> Work[nx.Graph[Square]]:
    """Joins squares that are one step apart when every door is open. An edge has its `door`'s id, or None."""
    graph: nx.Graph[Square] = nx.Graph()
    graph.add_nodes_from(plan.tile_at)
    east = _free_steps(plan, 1, 0)
    yield 0
    south = _free_steps(plan, 0, 1)
    yield 0
    steps = [*east.items(), *south.items()]
    for square, right in east.items():
        if square in south and right in south and (below := south[square]) in east:
            steps += ((square, south[right]), (right, below))
    for done in range(0, len(steps), _STEPS_AT_A_TIME):
        yield done / len(steps)
        graph.add_edges_from(steps[done : done + _STEPS_AT_A_TIME], door=None)
    for edge, door in plan.door_at.items():
        graph.add_edge(*edge, door=door.id)
    return graph


def _free_steps(plan: FloorPlan, columns: int, rows: int) -> dict[Square, Square]:
    kind, free = plan.kind, EdgeKind.FREE
    return dict(pair for pair in plan.neighbours(columns, rows).items() if kind(cast(Edge, pair)) is free)
