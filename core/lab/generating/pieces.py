"""The tiles that the user owns, each way up and each way round."""

from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property, lru_cache

import networkx as nx

from core.board.motion import Box, Motion, between
from core.board.squares import Edge, Square
from core.content.catalogue import Catalogue
from core.content.tiles import WAYS, TileCard, TileSide
from core.play.plotting.plotter import SMALLEST_ROOM

LARGEST_TILE = 144
"""In squares. A building of larger ones would take too long to cross."""
_WIDEST_END = 3
_MOST_COPIES = 20

Stretch = tuple[tuple[Square, Square], ...]
"""A straight length of a tile's outline, as each square inside it and the one outside."""


@dataclass(frozen=True, eq=False)
class Face:
    """One side of a tile, turned, with its top left at A1."""

    card: TileCard
    side: int
    quarter_turns: int

    @property
    def printed(self) -> TileSide:
        return self.card.sides[self.side]

    @property
    def is_hallway(self) -> bool:
        return self.printed.kind == "hallway"

    @cached_property
    def motion(self) -> Motion:
        """From the way that the side is drawn."""
        turn = Motion(quarter_turns=self.quarter_turns)
        return turn.shifted(*between(turn.box(Box.round(self.printed.floor)).corner, Square(0, 0)))

    @cached_property
    def floor(self) -> frozenset[Square]:
        return frozenset(map(self.motion.square, self.printed.floor))

    @cached_property
    def box(self) -> Box:
        return Box.round(self.floor)

    @cached_property
    def outline(self) -> list[Stretch]:
        ways = WAYS.values()
        return stretches(
            (at, at.shifted(*way)) for at in self.floor for way in ways if at.shifted(*way) not in self.floor
        )

    @cached_property
    def gaps(self) -> list[Stretch]:
        """Those that are printed in its outer wall."""
        move = self.motion.square
        return stretches((move(gap.at), move(gap.at.shifted(*WAYS[gap.edge]))) for gap in self.printed.openings)

    @cached_property
    def mouths(self) -> list[Stretch]:
        """Where it asks to be joined: its gaps, or if a hallway has none, its ends."""
        return self.gaps or [each for each in self.outline if self.is_hallway and self._is_an_end(each)]

    @cached_property
    def corners(self) -> list[Square]:
        """Where its outline turns, each named by the square whose top left it is."""
        points = {square.shifted(column, row) for square in self.floor for column in (0, 1) for row in (0, 1)}
        return sorted(point for point in points if _turns_at(point, self.floor))

    def _is_an_end(self, stretch: Stretch) -> bool:
        """It is short, and the outline turns inward at both ends of it."""
        (first, outside), (last, _) = stretch[0], stretch[-1]
        along = (0, 1) if first.row == outside.row else (1, 0)
        beyond = first.shifted(-along[0], -along[1]), last.shifted(*along)
        return len(stretch) <= _WIDEST_END and self.floor.isdisjoint(beyond)


Piece = tuple[Face, ...]
"""One tile from the box, as the ways in which it can lie."""


@lru_cache(maxsize=2)
def pieces_in(cards: Catalogue) -> tuple[Piece, ...]:
    """With only those sides that can be built with."""
    pieces: list[Piece] = []
    for card in cards.of(TileCard):
        sides = [place for place, side in enumerate(card.sides) if _is_usable(side)]
        if faces := tuple(Face(card, side, turns) for side in sides for turns in range(4)):
            pieces += [faces] * min(_MOST_COPIES, cards.owned(card.copies, card.box))
    return tuple(pieces)


def stretches(steps: Iterable[tuple[Square, Square]]) -> list[Stretch]:
    """Steps out of a tile, gathered into those that lie side by side and go the same way."""
    found: list[list[tuple[Square, Square]]] = []
    ending_at: dict[tuple[Square, Square], list[tuple[Square, Square]]] = {}
    for inside, outside in sorted(set(steps)):
        back = (0, -1) if inside.row == outside.row else (-1, 0)
        if (stretch := ending_at.get((inside.shifted(*back), outside.shifted(*back)))) is None:
            found.append(stretch := [])
        stretch.append((inside, outside))
        ending_at[inside, outside] = stretch
    return list(map(tuple, found))


def _turns_at(point: Square, floor: Collection[Square]) -> bool:
    return sum(point.shifted(column, row) in floor for column in (-1, 0) for row in (-1, 0)) % 2 == 1


def _is_usable(side: TileSide) -> bool:
    """A door may be put anywhere on it, so every square has to lead to every other."""
    floor = side.floor
    graph: nx.Graph[Square] = nx.Graph(edge for edge in _inner_edges(floor) if edge not in side.walls)
    graph.add_nodes_from(floor)
    return (SMALLEST_ROOM if side.kind == "room" else 2) <= len(floor) <= LARGEST_TILE and nx.is_connected(graph)


def _inner_edges(floor: Collection[Square]) -> Iterator[Edge]:
    edges = (Edge(square, square.shifted(*way)) for square in floor for way in ((1, 0), (0, 1)))
    return (edge for edge in edges if edge.second in floor)
