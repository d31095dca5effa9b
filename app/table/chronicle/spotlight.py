"""Shows on the board where a line of the log happened."""

from PySide6.QtGui import QPainter

from app.table.board.canvas import PlayBoard
from core.play.presentation.lines import Line
from editor.drawing import marks
from editor.drawing.colours import current_colours


class Spotlight:
    def __init__(self, board: PlayBoard) -> None:
        self._board = board
        self._line: Line | None = None
        board.overlays.append(self._paint)

    def show(self, line: Line | None) -> None:
        self._line = line
        self._board.refresh()

    def bring_into_view(self) -> None:
        if self._line:
            self._board.reveal(*self._line.places)

    def _paint(self, painter: QPainter) -> None:
        if line := self._line:
            colour = current_colours().warning
            marks.wash(painter, line.places, colour, opacity=0.25)
            if line.walk:
                marks.path(painter, line.walk[1], colour)
            if line.shot:
                marks.line(painter, *line.shot, colour)
