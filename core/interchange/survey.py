"""A board as lines and rectangles, measured from the top left of its floor, for the exporters."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from core.board.layout import Door, Layout
from core.board.plan import FloorPlan
from core.board.squares import Edge, Square
from core.files.errors import RefusedError
from core.interchange.tracing import Segment, line_of


class Block(NamedTuple):
    column: int
    row: int
    columns: int
    rows: int


class Survey:
    def __init__(self, layout: Layout, target: str) -> None:
        self.plan = plan = FloorPlan(layout)
        if not plan.tile_at:
            raise RefusedError(f"{target}: the mission has no floor yet, so there is no map to export.")
        self.corner = Square(*(min(values) for values in zip(*plan.tile_at, strict=True)))
        self.columns, self.rows = plan.columns - self.corner.column, plan.rows - self.corner.row

    def place(self, square: Square) -> Square:
        return square.shifted(-self.corner.column, -self.corner.row)

    def walls(self) -> list[Segment]:
        """With gaps where the doors are."""
        return self._joined(self.plan.walls)

    def doors(self) -> Iterator[tuple[Door, Segment]]:
        """Only those, and those halves, that count in play."""
        for door in self.plan.layout.doors:
            for line in self._joined({edge for edge in door.edges if self.plan.door_at.get(edge) is door}):
                yield door, line

    def blocks(self, squares: Iterable[Square]) -> Iterator[Block]:
        """Rectangles that cover the squares between them."""
        left = set(map(self.place, squares))
        for column, row in sorted(left, key=lambda square: (square.row, square.column)):
            if (column, row) in left:
                columns = rows = 1
                while (column + columns, row) in left:
                    columns += 1
                while all((column + across, row + rows) in left for across in range(columns)):
                    rows += 1
                left -= {Square(column + across, row + down) for across in range(columns) for down in range(rows)}
                yield Block(column, row, columns, rows)

    def _joined(self, edges: Iterable[Edge]) -> list[Segment]:
        starts: dict[tuple[bool, tuple[float, float]], tuple[float, float]] = {}
        for edge in sorted(edges):
            start, end = line_of(Edge(self.place(edge.first), self.place(edge.second)))
            starts[edge.upright, end] = starts.pop((edge.upright, start), start)
        return sorted(Segment(start, end) for (_, end), start in starts.items())
