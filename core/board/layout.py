"""The `board` part of a mission file: what the designer laid out, before any geometry is worked out."""

from collections.abc import Iterator
from typing import Annotated, Literal, Self

from pydantic import Field, PlainSerializer, PlainValidator, StrictBool, WithJsonSchema, model_validator

from core.board.squares import BOARD_LIMIT, MAX_SIDE, Edge, Square
from core.files.record import WHOLE, Id, Record

MOST_INCHES = 24
"""In height."""

_FARTHEST = 4 * MAX_SIDE
_MOST_LAYERS = 8
"""Overlapping tiles are a problem to report, but a pile deeper than this on a full board is too slow to look at."""


def _square(value: object) -> Square:
    if isinstance(value, Square):
        if not value.within_limit:
            raise ValueError(f"the square lies outside {BOARD_LIMIT}")
        return value
    if not isinstance(value, str):
        raise ValueError('should be a square\'s name, such as "B12"')
    return Square.named(value)


def _edge(value: object) -> Edge:
    if not isinstance(value, list | tuple) or len(value) != 2:
        raise ValueError('should be an edge: two squares, such as ["B2", "B3"]')
    return Edge.between(_square(value[0]), _square(value[1]))


_SQUARE_SCHEMA = {"type": "string", "pattern": "^[A-Za-z]{1,2}[1-9][0-9]{0,2}$", "examples": ["B12"]}
SquareName = Annotated[Square, PlainValidator(_square), PlainSerializer(str), WithJsonSchema(_SQUARE_SCHEMA)]
EdgeNames = Annotated[
    Edge,
    PlainValidator(_edge),
    PlainSerializer(lambda edge: [edge.first.name, edge.second.name]),
    WithJsonSchema({"type": "array", "items": _SQUARE_SCHEMA, "minItems": 2, "maxItems": 2}),
]
# Reading stops at the first faulty item, or once there are more than the largest board could hold.
_ONE_A_SQUARE = Field(max_length=MAX_SIDE**2, fail_fast=True)
_ONE_AN_EDGE = Field(max_length=2 * MAX_SIDE**2, fail_fast=True)
_Length = Annotated[int, Field(ge=1), WHOLE]


class TileSource(Record):
    """The library tile that a tile was placed from."""

    tile: Id
    side: str | int | None = None
    rotation: int | None = None


class Tile(Record):
    """A piece of floor. It has either a `size` or a `shape`."""

    id: Id
    name: str = ""
    kind: Literal["room", "hallway"] = "room"
    at: SquareName
    """Its top left square."""
    size: tuple[_Length, _Length] | None = None
    """Columns and rows."""
    shape: tuple[str, ...] | None = None
    """Rows of `#` for floor and `.` for none."""
    tac: Annotated[int, Field(ge=-99, le=99), WHOLE] = 0
    area: Id | None = None
    """Tiles with the same area form one room. By default, the tile's own id."""
    source: TileSource | None = None

    @model_validator(mode="after")
    def _has_floor_within_the_limit(self) -> Self:
        if (self.size is None) == (self.shape is None):
            raise ValueError("a tile needs either a size or a shape, and not both")
        if self.shape is not None:
            marks = set("".join(self.shape))
            if stray := sorted(marks - {"#", "."}):
                raise ValueError(f"a shape is drawn with “#” and “.” only, but this one has “{stray[0]}”")
            if "#" not in marks:
                raise ValueError("a shape needs at least one “#” of floor")
        columns, rows = self.extent
        if not self.at.shifted(columns - 1, rows - 1).within_limit:
            raise ValueError(f"the tile reaches past {BOARD_LIMIT}")
        return self

    @property
    def area_id(self) -> str:
        return self.area or self.id

    @property
    def extent(self) -> tuple[int, int]:
        """The columns and rows of the rectangle round it."""
        shape = self.shape or ()
        return self.size or (max(map(len, shape)), len(shape))

    def squares(self) -> Iterator[Square]:
        columns, rows = self.extent
        for row, marks in enumerate(self.shape or ["#" * columns] * rows, self.at.row):
            for column, mark in enumerate(marks, self.at.column):
                if mark == "#":
                    yield Square(column, row)


class Door(Record):
    id: Id
    edges: Annotated[tuple[EdgeNames, ...], Field(min_length=1, max_length=2)]
    """One edge, or two in line."""
    terminal: Annotated[int, Field(ge=1, le=99), WHOLE] | None = None
    """The number of the Security Terminal that works its lock."""
    locked: StrictBool | None = None
    """By default, whether that terminal is on the board."""
    open: StrictBool = False


class Terminal(Record):
    id: Id
    at: SquareName
    number: Annotated[int, Field(ge=1, le=4), WHOLE] | None = None
    """1 to 4 for a Security Terminal, and absent for a basic one."""
    strength: Annotated[int, Field(ge=0, le=99), WHOLE] = 1
    """How many programs defend it."""

    @property
    def title(self) -> str:
        return f"Terminal {self.number}" if self.number else f"the terminal at {self.at}"


class Marker(Record):
    id: Id
    kind: Id
    """`start`, `entry`, `exit`, `objective`, `lift`, `token`, or a kind that the ruleset adds."""
    tag: Annotated[str, Field(max_length=3)] = ""
    """The letter or number that a token shows."""
    name: str = ""
    """What to call it in a sentence, such as "the drive"."""
    at: SquareName
    team: Id | None = None
    """The team that a start or an exit is for. By default, any."""

    @property
    def title(self) -> str:
        return self.name or (f"{self.kind} {self.tag}" if self.tag else f"the {self.kind}")


class Height(Record):
    """Squares that stand above the ground."""

    inches: Annotated[int, Field(ge=1, le=MOST_INCHES), WHOLE]
    squares: Annotated[tuple[SquareName, ...], _ONE_A_SQUARE]
    sheer: StrictBool = False
    """Its sides cannot be climbed, up or down."""


class Label(Record):
    """Words written on the map. They need no floor, and make no difference in play."""

    at: SquareName
    """The square that they are centred on."""
    text: str


_Reach = Annotated[int, Field(ge=-_FARTHEST, le=_FARTHEST), WHOLE]
_Span = Annotated[float, Field(gt=0, le=MAX_SIDE, strict=True)]


class Backdrop(Record):
    """A picture under the walls and the grid. It makes no difference in play, and is not printed."""

    offset: tuple[_Reach, _Reach] = (0, 0)
    """How many columns and rows its top left corner is from A1's. It may hang over the board's edge."""
    size: tuple[_Span, _Span]
    """The columns and rows that it covers."""
    picture: Annotated[str, Field(repr=False)]
    """PNG, JPEG or WebP, in base64."""

    def shifted(self, columns: int, rows: int) -> "Backdrop | None":
        """None once it is so far off that it could never be seen."""
        offset = self.offset[0] + columns, self.offset[1] + rows
        return self.model_copy(update={"offset": offset}) if max(map(abs, offset)) <= _FARTHEST else None


class Layout(Record):
    tiles: Annotated[tuple[Tile, ...], _ONE_A_SQUARE]
    walls: Annotated[tuple[EdgeNames, ...], _ONE_AN_EDGE] = ()
    openings: Annotated[tuple[EdgeNames, ...], _ONE_AN_EDGE] = ()
    doors: Annotated[tuple[Door, ...], _ONE_A_SQUARE] = ()
    terminals: Annotated[tuple[Terminal, ...], _ONE_A_SQUARE] = ()
    markers: Annotated[tuple[Marker, ...], _ONE_A_SQUARE] = ()
    obstacles: Annotated[tuple[SquareName, ...], _ONE_A_SQUARE] = ()
    """Squares with a low obstacle, which can be seen over and gives cover."""
    heights: Annotated[tuple[Height, ...], Field(max_length=999, fail_fast=True)] = ()
    diagonals: Literal["alternating", "equal"] | None = None
    """Whether diagonal steps count 1, 2, 1, 2 or 1 each. By default, as the game has it."""
    labels: Annotated[tuple[Label, ...], _ONE_A_SQUARE] = ()
    backdrop: Backdrop | None = None

    @model_validator(mode="after")
    def _is_not_piled_high(self) -> Self:
        floor = sum(t.size[0] * t.size[1] if t.size else "".join(t.shape or ()).count("#") for t in self.tiles)
        if floor > _MOST_LAYERS * MAX_SIDE**2:
            raise ValueError(f"the tiles add up to {floor:,} squares, far past {BOARD_LIMIT}")
        return self

    def markers_of(self, kind: str, team: str | None = None) -> list[Marker]:
        """The markers of a kind; with `team`, only those that it may use."""
        return [m for m in self.markers if m.kind == kind and (team is None or m.team in (None, team))]

    def starts_locked(self, door: Door) -> bool:
        if door.locked is not None:
            return door.locked
        return door.terminal is not None and any(terminal.number == door.terminal for terminal in self.terminals)
