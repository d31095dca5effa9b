"""The graphs of areas and of steps."""

from __future__ import annotations

import networkx as nx

from core.board.plan import EdgeKind, FloorPlan
from core.board.squares import Edge, Square


def area_graph(plan: FloorPlan) -> nx.Graph[str]:
    """Joins areas that touch. An edge has `connects`, true if a door or an opening leads through."""
    graph: nx.Graph[str] = nx.Graph()
    graph.add_nodes_from(plan.areas)
    for square, area in plan.area_at.items():
        for columns, rows in ((1, 0), (0, 1), (1, 1), (-1, 1)):
            beside = square.shifted(columns, rows)
            other = plan.area_at.get(beside, area)
            if other == area:
                continue
            if not graph.has_edge(area, other):
                graph.add_edge(area, other, connects=False)
            edge = Edge.between(square, beside)
            if edge.side_by_side and plan.kind(edge) is not EdgeKind.WALL:
                graph[area][other]["connects"] = True
    return graph


def step_graph(plan: FloorPlan) -> nx.Graph[Square]:
    """Joins squares that are one step apart when every door is open. An edge has its `door`'s id, or None."""
    graph: nx.Graph[Square] = nx.Graph()
    graph.add_nodes_from(plan.tile_at)
    free = {edge: None for edge in plan.inner_edges() if plan.kind(edge) is EdgeKind.FREE}
    graph.add_edges_from(free, door=None)
    for edge, door in plan.door_at.items():
        graph.add_edge(*edge, door=door.id)
    for square in plan.tile_at:
        right, below, across = square.shifted(1, 0), square.shifted(0, 1), square.shifted(1, 1)
        if all(edge in free for edge in ((square, right), (square, below), (right, across), (below, across))):
            graph.add_edge(square, across, door=None)
            graph.add_edge(right, below, door=None)
    return graph
