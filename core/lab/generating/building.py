"""Draws up several buildings, and puts the best of them on a board."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple

import networkx as nx

from core.board.layout import Door, Layout, Tile, TileSource
from core.board.motion import Box, outline_fields
from core.board.squares import Edge
from core.board.work import Work
from core.content.tiles import SIDES
from core.lab.generating.locking import Locksmith, Puzzle
from core.lab.generating.packing import Laid, Size, packed
from core.lab.generating.pieces import Piece
from core.lab.generating.wiring import Doorway, Ways, loops_in, wired, without
from core.play.plotting.plotter import Fittings
from core.play.plotting.site import Building, Lock
from core.play.plotting.whim import Whim

SIZES: Mapping[str, Size] = {
    "small": Size(rooms=5, hallways=2, squares=200, loops=1, gates=1, shortcuts=0),
    "medium": Size(rooms=7, hallways=3, squares=310, loops=2, gates=1, shortcuts=1),
    "large": Size(rooms=10, hallways=5, squares=460, loops=3, gates=2, shortcuts=1),
}
_SKETCHES, _MOST_SKETCHES = 8, 40


class _Sketch(NamedTuple):
    tiles: list[Laid]
    ways: Ways
    puzzle: Puzzle


class _Hanging(NamedTuple):
    """A doorway that would like a door."""

    doorway: Doorway
    terminal: int | None
    is_at_entrance: bool

    def place_in_queue(self) -> int:
        """Locks get the box's doors first, then the entrance, then other walls, and then the mouths."""
        if self.terminal:
            return 0
        if self.is_at_entrance:
            return 1
        return 3 if self.doorway.is_mouth else 2


def built(pieces: Sequence[Piece], fittings: Fittings, size: Size, whim: Whim) -> Work[Building | None]:
    """None if the pieces never come together with a lock in them. It tries for longer if they make no loop."""
    sketches: list[_Sketch] = []
    for tried in range(_MOST_SKETCHES):
        if tried >= _SKETCHES and any(loops_in(sketch.ways) for sketch in sketches):
            break
        tiles = yield from packed(pieces, size, whim)
        ways = wired(tiles, size.loops, whim)
        yield 0
        if puzzle := Locksmith(tiles, ways, fittings, whim).puzzle(size):
            sketches.append(_Sketch(tiles, ways, puzzle))
    return _drawn_up(max(sketches, key=lambda sketch: _merit(sketch, size)), fittings) if sketches else None


def _merit(sketch: _Sketch, size: Size) -> tuple[bool, int]:
    """It is compact, has its loops and locks, and gives a choice of route and no hallway that leads nowhere."""
    tiles, ways, puzzle = sketch
    floor = {laid.moved(square) for laid in tiles for square in laid.face.floor}
    _, columns, rows = Box.round(floor)
    blind_ends = sum(mouth[0][1] not in floor for laid in tiles for mouth in laid.placed(laid.face.mouths))
    blind_hallways = sum(laid.face.is_hallway and ways.degree[place] < 3 for place, laid in enumerate(tiles))
    route = list(pairwise(nx.shortest_path(ways, puzzle.entrance, puzzle.goal)))
    choices = sum(nx.has_path(without(ways, [pair]), *pair) for pair in route)
    loops, compactness = loops_in(ways), 100 * len(floor) // (columns * rows)
    merit = compactness + 6 * min(loops, size.loops) + 10 * len(puzzle.seals) + 3 * min(choices, 4) + 2 * len(route)
    return loops > 0, merit - 3 * blind_ends - 3 * blind_hallways - 2 * max(0, rows - columns)


def _drawn_up(sketch: _Sketch, fittings: Fittings) -> Building:
    laid, ways, puzzle = sketch
    tiles = list(_tiles(laid))
    walls = [each.face.motion.shifted(*each.at).edge(wall) for each in laid for wall in each.face.printed.walls]
    doors, openings = _hung(sketch, fittings.doors)
    locks = [
        Lock(number, tiles[seal.room], tuple((tiles[a], tiles[b]) for a, b in seal.pairs), seal.is_shortcut)
        for number, seal in enumerate(puzzle.seals, 1)
    ]
    steps = nx.single_source_dijkstra_path_length(ways, puzzle.entrance, weight="steps")
    return Building(
        Layout(tiles=tuple(tiles), walls=tuple(walls), openings=tuple(openings), doors=tuple(doors)),
        entrance=tiles[puzzle.entrance],
        goal=tiles[puzzle.goal],
        way_out=tiles[puzzle.way_out],
        locks=tuple(locks),
        by_distance=tuple(tiles[place] for place in sorted(ways, key=steps.__getitem__)[1:]),
        loops=loops_in(ways),
    )


def _tiles(laid: Sequence[Laid]) -> Iterator[Tile]:
    """A second of the same name gets a number, so that a briefing can tell them apart."""
    ids, names = set[str](), set[str]()
    for each in laid:
        face, side = each.face, each.face.printed
        yield Tile.model_validate(
            {
                "id": _unused(face.card.id.removeprefix("tile-") or face.card.id, "-", ids),
                "name": _unused(" ".join(side.name.split()) or side.kind.capitalize(), " ", names),
                "kind": side.kind,
                "tac": side.tac,
                "source": TileSource(tile=face.card.id, side=SIDES[face.side], rotation=90 * face.quarter_turns),
            }
            | outline_fields(list(map(each.moved, face.floor)))
        )


def _unused(name: str, joiner: str, used: set[str]) -> str:
    names = (name, *(f"{name}{joiner}{number}" for number in range(2, len(used) + 2)))
    used.add(name := next(each for each in names if each not in used))
    return name


def _hung(sketch: _Sketch, owned: int) -> tuple[list[Door], list[Edge]]:
    """A doorway that needs no door, or for which the box has none left, is an opening."""
    tiles, ways, puzzle = sketch
    numbers = {frozenset(pair): number for number, seal in enumerate(puzzle.seals, 1) for pair in seal.pairs}
    wanted: list[_Hanging] = []
    openings: list[Edge] = []
    for pair in ways.edges:
        number, has_a_room = numbers.get(frozenset(pair)), not all(tiles[end].face.is_hallway for end in pair)
        has_gaps = any(tiles[end].face.gaps for end in pair)
        for doorway in ways.edges[pair]["doorways"]:
            if number or not doorway.is_mouth or (has_a_room and not has_gaps):
                wanted.append(_Hanging(doorway, number, is_at_entrance=puzzle.entrance in pair))
            else:
                openings += doorway.edges
    wanted.sort(key=_Hanging.place_in_queue)
    openings += (edge for each in wanted[owned:] for edge in each.doorway.edges)
    doors = [
        Door(id=f"door-{place}", edges=each.doorway.edges, terminal=each.terminal)
        for place, each in enumerate(wanted[:owned], 1)
    ]
    return doors, sorted(openings)
