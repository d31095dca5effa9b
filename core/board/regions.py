"""Which squares hang together, by straight steps. Building a graph first would take several times as long."""

from collections.abc import Iterable, Iterator, Set

from core.board.squares import Edge, Square


def beside(square: Square) -> Iterator[Square]:
    column, row = square
    return map(Square, (column + 1, column, column - 1, column), (row, row + 1, row, row - 1))


def regions_of(squares: Iterable[Square], barriers: Set[Edge] = frozenset()) -> list[tuple[Square, ...]]:
    """The parts that the barriers cut the squares into, in reading order."""
    left = set(squares)
    in_order = sorted(left, key=lambda square: (square.row, square.column))
    return [tuple(_taken_from(left, first, barriers)) for first in in_order if first in left]


def joined_to(origin: Square, squares: Set[Square], barriers: Set[Edge] = frozenset()) -> set[Square]:
    """The region that a square is in. One that is not among the squares is alone."""
    return set(_taken_from(set(squares), origin, barriers)) if origin in squares else {origin}


def _taken_from(left: set[Square], first: Square, barriers: Set[Edge]) -> list[Square]:
    left.remove(first)
    region = [first]
    for square in region:
        for other in beside(square):
            if other in left and (square, other) not in barriers and (other, square) not in barriers:
                left.remove(other)
                region.append(other)
    return region
