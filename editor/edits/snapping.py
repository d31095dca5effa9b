"""Finds where floor that is being placed would sit flush against the floor already laid."""

from collections.abc import Set
from itertools import product

from core.board.plan import FloorPlan
from core.board.regions import beside
from core.board.squares import Offset, Square

_PULL = 1
"""The widest gap that is closed."""
_PUSH = 2
"""The deepest overlap that is undone."""


def snapped(floor: Set[Square], laid: FloorPlan, wish: tuple[float, float], *, pull: bool) -> Offset:
    """The offset for `floor`, near `wish`, that clears what is laid. With `pull`, it also closes a narrow gap."""
    plain = round(wish[0]), round(wish[1])

    def meets(squares: Set[Square], offset: Offset) -> bool:
        return any((column + offset[0], row + offset[1]) in laid.tile_at for column, row in squares)

    reach = _PUSH if meets(floor, plain) else _PULL if pull else 0
    if not reach:
        return plain
    rim = {side for square in floor for side in beside(square)} - floor
    near = [(plain[0] + across, plain[1] + down) for across, down in product(range(-reach, reach + 1), repeat=2)]
    near.sort(key=lambda offset: (offset[0] - wish[0]) ** 2 + (offset[1] - wish[1]) ** 2)
    return next((offset for offset in near if meets(rim, offset) and not meets(floor, offset)), plain)
