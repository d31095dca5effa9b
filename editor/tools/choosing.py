"""Points at something on the map for a rule to name."""

from collections.abc import Callable

from PySide6.QtGui import QPainter

from core.board.squares import Edge
from core.files.errors import RefusedError
from core.mission.glossary import NOUNS, Entry
from core.script.wording import sentence_case
from editor.document import Document, Edit
from editor.drawing import marks
from editor.drawing.colours import current_colours
from editor.drawing.pointer import Pointer
from editor.edits.citable import citable
from editor.tools.tool import Tool


class ChoosingTool(Tool):
    """Lasts for one click. It is handed over by the field that it fills, and is on no shelf."""

    label, glyph, key = "Pick on the map", "crosshairs-gps", ""

    def __init__(self, document: Document, noun: str, fill: Callable[[str], Edit], done: Callable[[], None]) -> None:
        """`noun` is the slot to be filled, such as "door". `fill` is given the id of what is clicked."""
        super().__init__(document)
        self._noun, self._fill, self._done = noun, fill, done
        self._wanted = map_noun(noun)
        self._candidates = [entry for entry in citable(document.mission, document.ruleset, noun) if entry.squares]
        self.hint = f"Click the {self._wanted} that the rule should name. Esc cancels."

    def stops_at(self, edge: Edge) -> bool:
        return self._noun == "door" and edge in self.document.board.plan.door_at

    def aim(self, start: Pointer, end: Pointer) -> object:
        return self._under(end)

    def propose(self, start: Pointer, end: Pointer) -> Edit | None:
        if chosen := self._under(end):
            return self._fill(chosen.id)
        raise RefusedError(f"There is no {'floor' if self._noun == 'at' else self._wanted} here.")

    def release(self, at: Pointer) -> str:
        pressed = self.start is not None
        refusal = super().release(at)
        if pressed and not refusal:
            self._done()
        return refusal

    def paint(self, painter: QPainter) -> None:
        for candidate in self._candidates:
            self._pick_out(painter, candidate, current_colours().accent, chosen=False)
        super().paint(painter)

    def paint_ghost(self, painter: QPainter, start: Pointer, end: Pointer, colour: str) -> None:
        if chosen := self._under(end):
            self._pick_out(painter, chosen, colour, chosen=True)

    def note(self, start: Pointer, end: Pointer) -> str:
        chosen = self._under(end)
        return sentence_case(chosen.title) if chosen else ""

    def _under(self, at: Pointer) -> Entry | None:
        board = self.document.board
        if self._noun == "at":
            on_floor = at.square in board.plan
            return Entry(at.square.name, board.place_name(at.square), (at.square,)) if on_floor else None
        here = [entry for entry in self._candidates if at.square in entry.squares]
        # A square may lie beside two doors.
        nearest = board.plan.door_at.get(at.edge) if self._noun == "door" and here else None
        return next((entry for entry in here if nearest and entry.id == nearest.id), here[0] if here else None)

    def _pick_out(self, painter: QPainter, entry: Entry, colour: str, *, chosen: bool) -> None:
        if self._noun == "door":
            edges = next(door.edges for door in self.document.mission.board.doors if door.id == entry.id)
            marks.door_highlight(painter, edges, colour)
        elif self._noun in ("area", "at"):
            marks.wash(painter, entry.squares, colour, opacity=0.28 if chosen else 0.04)
        else:
            for square in entry.squares:
                marks.ring(painter, square, colour, dashed=not chosen)


def map_noun(noun: str) -> str:
    """What there is to click for a slot, in plain words."""
    return {"at": "square", "force": f"{NOUNS['group']} or {NOUNS['neutral']}"}.get(noun) or NOUNS[noun]
