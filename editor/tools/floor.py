"""Draws rooms and hallways, and cuts them in two."""

from collections.abc import Collection

from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from core.board.motion import Box
from core.board.squares import MAX_SIDE, Edge, Square
from core.files.errors import RefusedError
from core.script.wording import counted
from editor.document import Edit
from editor.drawing import marks
from editor.drawing.colours import current_colours
from editor.drawing.pointer import Pointer
from editor.edits.areas import cut_through, split
from editor.edits.floor import lay_floor, lift_floor
from editor.edits.things import footprint
from editor.tools.options import one_of
from editor.tools.strokes import corners_of, is_click, swept, with_shift
from editor.tools.tool import Tool
from editor.widgets.rows import side_by_side


class _FloorTool(Tool):
    """Lays floor on the squares that a drag covers, or with Shift, takes it up."""

    kind = "room"

    def covered(self, start: Pointer, end: Pointer) -> tuple[Square, Collection[Square]]:
        """The square where the drag began, and all that it covers."""
        raise NotImplementedError

    def propose(self, start: Pointer, end: Pointer) -> Edit:
        mission, (origin, squares) = self.document.mission, self.covered(start, end)
        if with_shift(end):
            return Edit("Take up floor", lift_floor(mission, squares, self.document.ruleset))
        name = "Extend room" if origin in self.document.board.plan else f"Draw {self.kind}"
        return Edit(name, *lay_floor(mission, self.kind, origin, squares))

    def paint_ghost(self, painter: QPainter, start: Pointer, end: Pointer, colour: str) -> None:
        if self.proposal and self.proposal.selection:
            marks.wash(painter, self._laid(self.proposal), colour)
        else:
            marks.wash(painter, self.covered(start, end)[1], current_colours().danger if self.proposal else colour)

    def note(self, start: Pointer, end: Pointer) -> str:
        if not (self.start and self.proposal and self.proposal.selection):
            return self.losses()
        (origin, _), plan, laid = self.covered(start, end), self.document.board.plan, self._laid(self.proposal)
        if origin in plan:
            added = counted(sum(square not in plan for square in laid), "square")
            return f"Adds {added} to {plan.areas[plan.area_at[origin]].name}"
        _, columns, rows = Box.round(laid)
        return f"{columns} × {rows}"

    def _laid(self, proposal: Edit) -> list[Square]:
        """Where the tile would lie, on the board as it is now."""
        across, down = proposal.shift
        return [square.shifted(-across, -down) for square in footprint(proposal.mission, proposal.selection)]


class RoomTool(_FloorTool):
    label, glyph, key = "Room", "floor-plan", "R"
    hint = "Drag from corner to corner, or out of a room to extend it. Shift cuts away."

    def covered(self, start: Pointer, end: Pointer) -> tuple[Square, Collection[Square]]:
        first, last = corners_of(start, end)
        # Zoomed far out, a drag can span a million squares. One past the limit is enough to be refused.
        last = Square(*(min(max(to, at - MAX_SIDE), at + MAX_SIDE) for at, to in zip(first, last, strict=True)))
        return first, Box.round((first, last)).squares()

    def aim(self, start: Pointer, end: Pointer) -> object:
        return corners_of(start, end), with_shift(end), is_click(start, end)

    def propose(self, start: Pointer, end: Pointer) -> Edit:
        if self.start and is_click(start, end) and not with_shift(end):
            raise RefusedError("Drag from corner to corner.")
        return super().propose(start, end)


class HallwayTool(RoomTool):
    label, glyph, key = "Hallway", "road-variant", "H"
    hint = "Drag from corner to corner, so that the hallway touches the rooms that it joins."
    kind = "hallway"


class BrushTool(_FloorTool):
    label, glyph, key = "Brush", "brush-variant", "B"
    hint = "Drag to paint. Shift rubs out."
    width = 1

    def make_options(self) -> QWidget:
        return side_by_side(
            one_of({"Paint a room": "room", "Paint a hallway": "hallway"}, lambda kind: setattr(self, "kind", kind)),
            one_of({f"{width}×{width}": width for width in (1, 2, 3)}, lambda width: setattr(self, "width", width)),
        )

    def covered(self, start: Pointer, end: Pointer) -> tuple[Square, Collection[Square]]:
        return start.square, swept(self.trail or [end], self.width)

    def aim(self, start: Pointer, end: Pointer) -> object:
        return start.square, swept([end], self.width), with_shift(end)


class SplitTool(Tool):
    label, glyph, key = "Split", "content-cut", "K"
    hint = "Click a line inside a room to cut it in two. M merges selected rooms."

    def stops_at(self, edge: Edge) -> bool:
        return self.document.board.plan.is_inner(edge)

    def aim(self, start: Pointer, end: Pointer) -> object:
        return end.edge

    def propose(self, start: Pointer, end: Pointer) -> Edit:
        self._line, self._part = cut_through(self.document.board.plan, end.edge)
        return Edit("Split room", *split(self.document.mission, end.edge))

    def paint_ghost(self, painter: QPainter, start: Pointer, end: Pointer, colour: str) -> None:
        if self.proposal:
            marks.wash(painter, self._part, colour, opacity=0.12)
        marks.door_highlight(painter, self._line if self.proposal else [end.edge], colour)
