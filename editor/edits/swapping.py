"""Puts a tile from the Library in the place of another. What then does not fit stays, for the checks to name."""

from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass
from itertools import product

from core.board.layout import Tile
from core.board.motion import Box, Motion, between
from core.board.squares import Edge, Square
from core.content.catalogue import Catalogue
from core.content.tiles import TileCard, TileSide, placed_side, quarter_turns
from core.mission.checks import check
from core.mission.model import Mission
from core.mission.problems import Problem
from core.mission.rules import MissionRules
from editor.edits.boxed_tiles import laid
from editor.edits.gaps import lie_of, with_gaps_closed, with_gaps_opened
from editor.edits.growing import with_room_for
from editor.edits.heights import raised_squares
from editor.edits.moving import Load
from editor.edits.things import Change, Thing, changed, with_list


@dataclass(frozen=True)
class Swap:
    new: TileCard | None
    """With none, each tile is laid afresh from its own card."""
    crossed: bool = False
    """Side B takes the place of side A, and A of B."""
    turns: int | None = None
    """Quarter turns clockwise from how the old tile lies. By default, whichever way fits best."""
    keeps_walls: bool = True
    """Those inside the old tile that are not known to be printed on it."""


def swapped(mission: Mission, places: Iterable[int], swap: Swap, rules: MissionRules) -> Change:
    """The tiles at those `places` in its list keep their ids and their areas, so the rules that cite them hold."""
    things, across, down = tuple(Thing("tiles", place) for place in places), 0, 0
    for thing in things:
        mission, _, shift = _with_one_swapped(mission, thing, swap, rules)
        across, down = across + shift[0], down + shift[1]
    return Change(mission, things, (across, down))


def placed_from(mission: Mission, card_id: str) -> list[int]:
    return [place for place, tile in enumerate(mission.board.tiles) if tile.source and tile.source.tile == card_id]


def out_of_date(mission: Mission, cards: Catalogue) -> list[int]:
    """The places of the tiles whose shape, inner walls, kind or TAC are not as the Library has them."""

    def differs(tile: Tile, side: TileSide) -> bool:
        lie = lie_of(side, tile)
        same_walls = lie and set(map(lie.edge, side.walls)) == _walls_inside(mission, tile)
        return not same_walls or (tile.kind, tile.tac) != (side.kind, side.tac)

    tiles = enumerate(mission.board.tiles)
    return [place for place, tile in tiles if (side := placed_side(tile, cards)) and differs(tile, side)]


def unprinted_walls(mission: Mission, tile: Tile, rules: MissionRules) -> set[Edge]:
    """Inside it. They were drawn by hand, or were on a version of the tile that the Library no longer has."""
    lies = ((side, lie_of(side, tile)) for side in _versions(tile, rules))
    return _walls_inside(mission, tile) - {lie.edge(wall) for side, lie in lies if lie for wall in side.walls}


def misfits(before: Mission, change: Change, rules: MissionRules) -> list[Problem]:
    """The problems that a swap brings, errors first."""
    moved, _ = with_room_for(before, [Square(-change.shift[0], -change.shift[1])])
    known = set(map(_gist, check(moved, rules, rules.cards)))
    new = (problem for problem in check(change.mission, rules, rules.cards) if _gist(problem) not in known)
    return sorted(new, key=lambda problem: not problem.is_error)


def _gist(problem: Problem) -> object:
    """A warning about a tile is the same one after that tile has changed its shape."""
    follows_a_tile = problem.about and problem.about[0] == "tiles" and not problem.is_error
    return problem.code, problem.about if follows_a_tile else problem.at


def _with_one_swapped(mission: Mission, thing: Thing, swap: Swap, rules: MissionRules) -> Change:
    cards, tile = rules.cards, mission.board.tiles[thing.index]
    old = tile.source and cards.find(tile.source.tile, TileCard)
    card = swap.new or old
    assert card
    up = ((old or card).side_up(tile.source) if tile.source else 0) ^ swap.crossed
    side = card.sides[up]

    gone = _walls_inside(mission, tile) - (unprinted_walls(mission, tile, rules) if swap.keeps_walls else set())
    mission = with_list(mission, "walls", (wall for wall in mission.board.walls if wall not in gone))
    turns = range(4) if swap.turns is None else [swap.turns]
    motion = _best_fit(Load(mission, (thing,)), side, [(quarter_turns(tile) + more) % 4 for more in turns])
    mission = with_gaps_closed(mission, thing.index, cards)
    mission, shift = with_room_for(mission, list(map(motion.square, side.floor)))
    motion = motion.shifted(*shift)

    kept = {"id": tile.id, "area": tile.area, "name": _renamed(tile, side, rules)}
    mission = changed(mission, thing, **dict(laid(card, up, motion)) | kept)
    mission = with_list(mission, "walls", dict.fromkeys((*mission.board.walls, *map(motion.edge, side.walls))))
    return Change(with_gaps_opened(mission, thing.index, cards), (thing,), shift)


def _best_fit(old: Load, side: TileSide, turns: Iterable[int]) -> Motion:
    """It covers least of other tiles, and then strands least. Of equals, the first way round, and the most central."""
    floor, others = side.floor, old.other_floor.tile_at.keys()
    needed = {*old.tokens.values(), *(square for edges in old.fittings.values() for edge in edges for square in edge)}
    needed.update(old.obstacles.values(), raised_squares(old.mission))
    ways_in = {edge for thing, edges in old.fittings.items() if thing.part != "walls" for edge in edges}

    def misfit(motion: Motion) -> tuple[int, int, int]:
        landing = set(map(motion.square, floor))
        aligned = ways_in.intersection(motion.edge(gap.between) for gap in side.openings)
        return len(landing & others), len((needed & old.own_floor) - landing), -len(aligned)

    return min(_alignments(floor, Box.round(old.floor), turns), key=misfit)


def _alignments(floor: Collection[Square], old: Box, turns: Iterable[int]) -> Iterator[Motion]:
    """Centred on the old tile, or flush with its edges."""
    for turn in (Motion(quarter_turns=count) for count in turns):
        new = turn.box(Box.round(floor))
        slack = old.columns - new.columns, old.rows - new.rows
        for across, down in product(*(dict.fromkeys((int(spare / 2), 0, spare)) for spare in slack)):
            yield turn.shifted(*between(new.corner, old.corner.shifted(across, down)))


def _renamed(tile: Tile, side: TileSide, rules: MissionRules) -> str:
    """A name of the designer's own is kept, and so is the number that tells two copies apart."""
    for old in _versions(tile, rules):
        if tile.name.startswith(old.name) and (rest := tile.name.removeprefix(old.name)).strip(" 0123456789") == "":
            return side.name + rest
    return tile.name or side.name


def _versions(tile: Tile, rules: MissionRules) -> list[TileSide]:
    """Of its side: as it is now, and as it was shipped."""
    return [side for cards in (rules.cards, rules.shipped.cards) if (side := placed_side(tile, cards))]


def _walls_inside(mission: Mission, tile: Tile) -> set[Edge]:
    floor = set(tile.squares())
    return {wall for wall in mission.board.walls if floor.issuperset(wall)}
