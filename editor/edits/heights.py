"""Heights are no things that can be selected. They belong to their squares, and go wherever that floor goes."""

from collections.abc import Callable, Collection, Iterable, Set

from core.board.layout import Height
from core.board.squares import Square
from core.mission.model import Mission


def raised_squares(mission: Mission) -> list[Square]:
    return [square for height in mission.board.heights for square in height.squares]


def with_heights_moved(mission: Mission, place: Callable[[Square], Square]) -> Mission:
    heights = mission.board.heights
    return _with_heights(mission, (height.but(squares=tuple(map(place, height.squares))) for height in heights))


def flattened(mission: Mission, squares: Set[Square]) -> Mission:
    heights = (
        height if squares.isdisjoint(height.squares) else height.but(squares=_apart_from(height, squares))
        for height in mission.board.heights
    )
    return _with_heights(mission, heights)


def with_heights_only_on(mission: Mission, floor: Collection[Square]) -> Mission:
    return flattened(mission, {square for square in raised_squares(mission) if square not in floor})


def with_height(mission: Mission, new: Height) -> Mission:
    """It replaces whatever height its squares had, and joins one that is like it."""

    def is_alike(height: Height) -> bool:
        return (height.inches, height.sheer) == (new.inches, new.sheer)

    height_at = {square: height for height in reversed(mission.board.heights) for square in height.squares}
    squares = {square for square in new.squares if square not in height_at or not is_alike(height_at[square])}
    if not squares:
        return mission
    heights = list(flattened(mission, squares).board.heights)
    place = next((place for place, height in enumerate(heights) if is_alike(height)), len(heights))
    joined = heights[place] if place < len(heights) else new.but(squares=())
    heights[place : place + 1] = [joined.but(squares=sorted({*joined.squares, *squares}))]
    return _with_heights(mission, heights)


def _apart_from(height: Height, squares: Set[Square]) -> list[Square]:
    return [square for square in height.squares if square not in squares]


def _with_heights(mission: Mission, heights: Iterable[Height]) -> Mission:
    kept = tuple(height for height in heights if height.squares)
    return mission if kept == mission.board.heights else mission.but(board=mission.board.but(heights=kept))
