"""An area's floors and their signs. Boards share those that they have in common, so an edit costs what it changes."""

from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass
from weakref import WeakValueDictionary

from core.board.plan import Area, FloorPlan
from core.board.squares import Square
from editor.drawing.floors import Floor
from editor.drawing.labels import Signage

_floors: WeakValueDictionary[Hashable, Floor] = WeakValueDictionary()
_signs: WeakValueDictionary[Hashable, Signage] = WeakValueDictionary()


@dataclass(frozen=True)
class Stretch:
    """The part of an area that has one kind of floor and one TAC."""

    area: str
    floor: Floor
    signage: Signage


def stretches_of(plan: FloorPlan, area: Area, *, always_tac: bool = True) -> Iterator[Stretch]:
    """The largest comes first, and carries the name. Unless `always_tac`, a TAC of 0 is not written."""
    for place, ((kind, tac), squares) in enumerate(sorted(_alike(plan, area), key=lambda item: -len(item[1]))):
        floor = Floor(squares, hallway=kind == "hallway")
        floor = _floors.setdefault((floor.squares, floor.hallway), floor)
        signage = Signage(plan, floor.squares, "" if place else area.name, tac if tac or always_tac else None)
        yield Stretch(area.id, floor, _signs.setdefault(signage.circumstances, signage))


def _alike(plan: FloorPlan, area: Area) -> list[tuple[tuple[str, int], Sequence[Square]]]:
    sorts = {(tile.kind, tile.tac) for tile in area.tiles}
    if len(sorts) == 1 and area.squares:
        return [(sorts.pop(), area.squares)]
    alike: dict[tuple[str, int], list[Square]] = {}
    for square in area.squares:
        tile = plan.tile_at[square]
        alike.setdefault((tile.kind, tile.tac), []).append(square)
    return list(alike.items())
