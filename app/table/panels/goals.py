"""The objectives, and how far along each is, and whatever else is in force."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QGridLayout, QScrollArea, QVBoxLayout, QWidget

from app.table.column import Column
from app.table.host import Host
from core.content.cards import MARK, Fact
from core.play.presentation.status import Goal
from editor.widgets.empty import EmptyState
from editor.widgets.labels import Label
from editor.widgets.symbols import Symbol

_TALLEST_GOALS, _TALLEST_NOTES, _NARROWEST = 170, 150, 300


class GoalList(QWidget):
    """The notes keep a place of their own, so that no list of objectives can push the score out of sight."""

    def __init__(self, host: Host) -> None:
        super().__init__()
        host.shown.connect(lambda moment: self.show_goals(moment.status.goals, moment.status.notes))
        self._goals = QScrollArea()
        self._goals.setWidgetResizable(True)
        self._goals.setFrameShape(QFrame.Shape.NoFrame)
        self._goals.setWidget(EmptyState("", "Start a game to see what the team must do."))
        self._notes = Column(_TALLEST_NOTES, spacing=3)
        column = QVBoxLayout(self)
        column.setContentsMargins(12, 8, 4, 8)
        column.addWidget(self._goals, stretch=1)
        column.addWidget(self._notes)
        self._shown_goals: Sequence[Goal] | None = None
        self._shown_notes: Sequence[Fact] = ()

    def show_goals(self, goals: Sequence[Goal], notes: Sequence[Fact]) -> None:
        if goals != self._shown_goals:
            self._list(goals)
        if notes != self._shown_notes:
            self._notes.fill([Label(f"{note.label}{MARK * note.placeholder}: {note.value}", "muted") for note in notes])
        self._shown_goals, self._shown_notes = goals, notes

    def _list(self, goals: Sequence[Goal]) -> None:
        page = QWidget()
        grid = QGridLayout(page)
        grid.setContentsMargins(0, 0, 8, 0)
        grid.setColumnStretch(1, 1)
        for row, goal in enumerate(goals):
            tick = Symbol("check-circle", 16, "good") if goal.met else Symbol("circle-outline", 16)
            grid.addWidget(tick, row, 0, Qt.AlignmentFlag.AlignTop)
            grid.addWidget(Label(goal.sentence, "good" if goal.met else ""), row, 1, Qt.AlignmentFlag.AlignTop)
            grid.addWidget(Label(goal.progress, "muted", wrap=False), row, 2, Qt.AlignmentFlag.AlignTop)
        grid.setRowStretch(len(goals), 1)
        self._goals.setWidget(page)
        page.show()
        needed = grid.totalHeightForWidth(_NARROWEST)
        self._goals.setMinimumHeight(max(0, min(_TALLEST_GOALS, needed)))
