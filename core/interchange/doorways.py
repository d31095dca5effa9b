"""Finds the edges for doors that were drawn as lines."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence, Set
from dataclasses import dataclass
from math import dist, floor

from core.board.layout import Door
from core.board.regions import beside
from core.board.squares import MAX_SIDE, Edge, Square
from core.interchange.report import Fate, Report
from core.interchange.rooms import Ids
from core.interchange.tracing import Frame, Segment, line_of

_REACH = 0.75
"""How far a door may be moved to find an edge."""
_REMARKS = {
    "moved": (Fate.APPROXIMATED, "door", " at a slant or off the grid, moved to the nearest edge of a square"),
    "split": (Fate.APPROXIMATED, "door", " wider than two squares, made into several side by side"),
    "doubled": (Fate.DROPPED, "door", " on top of another, as door frames often are"),
    "outside": (Fate.DROPPED, "door", " outside the map"),
    "blind": (Fate.DROPPED, "door", " with no floor on one side"),
}


@dataclass(frozen=True)
class Doorway:
    line: Segment
    open: bool = False
    locked: bool | None = None
    terminal: int | None = None
    id: str = ""


class Doorways:
    def __init__(self, drawn: Sequence[Doorway], frame: Frame, walls: Set[Edge], fits: Callable[[Edge], bool]) -> None:
        """An edge `fits` if a door could ever stand on it."""
        self._frame, self._walls, self._fits = frame, walls, fits
        self.barriers = {edge for doorway in drawn for edge in frame.crossed(doorway.line)}
        """Every edge that they cover. Those that get no door are walls, so that no room leaks."""
        self.edges: set[Edge] = set()
        """Those that they stand on, with floor on both sides or not."""
        self._placed: list[tuple[Doorway, list[Edge]]] = []
        self._tally: Counter[str] = Counter()
        # Of a door and its frame, the closed one is the door.
        for doorway in sorted(drawn, key=lambda doorway: doorway.open):
            self._place(doorway)
        self.barriers |= self.edges

    def doors(self, floor: Set[Square], report: Report) -> list[Door]:
        ids, tally, doors = Ids(doorway.id for doorway, _ in self._placed), self._tally.copy(), []
        for doorway, edges in self._placed:
            leaves = list(_in_pairs([edge for edge in edges if edge.first in floor and edge.second in floor]))
            exact = doorway.line.on_the_grid and all(_covers(doorway.line, edge) for edge in edges)
            fates = {"blind": not leaves, "split": len(leaves) > 1, "moved": leaves and not exact}
            tally.update(name for name, befell in fates.items() if befell)
            state = {"open": doorway.open, "locked": doorway.locked, "terminal": doorway.terminal}
            doors += [Door.model_validate({"id": ids.take("door", doorway.id), "edges": e, **state}) for e in leaves]
        for name, (fate, noun, rest) in _REMARKS.items():
            report.count(fate, tally[name], noun, rest)
        report.count(Fate.DROPPED, len(doors[MAX_SIDE**2 :]), "door", " more than a mission can hold")
        return doors[: MAX_SIDE**2]

    def _place(self, doorway: Doorway) -> None:
        edges = self._edges_for(doorway.line)
        if not edges and not self._frame.holds(doorway.line.middle):
            self._tally["outside"] += 1
        elif edges and self.edges.issuperset(edges):
            self._tally["doubled"] += 1
        else:
            self._placed.append((doorway, sorted(set(edges) - self.edges)))
            self.edges.update(edges)

    def _edges_for(self, line: Segment) -> list[Edge]:
        """As many as it is long."""
        across, down = line.spans

        def unfitness(edge: Edge) -> tuple[bool, bool, float]:
            return not self._fits(edge), edge.upright != (down > across), dist(line_of(edge).middle, line.middle)

        if crossed := sorted(self._frame.crossed(line), key=unfitness):
            return crossed[: max(1, round(max(across, down)))]
        if not self._frame.holds(line.middle):
            return []
        square = Square(floor(line.middle[0]), floor(line.middle[1]))
        near = {Edge.between(one, other) for one in (square, *beside(square)) for other in beside(one)}
        near = {edge for edge in near if dist(line_of(edge).middle, line.middle) <= _REACH}
        # A door that slips between two centres belongs in the wall that has closed over it.
        return [min(sorted(near), key=lambda edge: (not self._fits(edge), edge not in self._walls, unfitness(edge)))]


def _covers(line: Segment, edge: Edge) -> bool:
    """Whether a line along the grid reaches well past the middle of an edge, both ways."""
    axis = int(edge.upright)
    return abs(line.middle[axis] - line_of(edge).middle[axis]) < line.spans[axis] / 2 - 0.1


def _in_pairs(edges: list[Edge]) -> Iterator[tuple[Edge, ...]]:
    """`edges` are in order."""
    left = set(edges)
    for edge in edges:
        if edge in left:
            along = (0, 1) if edge.upright else (1, 0)
            other = Edge(edge.first.shifted(*along), edge.second.shifted(*along))
            yield (edge, other) if other in left else (edge,)
            left -= {edge, other}
