"""Shows what can be seen from a square."""

from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QCheckBox, QWidget

from core.board.squares import Square
from core.script.wording import counted
from editor.drawing import marks
from editor.drawing.pointer import Pointer
from editor.tools.tool import Tool


class SightTool(Tool):
    label, glyph, key = "Sight", "eye-outline", "S"
    hint = "Point at a square to see what a model there could see."
    _all_open = False

    def make_options(self) -> QWidget:
        box = QCheckBox("All doors open")
        box.toggled.connect(self._open_all)
        return box

    def seen_from(self, square: Square) -> list[Square]:
        board = self.document.board
        open_doors = {door.id for door in board.layout.doors if door.open or self._all_open}
        return board.sight_from(square, open_doors) if square in board.plan else []

    def paint_ghost(self, painter: QPainter, start: Pointer, end: Pointer, colour: str) -> None:
        if end.square in self.document.board.plan:
            marks.wash(painter, [end.square, *self.seen_from(end.square)], colour, opacity=0.22)
            marks.ring(painter, end.square, colour)

    def note(self, start: Pointer, end: Pointer) -> str:
        if end.square not in self.document.board.plan:
            return ""
        return f"{end.square} sees {counted(len(self.seen_from(end.square)), 'square')}"

    def _open_all(self, checked: bool) -> None:
        self._all_open = checked
