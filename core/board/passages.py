"""The board as places and the ways between them, which is what choke points and gates are found on."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass
from itertools import combinations
from typing import TypeAlias

import networkx as nx

from core.board.board import Board
from core.board.layout import Door
from core.board.plan import EdgeKind
from core.board.squares import Edge, Square
from core.board.work import Work

_NOOK = 3
"""The most squares that can lie past a neck without its being worth the name of choke point."""


@dataclass(frozen=True, eq=False)
class Chamber:
    """As much of one area as can be walked without a door or a neck."""

    area: str
    squares: frozenset[Square]
    neck: bool = False
    """One square wide, so that a single model on it would cut its area in two."""


@dataclass(frozen=True, eq=False)
class Passage:
    """A door, or an unbroken opening between two areas."""

    edges: tuple[Edge, ...]
    door: Door | None = None

    @property
    def squares(self) -> frozenset[Square]:
        return frozenset(square for edge in self.edges for square in edge)


@dataclass(frozen=True, eq=False)
class Shaft:
    """What joins every lift to every other."""

    squares: frozenset[Square]


Place: TypeAlias = Chamber | Passage | Shaft


@dataclass(frozen=True)
class ChokePoint:
    place: Chamber | Passage
    beyond: tuple[Chamber, ...]
    """The floor that hangs on it: the parts that it alone joins, but for the near one."""

    @property
    def cut_off(self) -> list[Square]:
        return [square for chamber in self.beyond for square in chamber.squares]


class Passages:
    """A graph in which each chamber is joined to its passages, to the necks beside it, and by a lift to the shaft."""

    def __init__(self, graph: nx.Graph[Place]) -> None:
        self.graph = graph
        self.chamber_at = {square: place for place in graph if isinstance(place, Chamber) for square in place.squares}
        self.passages = [place for place in graph if isinstance(place, Passage)]

    def without(self, doors: Collection[str]) -> nx.Graph[Place]:
        graph = self.graph.copy()
        graph.remove_nodes_from(way for way in self.passages if way.door and way.door.id in doors)
        return graph

    def chambers_of(self, squares: Iterable[Square]) -> set[Place]:
        return {self.chamber_at[square] for square in squares if square in self.chamber_at}

    def choke_points(self, shut: Collection[str] = (), home: Iterable[Square] = ()) -> Work[list[ChokePoint]]:
        """The passages and necks that are the only way between two parts of the board, if `shut` stay shut.

        The near side of each is the one with a square of `home`, or else the largest.
        """
        graph, near = self.without(shut), self.chambers_of(home)
        cuts = set(nx.articulation_points(graph))
        found: list[ChokePoint] = []
        for place in self.graph:
            if place in cuts and (isinstance(place, Passage) or (isinstance(place, Chamber) and place.neck)):
                yield len(found) / len(cuts)
                cut_off = _cut_off(graph, place, near)
                if isinstance(place, Passage) or sum(len(chamber.squares) for chamber in cut_off) > _NOOK:
                    found.append(ChokePoint(place, cut_off))
        return found


def _cut_off(graph: nx.Graph[Place], cut: Place, near: set[Place]) -> tuple[Chamber, ...]:
    rest = nx.restricted_view(graph, [cut], ())
    sides: list[set[Place]] = []
    for beside in graph[cut]:
        if not any(beside in side for side in sides):
            sides.append(nx.node_connected_component(rest, beside))
    parts = [[place for place in side if isinstance(place, Chamber)] for side in sides]
    parts.sort(key=lambda part: (not near.isdisjoint(part), sum(len(chamber.squares) for chamber in part)))
    return tuple(chamber for part in parts[:-1] for chamber in part)


def find_passages(board: Board) -> Work[Passages]:
    steps = yield from board.find_steps()
    graph: nx.Graph[Place] = nx.Graph()
    chamber_at: dict[Square, Chamber] = {}
    for area in board.plan.areas.values():
        inside: nx.Graph[Square] = nx.Graph()
        inside.add_nodes_from(area.squares)
        for square in area.squares:
            yield len(chamber_at) / len(steps)
            onward = (other for other, step in steps.adj[square].items() if other > square and not step["door"])
            inside.add_edges_from((square, other) for other in onward if other in inside)
        necks = set(nx.articulation_points(inside))
        yield len(chamber_at) / len(steps)
        mouths = [(neck, other) for neck in necks for other in inside[neck] if other not in necks]
        inside.remove_edges_from(mouths)
        for squares in nx.connected_components(inside):
            chamber = Chamber(area.id, frozenset(squares), neck=squares <= necks)
            graph.add_node(chamber)
            chamber_at.update(dict.fromkeys(squares, chamber))
        graph.add_edges_from((chamber_at[neck], chamber_at[other]) for neck, other in mouths)
    for passage in (*_doors(board), *_openings(board)):
        graph.add_edges_from((passage, chamber_at[square]) for square in sorted(passage.squares))
    if len(lifts := board.plan.lifts) > 1:
        shaft = Shaft(lifts)
        graph.add_edges_from((shaft, chamber_at[lift]) for lift in sorted(lifts))
    return Passages(graph)


def room_graph(passages: Passages) -> nx.MultiGraph[str]:
    """Joins two areas once for each way between them. An edge has its `passage`, or None for a lift."""
    graph: nx.MultiGraph[str] = nx.MultiGraph()
    graph.add_nodes_from(place.area for place in passages.graph if isinstance(place, Chamber))
    for place in passages.graph:
        if isinstance(place, Passage):
            sides = (sorted({passages.chamber_at[square].area for square in edge}) for edge in place.edges)
            graph.add_edges_from(dict.fromkeys(pair for side in sides for pair in combinations(side, 2)), passage=place)
        elif isinstance(place, Shaft):
            areas = sorted({passages.chamber_at[square].area for square in place.squares})
            graph.add_edges_from(combinations(areas, 2), passage=None)
    return graph


def _doors(board: Board) -> Iterator[Passage]:
    for door in board.layout.doors:
        edges = [edge for edge in door.edges if board.plan.door_at.get(edge) is door]
        yield from (Passage(run, door) for run in _runs(board, edges))


def _openings(board: Board) -> Iterator[Passage]:
    area_at, steps = board.plan.area_at, board.steps
    free = (edge for edge in board.layout.openings if board.plan.is_inner(edge) and edge not in board.plan.door_at)
    edges = [edge for edge in free if area_at[edge.first] != area_at[edge.second] and steps.has_edge(*edge)]
    return map(Passage, _runs(board, edges))


def _runs(board: Board, edges: Iterable[Edge]) -> list[tuple[Edge, ...]]:
    """Joins edges that lie end to end, unless a wall or a door meets the joint, or another opening runs across it."""
    ends: nx.Graph[Edge] = nx.Graph()
    ends.add_nodes_from(edges)
    for edge in list(ends):
        along = (0, 1) if edge.upright else (1, 0)
        following = Edge(edge.first.shifted(*along), edge.second.shifted(*along))
        sides = [Edge(*side) for side in zip(edge, following, strict=True)] if following in ends else []
        crossed = all(board.plan.area_at[side.first] != board.plan.area_at[side.second] for side in sides)
        if not crossed and all(board.plan.kind(side) is EdgeKind.FREE for side in sides):
            ends.add_edge(edge, following)
    return [tuple(sorted(run)) for run in nx.connected_components(ends)]
