"""A tile's shape, as a set of squares."""

from collections.abc import Collection, Set

from core.board.layout import Tile, TileSource
from core.board.motion import Box, Motion, between, outline_fields
from core.board.squares import Square


def reshaped(tile: Tile, squares: Collection[Square]) -> Tile:
    """With other squares, it is no longer the tile from the box."""
    return tile if set(squares) == set(tile.squares()) else tile.but(**outline_fields(squares), source=None)


def moved_tile(tile: Tile, motion: Motion) -> Tile:
    """An empty margin round its shape is kept only by a shift that leaves it within the limit."""
    if motion.only_shifts and all(motion.square(end).within_limit for end in Box(tile.at, *tile.extent).ends):
        return tile.but(at=motion.square(tile.at))
    squares = set(map(motion.square, tile.squares()))
    return tile.but(**outline_fields(squares), source=_turned_source(tile, squares, motion.quarter_turns))


def _turned_source(tile: Tile, squares: Set[Square], quarter_turns: int) -> TileSource | None:
    """Cardboard cannot be mirrored, so a tile is still the one from the box only if a turn gives the same shape."""
    if tile.source is None:
        return None
    for turns in ((quarter_turns + more) % 4 for more in (0, 2, 1, 3)):
        turned = list(map(Motion(quarter_turns=turns).square, tile.squares()))
        if set(map(Motion(between(Box.round(turned).corner, Box.round(squares).corner)).square, turned)) == squares:
            return tile.source.but(rotation=((tile.source.rotation or 0) + 90 * turns) % 360)
    return None
