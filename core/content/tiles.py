"""The double-sided tiles in a game's box."""

from collections.abc import Collection, Mapping
from typing import Annotated, Literal, Self

from pydantic import ValidationError, model_validator

from core.board.layout import EdgeNames, Layout, SquareName, Tile, TileSource
from core.board.plan import FloorPlan
from core.board.squares import Edge, Offset, Square
from core.content.cards import BoxCard, Card, CardFace, CardId, Count, Fact, Names, Picture
from core.content.catalogue import Catalogue
from core.files.record import Record

SIDES = "AB"
Way = Literal["top", "right", "bottom", "left"]
WAYS: Mapping[Way, Offset] = {"top": (0, -1), "right": (1, 0), "bottom": (0, 1), "left": (-1, 0)}


class Gap(Record):
    """One square's width that is left out of a tile's outer wall."""

    at: SquareName
    edge: Way

    @property
    def between(self) -> Edge:
        """Its own square and the one outside, which may lie above or to the left of A1."""
        return Edge.between(self.at, self.at.shifted(*WAYS[self.edge]))


class TileSide(Record):
    """Its squares are named as if its top left were A1."""

    name: str
    kind: Literal["room", "hallway"] = "room"
    shape: tuple[str, ...]
    tac: Count = 0
    walls: tuple[EdgeNames, ...] = ()
    """Those that are printed inside it."""
    openings: tuple[Gap, ...] = ()
    """Each becomes an opening in a mission, where it meets another tile's floor."""
    art: Picture = ""
    """It fills the rectangle round the floor."""

    @model_validator(mode="after")
    def _walls_stand_on_its_floor(self) -> Self:
        try:
            plan = FloorPlan(Layout(tiles=(self.placed("side", Square(0, 0)),)))
        except ValidationError as error:
            fault = error.errors()[0]
            raise ValueError(": ".join([*map(str, fault["loc"]), fault["msg"].removeprefix("Value error, ")])) from None
        for wall in self.walls:
            if not plan.is_inner(wall):
                raise ValueError(f"the wall at {wall} is not between two of its squares")
        for gap in self.openings:
            if gap.at not in plan or plan.is_inner(gap.between):
                raise ValueError(f"the opening at the {gap.edge} of {gap.at} is not in its outer wall")
        return self

    @property
    def floor(self) -> set[Square]:
        return set(self.placed("side", Square(0, 0)).squares())

    def is_shape_of(self, tile: Tile) -> bool:
        """When it is turned as that tile's source says."""
        floor = self.floor
        for _ in range(quarter_turns(tile)):
            floor = {Square(-row, column) for column, row in floor}
        return at_a1(floor) == at_a1(set(tile.squares()))

    def placed(self, tile_id: str, at: Square) -> Tile:
        return Tile(id=tile_id, name=self.name, kind=self.kind, at=at, shape=self.shape, tac=self.tac)


class TileCard(Card):
    sides: tuple[TileSide, TileSide]
    copies: Count = 1
    """How many the box holds."""
    box: Annotated[CardId | None, Names(BoxCard)] = None
    """The one that it comes in. By default, the game's first."""

    def side_up(self, source: TileSource) -> int:
        """A file may give a side by its letter, its name or its number."""
        side = str(source.side).upper()
        return int(side != SIDES[0] and side in (SIDES[1], self.sides[1].name.upper(), "2"))

    def without_pictures(self) -> Self:
        sides = tuple(side.model_copy(update={"art": ""}) for side in self.sides)
        return super().without_pictures().model_copy(update={"sides": sides})

    def face(self) -> CardFace:
        notes = []
        for side in self.sides:
            columns, rows = side.placed(self.id, Square(0, 0)).extent
            notes.append(Fact(side.name, f"{columns}×{rows} {side.kind}, TAC {side.tac}", self.invented("sides")))
        return CardFace("Tile", notes=tuple(notes))


def has_tiles(kinds: Mapping[str, type[Card]]) -> bool:
    """Whether a game with these kinds of card builds its boards from tiles, rather than marking them out on a table."""
    return any(issubclass(kind, TileCard) for kind in kinds.values())


def placed_side(tile: Tile, cards: Catalogue) -> TileSide | None:
    """The side that a tile was placed from, as the cards have it now."""
    if tile.source and (card := cards.find(tile.source.tile, TileCard)):
        return card.sides[card.side_up(tile.source)]
    return None


def quarter_turns(tile: Tile) -> int:
    """Clockwise, from the way that its side is drawn."""
    return ((tile.source and tile.source.rotation) or 0) // 90 % 4


def at_a1(floor: Collection[Square]) -> frozenset[Square]:
    """The same shape, with no empty row above it and no empty column to its left."""
    left, top = map(min, zip(*floor, strict=True))
    return frozenset(square.shifted(-left, -top) for square in floor)
