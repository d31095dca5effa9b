"""What a stroke on a tile's side does."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from app.library.tiles.sides import Redrawn, with_floor, with_openings, with_walls
from core.board.squares import Edge, Square
from core.content.tiles import TileSide


class Stroke(NamedTuple):
    """A pen uses the one or the other."""

    squares: Sequence[Square] = ()
    edges: Sequence[Edge] = ()


class Pen(NamedTuple):
    label: str
    glyph: str
    key: str
    step: str
    """What follows "Undo" in the menu."""
    hint: str
    on_edges: bool
    draw: Callable[[TileSide, Stroke], Redrawn]


_KEYS = "By keyboard: the arrows move, Enter clicks and Space drags."

PENS = (
    Pen(
        "Floor",
        "vector-square-plus",
        "F",
        "Add floor",
        f"Click or drag to add squares. {_KEYS}",
        on_edges=False,
        draw=lambda side, stroke: with_floor(side, side.floor.union(stroke.squares)),
    ),
    Pen(
        "Cut away",
        "eraser",
        "E",
        "Cut away floor",
        f"Click or drag to take squares away. {_KEYS}",
        on_edges=False,
        draw=lambda side, stroke: with_floor(side, side.floor.difference(stroke.squares)),
    ),
    Pen(
        "Wall",
        "wall",
        "W",
        "Draw walls",
        f"Click or drag along the lines inside the tile, and again to take a wall away. {_KEYS}",
        on_edges=True,
        draw=lambda side, stroke: Redrawn(with_walls(side, stroke.edges)),
    ),
    Pen(
        "Opening",
        "arrow-expand-horizontal",
        "O",
        "Draw openings",
        f"Click or drag along the outer wall where it has a gap, and again to close it. {_KEYS}",
        on_edges=True,
        draw=lambda side, stroke: Redrawn(with_openings(side, stroke.edges)),
    ),
)
