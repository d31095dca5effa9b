"""Changes to a tile's sides. Each returns a new one, or raises `RefusedError`."""

from collections.abc import Collection, Iterable, Sequence, Set
from typing import NamedTuple, TypeVar

from core.board.motion import LEFT_TO_RIGHT, Box, Motion
from core.board.squares import Edge, Offset, Square
from core.content.catalogue import Key
from core.content.tiles import WAYS, Gap, TileCard, TileSide, at_a1
from core.files.errors import RefusedError
from core.library.library import Library, Values

T = TypeVar("T")

LONGEST = 32
"""In squares."""


class Redrawn(NamedTuple):
    side: TileSide
    shift: Offset = (0, 0)
    """How far its squares have moved, so that it still begins at A1."""


def new_tile(kind: str, name: str, columns: int, rows: int) -> Values:
    sides = [TileSide(name=each, shape=("#" * columns,) * rows).to_json() for each in (name, f"{name} (back)")]
    return {"kind": kind, "name": name, "icon": "tile", "sides": sides}


def with_floor(side: TileSide, floor: Set[Square]) -> Redrawn:
    """A wall or an opening that then has no place is dropped."""
    if not floor:
        raise RefusedError("A tile needs at least one square.")
    corner, columns, rows = Box.round(floor)
    if max(columns, rows) > LONGEST and not floor <= side.floor:
        raise RefusedError(f"A tile can be up to {LONGEST} squares each way.")
    shape = ["".join(".#"[corner.shifted(x, y) in floor] for x in range(columns)) for y in range(rows)]
    motion = Motion((-corner.column, -corner.row))
    walls = [motion.edge(wall) for wall in side.walls if floor >= set(wall)]
    gaps = [gap.but(at=motion.square(gap.at)) for gap in side.openings if floor & set(gap.between) == {gap.at}]
    return Redrawn(side.but(shape=shape, walls=walls, openings=gaps), motion.offset)


def resized(side: TileSide, columns: int, rows: int) -> TileSide:
    return with_floor(side, set(Box(Box.round(side.floor).corner, columns, rows).squares())).side


def is_rectangle(side: TileSide) -> bool:
    return len(side.floor) == len(Box.round(side.floor).squares())


def as_back_of(side: TileSide, front: TileSide) -> TileSide:
    """With the shape that the `front` has once it is turned over."""
    return with_floor(side, at_a1(list(map(LEFT_TO_RIGHT.square, front.floor)))).side


def could_be_back_of(side: TileSide, front: TileSide) -> bool:
    turned_over = (Motion(quarter_turns=turns, mirrored=True) for turns in range(4))
    return any(at_a1(list(map(motion.square, front.floor))) == at_a1(side.floor) for motion in turned_over)


def with_walls(side: TileSide, edges: Iterable[Edge]) -> TileSide:
    """If it has them all already, they are taken away."""
    floor = side.floor
    if not (inner := [edge for edge in edges if floor >= set(edge)]):
        raise RefusedError("A wall goes between two of its squares. The outer wall is drawn for you.")
    return side.but(walls=_toggled(side.walls, inner))


def with_openings(side: TileSide, edges: Collection[Edge]) -> TileSide:
    """If it has them all already, they are closed."""
    floor = side.floor
    gaps = (Gap(at=at, edge=way) for edge in edges if len(own := floor & set(edge)) == 1 for at in own for way in WAYS)
    if not (outer := [gap for gap in gaps if gap.between in edges]):
        raise RefusedError("An opening goes in its outer wall.")
    return side.but(openings=_toggled(side.openings, outer))


def with_side(library: Library, key: Key, up: int, side: TileSide) -> Library:
    """The two sides share one origin, so they stay a placeholder until neither is as it was invented."""
    card = library.cards.get(key.id, TileCard)
    old = card.sides[up]
    if side == old:
        return library
    sides = (side, card.sides[1]) if up == 0 else (card.sides[0], side)
    values: dict[str, object] = {"sides": [each.to_json() for each in sides]}
    if card.name == _joint_name(card.sides) != _joint_name(sides):
        values["name"] = _joint_name(sides)
    shipped = (each for each in library.shipped.cards.of(TileCard) if each.invented("sides"))
    made_up = {_plan(each) for tile in shipped for each in tile.sides}
    still_invented = card.invented("sides") and (_plan(side) == _plan(old) or any(_plan(s) in made_up for s in sides))
    return library.changed({key: values}, {key: ["sides"] if still_invented else []})


def _toggled(present: Sequence[T], drawn: Sequence[T]) -> list[T]:
    if set(drawn) <= set(present):
        return [each for each in present if each not in drawn]
    return list(dict.fromkeys([*present, *drawn]))


def _joint_name(sides: Iterable[TileSide]) -> str:
    return " / ".join(side.name for side in sides)


def _plan(side: TileSide) -> object:
    """As it is drawn."""
    return side.shape, frozenset(side.walls), frozenset(side.openings)
