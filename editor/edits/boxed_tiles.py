"""The double-sided tiles that come in the game's box."""

from core.board.layout import Layout, Tile, TileSource
from core.board.motion import Box, Motion, between
from core.board.squares import Square
from core.content.catalogue import Catalogue
from core.content.tiles import SIDES, TileCard, quarter_turns
from core.files.errors import RefusedError
from core.mission.model import Mission
from core.mission.rules import MissionRules
from editor.edits.floor import need_bare_ground
from editor.edits.gaps import with_gaps_closed, with_gaps_opened
from editor.edits.growing import with_room_for
from editor.edits.moving import Load
from editor.edits.outlines import moved_tile
from editor.edits.removing import with_floor
from editor.edits.things import Change, Thing, fittings, with_list


def tile_fragment(card: TileCard, side: int) -> Mission:
    """One side, at A1, to paste."""
    face = card.sides[side]
    source = TileSource(tile=card.id, side=SIDES[side], rotation=0)
    tile = face.placed(card.id.removeprefix("tile-") or card.id, Square(0, 0)).but(source=source)
    return Mission(title=face.name, board=Layout(tiles=(tile,), walls=face.walls))


def laid(card: TileCard, side: int, motion: Motion) -> Tile:
    """One side, where the `motion` takes it from A1."""
    (tile,) = tile_fragment(card, side).board.tiles
    return moved_tile(tile, motion)


def left_in_box(mission: Mission, card: TileCard, cards: Catalogue) -> int:
    """Below 0 if the mission uses more than are owned."""
    used = sum(bool(tile.source and tile.source.tile == card.id) for tile in mission.board.tiles)
    return cards.owned(card.copies, card.box) - used


def flipped(mission: Mission, thing: Thing, rules: MissionRules) -> Change:
    """The other side's floor, walls and TAC take the place of this side's. A name of the designer's own is kept."""
    tile = mission.board.tiles[thing.index]
    if tile.source is None or (card := rules.cards.find(tile.source.tile, TileCard)) is None:
        raise RefusedError("Only a tile from the box has another side.")
    shown = card.side_up(tile.source)
    mission = with_gaps_closed(mission, thing.index, rules.cards)
    other = tile_fragment(card, 1 - shown).board
    (face,), load = other.tiles, Load(mission, (thing,))
    turn, old = Motion(quarter_turns=quarter_turns(tile)), Box.round(load.floor)
    new = turn.box(Box.round(face.squares()))
    centred = old.corner.shifted(int((old.columns - new.columns) / 2), int((old.rows - new.rows) / 2))
    motion = turn.shifted(*between(new.corner, centred))
    landing = list(map(motion.square, face.squares()))
    need_bare_ground(load.other_floor, landing)

    inside = [t for t, edges in fittings(mission) if t.part == "walls" and load.floor.issuperset(edges[0])]
    mission, shift = with_room_for(mission, landing)
    motion = motion.shifted(*shift)
    face = laid(card, 1 - shown, motion)
    name = face.name if tile.name.startswith(card.sides[shown].name) else tile.name
    tiles = list(mission.board.tiles)
    tiles[thing.index] = tile.but(**{**dict(face), "id": tile.id, "area": tile.area, "name": name})
    mission = with_floor(mission, tiles, rules, without=inside)
    mission = with_list(mission, "walls", (*mission.board.walls, *map(motion.edge, other.walls)))
    return Change(with_gaps_opened(mission, thing.index, rules.cards), (thing,), shift)
