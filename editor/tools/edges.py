"""Draws along the lines between squares."""

from collections.abc import Callable, Sequence
from math import floor

from PySide6.QtGui import QPainter

from core.board.squares import Edge, Square
from core.mission.model import Mission
from editor.document import Edit
from editor.drawing import marks
from editor.drawing.pointer import Pointer
from editor.edits.edges import add_door, add_openings, add_walls
from editor.edits.things import newest
from editor.tools.tool import Tool

_LEAST_DRAG = 0.5
"""In squares. A shorter drag is a click with an unsteady hand."""


def edges_along(start: Pointer, end: Pointer) -> list[Edge]:
    """The edges that a drag runs along, in its order. It keeps to the grid line nearest to where it began."""
    origin, travel = start.position, end.position - start.position
    if max(abs(travel.x()), abs(travel.y())) < _LEAST_DRAG:
        return [start.edge]
    if abs(travel.y()) > abs(travel.x()):
        line, rows = round(origin.x()), _places(origin.y(), end.position.y())
        return [Edge(Square(line - 1, row), Square(line, row)) for row in rows]
    line, columns = round(origin.y()), _places(origin.x(), end.position.x())
    return [Edge(Square(column, line - 1), Square(column, line)) for column in columns]


def _places(start: float, end: float) -> range:
    """A square that the drag only grazes at either end is left out."""
    step = 1 if end > start else -1
    return range(floor(start + 0.2 * step), floor(end - 0.2 * step) + step, step)


class _EdgeTool(Tool):
    longest: int | None = None
    add: Callable[[Mission, Sequence[Edge]], Mission]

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
        return Edit("Place door", mission, newest(mission, "doors"))
