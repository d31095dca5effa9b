"""Draws rooms and hallways."""

from PySide6.QtGui import QPainter

from core.board.squares import MAX_SIDE, Square
from editor.document import Edit
from editor.drawing import marks
from editor.drawing.pointer import Pointer
from editor.edits.floor import add_tile, rectangle
from editor.edits.things import newest
from editor.tools.strokes import corners_of
from editor.tools.tool import Tool


class RoomTool(Tool):
    label, glyph, key = "Room", "floor-plan", "R"
    hint = "Drag from corner to corner. Draw rooms side by side, then join them with a door or an opening."
    kind = "room"

    def propose(self, start: Pointer, end: Pointer) -> Edit:
        mission = add_tile(self.document.mission, self.kind, *_corners(start, end))
        return Edit(f"Draw {self.kind}", mission, (newest(mission, "tiles"),))

    def paint_ghost(self, painter: QPainter, start: Pointer, end: Pointer, colour: str) -> None:
        if _corners(start, end)[0].within_limit:
            marks.wash(painter, rectangle(*_corners(start, end)), colour)

    def note(self, start: Pointer, end: Pointer) -> str:
        if not (self.start and self.proposal):
            return ""
        columns, rows = self.proposal.mission.board.tiles[-1].extent
        return f"{columns} × {rows}"


class HallwayTool(RoomTool):
    label, glyph, key = "Hallway", "road-variant", "H"
    hint = "Drag from corner to corner, so that the hallway touches the rooms that it joins."
    kind = "hallway"


def _corners(start: Pointer, end: Pointer) -> tuple[Square, Square]:
    """A drag may run off the board, and stops at its edge."""
    first, last = corners_of(start, end)
    return first, Square(*(min(max(place, 0), MAX_SIDE - 1) for place in last))
