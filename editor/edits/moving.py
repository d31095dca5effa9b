"""Moves, turns and mirrors what is selected."""

from collections.abc import Iterable, Set
from dataclasses import dataclass
from functools import cached_property

from core.board.layout import Height
from core.board.motion import STILL, Box, Motion
from core.board.plan import FloorPlan
from core.board.squares import Edge, Square
from core.files.errors import RefusedError
from core.mission.model import Mission
from editor.edits.edges import NEEDS_FLOOR
from editor.edits.floor import need_bare_ground
from editor.edits.growing import with_backdrop_shifted, with_room_for
from editor.edits.heights import flattened, with_height, with_heights_moved, with_heights_only_on
from editor.edits.references import with_cited_squares
from editor.edits.relocating import relocated, surviving, unlisted
from editor.edits.things import (
    Change,
    Selection,
    Thing,
    board_of,
    fittings,
    footprint,
    heights_on,
    need_room_to_stand,
    obstacles,
    occupied,
    tokens,
)


@dataclass(frozen=True)
class Load:
    """A selection, with all that stands on its tiles."""

    mission: Mission
    selection: Selection

    @cached_property
    def tiles(self) -> list[Thing]:
        return [thing for thing in self.selection if thing.part == "tiles"]

    @cached_property
    def other_floor(self) -> FloorPlan:
        return board_of(unlisted(self.mission, self.tiles).board).plan

    @cached_property
    def floor(self) -> set[Square]:
        return set(footprint(self.mission, self.tiles))

    @cached_property
    def own_floor(self) -> set[Square]:
        """Where a tile overlaps another, what stands there stays on that one."""
        return self.floor - self.other_floor.tile_at.keys()

    @cached_property
    def tokens(self) -> dict[Thing, Square]:
        chosen = set(self.selection)
        return {thing: at for thing, at in tokens(self.mission) if thing in chosen or at in self.own_floor}

    @cached_property
    def obstacles(self) -> dict[Thing, Square]:
        chosen = set(self.selection)
        return {thing: at for thing, at in obstacles(self.mission) if thing in chosen or at in self.own_floor}

    @cached_property
    def raised(self) -> set[Square]:
        """The squares of the heights that are selected."""
        return set(footprint(self.mission, (thing for thing in self.selection if thing.part == "heights")))

    @cached_property
    def loose_heights(self) -> tuple[Height, ...]:
        """As much of them as does not go with a tile."""
        return with_heights_only_on(self.mission, self.raised - self.own_floor).board.heights

    @cached_property
    def fittings(self) -> dict[Thing, tuple[Edge, ...]]:
        chosen, floor = set(self.selection), self.own_floor
        return {t: edges for t, edges in fittings(self.mission) if t in chosen or not all(map(floor.isdisjoint, edges))}

    @property
    def is_on_the_board(self) -> bool:
        """Whether it has a `box`, which takes much longer to find."""
        return any(footprint(self.mission, [thing]) for thing in self.selection)

    @cached_property
    def box(self) -> Box | None:
        """What it turns about. None if no part of it is on the board."""
        squares = self.floor or footprint(self.mission, self.selection)
        return Box.round(squares) if squares else None


def move(load: Load, motion: Motion) -> Change:
    """A door in a tile's outer wall goes along if it can, stays if it cannot, and is lost if it would lead nowhere."""
    if motion == STILL or load.box is None:
        return Change(load.mission, load.selection)
    labels = [at for thing, at in load.tokens.items() if thing.part == "labels"]
    landing = set(map(motion.square, load.floor))
    need_bare_ground(load.other_floor, landing)
    _need_standing_room(load, motion, landing)
    carried, lost = _sorted_fittings(load, motion, landing)
    staying = {at: thing for thing, at in obstacles(load.mission) if thing not in load.obstacles}
    need_room_for_terrain(load, motion, landing, load.other_floor, staying)
    # Terrain that had no floor does not get one by accident.
    lost += [thing for at, thing in staying.items() if at in landing]

    reach = [*landing, *map(motion.square, labels)]
    mission = flattened(load.mission, (landing | load.raised) - load.own_floor)
    mission, shift = with_room_for(mission, reach) if reach else (mission, (0, 0))
    lands = motion.shifted(*shift).square
    motion, floor = motion.after(shift), {square.shifted(*shift) for square in load.own_floor}

    def with_its_floor(square: Square) -> Square:
        return motion.square(square) if square in floor else square

    mission = relocated(mission, (*load.tiles, *load.tokens, *load.obstacles, *carried), motion)
    mission = with_cited_squares(with_heights_moved(mission, with_its_floor), with_its_floor)
    for height in load.loose_heights:
        mission = with_height(mission, height.but(squares=tuple(map(lands, height.squares))))
    if motion.only_shifts and load.tiles and len(load.tiles) == len(mission.board.tiles):
        mission = with_backdrop_shifted(mission, motion.offset)
    others = surviving(tuple(thing for thing in load.selection if thing.part != "heights"), lost)
    return Change(unlisted(mission, lost), (*others, *heights_on(mission, set(map(lands, load.raised)))), shift)


def need_room_for_terrain(
    load: Load, motion: Motion, landing: Set[Square], plan: FloorPlan, taken: Iterable[Square]
) -> None:
    """For what does not go with a tile. `landing` is the floor that comes with the load, and `plan` the rest."""
    for square in map(motion.square, load.raised - load.own_floor):
        need_room_to_stand(has_floor=square in landing or square in plan, taken=False)
    if loose := [motion.square(at) for at in load.obstacles.values() if at not in load.own_floor]:
        taken = {*taken, *(motion.square(at) for at in load.obstacles.values() if at in load.own_floor)}
        for square in loose:
            need_room_to_stand(has_floor=square in landing or square in plan, taken=square in taken)


def _need_standing_room(load: Load, motion: Motion, landing: Set[Square]) -> None:
    taken = occupied(load.mission, ignoring=load.tokens)
    for thing, at in load.tokens.items():
        if thing.part != "labels" and at not in load.own_floor:
            square = motion.square(at)
            need_room_to_stand(has_floor=square in landing or square in load.other_floor, taken=square in taken)


def _sorted_fittings(load: Load, motion: Motion, landing: Set[Square]) -> tuple[list[Thing], list[Thing]]:
    """Those that go along, and those that are lost."""
    taken = {(t.part, edge) for t, edges in fittings(load.mission) if t not in load.fittings for edge in edges}

    def fault(thing: Thing, edges: Iterable[Edge]) -> str:
        for edge in edges:
            if not (edge.side_by_side and all(square in landing or square in load.other_floor for square in edge)):
                return NEEDS_FLOOR
            if (thing.part, edge) in taken:
                return "There is already one here."
        return ""

    carried, stuck, lost = [], [], []
    for thing, edges in load.fittings.items():
        moved = tuple(map(motion.edge, edges))
        if not (reason := fault(thing, moved)):
            carried.append(thing)
            taken.update((thing.part, edge) for edge in moved)
        elif all(map(load.own_floor.isdisjoint, edges)):
            raise RefusedError(reason)
        else:
            stuck.append(thing)
    for thing in stuck:
        edges = load.fittings[thing]
        on_the_rim = all(len(landing & set(edge)) == 1 for edge in edges)
        if fault(thing, edges) or not on_the_rim:
            lost.append(thing)
    return carried, lost
