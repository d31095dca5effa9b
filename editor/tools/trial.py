"""Chooses the square for "Play from here", when the mouse was not on the board to begin with."""

from collections.abc import Callable

from PySide6.QtGui import QPainter

from core.board.squares import Square
from editor.document import Document
from editor.drawing import marks
from editor.drawing.pointer import Pointer
from editor.tools.tool import Tool


class TrialTool(Tool):
    label, glyph, key = "Play from here", "play-outline", ""
    hint = "Click the square where the team is to start. The mission itself is not changed."
    once = True

    def __init__(self, document: Document, play_from: Callable[[Square], object]) -> None:
        super().__init__(document)
        self._play_from = play_from

    def release(self, at: Pointer) -> str:
        self.cancel()
        self._play_from(at.square)
        return ""

    def paint_ghost(self, painter: QPainter, start: Pointer, end: Pointer, colour: str) -> None:
        marks.ring(painter, end.square, colour)
