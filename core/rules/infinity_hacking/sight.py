"""Who sees whom, who is in contact, and where a trooper can move.

Of any two troopers here, at most one is moving. Answers are squares of that one's path.
"""

from collections.abc import Sequence

from core.board.bits import Cell, Cells, bits_of
from core.board.gaits import Gait
from core.play.tabletop.position import Range
from core.rules.infinity_hacking.profiles import profile
from core.rules.infinity_hacking.state import MASKED, Trooper, View

ZONE_OF_CONTROL = 8
NOISE_RADIUS = 2
DODGE_INCHES = 2
GAIT = Gait()


def blockers(view: View) -> Cells:
    return bits_of([model.cell for model in view.models.values() if model.standing])


def zone_of_control(view: View, trooper: Trooper) -> Cells:
    cells = 0
    for cell in view.world.whereabouts(trooper):
        cells |= view.terrain.within(cell, ZONE_OF_CONTROL)
    return cells


def noise_circle(view: View, square: str) -> Cells:
    return view.terrain.within(view.grid.cell_named[square], NOISE_RADIUS)


def unwalled(view: View, trooper: Trooper, others: Sequence[Trooper]) -> list[Trooper]:
    """A quick sieve: those that no wall or door hides from it."""
    seen, world = 0, view.world
    for cell in world.whereabouts(trooper):
        seen |= view.sight(cell)
    return [other for other in others if seen >> other.cell & 1 or other.id == world.acting]


def sightlines(view: View, viewer: Trooper, other: Trooper) -> list[tuple[Cell, Cell]]:
    """Each from a square of the viewer's to one of the other's."""
    world = view.world
    mover, still = (viewer, other) if viewer.id == world.acting else (other, viewer)
    seen = view.sight(still.cell)
    if not (cells := [cell for cell in world.whereabouts(mover) if seen >> cell & 1]):
        return []
    noise = 0
    for running in world.noise.values() if world.noise and profile(view, viewer).visor else ():
        noise |= noise_circle(view, running.target)
    hiding, between = blockers(view) & ~(1 << mover.cell) | noise, view.grid.between
    return [
        (cell, still.cell) if mover is viewer else (still.cell, cell)
        for cell in cells
        if not (between(still.cell, cell) & hiding or noise & (1 << cell | 1 << still.cell))
    ]


def firing_lines(view: View, shooter: Trooper, target: Trooper) -> list[tuple[Cell, Cell]]:
    """The sightlines with neither end in close combat."""
    if not (lines := sightlines(view, shooter, target)):
        return []
    mover, still = (shooter, target) if shooter.id == view.world.acting else (target, shooter)
    if view.beside(still.cell) & brawlers(view, still) & ~(1 << mover.cell):
        return []
    foes = brawlers(view, mover)
    return [(start, end) for start, end in lines if not view.beside(start if mover is shooter else end) & foes]


def brawlers(view: View, trooper: Trooper) -> Cells:
    """The enemies that it would be in close combat with, if it were adjacent to them."""
    if not trooper.can_act:
        return 0
    return bits_of(
        [foe.cell for foe in view.enemies(trooper.side) if not (foe.empty or (foe.states and foe.has(MASKED)))]
    )


def is_engaged(view: View, trooper: Trooper) -> bool:
    return bool(view.beside(trooper.cell) & brawlers(view, trooper))


def contact(view: View, one: Trooper, other: Trooper) -> tuple[Cell, Cell] | None:
    """A square of each, at which they are adjacent."""
    mover, still = (one, other) if one.id == view.world.acting else (other, one)
    near = view.beside(still.cell)
    for cell in view.world.whereabouts(mover):
        if near >> cell & 1:
            return (cell, still.cell) if mover is one else (still.cell, cell)
    return None


def move_range(view: View, trooper: Trooper, inches: int) -> Range:
    """It passes through friends but not enemies, and may not end in contact with an enemy Marker."""
    enemies = view.enemies(trooper.side)
    going = view.range(trooper.cell, inches, GAIT, view.cells_of(enemies))
    barred = _beside_markers(view, enemies)
    return going._replace(ends=going.ends & ~barred) if barred else going


def landing_ground(view: View, trooper: Trooper) -> Cells:
    """Where a Combat Jump may end."""
    return view.grid.floor & ~view.occupied() & ~_beside_markers(view, view.enemies(trooper.side))


def _beside_markers(view: View, troopers: Sequence[Trooper]) -> Cells:
    return view.contact_with([trooper for trooper in troopers if trooper.states and trooper.has(MASKED)])
