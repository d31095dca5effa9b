"""The things in a mission that can be picked out, and how to find and change one."""

from collections.abc import Container, Iterable, Iterator, Set
from contextlib import contextmanager
from dataclasses import dataclass
from functools import lru_cache
from itertools import chain, count
from typing import Any, Literal, NamedTuple, TypeVar

from pydantic import ValidationError

from core.board.board import Board
from core.board.graphs import Graphs
from core.board.layout import Layout
from core.board.squares import Edge, Offset, Square
from core.files.errors import RefusedError
from core.files.record import Record
from core.mission.model import Mission
from editor.edits.heights import platforms, with_platforms

R = TypeVar("R", bound=Record)
T = TypeVar("T")
Part = Literal[
    "tiles",
    "walls",
    "openings",
    "doors",
    "terminals",
    "markers",
    "labels",
    "obstacles",
    "heights",
    "opposition",
    "neutrals",
    "teams",
    "objectives",
    "triggers",
]
"""A list in a mission or in its board. Heights are listed platform by platform."""


@dataclass(frozen=True, order=True)
class Thing:
    """Known by its place in a list, because in a faulty mission two things may share an id."""

    part: Part
    index: int
    model: int = 0
    """For opposition, which of the group's squares. A group that starts off the board has none."""


Selection = tuple[Thing, ...]

GROUND: tuple[Part, ...] = ("tiles", "heights")
"""What covers squares, and has the rest standing on it."""
_ON_THE_BOARD = frozenset(Layout.model_fields)
_ON_ONE_SQUARE: tuple[Part, ...] = ("neutrals", "terminals", "markers", "labels")


class Change(NamedTuple):
    """What comes of an edit that also decides the selection, or that may have had to make room."""

    mission: Mission
    selection: Selection = ()
    shift: Offset = (0, 0)
    """How far everything has moved, if the board has grown upward or to the left."""


@lru_cache(maxsize=8)
def board_of(layout: Layout) -> Board:
    return Board(layout, _first_of_its_kind)


@lru_cache(maxsize=8)
def _first_of_its_kind(graphs: Graphs) -> Graphs:
    """Most edits move no wall, and so leave the graphs as they were."""
    return graphs


def listed(mission: Mission, part: Part) -> tuple[Any, ...]:
    if part == "heights":
        return platforms(mission)
    items: tuple[Any, ...] = getattr(mission.board if part in _ON_THE_BOARD else mission, part)
    return items


@contextmanager
def refusing_overflow() -> Iterator[None]:
    """Turns a list that has grown longer than a file allows into a refusal."""
    try:
        yield
    except ValidationError as error:
        fault = error.errors()[0]
        if fault["type"] != "too_long":
            raise
        raise RefusedError(f"A mission holds at most {fault['ctx']['max_length']:,} {fault['loc'][0]}.") from error


@refusing_overflow()
def with_list(mission: Mission, part: Part, items: Iterable[Any]) -> Mission:
    if part == "heights":
        return with_platforms(mission, items)
    change = {part: tuple(items)}
    return mission.but(board=mission.board.but(**change)) if part in _ON_THE_BOARD else mission.but(**change)


def with_added(mission: Mission, part: Part, item: object) -> Mission:
    return with_list(mission, part, (*listed(mission, part), item))


def changed(mission: Mission, thing: Thing, **changes: object) -> Mission:
    return with_list(mission, thing.part, changed_at(listed(mission, thing.part), thing.index, **changes))


def changed_at(records: tuple[R, ...], index: int, **changes: object) -> tuple[R, ...]:
    return (*records[:index], records[index].but(**changes), *records[index + 1 :])


def without(items: tuple[T, ...], index: int) -> tuple[T, ...]:
    return items[:index] + items[index + 1 :]


def newest(mission: Mission, part: Part) -> Thing:
    return Thing(part, len(listed(mission, part)) - 1)


class Numbering:
    """Makes any number of new names, without counting from the start for each."""

    def __init__(self, taken: Iterable[str | None], first: int = 1) -> None:
        self._taken, self._first = set(taken), first
        self._numbers: dict[str, Iterator[int]] = {}

    def fresh(self, stem: str) -> str:
        """The stem with the first number that makes it new."""
        names = (f"{stem}{number}" for number in self._numbers.setdefault(stem, count(self._first)))
        self._taken.add(name := next(name for name in names if name not in self._taken))
        return name


def numbered(stem: str, taken: Iterable[str | None]) -> str:
    return Numbering(taken).fresh(stem)


def tokens(mission: Mission) -> Iterator[tuple[Thing, Square]]:
    """Everything that stands on a square, uppermost first."""
    for index, group in enumerate(mission.opposition):
        for model, square in enumerate(group.at):
            yield Thing("opposition", index, model), square
    for part in _ON_ONE_SQUARE:
        for index, record in enumerate(listed(mission, part)):
            yield Thing(part, index), record.at


def obstacles(mission: Mission) -> Iterator[tuple[Thing, Square]]:
    """They need floor, but a token may stand on one."""
    return ((Thing("obstacles", index), square) for index, square in enumerate(mission.board.obstacles))


def heights_on(mission: Mission, squares: Set[Square]) -> Selection:
    """The platforms that have any of the squares."""
    found = (index for index, platform in enumerate(platforms(mission)) if not squares.isdisjoint(platform.squares))
    return tuple(Thing("heights", index) for index in found)


def fittings(mission: Mission) -> Iterator[tuple[Thing, tuple[Edge, ...]]]:
    """Everything that lies along edges, uppermost first."""
    for index, door in reversed(list(enumerate(mission.board.doors))):
        yield Thing("doors", index), door.edges
    for index, wall in enumerate(mission.board.walls):
        yield Thing("walls", index), (wall,)
    for index, opening in enumerate(mission.board.openings):
        yield Thing("openings", index), (opening,)


def everything_placed(mission: Mission) -> Selection:
    """All that has a place on the board."""
    ground = (Thing(part, index) for part in GROUND for index in range(len(listed(mission, part))))
    return (*ground, *(thing for thing, _ in chain(fittings(mission), tokens(mission), obstacles(mission))))


def occupied(mission: Mission, ignoring: Container[Thing] = ()) -> set[Square]:
    """The squares where nothing more can stand. A label takes up no room."""
    return {at for thing, at in tokens(mission) if thing.part != "labels" and thing not in ignoring}


def squares_of(mission: Mission, thing: Thing) -> tuple[Square, ...]:
    item = listed(mission, thing.part)[thing.index]
    if thing.part == "tiles":
        return tuple(item.squares())
    if thing.part == "heights":
        return tuple(item.squares)
    if thing.part == "opposition":
        return tuple(item.at[thing.model : thing.model + 1])
    if thing.part == "obstacles":
        return (item,)
    return (item.at,) if thing.part in _ON_ONE_SQUARE else ()


def edges_of(mission: Mission, thing: Thing) -> tuple[Edge, ...]:
    item = listed(mission, thing.part)[thing.index]
    if thing.part == "doors":
        return tuple(item.edges)
    return (item,) if thing.part in ("walls", "openings") else ()


def footprint(mission: Mission, things: Iterable[Thing]) -> list[Square]:
    """The squares that things stand on, and those on both sides of any that lie along edges."""
    return [square for thing in things for square in chain(squares_of(mission, thing), *edges_of(mission, thing))]


def thing_at(mission: Mission, square: Square, edge: Edge | None = None) -> Thing | None:
    """The uppermost thing on the edge, or else on the square."""
    return next(_pile(mission, square, edge), None)


def _pile(mission: Mission, square: Square, edge: Edge | None) -> Iterator[Thing]:
    yield from (thing for thing, edges in fittings(mission) if edge in edges)
    yield from (thing for thing, at in tokens(mission) if at == square)
    if square in mission.board.obstacles:
        yield Thing("obstacles", mission.board.obstacles.index(square))
    yield from heights_on(mission, {square})
    # Of tiles that overlap, the later is the one that the checks complain of.
    for index, tile in reversed(list(enumerate(mission.board.tiles))):
        columns, rows = tile.extent
        near = 0 <= square.column - tile.at.column < columns and 0 <= square.row - tile.at.row < rows
        if near and square in tile.squares():
            yield Thing("tiles", index)


def need_free_floor(mission: Mission, square: Square) -> None:
    need_room_to_stand(has_floor=square in board_of(mission.board).plan, taken=square in occupied(mission))


def need_room_to_stand(*, has_floor: bool, taken: bool) -> None:
    if not has_floor:
        raise RefusedError("There is no floor here.")
    if taken:
        raise RefusedError("Something already stands here.")
