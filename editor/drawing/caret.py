"""The keyboard's pointer on a board. The board signals it as it does the mouse, so a tool need not tell them apart."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QObject, QPointF, QRectF, Qt
from PySide6.QtGui import QFocusEvent, QKeyEvent, QPainter

from core.board.squares import Edge, Offset, Square
from editor.drawing import marks
from editor.drawing.colours import current_colours
from editor.drawing.narration import tell_of_edge, tell_of_square
from editor.drawing.pointer import Pointer
from editor.drawing.shapes import centre_of, grown, line_of, rect_of, square_at
from editor.widgets.keys import ARROWS, ENTER
from editor.widgets.speech import describe

if TYPE_CHECKING:
    from editor.drawing.canvas import BoardCanvas

_LEAP = 5
"""In squares, with Ctrl."""
_TO_THE_LINE = 0.45
"""Just short of it, so that the pointer is still in its own square."""
_FOR_A_MOMENT = Qt.FocusReason.ActiveWindowFocusReason, Qt.FocusReason.PopupFocusReason


class Caret(QObject):
    """It is out of sight until an arrow is pressed, and again once the mouse moves."""

    def __init__(self, canvas: "BoardCanvas") -> None:
        super().__init__(canvas)
        self._canvas = canvas
        self.is_wanted: Callable[[], bool] = lambda: True
        """Whether the keys are its own just now. If so, it takes them even from a shortcut."""
        self.stops_at: Callable[[Edge], bool] = lambda edge: False
        """The lines that it rests on as it goes from one square to the next."""
        self.home: Callable[[], Square | None] = lambda: None
        """Where it comes into sight, if its owner knows better than where it or the mouse last was."""
        self.remark: Callable[[], str] = lambda: ""
        """What else a screen reader should say of the place."""
        self.is_shown = False
        self._square: Square | None = None
        self._side: Offset | None = None
        self._drag: Qt.KeyboardModifier | None = None
        """While it drags, the modifiers with which it began."""
        canvas.installEventFilter(self)

    @property
    def is_dragging(self) -> bool:
        return self._drag is not None

    @property
    def square(self) -> Square:
        """Where it is, or would come into sight."""
        if self.is_shown and self._square is not None:
            return self._square
        seen = self._canvas.visible_squares().intersected(self._canvas.reach())
        last = self._square if self._square and seen.contains(centre_of(self._square)) else None
        return self.home() or last or square_at(seen.center())

    def pointer(self, modifiers: Qt.KeyboardModifier = Qt.KeyboardModifier.NoModifier) -> Pointer:
        canvas, position = self._canvas, centre_of(self.square) + QPointF(*self._side or (0, 0)) * _TO_THE_LINE
        on_screen = canvas.viewport().mapToGlobal(canvas.mapFromScene(position))
        return Pointer(position, modifiers=self._drag or modifiers, on_screen=on_screen)

    def put(self, square: Square, side: Offset | None = None) -> None:
        self._square, self._side, self.is_shown = square, side, True
        self._canvas.reveal(square)
        self._canvas.point(self.pointer(), dragging=self.is_dragging)
        self._tell()

    def put_away(self, near: Square | None = None) -> None:
        self._square, self._side, self._drag, self.is_shown = near or self._square, None, None, False

    def let_go(self) -> None:
        """Ends a drag with no release, as when its owner has cancelled the gesture."""
        self._drag = None

    def shift(self, columns: int, rows: int) -> None:
        self._square = self._square and self._square.shifted(columns, rows)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QFocusEvent) and event.lostFocus() and event.reason() not in _FOR_A_MOMENT:
            # The board ignores the mouse during the caret's drag, which no key could now end.
            self.let_go()
        if not isinstance(event, QKeyEvent) or self._canvas.is_held or not self.is_wanted():
            return False
        key, kind, modifiers = event.key(), event.type(), event.modifiers() & ~Qt.KeyboardModifier.KeypadModifier
        if key == Qt.Key.Key_Space:
            # Only as it comes up is it plain that it was not held down to pan.
            if kind is QEvent.Type.KeyRelease and self.is_shown and not event.isAutoRepeat():
                self._press_or_release(modifiers)
            return False
        is_mine = key in ARROWS or (key in ENTER and self.is_shown)
        if not is_mine or modifiers & Qt.KeyboardModifier.AltModifier:
            return False
        event.accept()
        if kind is QEvent.Type.KeyPress and key in ARROWS:
            self._step(ARROWS[key], leaping=bool(modifiers & Qt.KeyboardModifier.ControlModifier))
        elif kind is QEvent.Type.KeyPress:
            if not self.is_dragging:
                self._press_or_release(modifiers)
            self._press_or_release(modifiers)
        return True

    def paint(self, painter: QPainter) -> None:
        if self.is_shown and self._canvas.hasFocus():
            edge, shape = self._edge, rect_of(self.square)
            if edge:
                shape = grown(QRectF(line_of(edge).p1(), line_of(edge).p2()).normalized(), 0.16)
            marks.caret(painter, shape, current_colours().text, 2 / self._canvas.zoom)

    @property
    def _edge(self) -> Edge | None:
        return Edge.between(self.square, self.square.shifted(*self._side)) if self._side else None

    def _step(self, way: Offset, *, leaping: bool) -> None:
        """Across a line that it stops at takes two steps, and along one it keeps to it."""
        square, side, (across, down) = self.square, self._side, way
        if side == (-across, -down) and not leaping:
            self.put(square)
        elif side is None and not leaping and self._stops(square, way):
            self.put(square, way)
        else:
            for _ in range(_LEAP if leaping else 1):
                if self._canvas.reach().contains(centre_of(onward := square.shifted(*way))):
                    square = onward
            along = side and side not in (way, (-across, -down)) and self._stops(square, side)
            self.put(square, side if along else None)

    def _stops(self, square: Square, side: Offset) -> bool:
        return self.stops_at(Edge.between(square, square.shifted(*side)))

    def _press_or_release(self, modifiers: Qt.KeyboardModifier) -> None:
        canvas, pointer = self._canvas, self.pointer(modifiers)
        if not self.is_dragging:
            canvas.pressed.emit(pointer)
            self._drag = modifiers
            return
        self._drag = None
        canvas.released.emit(pointer)
        if self.is_shown:
            self.put(self.square, self._side)

    def _tell(self) -> None:
        canvas, edge = self._canvas, self._edge
        shown = canvas.board, canvas.shown_scene
        place = tell_of_edge(*shown, edge) if edge else tell_of_square(*shown, self.square)
        describe(canvas, " ".join([place, *self.remark().split()]))
