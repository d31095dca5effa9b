"""Where models could walk, and how far it is."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property, lru_cache

import networkx as nx

from core.board.layout import Door
from core.board.plan import FloorPlan
from core.board.squares import Edge, Square

Distances = Mapping[Square, int]
"""In steps, for each square that can be reached."""


class Routes:
    """Nothing is in the way but walls and the doors that are said to be `shut`. A ride in a lift is one step."""

    def __init__(self, plan: FloorPlan, steps: nx.Graph[Square]) -> None:
        self._plan, self._graph = plan, steps
        self._steps = dict(steps.adjacency())
        self._distances = lru_cache(maxsize=8)(self._flood)

    def distances(self, origins: Iterable[Square], shut: frozenset[str] = frozenset()) -> Distances:
        return self._distances(frozenset(origins), shut)

    @cached_property
    def from_the_starts(self) -> Distances:
        return self.distances(marker.at for marker in self._plan.layout.markers_of("start"))

    @cached_property
    def region_at(self) -> Mapping[Square, int]:
        """Squares have the same number if a route joins them."""
        regions: dict[Square, int] = {}
        for number, squares in enumerate(nx.connected_components(self._graph)):
            regions.update(dict.fromkeys(squares, number if squares.isdisjoint(self._plan.lifts) else -1))
        return regions

    @cached_property
    def main_regions(self) -> frozenset[int]:
        """Those with a start, or until there is one, the largest."""
        largest = (region for region, _ in Counter(self.region_at.values()).most_common(1))
        return frozenset(map(self.region_at.__getitem__, self.from_the_starts)) or frozenset(largest)

    def walls_shutting_off(self, square: Square) -> tuple[Edge, ...]:
        """Each wall where a door would join the square's region to a main one."""
        return tuple(self._borders.get(self.region_at[square], ()))

    def rings(self, origin: Square, shut: frozenset[str]) -> Iterator[list[Square]]:
        """The squares at each distance on foot, beginning with the origin."""
        return self._rings([origin], shut, frozenset())

    def doors_on_the_way(self, distances: Distances, goal: Square) -> list[Door]:
        """Along one shortest route to a square, by `distances` that were found with every door open."""
        doors = []
        while far := distances[goal]:
            before = next(at for at in (*self._steps[goal], *self._plan.lifts) if distances.get(at) == far - 1)
            if door := self._plan.door_at.get(Edge.between(before, goal)):
                doors.append(door)
            goal = before
        return doors[::-1]

    @cached_property
    def _borders(self) -> dict[int, list[Edge]]:
        borders: dict[int, list[Edge]] = {}
        for wall in filter(self._plan.is_inner, self._plan.walls):
            outside = {self.region_at[square] for square in wall} - self.main_regions
            if len(outside) == 1 and any(self.region_at[square] in self.main_regions for square in wall):
                borders.setdefault(outside.pop(), []).append(wall)
        return borders

    def _flood(self, origins: frozenset[Square], shut: frozenset[str]) -> Distances:
        rings = self._rings(origins, shut, self._plan.lifts)
        return {square: distance for distance, ring in enumerate(rings) for square in ring}

    def _rings(
        self, origins: Iterable[Square], shut: frozenset[str], lifts: frozenset[Square]
    ) -> Iterator[list[Square]]:
        ring = [square for square in origins if square in self._steps]
        seen = set(ring)
        while ring:
            yield ring
            beyond = {
                beside
                for square in ring
                for beside, step in self._steps[square].items()
                if beside not in seen and step["door"] not in shut
            }
            if not lifts.isdisjoint(ring):
                beyond |= lifts - seen
            seen |= beyond
            ring = sorted(beyond)
