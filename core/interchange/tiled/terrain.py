"""Low obstacles and heights, from the objects that were drawn over their squares."""

from collections.abc import Iterator, Sequence, Set

from core.board.layout import MOST_INCHES, Height
from core.board.squares import Square
from core.interchange.report import Fate, Report
from core.interchange.tiled.figures import Figure, claims
from core.interchange.tracing import Frame


def obstacles_of(figures: Sequence[Figure], floor: Set[Square], frame: Frame) -> list[Square]:
    return [square for _, squares in _covered(figures, floor, frame) for square in squares]


def heights_of(figures: Sequence[Figure], floor: Set[Square], frame: Frame, report: Report) -> list[Height]:
    measured = [figure for figure in figures if figure.number("inches", 1, MOST_INCHES)]
    report.count(Fate.DROPPED, len(figures) - len(measured), "height", f" with no “inches” from 1 to {MOST_INCHES}")
    levels: dict[tuple[int | None, bool], list[Square]] = {}
    for figure, squares in _covered(measured, floor, frame):
        levels.setdefault((figure.number("inches", 1, MOST_INCHES), bool(figure.flag("sheer"))), []).extend(squares)
    return [Height(inches=inches, sheer=sheer, squares=squares) for (inches, sheer), squares in levels.items()]


def _covered(figures: Sequence[Figure], floor: Set[Square], frame: Frame) -> Iterator[tuple[Figure, list[Square]]]:
    """One that is too small to hold a square's centre, such as a point, has the square that it lies in."""
    left = set(floor)
    for figure, claim in zip(figures, claims(figures, floor, frame), strict=True):
        if squares := [square for square in claim or [figure.square] if square in left]:
            left.difference_update(squares)
            yield figure, squares
