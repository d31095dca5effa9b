"""A generated building, as a ruleset is handed it to write a mission in."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import pairwise
from typing import Literal

from core.board.board import Board
from core.board.layout import Layout, Terminal, Tile
from core.board.plan import EdgeKind
from core.board.squares import Edge, Square
from core.content.tiles import WAYS
from core.play.plotting.whim import Whim

Place = Literal["middle", "wall", "outer wall"]
_CLEARANCE = 4
"""No square is the better for being further than this from the doorways and from other things."""


@dataclass(frozen=True)
class Lock:
    """The doors that answer to one terminal."""

    number: int
    room: Tile
    """Where its terminal belongs."""
    doors: tuple[tuple[Tile, Tile], ...]
    """Each by its near side and its far one."""
    is_shortcut: bool
    """Its doors can be walked round. Any other lock stands between the entrance and the goal."""


@dataclass(frozen=True)
class Building:
    """Each tile is an area of its own."""

    layout: Layout
    """Floor, walls, openings and doors."""
    entrance: Tile
    goal: Tile
    way_out: Tile
    """Somewhere to make for after the goal."""
    locks: tuple[Lock, ...]
    """Each one's terminal can be reached through the doors of those before it alone."""
    by_distance: tuple[Tile, ...]
    """All but the entrance, from the nearest to it."""
    loops: int

    @property
    def gates(self) -> list[Lock]:
        """The locks that must be opened, in order. The last is on the goal's own doors."""
        return [lock for lock in self.locks if not lock.is_shortcut]

    @property
    def side_rooms(self) -> list[Tile]:
        """Those that the building gives nobody a reason to visit, nearest first."""
        busy = self.goal, self.way_out, *(lock.room for lock in self.locks)
        return [tile for tile in self.by_distance if tile.kind == "room" and tile not in busy]


class Site:
    """A building that is being furnished. It has its terminals, and never gives out a square twice."""

    def __init__(self, building: Building, board: Board, whim: Whim) -> None:
        self.building, self._board, self._whim = building, board, whim
        layout = building.layout
        self._doorways = {square for door in layout.doors for edge in door.edges for square in edge}
        self._doorways.update(square for edge in layout.openings for square in edge)
        self._taken: set[Square] = set()
        self.terminals = {
            lock: Terminal(id=f"terminal-{lock.number}", at=self.spot(lock.room), number=lock.number)
            for lock in building.locks
        }

    def spot(self, room: Tile, place: Place = "wall") -> Square:
        """As far as the room allows, it is out of the doorways and clear of other things."""
        inside = set(room.squares())
        others = inside & (self._doorways | self._taken)

        def merit(square: Square) -> int:
            clearance = min(_CLEARANCE, *(_apart(square, other) for other in others))
            return 3 * self._suits(square, place) + clearance - 9 * (square in self._doorways)

        self._taken.add(square := self._whim.best(self._free(room), merit, leeway=2))
        return square

    def huddle(self, room: Tile, count: int, place: Place = "outer wall") -> list[Square]:
        """Squares that lie together."""
        first = self.spot(room, place)

        def remoteness(square: Square) -> tuple[bool, int, int]:
            return square in self._doorways, _apart(square, first), -self._suits(square, place)

        squares = [first]
        while len(squares) < count:
            beside = [square for square in self._free(room) if any(self._joins(square, each) for each in squares)]
            squares.append(min(beside or self._free(room), key=remoteness))
            self._taken.add(squares[-1])
        return sorted(squares)

    def has_space(self, room: Tile) -> bool:
        return not self._doorways.issuperset(self._free(room))

    def seen_from(self, squares: Iterable[Square]) -> set[Square]:
        """With the doors shut."""
        return {seen for square in squares for seen in self._board.sight_from(square)}

    def steps(self, *stops: Square) -> int:
        """To go to each in turn, with every door open."""
        return sum(self._board.routes.distances([here])[there] for here, there in pairwise(stops))

    def _free(self, room: Tile) -> list[Square]:
        return [square for square in room.squares() if square not in self._taken]

    def _joins(self, square: Square, other: Square) -> bool:
        edge = Edge.between(square, other)
        return edge.side_by_side and self._board.plan.kind(edge) is EdgeKind.FREE

    def _suits(self, square: Square, place: Place) -> int:
        """From 0 to 2. The length of a wall is better than a corner, where there is less room to stand round."""
        beside = [square.shifted(*way) for way in WAYS.values()]
        walls = [other for other in beside if not self._joins(square, other)]
        if place == "outer wall":
            walls = [other for other in walls if other not in self._board.plan]
        return 2 * (not walls) if place == "middle" else 2 if len(walls) == 1 else bool(walls)


def _apart(one: Square, other: Square) -> int:
    return max(abs(one.column - other.column), abs(one.row - other.row))
