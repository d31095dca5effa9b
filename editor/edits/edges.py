"""Walls, openings and doors."""

from collections.abc import Sequence

from core.board.layout import Door
from core.board.plan import EdgeKind, FloorPlan
from core.board.squares import Edge
from core.files.errors import RefusedError
from core.mission.model import Mission
from editor.edits.references import new_id
from editor.edits.things import Thing, board_of, changed, with_list

NEEDS_FLOOR = "It needs floor on both sides."


def add_walls(mission: Mission, edges: Sequence[Edge]) -> Mission:
    layout, plan = mission.board, board_of(mission.board).plan
    edges = _those_that_are(EdgeKind.FREE, edges, plan, "There is already a wall here.")
    walls = (*layout.walls, *(edge for edge in edges if not _parts_areas(edge, plan)))
    openings = tuple(edge for edge in layout.openings if edge not in edges)
    return mission.but(board=layout.but(walls=walls, openings=openings))


def add_openings(mission: Mission, edges: Sequence[Edge]) -> Mission:
    layout, plan = mission.board, board_of(mission.board).plan
    edges = _those_that_are(EdgeKind.WALL, edges, plan, "There is no wall here to open.")
    walls = tuple(edge for edge in layout.walls if edge not in edges)
    openings = (*layout.openings, *(e for e in edges if _parts_areas(e, plan) and e not in layout.openings))
    return mission.but(board=layout.but(walls=walls, openings=openings))


def add_door(mission: Mission, edges: Sequence[Edge]) -> Mission:
    """Drawn over a door, it takes that door's place and its lock, which is how a door is made wider."""
    doors = mission.board.doors
    if not all(map(board_of(mission.board).plan.is_inner, edges)):
        raise RefusedError(NEEDS_FLOOR)
    under = [door for door in doors if set(door.edges) & set(edges)]
    if under and set(edges) <= set(under[0].edges):
        raise RefusedError("There is already a door here.")
    span = tuple(sorted(edges))
    new = under[0].but(edges=span) if under else Door(id=new_id(mission, "door"), edges=span)
    return with_list(mission, "doors", (*(door for door in doors if door not in under), new))


def link_door(mission: Mission, door: Thing, terminal: Thing | None) -> Mission:
    """A door that is given a terminal starts locked, and one that loses its terminal does not."""
    number = terminal and mission.board.terminals[terminal.index].number
    if terminal and not number:
        raise RefusedError("A basic terminal works no doors. Give it a number first.")
    if number == mission.board.doors[door.index].terminal:
        raise RefusedError("These are already linked." if terminal else "Drag to a terminal to link this door.")
    return changed(mission, door, terminal=number, locked=None)


def _those_that_are(kind: EdgeKind, edges: Sequence[Edge], plan: FloorPlan, otherwise: str) -> list[Edge]:
    inner = list(filter(plan.is_inner, edges))
    if not inner:
        raise RefusedError(NEEDS_FLOOR)
    if found := [edge for edge in inner if plan.kind(edge) is kind]:
        return found
    raise RefusedError("There is a door here. Erase it first." if inner[0] in plan.door_at else otherwise)


def _parts_areas(edge: Edge, plan: FloorPlan) -> bool:
    return plan.area_at[edge.first] != plan.area_at[edge.second]
