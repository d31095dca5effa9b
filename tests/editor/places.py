"""Squares, edges and what is on them, by name."""

from core.board.squares import Edge, Square

at = Square.named


def edge(name):
    return Edge.between(*map(at, name.split("|")))


def outlines(mission):
    """Each tile's name, top left square and rows of floor."""
    return [
        (tile.name, tile.at.name, *(tile.shape or ["#" * tile.size[0]] * tile.size[1])) for tile in mission.board.tiles
    ]


def names(records):
    return [record.at.name for record in records]
