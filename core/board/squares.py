"""Squares, named like spreadsheet cells, and the edges between them."""

import re
from typing import NamedTuple

MAX_SIDE = 256
BOARD_LIMIT = f"the limit of {MAX_SIDE}×{MAX_SIDE} squares"

Offset = tuple[int, int]
"""Columns to the right, and rows down."""

_NAME = re.compile(r"([A-Za-z]+)0*([1-9][0-9]*)")


def column_name(column: int) -> str:
    """A for 0, Z for 25, AA for 26."""
    rest, letter = divmod(column, 26)
    return (column_name(rest - 1) if rest > 0 else "") + chr(ord("A") + letter)


_COLUMNS = {column_name(column): column for column in range(MAX_SIDE)}


class Square(NamedTuple):
    """Counted from 0 at the top left, which is A1."""

    column: int
    row: int

    @classmethod
    def named(cls, name: str) -> "Square":
        match = _NAME.fullmatch(name.strip())
        if match is None:
            raise ValueError(f"“{name[:20]}” is not a square; write a column and a row, such as B12")
        letters, digits = match[1].upper(), match[2]
        if letters not in _COLUMNS or len(digits) > 3 or int(digits) > MAX_SIDE:
            raise ValueError(f"{name[:20]} lies past {BOARD_LIMIT}")
        return cls(_COLUMNS[letters], int(digits) - 1)

    @property
    def name(self) -> str:
        return f"{column_name(self.column)}{self.row + 1}"

    @property
    def within_limit(self) -> bool:
        return 0 <= self.column < MAX_SIDE and 0 <= self.row < MAX_SIDE

    def shifted(self, columns: int, rows: int) -> "Square":
        return Square(self.column + columns, self.row + rows)

    def __str__(self) -> str:
        return self.name


class Edge(NamedTuple):
    """The line between two squares. Make one with `between`, which puts the left or upper square first."""

    first: Square
    second: Square

    @classmethod
    def between(cls, one: Square, other: Square) -> "Edge":
        return cls(one, other) if one <= other else cls(other, one)

    @property
    def side_by_side(self) -> bool:
        return abs(self.first.column - self.second.column) + abs(self.first.row - self.second.row) == 1

    @property
    def upright(self) -> bool:
        """Whether the line runs up and down the page, between a square and the one to its right."""
        return self.first.row == self.second.row

    def in_line_with(self, other: "Edge") -> bool:
        """Whether the two lie end to end, as the halves of a wide door do."""
        along = (0, 1) if self.upright else (1, 0)
        low, high = sorted((self, other))
        return high == (low.first.shifted(*along), low.second.shifted(*along))

    def __str__(self) -> str:
        return f"{self.first}–{self.second}"
