"""Which tiles from the box a piece of floor could be."""

from functools import lru_cache

from core.board.layout import Tile, TileSource
from core.board.motion import Motion
from core.board.squares import Square
from core.content.catalogue import Catalogue
from core.content.tiles import SIDES, TileCard, at_a1

Side = tuple[str, str]
"""A tile card's id, and the letter of one of its sides."""


def side_of(tile: Tile) -> Side | None:
    return (tile.source.tile, str(tile.source.side or SIDES[0])) if tile.source else None


def side_title(side: Side, cards: Catalogue) -> str:
    card_id, letter = side
    card = cards.find(card_id, TileCard)
    if card is None:
        return f"{card_id} (unknown)"
    names = dict(zip(SIDES, (face.name for face in card.sides), strict=True))
    return f"{names.get(letter, card.name)} (side {letter})"


def fitting_sides(tile: Tile, cards: Catalogue) -> dict[Side, int]:
    """Each side that has its shape, and how many degrees clockwise it is turned to fit."""
    return _sides_by_shape(cards).get(at_a1(list(tile.squares())), {})


def with_side(tile: Tile, side: Side | None, cards: Catalogue) -> Tile:
    """`side` is the tile's own, or one that fits it."""
    if side == side_of(tile):
        return tile
    return tile.but(source=side and TileSource(tile=side[0], side=side[1], rotation=fitting_sides(tile, cards)[side]))


@lru_cache(maxsize=4)
def _sides_by_shape(cards: Catalogue) -> dict[frozenset[Square], dict[Side, int]]:
    sides: dict[frozenset[Square], dict[Side, int]] = {}
    for card in cards.of(TileCard):
        for letter, face in zip(SIDES, card.sides, strict=True):
            for turns in range(4):
                shape = at_a1(list(map(Motion(quarter_turns=turns).square, face.floor)))
                sides.setdefault(shape, {}).setdefault((card.id, letter), 90 * turns)
    return sides
