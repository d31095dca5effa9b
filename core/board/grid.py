"""A board compiled for play: its graphs turned into bitsets."""

from collections import defaultdict
from collections.abc import Iterable
from functools import cached_property, lru_cache
from typing import TypeAlias

from core.board.bits import Cell, Cells, Doors, bits_of, bits_of_many, members
from core.board.board import Board
from core.board.exposure import onlookers
from core.board.sight import CLEAR, Gates, SightGraph, squares_crossed
from core.board.squares import Square
from core.board.walking import Field, Stepper
from core.board.work import Work

_Sight: TypeAlias = tuple[Cells, list[tuple[Doors, list[list[Doors]], Cells]]]
"""What is always seen; then what is seen if some doors are all open, and at each of some corners one way round is."""

_CACHED_BITS = 1 << 27
"""The most that one cache holds, which is 16 MB."""


class Grid:
    """Cells are numbered in reading order, with one spare column. Saved games hold these numbers.

    Answers are cached, so the games of a batch that share one grid pay once for each.
    """

    def __init__(self, board: Board, *, strict_corners: bool = False) -> None:
        """With `strict_corners`, whatever a sight line touches at a corner is in its way."""
        self.board = board
        self._strict = strict_corners
        self.sight_graph = SightGraph(board.plan, strict_corners=True) if strict_corners else board.sight
        self.stride = max(board.plan.columns, 2) + 1
        self._cell_at = {square: self.cell(square) for square in board.plan.tile_at}
        self.area_of = {self._cell_at[square]: area for square, area in board.plan.area_at.items()}
        self.area_cells = {area.id: self.cells(area.squares) for area in board.plan.areas.values()}
        self.floor: Cells = sum(self.area_cells.values())
        self.door_bit: dict[str, Doors] = {door.id: 1 << n for n, door in enumerate(board.layout.doors)}
        self.all_doors: Doors = (1 << len(board.layout.doors)) - 1
        self.door_between: dict[tuple[Cell, Cell], str] = {}
        self._steps = self._compile_steps()

        self.range = lru_cache(maxsize=16384)(self._range)
        self.stepper = lru_cache(maxsize=self.room_for(1024, sets=8))(self._stepper)
        self.field = lru_cache(maxsize=4096)(self._field)
        self.in_the_way = lru_cache(maxsize=self.room_for(8192))(self._in_the_way)
        self.beside = lru_cache(maxsize=self.room_for(4096))(self._beside)
        self.sight = lru_cache(maxsize=self.room_for(16384))(self._sight_from)
        self._shape = lru_cache(maxsize=self.room_for(4096))(self._shape_of)
        self._sight = lru_cache(maxsize=self.room_for(16384, sets=4))(self._compile_sight)

    @cached_property
    def name_of(self) -> dict[Cell, str]:
        return {cell: square.name for square, cell in self._cell_at.items()}

    @cached_property
    def cell_named(self) -> dict[str, Cell]:
        return {name: cell for cell, name in self.name_of.items()}

    def room_for(self, most: int, sets: int = 1) -> int:
        """The size for a cache whose answers each hold that many sets of cells, so that a large board keeps fewer."""
        return max(16, min(most, _CACHED_BITS // (sets * max(1, self.floor.bit_length()))))

    def cell(self, square: Square) -> Cell:
        return square.row * self.stride + square.column

    def square(self, cell: Cell) -> Square:
        return Square(cell % self.stride, cell // self.stride)

    def cells(self, squares: Iterable[Square]) -> Cells:
        return bits_of(map(self.cell, squares))

    def squares(self, cells: Cells) -> list[Square]:
        return [self.square(cell) for cell in members(cells)]

    def doors(self, ids: Iterable[str]) -> Doors:
        return sum({self.door_bit[door] for door in ids})

    def between(self, one: Cell, other: Cell) -> Cells:
        """The cells that the sight line crosses, leaving out its ends."""
        return self._line(one, other, False)

    def exposure(self, open_doors: Doors) -> Work[dict[Square, int]]:
        """How many other squares see each, ignoring models."""
        counts = yield from onlookers(self.floor, self.stepper(open_doors), strict_corners=self._strict)
        return {square: counts[cell] for square, cell in self._cell_at.items()}

    def _range(self, one: Cell, other: Cell) -> int:
        """The larger of the distances across and down."""
        stride = self.stride
        return max(abs(one % stride - other % stride), abs(one // stride - other // stride))

    def _beside(self, cell: Cell, passable: Doors) -> Cells:
        """The cells that are one step away."""
        return self.stepper(passable).spread(1 << cell)

    def _sight_from(self, origin: Cell, open_doors: Doors) -> Cells:
        """The other cells that can be seen, ignoring models."""
        seen, through_doors = self._sight(origin)
        for needed, corners, cells in through_doors:
            if needed & open_doors == needed and (
                not corners or all(any(way & open_doors == way for way in ways) for ways in corners)
            ):
                seen |= cells
        return seen

    def _field(self, origin: Cells, passable: Doors, blocked: Cells = 0, straight_only: Cells = 0) -> Field:
        return Field(self.stepper(passable, straight_only), origin, blocked)

    def _in_the_way(self, one: Cell, other: Cell) -> Cells:
        """The cells on which a model would block the sight line."""
        return self._line(one, other, self._strict)

    def _line(self, one: Cell, other: Cell, touching: bool) -> Cells:
        """A line has the same shape wherever it lies, so that is worked out once, in the board's first corner."""
        stride = self.stride
        corner = min(one // stride, other // stride) * stride + min(one % stride, other % stride)
        return self._shape(one - corner, other - corner, touching) << corner

    def _shape_of(self, one: Cell, other: Cell, touching: bool) -> Cells:
        return self.cells(squares_crossed(self.square(one), self.square(other), touching=touching))

    def _stepper(self, passable: Doors, straight_only: Cells = 0) -> Stepper:
        """No diagonal step leads into or out of a cell of `straight_only`."""
        masks = dict.fromkeys((1, self.stride, self.stride + 1, self.stride - 1), 0)
        for (offset, door), cells in self._steps.items():
            if door & passable == door:
                masks[offset] |= cells
        for diagonal in (self.stride + 1, self.stride - 1):
            masks[diagonal] &= ~(straight_only | straight_only >> diagonal)
        return Stepper(self.stride, self.floor, *masks.values())

    def _compile_steps(self) -> dict[tuple[int, Doors], Cells]:
        """The cells from which each forward offset can be stepped, by the door that it needs, if any."""
        steps: defaultdict[tuple[int, str | None], list[Cell]] = defaultdict(list)
        cell_at = self._cell_at
        for square, neighbours in self.board.steps.adjacency():
            low = cell_at[square]
            for other, edge in neighbours.items():
                if (high := cell_at[other]) > low:
                    steps[high - low, door := edge["door"]].append(low)
                    if door is not None:
                        self.door_between[low, high] = self.door_between[high, low] = door
        return {
            (offset, self.door_bit[door] if door else 0): bits_of_many(cells) for (offset, door), cells in steps.items()
        }

    def _compile_sight(self, origin: Cell) -> _Sight:
        lit: defaultdict[Gates, list[Cell]] = defaultdict(list)
        for (column, row), gates in self.sight_graph.gates_from(self.square(origin)):
            lit[gates].append(row * self.stride + column)
        by_gates = {gates: bits_of_many(cells) for gates, cells in lit.items()}
        sight: _Sight = by_gates.pop(CLEAR, 0), []
        for gates, cells in by_gates.items():
            ways = [[self.doors(way) for way in gate] for gate in gates]
            sight[1].append(
                (sum(only[0] for only in ways if len(only) == 1), [two for two in ways if len(two) > 1], cells)
            )
        return sight
