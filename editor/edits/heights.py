"""Heights belong to their squares, and go wherever that floor goes. What is selected is one platform of a height."""

from collections.abc import Callable, Collection, Iterable, Set
from dataclasses import dataclass
from functools import lru_cache

from core.board.layout import Height
from core.board.regions import regions_of
from core.board.squares import Square
from core.mission.model import Mission


def raised_squares(mission: Mission) -> list[Square]:
    return [square for height in mission.board.heights for square in height.squares]


def platforms(mission: Mission) -> tuple[Height, ...]:
    """Each height, in parts whose squares touch. They are in the order of their places, whatever their inches."""
    return _platforms(_Itself(mission.board.heights))


def with_platforms(mission: Mission, new: Iterable[Height]) -> Mission:
    """One that has changed joins no other, so that it is still itself after its inches have passed a neighbour's."""
    before, after = set(platforms(mission)), dict.fromkeys(new)
    mission = flattened(mission, {square for gone in before.difference(after) for square in gone.squares})
    return _with_heights(mission, (*mission.board.heights, *(each for each in after if each not in before)))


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


@dataclass(frozen=True, eq=False)
class _Itself:
    """A key that is quick to look up, however many squares it holds."""

    heights: tuple[Height, ...]

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _Itself) and other.heights is self.heights

    def __hash__(self) -> int:
        return id(self.heights)


@lru_cache(maxsize=8)
def _platforms(key: _Itself) -> tuple[Height, ...]:
    parts = (height.but(squares=sorted(part)) for height in key.heights for part in regions_of(height.squares))
    return tuple(sorted(parts, key=lambda part: part.squares))


def _apart_from(height: Height, squares: Set[Square]) -> list[Square]:
    return [square for square in height.squares if square not in squares]


def _with_heights(mission: Mission, heights: Iterable[Height]) -> Mission:
    kept = tuple(height for height in heights if height.squares)
    return mission if kept == mission.board.heights else mission.but(board=mission.board.but(heights=kept))
