"""A board measured in inches, with its low obstacles and heights: distance, cover, blasts and forced moves."""

from collections import defaultdict
from functools import lru_cache
from math import atan2, gcd, pi

from core.board.bits import Cell, Cells, Doors, members
from core.board.board import Board
from core.board.grid import Grid
from core.board.sight import SightGraph
from core.board.squares import Offset

COMPASS: dict[str, Offset] = {
    "north": (0, -1),
    "north-east": (1, -1),
    "east": (1, 0),
    "south-east": (1, 1),
    "south": (0, 1),
    "south-west": (-1, 1),
    "west": (-1, 0),
    "north-west": (-1, -1),
}
"""In the order of a d8's faces."""

_POINTS = list(COMPASS.values())


class Terrain:
    """A square is an inch. Heights hinder movement and contact, and make no difference to distance or sight."""

    def __init__(self, board: Board, *, flat: bool = False) -> None:
        """If it is `flat`, the board's heights are left out."""
        self.grid = grid = Grid(board)
        self.alternating = board.layout.diagonals != "equal"
        self.obstacles = grid.cells(board.plan.obstacles)
        raised = {} if flat else board.plan.height_at
        self.heights = {grid.cell(square): height.inches for square, height in raised.items()}
        """For the cells that stand above the ground."""
        self.sheer = grid.cells(square for square, height in raised.items() if height.sheer)
        self.levels: defaultdict[int, Cells] = defaultdict(int)
        """The cells at each height."""
        for cell, inches in self.heights.items():
            self.levels[inches] |= 1 << cell
        self.levels[0] = grid.floor & ~sum(self.levels.values())
        self._strict_sight = SightGraph(board.plan, strict_corners=True)

        self.distance = lru_cache(maxsize=1 << 16)(self._distance)
        self.within = lru_cache(maxsize=grid.room_for(8192))(self._within)
        self.level_with = lru_cache(maxsize=256)(self._level_with)
        self.has_cover = lru_cache(maxsize=1 << 15)(self._has_cover)
        self.clips_corner = lru_cache(maxsize=1 << 15)(self._clips_corner)

    def height(self, cell: Cell) -> int:
        return self.heights.get(cell, 0)

    def blast(self, centre: Cell, inches: int, open_doors: Doors) -> Cells:
        """The centre, and the cells that it sees within that distance."""
        return self.within(centre, inches) & self.grid.sight(centre, open_doors) | 1 << centre

    def bearing(self, origin: Cell, target: Cell) -> Offset:
        """The nearest of the eight directions from one cell to another."""
        across, down = self._offset(origin, target)
        return _POINTS[round(atan2(across, -down) * 4 / pi) % len(_POINTS)]

    def push(
        self, cell: Cell, direction: Offset, inches: int, open_doors: Doors, blocked: Cells, step: int = 1
    ) -> list[Cell]:
        """The cells that a model is pushed through, its own first.

        It stops short of a wall, a closed door, what is `blocked` and a rise of more than `step`. It also stops
        where it has dropped by more than that.
        """
        path, offset = [cell], direction[1] * self.grid.stride + direction[0]
        while (ahead := path[-1] + offset) >= 0 and self.distance(cell, ahead) <= inches:
            rise = self.height(ahead) - self.height(path[-1])
            if not (self.grid.beside(path[-1], open_doors) & ~blocked) >> ahead & 1 or rise > step:
                break
            path.append(ahead)
            if rise < -step:
                break
        return path

    def scatter(self, cell: Cell, direction: Offset, inches: int) -> Cell:
        """Where something comes down that flies over everything: the last floor on its way."""
        plan, square, landing = self.grid.board.plan, self.grid.square(cell), cell
        for steps in range(1, inches + 1):
            ahead = square.shifted(direction[0] * steps, direction[1] * steps)
            if ahead in plan and self.distance(cell, self.grid.cell(ahead)) <= inches:
                landing = self.grid.cell(ahead)
        return landing

    def nearest(self, cell: Cell, cells: Cells) -> Cell | None:
        """Walls make no difference. Of equals, the first in reading order."""
        close = next((near for inches in (0, 2, 8) if (near := self.within(cell, inches) & cells)), cells)
        return min(members(close), key=lambda other: self.distance(cell, other), default=None)

    def _offset(self, origin: Cell, target: Cell) -> Offset:
        stride = self.grid.stride
        return target % stride - origin % stride, target // stride - origin // stride

    def _distance(self, one: Cell, other: Cell) -> int:
        """The larger of the distances across and down, and half the smaller if diagonals alternate."""
        less, more = sorted(map(abs, self._offset(one, other)))
        return more + less // 2 if self.alternating else more

    def _within(self, cell: Cell, inches: int) -> Cells:
        """Through walls, and with the cell itself."""
        stride, plan, cells = self.grid.stride, self.grid.board.plan, 0
        row, column = divmod(cell, stride)
        for other in range(max(0, row - inches), min(plan.rows, row + inches + 1)):
            down, across = abs(other - row), inches
            if self.alternating:
                across = min(inches - down // 2, 2 * (inches - down) + 1)
            left, right = max(0, column - across), min(plan.columns - 1, column + across)
            cells |= (1 << right - left + 1) - 1 << other * stride + left
        return cells & self.grid.floor

    def _level_with(self, height: int, inches: int) -> Cells:
        """The cells that are no further than that above or below a height."""
        return sum(cells for level, cells in self.levels.items() if abs(level - height) <= inches)

    def _has_cover(self, origin: Cell, target: Cell) -> bool:
        """Whether the sight line crosses a low obstacle that is next to the target."""
        near = self.obstacles & self.within(target, 1)
        return bool(near and near & self.grid.between(origin, target))

    def _clips_corner(self, origin: Cell, target: Cell, open_doors: Doors) -> bool:
        """Whether a sight line that is clear passes through the very corner of a wall or of a closed door."""
        across, down = self._offset(origin, target)
        common, grid = gcd(across, down) or 1, self.grid
        if not (across // common % 2 and down // common % 2):
            return False
        doors = [door for door, bit in grid.door_bit.items() if bit & open_doors]
        return bool(self._strict_sight.obstacle(grid.square(origin), grid.square(target), doors))
