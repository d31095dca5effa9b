"""One side of a tile, to draw on."""

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QPainter, QResizeEvent

from app.library.tiles.pens import PENS, Pen, Stroke
from app.library.tiles.sides import Redrawn
from core.board.motion import Box
from core.board.squares import Square
from core.content.tiles import TileSide
from core.files.errors import RefusedError
from editor.drawing import marks
from editor.drawing.canvas import BoardCanvas
from editor.drawing.colours import current_colours
from editor.drawing.navigation import Viewpoint
from editor.drawing.pointer import Pointer
from editor.drawing.shapes import bounds_of, grown
from editor.drawing.tile_sides import board_and_scene, paint_gaps
from editor.tools.strokes import corners_of, edges_along

_ROOM_TO_GROW = 1.5


class SideCanvas(BoardCanvas):
    """It changes nothing itself."""

    drawn = Signal(str, TileSide)
    """Carries the name of the step, and the side as a stroke would leave it."""
    refused = Signal(str)
    largest_fit = 100.0
    _side: TileSide | None = None

    def __init__(self) -> None:
        super().__init__(grid=True)
        self.setAccessibleName("The side that is up")
        self.setCursor(Qt.CursorShape.CrossCursor)
        self._pen = PENS[0]
        self._start: Pointer | None = None
        self._stroke: Stroke | None = None
        self._expected: Redrawn | None = None
        self.caret.home, self.caret.stops_at = lambda: Square(0, 0), lambda edge: self._pen.on_edges
        self.set_overlay(self._paint)
        for signal in (self.pressed, self.double_clicked):
            signal.connect(self._press)
        for signal in (self.hovered, self.dragged):
            signal.connect(self._aim)
        self.released.connect(self._release)
        self.left.connect(lambda: self._aim(None))

    def take(self, pen: Pen) -> None:
        self._pen, self._start = pen, None
        self.caret.let_go()
        self._aim(None)

    def show_side(self, side: TileSide) -> None:
        """The view keeps still under a stroke, unless the tile outgrows it."""
        before, expected, self._expected = self._side, self._expected, None
        if side == before:
            return
        self._side, self._start, self._stroke = side, None, None
        # Its name is on the tab, and would only hide its walls and its art.
        self.show_board(*board_and_scene(side.but(name=" ")))
        is_stroke = expected and expected.side == side
        if expected and is_stroke:
            self.look_from(Viewpoint(self.visible_squares().center() + QPointF(*expected.shift), self.zoom))
            self.caret.shift(*expected.shift)
        if not (is_stroke and self.visible_squares().contains(grown(bounds_of(side.floor), 0.6))):
            self.fit()

    def content(self) -> QRectF:
        return grown(bounds_of(self._side.floor), _ROOM_TO_GROW) if self._side else super().content()

    def reach(self) -> QRectF:
        """The tile, and the ring of squares round it."""
        return grown(self.content(), 1 - _ROOM_TO_GROW)

    def resizeEvent(self, event: QResizeEvent) -> None:
        """Only its height changes when a notice comes or goes, and the tile should keep still for that."""
        super().resizeEvent(event)
        if event.size().width() != event.oldSize().width():
            self.fit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.take(self._pen)
        else:
            super().keyPressEvent(event)

    def _press(self, at: Pointer) -> None:
        self._start = at
        self._aim(at)

    def _aim(self, at: Pointer | None) -> None:
        self._stroke = self._between(self._start or at, at) if at else None
        self.refresh()

    def _release(self, at: Pointer) -> None:
        start, self._start = self._start, None
        if start:
            self._draw(self._between(start, at))

    def _between(self, start: Pointer, end: Pointer) -> Stroke:
        if self._pen.on_edges:
            return Stroke(edges=edges_along(start, end))
        return Stroke(Box.round(corners_of(start, end)).squares())

    def _draw(self, stroke: Stroke) -> None:
        if self._side:
            try:
                self._expected = self._pen.draw(self._side, stroke)
            except RefusedError as refusal:
                self.refused.emit(str(refusal))
            else:
                self.drawn.emit(self._pen.step, self._expected.side)

    def _paint(self, painter: QPainter) -> None:
        if self._side is None:
            return
        colours = current_colours()
        paint_gaps(painter, (gap.between for gap in self._side.openings), colours)
        if self._stroke:
            refusal = self._refusal(self._side, self._stroke)
            colour = (colours.danger if self._start else colours.muted) if refusal else colours.accent
            marks.wash(painter, self._stroke.squares, colour)
            marks.door_highlight(painter, self._stroke.edges, colour)
            if refusal and self._start:
                marks.callout(painter, self._start.square, refusal, colour)

    def _refusal(self, side: TileSide, stroke: Stroke) -> str:
        try:
            self._pen.draw(side, stroke)
        except RefusedError as refusal:
            return str(refusal)
        return ""
