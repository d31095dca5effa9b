"""Draws along the lines between squares."""

from collections.abc import Callable, Sequence

from PySide6.QtGui import QPainter

from core.board.squares import Edge
from core.mission.model import Mission
from editor.document import Edit
from editor.drawing import marks
from editor.drawing.pointer import Pointer
from editor.edits.edges import add_door, add_openings, add_walls
from editor.edits.things import newest
from editor.tools.strokes import edges_along
from editor.tools.tool import Tool


class _EdgeTool(Tool):
    longest: int | None = None
    add: Callable[[Mission, Sequence[Edge]], Mission]

    def stops_at(self, edge: Edge) -> bool:
        return self.document.board.plan.is_inner(edge)

    def aim(self, start: Pointer, end: Pointer) -> object:
        return edges_along(start, end)

    def propose(self, start: Pointer, end: Pointer) -> Edit:
        mission = self.add(self.document.mission, edges_along(start, end)[: self.longest])
        return Edit(f"Draw {self.label.lower()}", mission)

    def paint_ghost(self, painter: QPainter, start: Pointer, end: Pointer, colour: str) -> None:
        marks.door_highlight(painter, edges_along(start, end)[: self.longest], colour)


class WallTool(_EdgeTool):
    label, glyph, key = "Wall", "wall", "W"
    hint = "Click or drag along the lines inside a room. Its outer walls are drawn for you."
    add = staticmethod(add_walls)


class OpeningTool(_EdgeTool):
    label, glyph, key = "Opening", "arrow-expand-horizontal", "O"
    hint = "Click or drag along a wall between two floors to take it away."
    add = staticmethod(add_openings)


class DoorTool(_EdgeTool):
    label, glyph, key = "Door", "door", "D"
    hint = "Click a wall between two floors for a door, or drag along it for a double door."
    add = staticmethod(add_door)
    longest = 2

    def propose(self, start: Pointer, end: Pointer) -> Edit:
        mission = super().propose(start, end).mission
        return Edit("Place door", mission, (newest(mission, "doors"),))
