"""What pages are made of: strips of known height, which can be stacked or set side by side before any is painted."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial

from PySide6.QtGui import QPainter

from editor.drawing.colours import PAPER
from editor.drawing.marks import saved
from editor.drawing.shapes import pen, polygon

Paint = Callable[[QPainter], None]

_GUTTER = 12
_PADDING = 8
_BEVEL = 9


@dataclass(frozen=True)
class Block:
    """Never split between pages."""

    height: float
    paint: Paint
    """Paints it with its top left corner at the origin."""
    space_before: float = 0
    """Dropped at the top of a page."""
    keep_with_next: bool = False
    has_placeholder: bool = False
    """Its page needs the footnote."""
    leads_to: str = ""
    """The anchor that a click on it goes to."""

    def paint_at(self, painter: QPainter, x: float, y: float) -> None:
        with saved(painter):
            painter.translate(x, y)
            self.paint(painter)


Cell = Callable[[float], list[Block]]
"""Content that can be set to any width."""


def height_of(blocks: Sequence[Block]) -> float:
    return sum(block.space_before + block.height for block in blocks)


def spaced(space: float, blocks: Sequence[Block]) -> list[Block]:
    return [replace(block, space_before=space) for block in blocks[:1]] + list(blocks[1:])


def kept(blocks: Sequence[Block]) -> list[Block]:
    """The blocks, tied to each other and to whatever follows."""
    return [replace(block, keep_with_next=True) for block in blocks]


def hanging(ornament: Paint, indent: float, blocks: Sequence[Block]) -> list[Block]:
    """Indents the blocks, and paints a bullet or an icon from the first one's top left corner."""

    def paint(block: Block, first: bool, painter: QPainter) -> None:
        if first:
            with saved(painter):
                ornament(painter)
        block.paint_at(painter, indent, 0)

    return [replace(block, paint=partial(paint, block, index == 0)) for index, block in enumerate(blocks)]


def shrunk(blocks: Sequence[Block], scale: float = 1) -> Block:
    """All in one, at that share of their size."""

    def paint(painter: QPainter) -> None:
        painter.scale(scale, scale)
        _paint_stack(painter, blocks, 0)

    return Block(height_of(blocks) * scale, paint, has_placeholder=any(block.has_placeholder for block in blocks))


def column_width(width: float, columns: int, gutter: float = _GUTTER) -> float:
    return (width - gutter * (columns - 1)) / columns


def grid(
    cells: Sequence[Cell],
    columns: int,
    width: float,
    tallest: float,
    *,
    gap: float,
    framed: bool = False,
    gutter: float = _GUTTER,
) -> Iterator[Block]:
    """Rows of cells. A row that would be over `tallest` gives its cells the whole width instead, to flow as text."""
    cell_width = column_width(width, columns, gutter)
    padding = _PADDING if framed else 0
    for start in range(0, len(cells), columns):
        row = cells[start : start + columns]
        stacks = [cell(cell_width - 2 * padding) for cell in row]
        height = max(map(height_of, stacks)) + 2 * padding
        if height > tallest:
            for cell in row:
                yield from spaced(max(gap, _GUTTER), cell(width))
        else:
            marked = any(block.has_placeholder for stack in stacks for block in stack)
            yield Block(
                height, partial(_paint_row, stacks, cell_width, height, padding, gutter), gap, has_placeholder=marked
            )


def balanced(cells: Sequence[Cell], width: float, tallest: float) -> list[Block]:
    """Down one column and then another, parted wherever makes them most even."""
    column = column_width(width, 2)
    stacks = [cell(column) for cell in cells]

    def halves(split: int) -> list[list[Block]]:
        return [[block for stack in half for block in stack] for half in (stacks[:split], stacks[split:])]

    if not stacks:
        return []
    best = min(map(halves, range(1, len(stacks) + 1)), key=lambda pair: max(map(height_of, pair)))
    if (height := max(map(height_of, best))) > tallest:
        return [block for cell in cells for block in cell(width)]
    marked = any(block.has_placeholder for stack in stacks for block in stack)
    return [Block(height, partial(_paint_row, best, column, height, 0, _GUTTER), has_placeholder=marked)]


def _paint_row(
    stacks: list[list[Block]], width: float, height: float, padding: float, gutter: float, painter: QPainter
) -> None:
    for stack in stacks:
        if padding:
            painter.setPen(pen(PAPER.muted, 0.5))
            corner = (width, height - _BEVEL), (width - _BEVEL, height)
            painter.drawPolygon(polygon((0, 0), (width, 0), *corner, (0, height)))
        _paint_stack(painter, stack, padding)
        painter.translate(width + gutter, 0)


def _paint_stack(painter: QPainter, blocks: Sequence[Block], padding: float) -> None:
    y = padding
    for block in blocks:
        block.paint_at(painter, padding, y + block.space_before)
        y += block.space_before + block.height
