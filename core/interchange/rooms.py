"""Turns floor, and what stands on its edges, into a layout's tiles, walls and openings."""

from collections.abc import Collection, Iterable, Iterator, Sequence, Set
from dataclasses import dataclass
from itertools import count
from typing import Literal

from core.board.layout import Door, Layout, Tile
from core.board.squares import Edge, Square

Kind = Literal["room", "hallway"]


@dataclass(frozen=True)
class Room:
    """What is not given is made up."""

    squares: Collection[Square]
    name: str = ""
    kind: Kind | None = None
    tac: int = 0
    area: str = ""
    """Rooms with the same one are parts of one area."""


def laid_out(rooms: Sequence[Room], walls: Set[Edge], doors: Sequence[Door]) -> Layout:
    """Only `walls` and `doors` stand between two squares of floor: where rooms meet without them, the way is open."""
    tiles = list(_tiles(rooms))
    area_at = {square: tile.area_id for room, tile in zip(rooms, tiles, strict=True) for square in room.squares}
    doorways = {edge for door in doors for edge in door.edges}
    inner = (edge for edge in walls if edge.first in area_at and area_at[edge.first] == area_at.get(edge.second))
    borders = (
        Edge(square, other)
        for square, area in area_at.items()
        for other in (Square(square.column + 1, square.row), Square(square.column, square.row + 1))
        if area_at.get(other, area) != area
    )
    return Layout(
        tiles=tuple(tiles),
        walls=tuple(sorted(edge for edge in inner if edge not in doorways)),
        openings=tuple(sorted(edge for edge in borders if edge not in walls and edge not in doorways)),
        doors=tuple(doors),
    )


class Ids:
    """Hands out ids, none of them twice."""

    def __init__(self, reserved: Iterable[str] = ()) -> None:
        """What is `reserved` is given only to whoever asks for it."""
        self._reserved, self._given = set(reserved), set[str]()
        self._numbers: dict[str, Iterator[int]] = {}

    def take(self, stem: str, wanted: str = "") -> str:
        numbers, found = self._numbers.setdefault(stem, count(1)), wanted
        while not found or found in self._given or (found != wanted and found in self._reserved):
            found = f"{stem}-{next(numbers)}"
        self._given.add(found)
        return found


def _tiles(rooms: Sequence[Room]) -> Iterator[Tile]:
    ids, names = Ids(room.area for room in rooms), {room.name for room in rooms}
    numbers = {"room": count(1), "hallway": count(1)}
    for room in rooms:
        squares = set(room.squares)
        kind = room.kind or _kind_of(squares)
        own, name = ids.take(kind, room.area), room.name
        if not (name or room.area):
            name = next(each for n in numbers[kind] if (each := f"{kind.capitalize()} {n}") not in names)
        columns, rows = (range(min(values), max(values) + 1) for values in zip(*squares, strict=True))
        size, shape = (len(columns), len(rows)), None
        if len(squares) < len(columns) * len(rows):
            shape = tuple("".join(".#"[(column, row) in squares] for column in columns) for row in rows)
        yield Tile(
            id=own,
            name=name,
            kind=kind,
            at=Square(columns[0], rows[0]),
            size=None if shape else size,
            shape=shape,
            tac=room.tac,
            area=room.area if room.area and room.area != own else None,
        )


def _kind_of(squares: Set[Square]) -> Kind:
    """A hallway is long, and nowhere three squares wide."""
    span = max(max(values) - min(values) + 1 for values in zip(*squares, strict=True))
    block = [(across, down) for across in range(3) for down in range(3)]
    wide = any(all((x + across, y + down) in squares for across, down in block) for x, y in squares)
    return "room" if wide or span < 4 else "hallway"
