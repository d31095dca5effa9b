"""A layout's geometry. Every view asks this class, so that no two of them can disagree."""

from __future__ import annotations

from collections.abc import Callable, Collection
from functools import cached_property

import networkx as nx

from core.board.graphs import Graphs
from core.board.layout import Layout, Terminal
from core.board.plan import FloorPlan
from core.board.routes import Routes
from core.board.sight import SightGraph
from core.board.squares import Square
from core.board.work import Work, finished


class Board:
    """Never changes, and builds each graph when it is first needed. It knows nothing of models."""

    def __init__(self, layout: Layout, pool: Callable[[Graphs], Graphs] | None = None) -> None:
        """A `pool` may swap its graphs for equal ones that have already been built."""
        self.layout = layout
        self.plan = FloorPlan(layout)
        self.sight = SightGraph(self.plan)
        self.all_doors = frozenset(door.id for door in layout.doors)
        self._graphs = pool(Graphs(self.plan)) if pool else Graphs(self.plan)

    @property
    def areas(self) -> nx.Graph[str]:
        return self._graphs.areas

    @property
    def steps(self) -> nx.Graph[Square]:
        return finished(self.find_steps())

    def find_steps(self) -> Work[nx.Graph[Square]]:
        """`steps`, for a caller that cannot wait for a large board's."""
        return self._graphs.find_steps()

    @cached_property
    def routes(self) -> Routes:
        return Routes(self.plan, self.steps)

    def touching(self, area: str) -> list[str]:
        return sorted(self.areas[area])

    def connected(self, area: str) -> list[str]:
        return sorted(other for other, edge in self.areas[area].items() if edge["connects"])

    def zone(self, terminal: Terminal) -> list[str]:
        """A Security Terminal's own area and all that touch it. A basic terminal has no zone."""
        if terminal.number is None or terminal.at not in self.plan:
            return []
        return sorted(nx.ego_graph(self.areas, self.plan.area_at[terminal.at]))

    def sight_from(self, origin: Square, open_doors: Collection[str] = ()) -> list[Square]:
        """The other squares that can be seen."""
        return sorted(square for square, line in self.sight.lines_from(origin).items() if line.is_clear(open_doors))

    def steps_from(self, origin: Square, open_doors: Collection[str] = ()) -> dict[Square, int]:
        """The fewest steps on foot to each square that can be reached."""
        rings = self.routes.rings(origin, self.all_doors.difference(open_doors))
        return {square: steps for steps, ring in enumerate(rings) for square in ring}

    def place_name(self, square: Square) -> str:
        """A square with its room, such as "AC10 (Vault)"."""
        area = self.plan.area_at.get(square)
        return square.name if area is None else f"{square} ({self.plan.areas[area].name})"
