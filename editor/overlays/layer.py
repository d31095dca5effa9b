"""Keeps one overlay's diagram up to date, without ever holding up the window."""

from dataclasses import replace
from time import perf_counter

from PySide6.QtCore import QObject, QPointF, QTimer, Signal
from PySide6.QtGui import QPainter

from core.board.work import Work
from editor.document import Document
from editor.drawing.pointer import Pointer
from editor.overlays.overlay import Diagram, Overlay, Reading
from editor.overlays.question import Question

_FIRST_SLICE, _SLICE = 0.035, 0.012
"""In seconds. The first is long enough for most answers, so that they appear along with the edit."""
_NO_FLOOR = "There is no floor yet. Draw a room first."
_FAULT = "This could not be worked out."


class Layer(QObject):
    """It works only while it is showing. The last diagram stays up until the next is ready."""

    changed = Signal()
    """There is something else to paint."""
    progressed = Signal()
    caught_up = Signal()
    """A diagram that was too slow to come at once is ready."""

    def __init__(self, overlay: Overlay, document: Document) -> None:
        super().__init__()
        self.overlay = overlay
        self.showing = False
        self.doors_open = False
        self.choice = ""
        self.diagram = Diagram("")
        self.reading: Reading | None = None
        self.progress: float | None = None
        """The share that is done, while work goes on."""
        self._document = document
        self._pointer: Pointer | None = None
        self._asked: object = None
        self._work: Work[Diagram] | None = None
        self._timer = QTimer(self, interval=0)
        self._timer.timeout.connect(self._resume)
        document.loaded.connect(self._forget)
        document.shifted.connect(self._follow_shift)
        document.changed.connect(self._ask)

    def show(self, showing: bool) -> None:
        if showing != self.showing:
            self.showing = showing
            self._forget()
            self.changed.emit()
            self._ask()

    def open_doors(self, doors_open: bool) -> None:
        self.doors_open = doors_open
        self._ask()

    def choose(self, choice: str) -> None:
        self.choice = choice
        self._ask()

    def hover(self, at: Pointer | None) -> None:
        before, self._pointer = self._pointer, at
        if self.showing and (before and before.square) != (at and at.square):
            self._ask()
            self._read()

    def paint_under(self, painter: QPainter) -> None:
        if self.reading:
            self.reading.figures.paint_under(painter)
        self.diagram.figures.paint_under(painter)

    def paint_over(self, painter: QPainter) -> None:
        self.diagram.figures.paint_over(painter)
        if self.reading:
            self.reading.figures.paint_over(painter)

    def _forget(self) -> None:
        self._stop()
        self._asked, self.diagram, self.reading = None, Diagram(""), None

    def _follow_shift(self, columns: int, rows: int) -> None:
        """The view moves with the board, so a mouse that has kept still is over the same floor as before."""
        self._forget()
        if self._pointer:
            self._pointer = replace(self._pointer, position=self._pointer.position + QPointF(columns, rows))

    def _stop(self) -> None:
        self._timer.stop()
        self._work = self.progress = None

    def _ask(self) -> None:
        if not self.showing:
            return
        document, overlay, board = self._document, self.overlay, self._document.board
        square = self._pointer.square if self._pointer and self._pointer.square in board.plan else None
        question = Question(document.mission, document.ruleset, board, square, self.choice, self.doors_open)
        asked = overlay.reads(question.mission), overlay.follows(question), self.choice, self.doors_open
        if (asked, document.ruleset) == self._asked:
            return
        self._asked = asked, document.ruleset
        if board.plan.tile_at:
            self._work = overlay.draw(question)
            self._carry_on(_FIRST_SLICE)
        else:
            self._finish(Diagram(_NO_FLOOR, lacking=True))

    def _resume(self) -> None:
        self._carry_on(_SLICE)
        if self._work is None:
            self.caught_up.emit()

    def _carry_on(self, seconds: float) -> None:
        work, deadline = self._work, perf_counter() + seconds
        assert work is not None
        try:
            share = next(work)
            while perf_counter() < deadline:
                share = next(work)
        except StopIteration as end:
            self._finish(end.value)
        except Exception:
            self._finish(Diagram(_FAULT, lacking=True))
            raise
        else:
            self.progress = share
            self._timer.start()
            self.progressed.emit()

    def _finish(self, diagram: Diagram) -> None:
        self._stop()
        self.diagram = diagram
        self._read()

    def _read(self) -> None:
        self.reading = self.diagram.read(self._pointer) if self._pointer else None
        self.changed.emit()
