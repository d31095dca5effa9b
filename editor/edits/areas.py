"""Merges rooms and splits them."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import count, takewhile

import networkx as nx

from core.board.layout import Tile
from core.board.motion import Motion
from core.board.plan import FloorPlan
from core.board.regions import joined_to
from core.board.squares import Edge, Square
from core.files.errors import RefusedError
from core.mission.model import Mission
from core.mission.rules import MissionRules
from editor.edits.floor import new_name
from editor.edits.outlines import reshaped
from editor.edits.references import all_renamed, ids_in_use, renamed
from editor.edits.relocating import unlisted
from editor.edits.things import Change, Numbering, Selection, Thing, board_of, changed, fittings, with_list


def shared_areas(mission: Mission) -> set[str]:
    """Those that are made of several tiles."""
    return {area for area, tiles in Counter(tile.area_id for tile in mission.board.tiles).items() if tiles > 1}


def joined_area(mission: Mission, thing: Thing) -> str | None:
    """The area that a tile shares with others, if it does."""
    area = mission.board.tiles[thing.index].area_id
    return area if area in shared_areas(mission) else None


def join_area(mission: Mission, thing: Thing, area: str | None, rules: MissionRules) -> Mission:
    """Makes a tile part of an area, or with None, an area of its own. Rules follow a room that ceases to be."""
    if area is None:
        return _set_apart(mission, [thing])
    tile, shared = mission.board.tiles[thing.index], joined_area(mission, thing)
    if area == shared:
        return mission
    if not shared:
        mission = renamed(mission, rules, "area", tile.area_id, area)
    return changed(mission, thing, area=None if area == tile.id else area)


def merge(mission: Mission, tiles: Sequence[Thing], rules: MissionRules) -> Change:
    """Their rooms become one, which takes the name of the first in the list. Doors between them go.

    Drawn floor of one kind and TAC becomes one tile. Any other stays a tile of its own, joined to the rest.
    """
    board = board_of(mission.board)
    areas = {mission.board.tiles[thing.index].area_id for thing in tiles}
    if len(areas) < 2:
        raise RefusedError("Select two or more rooms first.")
    if not nx.is_connected(board.areas.subgraph(areas)):
        raise RefusedError("Rooms must touch to be merged.")

    def parts_two(edge: Edge) -> bool:
        return len({board.plan.area_at.get(square) for square in edge} & areas) == 2

    mission = unlisted(mission, (thing for thing, edges in fittings(mission) if all(map(parts_two, edges))))
    first = mission.board.tiles[min(tiles).index].area_id
    others = areas - {first}
    mission = all_renamed(mission, rules, {("area", area): first for area in others})
    name = next((tile.name for tile in board.plan.areas[first].tiles if tile.name), "")
    joined = (tile.but(area=first, name=name) if tile.area_id in others else tile for tile in mission.board.tiles)
    mission = with_list(mission, "tiles", _fused(joined, first))
    return Change(mission, tiles_of(mission, first))


def tiles_of(mission: Mission, area: str) -> Selection:
    return tuple(Thing("tiles", index) for index, tile in enumerate(mission.board.tiles) if tile.area_id == area)


def separate(mission: Mission, tiles: Sequence[Thing]) -> Change:
    """Each becomes a room of its own."""
    if (apart := _set_apart(mission, tiles)) == mission:
        raise RefusedError("Select a tile that is merged with another first.")
    return Change(apart, tuple(tiles))


def split(mission: Mission, edge: Edge) -> Change:
    """Cuts a room along a grid line. The smaller part becomes a new room."""
    plan = board_of(mission.board).plan
    line, part = cut_through(plan, edge)
    ids, kind = Numbering(ids_in_use(mission)), plan.tile_at[min(part)].kind
    area, name = ids.fresh("area-"), new_name(mission, kind)
    tiles, taken = list(mission.board.tiles), []
    for index, tile in enumerate(mission.board.tiles):
        squares = set(tile.squares())
        if tile.area_id != plan.area_at[edge.first] or not (inside := squares & part):
            continue
        if inside == squares:
            tiles[index] = tile.but(area=area, name=name)
            taken.append(Thing("tiles", index))
        else:
            tiles[index] = reshaped(tile, squares - part)
            taken.append(Thing("tiles", len(tiles)))
            tiles.append(reshaped(tile, inside).but(id=ids.fresh(f"{kind}-"), area=area, name=name))
    mission, cut = with_list(mission, "tiles", tiles), set(line)
    # The rooms' own wall now runs there.
    drawn = (thing for thing, edges in fittings(mission) if thing.part != "doors" and edges[0] in cut)
    return Change(unlisted(mission, drawn), tuple(taken))


def cut_through(plan: FloorPlan, edge: Edge) -> tuple[list[Edge], set[Square]]:
    """The edges that a cut takes, and the squares that it cuts off.

    It runs from wall to wall, and where that would part nothing, as in a ring, right across the room.
    """
    if not plan.is_inner(edge) or plan.area_at[edge.first] != plan.area_at[edge.second]:
        raise RefusedError("Point at a line inside a room.")
    room = set(plan.areas[plan.area_at[edge.first]].squares)
    across, down = (0, 1) if edge.upright else (1, 0)
    rays = ((Motion((across * step, down * step)).edge(edge) for step in count(*way)) for way in ((0, 1), (-1, -1)))
    line = [each for ray in rays for each in takewhile(room.issuperset, ray)]
    part = joined_to(edge.second, room, set(line))
    if edge.first in part:
        axis = 0 if edge.upright else 1
        part = {square for square in room if square[axis] >= edge.second[axis]}
        sides = (Edge(square.shifted(-down, -across), square) for square in part)
        line = [side for side in sides if side.first in room and side.first not in part]
    return line, min(part, room - part, key=len)


def _fused(tiles: Iterable[Tile], area: str) -> list[Tile]:
    alike: dict[object, list[Tile]] = {}
    for index, tile in enumerate(tiles):
        drawn = tile.area_id == area and not (tile.source or tile.model_extra)
        alike.setdefault((tile.kind, tile.tac) if drawn else index, []).append(tile)
    return [
        reshaped(first, {square for tile in (first, *rest) for square in tile.squares()}) if rest else first
        for first, *rest in alike.values()
    ]


def _set_apart(mission: Mission, things: Iterable[Thing]) -> Mission:
    """The last tile to be left in an area keeps it, and with it the rules that name it."""
    tiles, numbering = list(mission.board.tiles), Numbering(ids_in_use(mission))
    sizes = Counter(tile.area_id for tile in tiles)
    for thing in sorted(things, reverse=True):
        tile = tiles[thing.index]
        if sizes[tile.area_id] > 1:
            sizes[tile.area_id] -= 1
            # Other tiles may be known by its id.
            tiles[thing.index] = tile = tile.but(area=numbering.fresh("area-") if sizes[tile.id] else None)
            sizes[tile.area_id] += 1
    return with_list(mission, "tiles", tiles)
