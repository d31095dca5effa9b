"""Shows what can be seen from a square, and measures the line between two."""

from PySide6.QtCore import QLineF, QPointF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from core.board.squares import Square
from core.board.work import finished
from core.play.survey import Shot
from editor.document import Document
from editor.drawing import marks
from editor.drawing.colours import current_colours
from editor.drawing.pointer import Pointer
from editor.drawing.shapes import centre_of, line_of
from editor.overlays.figures import Figures
from editor.overlays.inks import Stroke
from editor.overlays.key import doors_box
from editor.overlays.layer import Layer
from editor.overlays.question import Question
from editor.overlays.sight import SIGHT
from editor.tools.tool import Tool

_CALLOUT_HEIGHT = 42
_CLEAR = Stroke(lambda colours: colours.good)
_BLOCKED = Stroke(lambda colours: colours.danger, 0.06, (0.14, 0.14))
_BLOCKER = Stroke(lambda colours: colours.danger)


class SightTool(Tool):
    label, glyph, key = "Sight", "eye-outline", "S"
    hint = "Point to see what a model there could see. Drag to measure a shot."

    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self._sight = Layer(SIGHT, document)
        self._sight.caught_up.connect(self._repaint)
        self._options: QWidget | None = None
        self._ruler, self._verdict, self._blocked = Figures(), "", False

    def make_options(self) -> QWidget:
        self._options = doors_box(self._sight)
        return self._options

    def hover(self, at: Pointer | None) -> None:
        self.pointer = at
        self._sight.hover(self.start or at)
        self._sight.show(at is not None)
        self._ruler, self._verdict, self._blocked = Figures(), "", False
        if at and self.start and self.start.square != at.square and self.start.square in self.document.board.plan:
            self._measure(self.start.square, at.square)

    def paint(self, painter: QPainter) -> None:
        if self.pointer is None or (self.start or self.pointer).square not in self.document.board.plan:
            return
        colours = current_colours()
        with marks.saved(painter):
            painter.setOpacity(0.5 if self._verdict else 1)
            self._sight.paint_under(painter)
        self._ruler.paint_under(painter)
        colour = colours.danger if self._blocked else colours.good if self._verdict else colours.accent
        start, at = self.start or self.pointer, centre_of(self.pointer.square)
        if start.square.row < self.pointer.square.row:
            # A callout stands above its place, where it would cover a ruler that runs down the page.
            at += QPointF(0, 1.3 + _CALLOUT_HEIGHT / painter.worldTransform().m11())
        marks.callout(painter, at, self.note(start, self.pointer), colour)

    def note(self, start: Pointer, end: Pointer) -> str:
        return self._verdict or (self._sight.diagram.summary if self._sight.progress is None else "")

    def _measure(self, origin: Square, target: Square) -> None:
        document = self.document
        question = Question(document.mission, document.ruleset, document.board, doors_open=self._sight.doors_open)
        shot = finished(question.survey()).shot(origin, target)
        line = QLineF(centre_of(origin), centre_of(target))
        stop = _stop(line, shot)
        self._ruler.line(_BLOCKED, [stop, line.p2()] if not shot.clear else [])
        self._ruler.line(_CLEAR, [line.p1(), stop])
        self._ruler.ring(_CLEAR if shot.clear else _BLOCKED, target)
        self._ruler.frame(_BLOCKER, shot.edges)
        if shot.model:
            self._ruler.ring(_BLOCKER, shot.model[1])
        measured = filter(None, (f"Range {shot.range}{document.ruleset.range_unit}", shot.cover))
        figures = "No floor here" if shot.range is None else " · ".join(measured)
        verdict = f"{origin} sees {target}" if shot.clear else f"Blocked by {self._blocker(shot)}"
        self._verdict, self._blocked = f"{figures}\n{verdict}", not shot.clear

    def _blocker(self, shot: Shot) -> str:
        if shot.model:
            return f"{shot.model[0]} at {shot.model[1]}"
        door = next((edge for edge in shot.edges if edge in self.document.board.plan.door_at), None)
        edge = door or shot.edges[0]
        place = (
            edge if self.document.board.plan.is_inner(edge) else next(s for s in edge if s in self.document.board.plan)
        )
        return f"the {'closed door' if door else 'wall'} at {place}"

    def _repaint(self) -> None:
        """A large board's answer comes after the pointer has stopped, when nothing else would ask for a frame."""
        if self._options:
            self._options.window().update()


def _stop(line: QLineF, shot: Shot) -> QPointF:
    """As far along the line as sight gets."""
    if shot.edges:
        return line.intersects(line_of(shot.edges[0]))[1]
    if shot.model:
        return line.pointAt(max(0, QLineF(line.p1(), centre_of(shot.model[1])).length() - 0.55) / line.length())
    return line.pointAt(1 - 0.55 / line.length())
