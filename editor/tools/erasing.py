"""Rubs things off the board."""

from PySide6.QtGui import QPainter

from core.board.plan import EdgeKind
from core.board.squares import Edge, Square
from core.files.errors import RefusedError
from editor.document import Edit
from editor.drawing import marks
from editor.drawing.colours import current_colours
from editor.drawing.pointer import Pointer
from editor.edits.heights import flattened, raised_squares
from editor.edits.removing import losses, remove_all
from editor.edits.things import Selection, Thing
from editor.naming import selection_title
from editor.tools.highlight import EDGE_REACH, Highlight, has_something_on, thing_under
from editor.tools.strokes import filled_in
from editor.tools.tool import Tool


class EraseTool(Tool):
    label, glyph, key = "Erase", "eraser", "E"
    hint = "Click something, or drag over several, to remove them. A room takes what is in it too."
    _touched: frozenset[Thing] = frozenset()
    _raised: frozenset[Square] = frozenset()

    def stops_at(self, edge: Edge) -> bool:
        return has_something_on(self.document.mission, edge)

    def aim(self, start: Pointer, end: Pointer) -> object:
        mission, places = self.document.mission, list(filled_in(self.trail[-2:] or [end]))
        if len(self.trail) < 2:
            self._touched, self._raised = frozenset(), frozenset()
        things = (thing_under(mission, at) for at in places)
        self._touched |= {thing for thing in things if thing and thing.part != "heights"}
        self._raised |= {at.square for at in places}.intersection(raised_squares(mission))
        return self._touched, self._raised, self._is_on_a_wall(end)

    def propose(self, start: Pointer, end: Pointer) -> Edit | None:
        if self._lowers:
            return Edit("Erase height", flattened(self.document.mission, self._raised))
        if not (doomed := self._doomed()):
            return None
        if len(doomed) == 1 and doomed[0].part == "tiles" and self._is_on_a_wall(end):
            raise RefusedError("The Opening tool takes away a wall between rooms.")
        return Edit(f"Erase {self._title(doomed)}", remove_all(self.document.mission, doomed, self.document.ruleset))

    def paint_ghost(self, painter: QPainter, start: Pointer, end: Pointer, colour: str) -> None:
        if self._lowers:
            marks.wash(painter, self._raised, current_colours().danger)
        elif self.proposal:
            Highlight(self.document.mission, self._doomed()).paint(painter, current_colours().danger)

    def note(self, start: Pointer, end: Pointer) -> str:
        if self.proposal is None:
            return ""
        title = "Height" if self._lowers else self._title(self._doomed())
        return f"{title}\nErases {losses(self.document.mission, self.proposal.mission)}"

    @property
    def _lowers(self) -> bool:
        """A height goes square by square, after what stands on it, and before the floor under it."""
        return bool(self._raised) and all(thing.part == "tiles" for thing in self._touched)

    def _title(self, doomed: Selection) -> str:
        return selection_title(self.document.mission, doomed, self.document.ruleset)

    def _doomed(self) -> Selection:
        """A stroke that touches anything else spares the floor."""
        return tuple(sorted([thing for thing in self._touched if thing.part != "tiles"] or self._touched))

    def _is_on_a_wall(self, at: Pointer) -> bool:
        plan = self.document.board.plan
        return at.edge_distance < EDGE_REACH and plan.is_inner(at.edge) and plan.kind(at.edge) is EdgeKind.WALL
