"""Selects, moves and erases what is already on the board."""

from PySide6.QtGui import QPainter

from core.board.plan import EdgeKind
from core.files.errors import RefusedError
from core.mission.model import Mission
from editor.document import Edit
from editor.drawing import marks
from editor.drawing.pointer import Pointer
from editor.edits.moving import Offset, move, shifted_edges
from editor.edits.removing import losses, remove
from editor.edits.things import Thing, edges_of, squares_of, thing_at
from editor.naming import thing_title
from editor.tools.tool import Tool

_EDGE_REACH = 0.22
"""How near, in squares, the pointer must be to a door or a wall to pick it and not the square."""


def thing_under(mission: Mission, at: Pointer) -> Thing | None:
    return thing_at(mission, at.square, at.edge if at.edge_distance < _EDGE_REACH else None)


def outline_thing(painter: QPainter, mission: Mission, thing: Thing, colour: str, offset: Offset = (0, 0)) -> None:
    squares = [square.shifted(*offset) for square in squares_of(mission, thing)]
    if thing.part == "tiles":
        marks.wash(painter, squares, colour, opacity=0.08)
    elif squares:
        marks.ring(painter, squares[0], colour)
    else:
        marks.door_highlight(painter, shifted_edges(edges_of(mission, thing), offset), colour)


class SelectTool(Tool):
    label, glyph, key = "Select", "cursor-default-outline", "V"
    hint = "Click something to change it, or drag it to move it. Delete removes it."

    def press(self, at: Pointer) -> None:
        self.document.select(*filter(None, [thing_under(self.document.mission, at)]))
        super().press(at)

    def propose(self, start: Pointer, end: Pointer) -> Edit | None:
        thing = thing_under(self.document.mission, start)
        if thing is None or (offset := _offset(thing, start, end)) == (0, 0):
            return None
        return Edit("Move", move(self.document.mission, thing, offset), (thing,))

    def paint_ghost(self, painter: QPainter, start: Pointer, end: Pointer, colour: str) -> None:
        thing = thing_under(self.document.mission, start)
        if thing and (self.start or thing.part != "tiles"):
            outline_thing(painter, self.document.mission, thing, colour, _offset(thing, start, end))

    def note(self, start: Pointer, end: Pointer) -> str:
        lost = self.proposal and losses(self.document.mission, self.proposal.mission)
        return f"Loses {lost}" if lost else ""


class EraseTool(Tool):
    label, glyph, key = "Erase", "eraser", "E"
    hint = "Click something to remove it. A room takes what is in it too."

    def propose(self, start: Pointer, end: Pointer) -> Edit | None:
        mission = self.document.mission
        thing = thing_under(mission, end)
        if thing is None:
            return None
        plan = self.document.board.plan
        on_a_wall = end.edge_distance < _EDGE_REACH and plan.is_inner(end.edge) and plan.kind(end.edge) is EdgeKind.WALL
        if on_a_wall and thing.part == "tiles":
            raise RefusedError("The Opening tool takes away a wall between rooms.")
        return Edit("Erase", remove(mission, thing, self.document.ruleset))

    def paint_ghost(self, painter: QPainter, start: Pointer, end: Pointer, colour: str) -> None:
        if self.proposal and (thing := thing_under(self.document.mission, end)):
            outline_thing(painter, self.document.mission, thing, colour)

    def note(self, start: Pointer, end: Pointer) -> str:
        mission = self.document.mission
        thing = thing_under(mission, end)
        if thing is None or self.proposal is None:
            return ""
        return f"{thing_title(mission, thing, self.document.ruleset)}\nErases {losses(mission, self.proposal.mission)}"


def _offset(thing: Thing, start: Pointer, end: Pointer) -> Offset:
    if thing.part in ("terminals", "markers", "opposition"):
        return end.square.column - start.square.column, end.square.row - start.square.row
    # These are often held on a grid line, where the least tremor would change the square.
    travel = end.position - start.position
    return round(travel.x()), round(travel.y())
