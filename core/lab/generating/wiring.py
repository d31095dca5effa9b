"""Chooses where to go through the walls between tiles: along the hallways first, and then so as to make loops."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import TypeAlias

import networkx as nx

from core.board.squares import Edge, Square
from core.lab.generating.packing import Laid
from core.lab.generating.pieces import Stretch, stretches
from core.play.plotting.whim import Whim

Pair: TypeAlias = tuple[int, int]
"""Two tiles, by their places."""
Ways: TypeAlias = "nx.Graph[int]"
"""Joins tiles that lead to each other. An edge has its `doorways`, and about how many `steps` it is."""

_WIDEST_DOOR = 2
_SHORTEST_LOOP = 4
"""In tiles. Three that all touch give no choice worth making."""
_FOR_A_BLIND_HALLWAY = 9
"""The merit of a door out of one. A door of this much merit is added even when there are loops enough."""


@dataclass(frozen=True)
class Doorway:
    edges: tuple[Edge, ...]
    is_mouth: bool
    """It is a hallway's end or a printed gap, and needs no door."""


def wired(tiles: Sequence[Laid], loops: int, whim: Whim) -> Ways:
    """It has fewer loops if the tiles allow no more, and more if their mouths make them."""
    possible = dict(_doorways(tiles, whim))
    middles = [laid.moved(Square(laid.face.box.columns // 2, laid.face.box.rows // 2)) for laid in tiles]
    ways: Ways = nx.empty_graph(len(tiles))

    def join(pair: Pair) -> None:
        doorways = possible.pop(pair)
        at = doorways[0].edges[0].first
        steps = sum(max(abs(at.column - middles[end].column), abs(at.row - middles[end].row)) for end in pair)
        ways.add_edge(*pair, doorways=doorways, steps=max(1, steps))

    def hallways(pair: Pair) -> int:
        return sum(tiles[end].face.is_hallway for end in pair)

    def loop_merit(pair: Pair) -> int:
        """A hallway that leads nowhere is the first to be given another door."""
        length = len(nx.shortest_path(ways, *pair))
        blind = sum(tiles[end].face.is_hallway and ways.degree[end] < 2 for end in pair)
        return _FOR_A_BLIND_HALLWAY * blind + (length + hallways(pair) % 2 if length >= _SHORTEST_LOOP else 0)

    for pair in [pair for pair, doorways in possible.items() if doorways[0].is_mouth]:
        join(pair)
    for pair in sorted(whim.shuffled(possible), key=lambda pair: hallways(pair) != 1):
        if not nx.has_path(ways, *pair):
            join(pair)
    while possible and (merit := loop_merit(pair := whim.best(possible, loop_merit))):
        if loops_in(ways) >= loops and merit < _FOR_A_BLIND_HALLWAY:
            break
        join(pair)
    return ways


def without(ways: Ways, pairs: Iterable[Pair]) -> Ways:
    ways = ways.copy()
    ways.remove_edges_from(pairs)
    return ways


def loops_in(ways: Ways) -> int:
    """Leaving out those that are only three tiles round."""
    triangles = sum(len(set(nx.common_neighbors(ways, *pair))) for pair in ways.edges) // 3
    return max(0, ways.number_of_edges() - len(ways) + 1 - triangles)


def _doorways(tiles: Sequence[Laid], whim: Whim) -> Iterator[tuple[Pair, list[Doorway]]]:
    """For each two tiles that share a wall: every mouth between them, or else one place for a door."""
    owner = {laid.moved(square): place for place, laid in enumerate(tiles) for square in laid.face.floor}
    shared: dict[Pair, list[tuple[Square, Square]]] = {}
    mouths: set[Edge] = set()
    for place, laid in enumerate(tiles):
        for inside, outside in (step for stretch in laid.placed(laid.face.outline) for step in stretch):
            if owner.get(outside, place) > place:
                shared.setdefault((place, owner[outside]), []).append((inside, outside))
        for mouth in laid.placed(laid.face.mouths):
            if laid.face.gaps or len({owner.get(outside) for _, outside in mouth}) == 1:
                mouths.update(_edges(mouth))
    for pair, steps in sorted(shared.items()):
        if met := stretches(step for step in steps if Edge.between(*step) in mouths):
            parts = (each[start : start + _WIDEST_DOOR] for each in met for start in range(0, len(each), _WIDEST_DOOR))
            yield pair, [Doorway(_edges(part), is_mouth=True) for part in parts]
        else:
            wall = max(stretches(steps), key=len)
            width = _WIDEST_DOOR if len(wall) >= 4 and whim.below(2) else 1
            start = (len(wall) - width + whim.below(2)) // 2
            yield pair, [Doorway(_edges(wall[start : start + width]), is_mouth=False)]


def _edges(stretch: Stretch) -> tuple[Edge, ...]:
    return tuple(Edge.between(*step) for step in stretch)
