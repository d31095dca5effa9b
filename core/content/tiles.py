"""The double-sided tiles in a game's box."""

from typing import Literal, Self

from pydantic import model_validator

from core.board.layout import EdgeNames, Layout, Tile
from core.board.plan import FloorPlan
from core.board.squares import Square
from core.content.cards import Card, CardFace, CardId, Count, Fact
from core.files.record import Record


class TileSide(Record):
    """Its squares are named as if its top left were A1."""

    name: str
    kind: Literal["room", "hallway"] = "room"
    shape: tuple[str, ...]
    tac: Count = 0
    walls: tuple[EdgeNames, ...] = ()
    """Those that are printed inside it."""

    @model_validator(mode="after")
    def _walls_stand_on_its_floor(self) -> Self:
        plan = FloorPlan(Layout(tiles=(self.placed("side", Square(0, 0)),)))
        for wall in self.walls:
            if not plan.is_inner(wall):
                raise ValueError(f"the wall at {wall} is not between two of its squares")
        return self

    def placed(self, tile_id: str, at: Square) -> Tile:
        return Tile(id=tile_id, name=self.name, kind=self.kind, at=at, shape=self.shape, tac=self.tac)


class TileCard(Card):
    sides: tuple[TileSide, TileSide]
    copies: Count = 1
    """How many the box holds."""
    box: CardId | None = None
    """The one that it comes in. By default, the game's first."""

    def face(self) -> CardFace:
        notes = []
        for side in self.sides:
            columns, rows = side.placed(self.id, Square(0, 0)).extent
            notes.append(Fact(side.name, f"{columns}×{rows} {side.kind}, TAC {side.tac}", self.invented("sides")))
        return CardFace("Tile", notes=tuple(notes))
