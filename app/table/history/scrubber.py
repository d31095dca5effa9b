"""A slider over a game's decisions, ruled into turns."""

from bisect import bisect_left, bisect_right

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from core.play.timeline import Timeline
from editor.drawing import marks
from editor.drawing.colours import current_colours, faded
from editor.drawing.fonts import MEDIUM
from editor.drawing.lettering import Lettering
from editor.widgets.labels import tooltip

_TURN = Lettering(10, MEDIUM)
_MARGIN, _TRACK, _THICKNESS, _KNOB, _GAP = 8, 20, 4, 5.5, 2


class Scrubber(QWidget):
    moved = Signal(int)
    """Carries the place that is wanted."""

    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName("Timeline")
        self.setToolTip(tooltip("Drag to any decision. Play differently from there to begin a branch."))
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setMinimumSize(120, 28)
        self._timeline: Timeline | None = None
        self._places = [0]

    def show_timeline(self, timeline: Timeline) -> None:
        self._timeline, self._places = timeline, timeline.branch.decisions()
        self.update()

    def x_of(self, place: int) -> float:
        """Decisions are evenly spaced, however many cards are drawn between them."""
        share = bisect_left(self._places, place) / max(1, len(self._places) - 1)
        return _MARGIN + (self.width() - 2 * _MARGIN) * share

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.mouseMoveEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if event.buttons() & Qt.MouseButton.LeftButton:
            x = event.position().x()
            self._ask_for(min(self._places, key=lambda place: abs(self.x_of(place) - x)))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        places, here = self._places, self._timeline.place if self._timeline else 0
        indices: dict[int, int] = {
            Qt.Key.Key_Left: max(0, bisect_left(places, here) - 1),
            Qt.Key.Key_Right: min(len(places) - 1, bisect_right(places, here)),
            Qt.Key.Key_Home: 0,
            Qt.Key.Key_End: -1,
        }
        if event.key() in indices:
            self._ask_for(places[indices[event.key()]])
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._timeline is None:
            return
        colours, timeline = current_colours(), self._timeline
        starts, now = timeline.branch.game.turn_starts, self.x_of(timeline.place)
        edges = [*map(self.x_of, starts.values()), self.width() - _MARGIN + _GAP]
        with QPainter(self) as painter, marks.saved(painter):
            for turn, left, right in zip(starts, edges, edges[1:], strict=False):
                stretch = QRectF(left, _TRACK - _THICKNESS / 2, max(0, right - left - _GAP), _THICKNESS)
                painter.fillRect(stretch, QColor(colours.line))
                painter.fillRect(stretch & QRectF(0, 0, now, self.height()), faded(colours.accent, 0.7))
                names = (f"{timeline.game.scenario.turn_word.capitalize()} {turn}", str(turn)) if turn else ("Set-up",)
                name = next((name for name in names if _TURN.width(name) + _GAP <= stretch.width()), "")
                ink = colours.text if turn == timeline.game.state.turn else colours.muted
                _TURN.draw(painter, name, QPointF(left, 8), ink, anchor=0)
            for other in timeline.others:
                fork = self.x_of(other.parts_from(timeline.branch))
                painter.setPen(QPen(QColor(colours.warning), 1.5))
                painter.drawLine(QPointF(fork, _TRACK), QPointF(fork + 6, _TRACK + 7))
            painter.setPen(QPen(QColor(colours.text if self.hasFocus() else colours.panel), 1.5))
            painter.setBrush(QColor(colours.accent))
            painter.drawEllipse(QPointF(now, _TRACK), _KNOB, _KNOB)

    def _ask_for(self, place: int) -> None:
        if self._timeline and place != self._timeline.place:
            self.moved.emit(place)
            # A question that comes up may take the keyboard.
            self.setFocus()
