"""The board that an import would give. Where the map has regions, a click turns one from floor to void and back."""

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QBrush, QPainter

from core.board.board import Board
from core.interchange.foreign import ForeignMap
from core.mission.rules import MissionRules
from core.mission.scene import DoorState, Scene
from core.script.wording import counted
from editor.drawing import marks
from editor.drawing.canvas import BoardCanvas
from editor.drawing.colours import current_colours, faded
from editor.drawing.pointer import Pointer
from editor.drawing.shapes import grown, outline, pen


class PreviewCanvas(BoardCanvas):
    region_clicked = Signal(int)
    _extent = QRectF(0, 0, 1, 1)

    def __init__(self, foreign: ForeignMap) -> None:
        super().__init__()
        self._foreign, self._extent = foreign, QRectF(0, 0, foreign.columns, foreign.rows)
        self._outlines = [outline(region.squares) for region in foreign.regions]
        self._pointer_now: Pointer | None = None
        if foreign.regions:
            self.set_underlay(self._paint_voids)
            self.set_overlay(self._paint_hover)
            self.hovered.connect(self._hover)
            self.left.connect(lambda: self._hover(None))
            self.caret.remark = self._prospect
            self.pressed.connect(self._click)
            self.double_clicked.connect(self._click)

    def content(self) -> QRectF:
        """The whole map, so that the view holds still as regions come and go."""
        return grown(self._extent, 0.4)

    def show_result(self, board: Board, teams: list[str], rules: MissionRules) -> None:
        layout = board.layout
        doors = {door.id: DoorState(door.open, layout.starts_locked(door)) for door in layout.doors}
        self.show_board(board, Scene(doors), teams, rules)

    def _hover(self, pointer: Pointer | None) -> None:
        self._pointer_now = pointer
        self.refresh()

    def _click(self, pointer: Pointer) -> None:
        if (region := self._foreign.region_at(pointer.square)) is not None:
            self.region_clicked.emit(region)

    def _paint_voids(self, painter: QPainter) -> None:
        colour = current_colours().muted
        hatching = QBrush(faded(colour, 0.5), Qt.BrushStyle.BDiagPattern)
        painter.setBrush(hatching)
        painter.setPen(pen(faded(colour, 0.55), 1 / self.zoom))
        for region, shape in zip(self._foreign.regions, self._outlines, strict=True):
            if region.squares[0] not in self.board.plan:
                painter.drawPath(shape)

    def _paint_hover(self, painter: QPainter) -> None:
        pointer, accent = self._pointer_now, current_colours().accent
        if pointer and (number := self._foreign.region_at(pointer.square)) is not None:
            painter.setBrush(faded(accent, 0.16))
            painter.setPen(pen(accent, 2 / self.zoom))
            painter.drawPath(self._outlines[number])
            marks.callout(painter, pointer.square, self._prospect())

    def _prospect(self) -> str:
        pointer = self._pointer_now
        if pointer is None or (number := self._foreign.region_at(pointer.square)) is None:
            return ""
        now, then = ("floor", "void") if pointer.square in self.board.plan else ("void", "floor")
        size = counted(len(self._foreign.regions[number].squares), "square")
        return f"{size} of {now}\n{'Press Enter' if self.caret.is_shown else 'Click'} to make it {then}"
