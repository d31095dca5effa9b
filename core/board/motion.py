"""The ways of picking something up and putting it down again."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass, replace
from typing import NamedTuple

from core.board.squares import Edge, Offset, Square


class Box(NamedTuple):
    """The rectangle round some squares."""

    corner: Square
    """Its top left."""
    columns: int
    rows: int

    @classmethod
    def round(cls, squares: Iterable[Square]) -> "Box":
        """There must be at least one."""
        columns, rows = zip(*squares, strict=True)
        return cls(Square(min(columns), min(rows)), max(columns) - min(columns) + 1, max(rows) - min(rows) + 1)

    @property
    def ends(self) -> tuple[Square, Square]:
        return self.corner, self.corner.shifted(self.columns - 1, self.rows - 1)

    def squares(self) -> list[Square]:
        return [self.corner.shifted(column, row) for row in range(self.rows) for column in range(self.columns)]


@dataclass(frozen=True)
class Motion:
    """Mirrors left to right, then turns clockwise about A1, then shifts."""

    offset: Offset = (0, 0)
    quarter_turns: int = 0
    mirrored: bool = False

    @property
    def only_shifts(self) -> bool:
        return not (self.quarter_turns or self.mirrored)

    def square(self, square: Square) -> Square:
        across, down = -square.column if self.mirrored else square.column, square.row
        for _ in range(self.quarter_turns):
            across, down = -down, across
        return Square(across + self.offset[0], down + self.offset[1])

    def edge(self, edge: Edge) -> Edge:
        return Edge.between(self.square(edge.first), self.square(edge.second))

    def box(self, box: Box) -> Box:
        return Box.round(map(self.square, box.ends))

    def shifted(self, columns: int, rows: int) -> "Motion":
        return replace(self, offset=(self.offset[0] + columns, self.offset[1] + rows))

    def then(self, other: "Motion") -> "Motion":
        across, down = other.square(Square(*self.offset))
        turns = other.quarter_turns + (-self.quarter_turns if other.mirrored else self.quarter_turns)
        return Motion((across, down), turns % 4, self.mirrored != other.mirrored)

    def about(self, box: Box) -> "Motion":
        """The same, but turning about the middle of `box`.

        Where that would leave it between squares, it errs so that the opposite turn, or three more, bring it home.
        """
        landed = replace(self, offset=(0, 0)).box(box)
        across, down = int((box.columns - landed.columns) / 2), int((box.rows - landed.rows) / 2)
        return self.shifted(*between(landed.corner, box.corner.shifted(across, down)))

    def after(self, shift: Offset) -> "Motion":
        """What does the same once the whole board has moved by `shift`."""
        return Motion((-shift[0], -shift[1])).then(self).shifted(*shift)


def between(start: Square, end: Square) -> Offset:
    return end.column - start.column, end.row - start.row


def outline_fields(squares: Collection[Square]) -> dict[str, object]:
    """A tile's `at`, `size` and `shape`."""
    floor = set(squares)
    corner, columns, rows = Box.round(floor)
    if len(floor) == columns * rows:
        return {"at": corner, "size": (columns, rows), "shape": None}
    lines = ([corner.shifted(column, row) in floor for column in range(columns)] for row in range(rows))
    return {"at": corner, "size": None, "shape": tuple("".join(".#"[laid] for laid in line) for line in lines)}


STILL = Motion()
CLOCKWISE, ANTICLOCKWISE = Motion(quarter_turns=1), Motion(quarter_turns=3)
LEFT_TO_RIGHT, TOP_TO_BOTTOM = Motion(mirrored=True), Motion(quarter_turns=2, mirrored=True)
