"""Puts low obstacles and heights on the floor, and clears them away."""

from collections.abc import Iterable, Set

from core.board.layout import Height
from core.board.squares import Square
from core.files.errors import RefusedError
from core.mission.model import Mission
from editor.edits.heights import flattened, with_height
from editor.edits.things import board_of, with_list


def add_obstacles(mission: Mission, squares: Iterable[Square]) -> Mission:
    obstacles = mission.board.obstacles
    return with_list(mission, "obstacles", (*obstacles, *sorted(on_the_floor(mission, squares).difference(obstacles))))


def without_obstacles(mission: Mission, squares: Set[Square]) -> Mission:
    obstacles = mission.board.obstacles
    if squares.isdisjoint(obstacles):
        return mission
    return with_list(mission, "obstacles", (square for square in obstacles if square not in squares))


def raise_floor(mission: Mission, squares: Iterable[Square], inches: int, *, sheer: bool) -> Mission:
    return with_height(mission, Height(inches=inches, sheer=sheer, squares=tuple(on_the_floor(mission, squares))))


def cleared(mission: Mission, squares: Set[Square]) -> Mission:
    return flattened(without_obstacles(mission, squares), squares)


def with_terrain_tidied(mission: Mission) -> Mission:
    """Only what counts in play is kept: what is on the floor, and of two heights for a square, the first."""
    layout, plan = mission.board, board_of(mission.board).plan
    left = dict(plan.height_at)
    heights = [height.but(squares=[at for at in height.squares if left.pop(at, None)]) for height in layout.heights]
    obstacles = [square for square in dict.fromkeys(layout.obstacles) if square in plan]
    return mission.but(board=layout.but(obstacles=obstacles, heights=[each for each in heights if each.squares]))


def on_the_floor(mission: Mission, squares: Iterable[Square]) -> set[Square]:
    if floor := board_of(mission.board).plan.tile_at.keys() & squares:
        return floor
    raise RefusedError("There is no floor here.")
