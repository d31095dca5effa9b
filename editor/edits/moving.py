"""Moves a thing by a number of columns and rows."""

from core.board.squares import Edge, Square
from core.files.errors import RefusedError
from core.mission.model import Mission
from editor.edits.floor import need_bare_ground
from editor.edits.things import (
    Thing,
    board_of,
    changed,
    edges_of,
    fittings,
    listed,
    need_free_floor,
    squares_of,
    tokens,
    with_list,
    without,
)

Offset = tuple[int, int]


def move(mission: Mission, thing: Thing, offset: Offset) -> Mission:
    if offset == (0, 0):
        return mission
    if thing.part == "tiles":
        return _move_tile(mission, thing, offset)
    if edges := shifted_edges(edges_of(mission, thing), offset):
        if not all(map(board_of(mission.board).plan.is_inner, edges)):
            raise RefusedError("It needs floor on both sides.")
        if any(other.part == thing.part and other != thing and set(at) & set(edges) for other, at in fittings(mission)):
            raise RefusedError("There is already one here.")
        return _with_edges(mission, thing, edges)
    square = squares_of(mission, thing)[0].shifted(*offset)
    need_free_floor(mission, square)
    return _with_square(mission, thing, square)


def shifted_edges(edges: tuple[Edge, ...], offset: Offset) -> tuple[Edge, ...]:
    return tuple(Edge(edge.first.shifted(*offset), edge.second.shifted(*offset)) for edge in edges)


def _move_tile(mission: Mission, thing: Thing, offset: Offset) -> Mission:
    """What stands on the tile goes with it. A door in its outer wall is lost if it would lead nowhere."""
    tile = mission.board.tiles[thing.index]
    others = with_list(mission, "tiles", without(mission.board.tiles, thing.index))
    corner, (columns, rows) = tile.at.shifted(*offset), tile.extent
    need_bare_ground(with_list(mission, "tiles", ()), (corner, corner.shifted(columns - 1, rows - 1)))
    landing = {square.shifted(*offset) for square in tile.squares()}
    need_bare_ground(others, sorted(landing))
    # Where it overlapped another tile, what stands there stays on that one.
    carried = set(tile.squares()).difference(board_of(others.board).plan.tile_at)

    moved = changed(mission, thing, at=corner)
    plan = board_of(moved.board).plan
    for token, square in tokens(mission):
        if square in carried:
            moved = _with_square(moved, token, square.shifted(*offset))
    for fitting, edges in sorted(fittings(mission), key=lambda pair: pair[0].index, reverse=True):
        if not all(map(carried.isdisjoint, edges)):
            places = (shifted_edges(edges, offset), edges)
            kept = (at for at in places if all(plan.is_inner(edge) and not landing.isdisjoint(edge) for edge in at))
            moved = _with_edges(moved, fitting, next(kept, ()))
    return moved


def _with_square(mission: Mission, token: Thing, square: Square) -> Mission:
    if token.part != "opposition":
        return changed(mission, token, at=square)
    squares = list(mission.opposition[token.index].at)
    squares[token.model] = square
    return changed(mission, token, at=squares)


def _with_edges(mission: Mission, fitting: Thing, edges: tuple[Edge, ...]) -> Mission:
    """With no edges, the fitting is dropped."""
    if edges and fitting.part == "doors":
        return changed(mission, fitting, edges=edges)
    items = listed(mission, fitting.part)
    return with_list(mission, fitting.part, (*items[: fitting.index], *edges, *items[fitting.index + 1 :]))
