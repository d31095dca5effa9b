"""What each step over a terrain costs, by one game's rules.

Costs are in half inches, and a move's total is rounded down. A diagonal step of 3 halves so counts 1, 2, 1, 2.
"""

from collections import defaultdict
from collections.abc import Iterator
from itertools import product
from typing import NamedTuple, TypeAlias

from core.board.bits import Cells, Doors, shifted
from core.board.terrain import Terrain

Way: TypeAlias = tuple[int, int, Cells]
"""A cost, an offset, and the cells from which that step can be made at that cost."""


class Gait(NamedTuple):
    """All in inches."""

    obstacle: int = 0
    """What it costs besides to enter a low obstacle."""
    door: int | None = None
    """What it costs to open an unlocked door on the way, if a move can do that."""
    step: int = 0
    """The greatest change of height that costs nothing."""
    climb: int = 1
    """For each inch that is climbed, up or down."""
    descent: int = 0
    """For each inch that is dropped."""
    drop: int = 0
    """The longest drop that is not a fall. A fall ends the move."""
    jump: int = 0
    """The widest gap that can be jumped in a straight line. A gap is floor more than an inch below both its sides."""


class Footing(NamedTuple):
    """Every step that a gait allows with one setting of the doors, cheapest first."""

    steps: tuple[Way, ...]
    falls: tuple[Way, ...]

    def reversed(self) -> "Footing":
        """For finding the way to a place, rather than from it. It takes no falls."""
        return Footing(tuple((cost, -offset, shifted(cells, offset)) for cost, offset, cells in self.steps), ())


def footing(terrain: Terrain, gait: Gait, open_doors: Doors, unlocked: Doors) -> Footing:
    steps: defaultdict[tuple[int, int], Cells] = defaultdict(int)
    falls: defaultdict[tuple[int, int], Cells] = defaultdict(int)

    def note(ways: defaultdict[tuple[int, int], Cells], cost: int, offset: int, cells: Cells) -> None:
        rough = shifted(terrain.obstacles, -offset) & cells
        ways[cost, offset] |= cells & ~rough
        ways[cost + 2 * gait.obstacle, offset] |= rough

    for cost, offset, cells in _on_the_level(terrain, gait, open_doors, unlocked):
        for inches, is_fall, starts in _changes_of_height(terrain, gait, offset):
            note(falls if is_fall else steps, cost + 2 * inches, offset, cells & starts)
    for way in _jumps(terrain, gait, open_doors):
        note(steps, *way)
    return Footing(_cheapest_first(steps), _cheapest_first(falls))


def _cheapest_first(ways: dict[tuple[int, int], Cells]) -> tuple[Way, ...]:
    return tuple(sorted(((*key, cells) for key, cells in ways.items() if cells), key=lambda way: way[0]))


def _on_the_level(terrain: Terrain, gait: Gait, open_doors: Doors, unlocked: Doors) -> Iterator[Way]:
    stepper = terrain.grid.stepper
    passable = open_doors if gait.door is None else open_doors | unlocked
    ways = zip(stepper(open_doors).directions, stepper(passable).directions, strict=True)
    for number, ((offset, free), (_, with_doors)) in enumerate(ways):
        cost = 3 if terrain.alternating and number >= 4 else 2
        yield cost, offset, free
        yield cost + 2 * (gait.door or 0), offset, with_doors & ~free


def _changes_of_height(terrain: Terrain, gait: Gait, offset: int) -> Iterator[tuple[int, bool, Cells]]:
    """What a step costs besides, whether it is a fall, and from which cells."""
    for (start, from_there), (end, to_there) in product(terrain.levels.items(), repeat=2):
        cells, rise = from_there & shifted(to_there, -offset), end - start
        if abs(rise) <= gait.step:
            yield 0, False, cells
            continue
        yield gait.climb * abs(rise), False, cells & ~(shifted(terrain.sheer, -offset) if rise > 0 else terrain.sheer)
        if rise < 0:
            yield gait.descent * -rise, -rise > gait.drop, cells


def _jumps(terrain: Terrain, gait: Gait, open_doors: Doors) -> Iterator[Way]:
    """A jump costs the squares that it covers, and lands no higher than a step would and no lower than a drop."""
    levels = terrain.levels
    for (start, from_there), (end, to_there) in product(levels.items(), repeat=2):
        gap = sum(cells for level, cells in levels.items() if level < min(start, end) - 1)
        if not gap or not -gait.drop <= end - start <= gait.step:
            continue
        for offset, free in terrain.grid.stepper(open_doors).directions[:4]:
            cells = from_there & free
            for width in range(1, gait.jump + 1):
                cells &= shifted(gap & free, -offset * width)
                yield 2 * (width + 1), offset * (width + 1), cells & shifted(to_there, -offset * (width + 1))
