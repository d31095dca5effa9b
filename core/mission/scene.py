"""What stands on the board at one moment, in terms that any ruleset can fill in and any view can draw."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import lru_cache

from core.board.layout import Layout, Tile
from core.board.squares import Square, column_name
from core.content.catalogue import Catalogue
from core.content.tiles import TileSide, placed_side, quarter_turns
from core.mission.model import Mission


@dataclass(frozen=True)
class DoorState:
    open: bool
    locked: bool


@dataclass(frozen=True)
class Mark:
    """A state that a piece is in."""

    name: str
    icon: str
    """As for a card."""
    harmful: bool = True


@dataclass(frozen=True)
class Piece:
    """A model on the board."""

    id: str
    name: str
    at: Square
    icon: str
    team: int | None
    """Its team's place in the mission's list, or None for the opposition and for a neutral model."""
    tag: str = ""
    """A letter or two that tells it from others with the same icon."""
    health: int = 0
    full_health: int = 0
    """0 where health is not to be shown."""
    hurt: bool = False
    """In a lasting worse state, such as Crippled."""
    down: bool = False
    spent: bool = False
    """It has had its activation."""
    reacted: bool = False
    stunned: bool = False
    neutral: bool = False
    marks: tuple[Mark, ...] = ()
    """The most telling first, as a token has room for few."""


@dataclass(frozen=True)
class Zone:
    """Squares that something reaches, such as a team's hacking area."""

    name: str
    squares: frozenset[Square]
    team: int | None = None
    source: Square | None = None
    """What it spreads from, if that is one thing."""


@dataclass(frozen=True)
class Litter:
    """Something that play has left on a square, such as a mine."""

    at: Square
    icon: str
    name: str
    team: int | None = None


@dataclass(frozen=True)
class TileArt:
    """The picture on a placed tile. Once it is turned, it fills the rectangle round the squares."""

    squares: frozenset[Square]
    quarter_turns: int
    picture: str = field(repr=False)


@dataclass(frozen=True)
class Scene:
    doors: Mapping[str, DoorState]
    pieces: tuple[Piece, ...] = ()
    taken_terminals: frozenset[str] = frozenset()
    secured_markers: frozenset[str] = frozenset()
    alarms: Mapping[str, int] = field(default_factory=dict)
    """By area."""
    lifted_markers: frozenset[str] = frozenset()
    """Those that are no longer on their own squares."""
    litter: tuple[Litter, ...] = ()
    art: tuple[TileArt, ...] = ()
    zones: tuple[Zone, ...] = ()
    holders: Mapping[str, int] = field(default_factory=dict)
    """By terminal, the team that has taken it, as for a `Piece`."""

    def piece_at(self, square: Square) -> Piece | None:
        """The uppermost."""
        return next((piece for piece in reversed(self.pieces) if piece.at == square), None)


def opening_scene(mission: Mission, cards: Catalogue) -> Scene:
    """The board as the mission sets it up, before any team arrives. Works on unfinished missions."""
    layout = mission.board
    pieces = [
        Piece(
            id=f"{number}/{square}",
            name=cards.name(group.card),
            at=square,
            icon=cards[group.card].icon if group.card in cards else "",
            team=None,
            tag=opposition_tag(number),
        )
        for number, group in enumerate(mission.opposition)
        for square in group.at
    ]
    for neutral in mission.neutrals:
        name, icon = cards.name_of(neutral), cards[neutral.card].icon if neutral.card in cards else ""
        pieces.append(Piece(f"neutral/{neutral.id}", name, neutral.at, icon, team=None, neutral=True))
    doors = {door.id: DoorState(door.open, layout.starts_locked(door)) for door in layout.doors}
    return Scene(doors, tuple(pieces), art=tile_art(layout, cards))


def tile_art(layout: Layout, cards: Catalogue) -> tuple[TileArt, ...]:
    """A tile that no longer has the shape of its side shows none."""
    sides = ((tile, placed_side(tile, cards)) for tile in layout.tiles if tile.source)
    return tuple(art for tile, side in sides if side and side.art and (art := _art_on(tile, side)))


@lru_cache(maxsize=512)
def _art_on(tile: Tile, side: TileSide) -> TileArt | None:
    return TileArt(frozenset(tile.squares()), quarter_turns(tile), side.art) if side.is_shape_of(tile) else None


def opposition_tag(number: int) -> str:
    """The letter by which the editor and the sheet know a mission's `number`th opposition, from 0."""
    return column_name(number)
