"""The gaps in a tile's outer wall. One that meets another tile's floor is an opening."""

from core.board.layout import Tile
from core.board.motion import Box, Motion, between
from core.board.squares import Edge
from core.content.catalogue import Catalogue
from core.content.tiles import TileSide, placed_side, quarter_turns
from core.mission.model import Mission
from editor.edits.things import board_of, with_list


def lie_of(side: TileSide, tile: Tile) -> Motion | None:
    """What takes the side from A1 to where the tile lies. None if the tile has another shape."""
    if not side.is_shape_of(tile):
        return None
    turn = Motion(quarter_turns=quarter_turns(tile))
    return turn.shifted(*between(turn.box(Box.round(side.floor)).corner, Box.round(tile.squares()).corner))


def with_gaps_opened(mission: Mission, index: int, cards: Catalogue) -> Mission:
    """A tile's own, and those of its neighbours that face it, so that the order of laying makes no difference."""
    layout = mission.board
    if not (gaps := {edge for tile in layout.tiles for edge in _gaps(tile, cards)}):
        return mission
    plan, floor = board_of(layout).plan, set(layout.tiles[index].squares())
    met = (edge for edge in gaps - set(layout.openings) if plan.is_inner(edge) and not floor.isdisjoint(edge))
    new = [edge for edge in met if plan.area_at[edge.first] != plan.area_at[edge.second] and edge not in plan.door_at]
    return with_list(mission, "openings", (*layout.openings, *sorted(new))) if new else mission


def with_gaps_closed(mission: Mission, index: int, cards: Catalogue) -> Mission:
    """A tile's own, before another side takes its place."""
    gaps = _gaps(mission.board.tiles[index], cards)
    return with_list(mission, "openings", (e for e in mission.board.openings if e not in gaps)) if gaps else mission


def _gaps(tile: Tile, cards: Catalogue) -> set[Edge]:
    side = placed_side(tile, cards)
    if side and side.openings and (lie := lie_of(side, tile)):
        return {lie.edge(gap.between) for gap in side.openings}
    return set()
