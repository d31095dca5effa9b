"""The objectives, and how far along each is, and whatever else is in force."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QShowEvent
from PySide6.QtWidgets import QFrame, QHBoxLayout, QScrollArea, QVBoxLayout, QWidget

from app.table.column import Column
from app.table.host import Host
from core.content.cards import MARK, Fact
from core.play.presentation.status import Goal
from editor.drawing import marks
from editor.drawing.colours import current_colours, faded
from editor.drawing.icons import draw_glyph
from editor.drawing.shapes import pen
from editor.widgets.labels import Label, muted

_TALLEST_GOALS, _TALLEST_NOTES, _NARROWEST = 150, 90, 320
_SHARED_HEIGHT = 180
"""The notes may take what a short list of objectives leaves of this."""
_MARK, _SLACK, _ASIDE_WIDTH = 16, 12, 90
_LONGEST_ASIDE = 16
"""In letters. One that is longer wraps, and leaves its sentence some room."""
_NO_GOALS = "This mission sets no objectives."
_FULL_TURN, _NOON = 360 * 16, 90 * 16


class GoalList(QWidget):
    """The notes keep a place of their own, so that no list of objectives can push the score out of sight."""

    def __init__(self, host: Host) -> None:
        super().__init__()
        self._host = host
        self._goals = QScrollArea()
        self._goals.setWidgetResizable(True)
        self._goals.setFrameShape(QFrame.Shape.NoFrame)
        self._goals.setAccessibleName("List of objectives")
        self._notes = Column(_TALLEST_NOTES, spacing=3)
        self._notes.setAccessibleName("How things stand")
        column = QVBoxLayout(self)
        column.setContentsMargins(12, 6, 4, 6)
        column.setSizeConstraint(QVBoxLayout.SizeConstraint.SetMinAndMaxSize)
        column.addWidget(self._goals, stretch=1)
        column.addWidget(self._notes)
        self._shown_goals: tuple[str, Sequence[Goal]] | None = None
        self._shown_notes: Sequence[Fact] = ()
        host.shown.connect(self._refresh)

    def showEvent(self, event: QShowEvent) -> None:
        self._refresh()

    def _refresh(self) -> None:
        moment = self._host.moment
        if moment is None or not self.isVisible():
            return
        whose = moment.scenario.side_name(moment.side) if self._host.sitting.is_shared else ""
        goals, notes = (whose, moment.status.goals), moment.status.notes
        if goals != self._shown_goals:
            rows = GoalRows(moment.status.goals, whose) if moment.status.goals else muted(_NO_GOALS)
            self._goals.setWidget(rows)
            rows.show()
            needed = max(0, rows.heightForWidth(max(_NARROWEST, self._goals.width())))
            self._goals.setMinimumHeight(min(_TALLEST_GOALS, needed))
            self._goals.setMaximumHeight(needed + _SLACK)
            self._notes.set_tallest(max(_TALLEST_NOTES, _SHARED_HEIGHT - needed))
        self._goals.setVisible(bool(moment.status.goals or not notes))
        if notes != self._shown_notes:
            self._notes.fill([muted(f"{note.label}{MARK * note.placeholder}: {note.value}") for note in notes])
        self._shown_goals, self._shown_notes = goals, notes


class GoalRows(QWidget):
    def __init__(self, goals: Sequence[Goal], heading: str = "") -> None:
        super().__init__()
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 8, 0)
        column.setSpacing(4)
        if heading:
            column.addWidget(Label(heading.upper(), "section"))
        for goal in goals:
            column.addLayout(_row(goal))
        column.addStretch(1)


def _row(goal: Goal) -> QHBoxLayout:
    row, top = QHBoxLayout(), Qt.AlignmentFlag.AlignTop
    row.setSpacing(6)
    row.addWidget(_GoalMark(goal), alignment=top)
    row.addWidget(Label(goal.sentence, "good" if goal.met else "muted" if goal.failed else ""), stretch=1)
    if goal.progress:
        progress = Label(goal.progress, "danger" if goal.failed else "muted", wrap=len(goal.progress) > _LONGEST_ASIDE)
        if progress.wordWrap():
            progress.setFixedWidth(_ASIDE_WIDTH)
            progress.setAlignment(Qt.AlignmentFlag.AlignRight)
        row.addWidget(progress, alignment=top)
    return row


class _GoalMark(QWidget):
    """A tick, a cross, or a ring that closes as the goal gets nearer."""

    def __init__(self, goal: Goal) -> None:
        super().__init__()
        self._goal = goal
        self.setFixedSize(_MARK, _MARK)
        self.setAccessibleName("Met" if goal.met else "Failed" if goal.failed else "Not met")

    def paintEvent(self, event: QPaintEvent) -> None:
        colours, goal, ring = current_colours(), self._goal, QRectF(self.rect()).adjusted(2.5, 2.5, -2.5, -2.5)
        with QPainter(self) as painter, marks.saved(painter):
            if goal.met or goal.failed:
                glyph, colour = ("check-circle", colours.good) if goal.met else ("close-circle", colours.danger)
                draw_glyph(painter, glyph, ring.center(), _MARK, colour)
                return
            painter.setPen(pen(faded(colours.muted, 0.6), 1.5))
            painter.drawEllipse(ring)
            painter.setPen(pen(colours.accent, 3))
            painter.drawArc(ring, _NOON, -round(_FULL_TURN * goal.share))
