"""The floor plan: which squares have floor, which area each is in, and what stands on each edge."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import Enum
from functools import cached_property
from typing import cast

from core.board.layout import Door, Height, Layout, Tile
from core.board.squares import Edge, Square


class EdgeKind(Enum):
    FREE = "free"
    WALL = "wall"
    DOOR = "door"


@dataclass(frozen=True)
class Area:
    """One room or hallway, made of one or more tiles."""

    id: str
    tiles: tuple[Tile, ...]
    squares: tuple[Square, ...]

    @property
    def name(self) -> str:
        return next((tile.name for tile in self.tiles if tile.name), self.id)


class FloorPlan:
    """Makes sense of any layout, finished or not: where tiles or doors overlap, the first listed counts."""

    def __init__(self, layout: Layout) -> None:
        self.layout = layout
        self.tile_at: dict[Square, Tile] = {}
        for tile in layout.tiles:
            for square in tile.squares():
                self.tile_at.setdefault(square, tile)
        self.area_at = {square: tile.area_id for square, tile in self.tile_at.items()}
        self.door_at: dict[Edge, Door] = {}
        for door in layout.doors:
            for edge in filter(self.is_inner, door.edges):
                self.door_at.setdefault(edge, door)
        self._walls = frozenset(layout.walls)
        self._openings = frozenset(layout.openings)
        self.columns = max((square.column for square in self.tile_at), default=-1) + 1
        self.rows = max((square.row for square in self.tile_at), default=-1) + 1

    def __contains__(self, square: Square) -> bool:
        return square in self.tile_at

    def is_inner(self, edge: Edge) -> bool:
        """Whether the edge lies between two side-by-side squares of floor."""
        return edge.side_by_side and edge.first in self.tile_at and edge.second in self.tile_at

    def kind(self, edge: Edge) -> EdgeKind:
        """A plain pair of pairs will do for the edge, and is much quicker to make."""
        first, second = self.area_at.get(edge[0]), self.area_at.get(edge[1])
        if first is None or second is None:
            return EdgeKind.WALL
        if edge in self.door_at:
            return EdgeKind.DOOR
        if edge in self._walls or (first != second and edge not in self._openings):
            return EdgeKind.WALL
        return EdgeKind.FREE

    def neighbours(self, columns: int, rows: int) -> dict[Square, Square]:
        """For each square, the one at that offset from it, where both have floor."""
        floor: dict[tuple[int, int], Square] = {square: square for square in self.tile_at}
        pairs = ((square, floor.get((square[0] + columns, square[1] + rows))) for square in self.tile_at)
        return {square: other for square, other in pairs if other is not None}

    @cached_property
    def lifts(self) -> frozenset[Square]:
        """Each leads to every other."""
        return frozenset(marker.at for marker in self.layout.markers_of("lift") if marker.at in self)

    @cached_property
    def obstacles(self) -> frozenset[Square]:
        return frozenset(square for square in self.layout.obstacles if square in self)

    @cached_property
    def height_at(self) -> dict[Square, Height]:
        """For the squares that stand above the ground."""
        listed = ((square, height) for height in reversed(self.layout.heights) for square in height.squares)
        return {square: height for square, height in listed if square in self}

    @cached_property
    def walls(self) -> tuple[Edge, ...]:
        """Every wall: round the floor, between areas, and those drawn by hand."""
        area_at = cast(Mapping[tuple[int, int], str], self.area_at)
        # Most edges lie inside an area, and plain pairs rule those out several times faster than `kind` would.
        borders = {
            Edge.between(Square(column, row), Square(*beside))
            for (column, row), area in area_at.items()
            for beside in ((column + 1, row), (column, row + 1), (column - 1, row), (column, row - 1))
            if area_at.get(beside) != area
        }
        borders.update(filter(self.is_inner, self._walls))
        return tuple(sorted(edge for edge in borders if self.kind(edge) is EdgeKind.WALL))

    @cached_property
    def areas(self) -> dict[str, Area]:
        tiles: dict[str, list[Tile]] = {}
        for tile in self.layout.tiles:
            tiles.setdefault(tile.area_id, []).append(tile)
        squares: dict[str, list[Square]] = {area: [] for area in tiles}
        for square, area in self.area_at.items():
            squares[area].append(square)
        return {area: Area(area, tuple(tiles[area]), tuple(squares[area])) for area in tiles}
