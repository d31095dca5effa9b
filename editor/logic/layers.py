"""Lays a directed graph out in rows, so that it reads downward with few crossings: Sugiyama's method.

Boxes take the even rows. An edge has a waypoint in each row that it passes through, and its label is the one just
above its head, so neither a line nor a label ever lies on a box.
"""

from bisect import bisect, insort
from collections import defaultdict
from collections.abc import Collection, Hashable, Mapping
from dataclasses import dataclass, field
from itertools import accumulate, pairwise, starmap
from math import inf, sqrt
from statistics import fmean
from typing import Generic, TypeVar

import networkx as nx

N = TypeVar("N", bound=Hashable)
Size = tuple[float, float]

_GAP, _LINE_GAP, _ROW_GAP = 18, 12, 12
_ROW_WIDTH = 920
"""Of the boxes in one row. A large graph gets more, to keep it roughly square."""
_SWEEPS = 8


@dataclass(eq=False)
class Place:
    """The room that a box, a label or a passing line takes. `x` and `y` are of its centre."""

    width: float = 0
    height: float = 0
    x: float = 0
    y: float = 0
    row_height: float = 0
    above: list["Place"] = field(default_factory=list, repr=False)
    below: list["Place"] = field(default_factory=list, repr=False)


@dataclass(frozen=True)
class Route:
    places: list[Place]
    """From the upper box to the lower."""
    label: Place
    upward: bool
    """The edge closes a cycle, and so points at the upper box."""


@dataclass(frozen=True)
class Arrangement(Generic[N]):
    boxes: dict[N, Place]
    routes: dict[tuple[N, N], Route]


def arrange(
    sizes: Mapping[N, Size], edges: Mapping[tuple[N, N], Size], last: Collection[N] = (), row_width: float = _ROW_WIDTH
) -> Arrangement[N]:
    """`edges` have the sizes of their labels. The nodes in `last` lead nowhere, and go in the bottom row."""
    graph: nx.DiGraph[N] = nx.DiGraph()
    graph.add_nodes_from(sizes)
    graph.add_edges_from(edges)
    levels = _levels(_without_cycles(graph), sizes, last, row_width)
    boxes = {node: Place(*size) for node, size in sizes.items()}
    rows: list[list[Place]] = [[] for _ in range(2 * max(levels.values(), default=0) + 1)]
    for node, box in boxes.items():
        rows[2 * levels[node]].append(box)
    routes = {}
    given = {node: place for place, node in enumerate(sizes)}
    for tail, head in sorted(edges, key=lambda edge: given[edge[1]]):
        upper, lower = sorted((tail, head), key=levels.__getitem__)
        passed = rows[2 * levels[upper] + 1 : 2 * levels[lower]]
        waypoints = [*(Place() for _ in passed[1:]), Place(*edges[tail, head])]
        for row, waypoint in zip(passed, waypoints, strict=True):
            row.append(waypoint)
        route = routes[tail, head] = Route([boxes[upper], *waypoints, boxes[lower]], waypoints[-1], upper == head)
        for one, two in pairwise(route.places):
            one.below.append(two)
            two.above.append(one)
    rows = _untangled(rows)
    _spread(rows, row_width)
    _straighten(rows, set(boxes.values()))
    _stack(rows)
    return Arrangement(boxes, routes)


def _without_cycles(graph: "nx.DiGraph[N]") -> "nx.DiGraph[N]":
    """Turns round each edge that leads back to where a walk from the sources has come from."""
    walk: nx.DiGraph[N] = nx.DiGraph()
    walk.add_nodes_from(sorted(graph, key=lambda node: graph.in_degree(node) > 0))
    walk.add_edges_from(graph.edges)
    finished = {node: place for place, node in enumerate(nx.dfs_postorder_nodes(walk))}
    acyclic: nx.DiGraph[N] = nx.create_empty_copy(graph)
    acyclic.add_edges_from((a, b) if finished[a] > finished[b] else (b, a) for a, b in graph.edges)
    return acyclic


def _levels(graph: "nx.DiGraph[N]", sizes: Mapping[N, Size], last: Collection[N], row_width: float) -> dict[N, int]:
    """Each node goes in the first row that has room. One that nothing leads to goes just above what it leads to."""
    room = max(row_width, 1.6 * sqrt(sum(width * height for width, height in sizes.values())))
    levels: dict[N, int] = {}
    used: defaultdict[int, float] = defaultdict(float)

    def width(*nodes: N) -> float:
        return sum(sizes[node][0] + _GAP for node in nodes)

    def has_room(level: int, *nodes: N) -> bool:
        return not nodes or not used[level] or used[level] + width(*nodes) <= room

    given = {node: place for place, node in enumerate(graph)}
    order = [node for node in nx.lexicographical_topological_sort(graph, given.__getitem__) if graph.in_degree(node)]
    for node in sorted(order, key=lambda node: node in last):
        sources = [earlier for earlier in graph.predecessors(node) if earlier not in levels]
        level = max(levels.get(earlier, 0) + 1 for earlier in graph.predecessors(node))
        if node in last:
            level = max([level, *levels.values()])
        while not ((node in last or has_room(level, node)) and has_room(level - 1, *sources)):
            level += 1
        levels |= {node: level, **dict.fromkeys(sources, level - 1)}
        used[level] += width(node)
        used[level - 1] += width(*sources)
    bottom = max(levels.values(), default=0)
    return {node: bottom if node in last else levels.get(node, 0) for node in graph}


def _untangled(rows: list[list[Place]]) -> list[list[Place]]:
    """Sorts each row by where its neighbours are, down and up again, and keeps the best order that it sees."""
    best, fewest = [*rows], _crossings(rows)
    for sweep in range(_SWEEPS):
        if not fewest:
            break
        downward = sweep % 2 == 0
        steps = pairwise(range(len(rows)) if downward else reversed(range(len(rows))))
        for fixed, moving in steps:
            rows[moving] = _sorted_against(rows[moving], rows[fixed], downward)
        if (count := _crossings(rows)) < fewest:
            best, fewest = [*rows], count
    return best


def _sorted_against(row: list[Place], fixed: list[Place], downward: bool) -> list[Place]:
    """One with no neighbour there stays where it is."""
    order = {place: number for number, place in enumerate(fixed)}
    pulls = {p: fmean([order[n] for n in near]) for p in row if (near := p.above if downward else p.below)}
    pulled = iter(sorted(pulls, key=pulls.__getitem__))
    return [next(pulled) if place in pulls else place for place in row]


def _crossings(rows: list[list[Place]]) -> int:
    total = 0
    for upper, lower in pairwise(rows):
        order = {place: number for number, place in enumerate(lower)}
        ends: list[int] = []
        for end in (end for place in upper for end in sorted(order[below] for below in place.below)):
            total += len(ends) - bisect(ends, end)
            insort(ends, end)
    return total


def _spread(rows: list[list[Place]], row_width: float) -> None:
    """Draws everything toward its neighbours, as near as its row allows, and keeps within the widest row."""
    offsets = [_offsets(row) for row in rows]
    widths = [offset[-1] + row[-1].width / 2 if row else 0 for row, offset in zip(rows, offsets, strict=True)]
    total = max(row_width, *widths)

    def settle(number: int, wishes: list[float]) -> None:
        shifts = _in_order([wish - offset for wish, offset in zip(wishes, offsets[number], strict=True)])
        for place, offset, shift in zip(rows[number], offsets[number], shifts, strict=True):
            place.x = offset + max(0, min(total - widths[number], shift))

    numbers = range(len(rows))
    for number in numbers:
        settle(number, [total / 2] * len(rows[number]))
    for sweep in range(2 * _SWEEPS):
        for number in numbers if sweep % 2 else reversed(numbers):
            settle(number, [fmean([near.x for near in (*p.above, *p.below) or [p]]) for p in rows[number]])
    # So that a line bends once between two rows of boxes, and not twice.
    for number in numbers[1::2]:
        settle(number, [place.below[0].x for place in rows[number]])


def _straighten(rows: list[list[Place]], boxes: set[Place]) -> None:
    """Moves each waypoint in line with the next one down, as far as its neighbours allow."""
    for row in reversed(rows):
        for number in (*range(len(row)), *reversed(range(len(row)))):
            if (place := row[number]) not in boxes:
                least = row[number - 1].x + _apart(row[number - 1], place) if number else -inf
                most = row[number + 1].x - _apart(place, row[number + 1]) if number + 1 < len(row) else inf
                place.x = max(least, min(most, place.below[0].x))


def _apart(one: Place, two: Place) -> float:
    return (one.width + two.width) / 2 + (_GAP if one.width and two.width else _LINE_GAP)


def _offsets(row: list[Place]) -> list[float]:
    """Where their centres are when they are packed to the left."""
    return list(accumulate(starmap(_apart, pairwise(row)), initial=row[0].width / 2)) if row else []


def _in_order(numbers: list[float]) -> list[float]:
    """The nearest numbers that never fall: each run that would is replaced by its mean."""
    runs: list[tuple[float, int]] = []
    for total in numbers:
        size = 1
        while runs and runs[-1][0] / runs[-1][1] > total / size:
            earlier, more = runs.pop()
            total, size = total + earlier, size + more
        runs.append((total, size))
    return [total / size for total, size in runs for _ in range(size)]


def _stack(rows: list[list[Place]]) -> None:
    """Also brings the left edge to 0."""
    left = min((place.x - place.width / 2 for row in rows for place in row), default=0)
    top = 0.0
    for row in rows:
        height = max((place.height for place in row), default=0)
        for place in row:
            place.x, place.y, place.row_height = place.x - left, top + height / 2, height
        # A line that has far to go sideways needs more depth to be followed by eye.
        reach = max((abs(place.x - below.x + left) for place in row for below in place.below), default=0)
        top += height + _ROW_GAP + min(reach / 14, 40)
