"""Lays floor and takes it up."""

from collections.abc import Collection, Iterable

from core.board.layout import Tile
from core.board.motion import outline_fields
from core.board.plan import FloorPlan
from core.board.regions import joined_to
from core.board.squares import Square
from core.files.errors import RefusedError
from core.mission.model import Mission
from core.mission.rules import MissionRules
from editor.edits.growing import with_room_for
from editor.edits.outlines import reshaped
from editor.edits.references import new_id
from editor.edits.removing import with_floor
from editor.edits.things import Change, Thing, board_of, newest, numbered, with_added, with_list


def lay_floor(mission: Mission, kind: str, origin: Square, squares: Collection[Square]) -> Change:
    """Begun on a tile, it makes that tile larger, and begun on bare ground, a new one. It flows round other tiles."""
    plan = board_of(mission.board).plan
    tile = tile_at(mission, origin)
    own = set(mission.board.tiles[tile.index].squares()) if tile else set()
    added = {square for square in squares if square not in plan}
    if len(added) < len(squares):
        added &= joined_to(origin, added | own)
    if not added:
        raise RefusedError("There is already floor here. Drag out of the room to make it larger.")
    mission, shift = with_room_for(mission, added)
    floor = [square.shifted(*shift) for square in own | added]
    if tile:
        tiles = list(mission.board.tiles)
        tiles[tile.index] = reshaped(tiles[tile.index], floor)
        return Change(with_list(mission, "tiles", tiles), (tile,), shift)
    fields = {"id": new_id(mission, kind), "name": new_name(mission, kind), "kind": kind, **outline_fields(floor)}
    mission = with_added(mission, "tiles", Tile.model_validate(fields))
    return Change(mission, (newest(mission, "tiles"),), shift)


def lift_floor(mission: Mission, squares: Collection[Square], rules: MissionRules) -> Mission:
    """What stood there goes too."""
    gone = set(squares)
    if board_of(mission.board).plan.tile_at.keys().isdisjoint(gone):
        raise RefusedError("There is no floor here.")
    remains = ((tile, set(tile.squares()) - gone) for tile in mission.board.tiles)
    return with_floor(mission, [reshaped(tile, left) for tile, left in remains if left], rules)


def tile_at(mission: Mission, square: Square) -> Thing | None:
    tile = board_of(mission.board).plan.tile_at.get(square)
    return None if tile is None else Thing("tiles", mission.board.tiles.index(tile))


def new_name(mission: Mission, kind: str) -> str:
    return numbered(f"{kind.capitalize()} ", (tile.name for tile in mission.board.tiles))


def need_bare_ground(plan: FloorPlan, squares: Iterable[Square]) -> None:
    if covered := plan.tile_at.keys() & squares:
        raise RefusedError(f"This would overlap {plan.areas[plan.area_at[min(covered)]].name}.")
