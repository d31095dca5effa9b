"""Rooms and hallways."""

from collections.abc import Iterable

from core.board.layout import Tile
from core.board.squares import BOARD_LIMIT, Square
from core.files.errors import RefusedError
from core.mission.model import Mission
from editor.edits.things import Thing, board_of, changed, numbered, with_added, with_list


def rectangle(corner: Square, opposite: Square) -> list[Square]:
    """The squares between two corners, from top left to bottom right."""
    (left, right), (top, bottom) = (sorted(pair) for pair in zip(corner, opposite, strict=True))
    return [Square(column, row) for row in range(top, bottom + 1) for column in range(left, right + 1)]


def add_tile(mission: Mission, kind: str, corner: Square, opposite: Square) -> Mission:
    squares = rectangle(corner, opposite)
    need_bare_ground(mission, squares)
    first, last = squares[0], squares[-1]
    fields = {
        "id": _new_id(mission, kind),
        "name": numbered(f"{kind.capitalize()} ", (tile.name for tile in mission.board.tiles)),
        "kind": kind,
        "at": first,
        "size": (last.column - first.column + 1, last.row - first.row + 1),
    }
    return with_added(mission, "tiles", Tile.model_validate(fields))


def need_bare_ground(mission: Mission, squares: Iterable[Square]) -> None:
    plan = board_of(mission.board).plan
    for square in squares:
        if min(square) < 0:
            raise RefusedError("The board begins at A1.")
        if not square.within_limit:
            raise RefusedError(f"This is past {BOARD_LIMIT}.")
        if square in plan:
            raise RefusedError(f"This would overlap {plan.areas[plan.area_at[square]].name}.")


def joined_area(mission: Mission, thing: Thing) -> str | None:
    """The area that a tile shares with others, if it does."""
    area = mission.board.tiles[thing.index].area_id
    return area if sum(tile.area_id == area for tile in mission.board.tiles) > 1 else None


def join_area(mission: Mission, thing: Thing, area: str | None) -> Mission:
    """Makes a tile part of an area, or with None, an area of its own. The tiles that it leaves stay together."""
    tiles = mission.board.tiles
    tile = tiles[thing.index]
    if area == joined_area(mission, thing):
        return mission
    left = [other for other in tiles if other is not tile and other.area_id == tile.id]
    if left:
        # They were known by this tile's id, which it needs back.
        rest = _new_id(mission, "area")
        mission = with_list(mission, "tiles", (other.but(area=rest) if other in left else other for other in tiles))
    return changed(mission, thing, area=area)


def _new_id(mission: Mission, stem: str) -> str:
    """Not an area's name either, or a new tile would join that area."""
    return numbered(f"{stem}-", (name for tile in mission.board.tiles for name in (tile.id, tile.area)))
