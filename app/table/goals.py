"""The objectives, and how far along each is, and whatever else is in force."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QScrollArea, QWidget

from core.content.cards import MARK, Fact
from core.play.presentation import Goal
from editor.widgets.empty import EmptyState
from editor.widgets.labels import Label
from editor.widgets.symbols import Symbol

_TALLEST, _NARROWEST = 170, 300


class GoalList(QScrollArea):
    def __init__(self) -> None:
        super().__init__()
        self.setWidgetResizable(True)
        self.setWidget(EmptyState("", "Start a game to see what the team must do."))
        self._shown: object = None

    def show_goals(self, goals: Sequence[Goal], notes: Sequence[Fact]) -> None:
        if (goals, notes) == self._shown:
            return
        self._shown = goals, notes
        page = QWidget()
        grid = QGridLayout(page)
        grid.setContentsMargins(12, 8, 12, 8)
        grid.setColumnStretch(1, 1)
        for row, goal in enumerate(goals):
            tick = Symbol("check-circle", 16, "good") if goal.met else Symbol("circle-outline", 16)
            grid.addWidget(tick, row, 0, Qt.AlignmentFlag.AlignTop)
            grid.addWidget(Label(goal.sentence, "good" if goal.met else ""), row, 1, Qt.AlignmentFlag.AlignTop)
            grid.addWidget(Label(goal.progress, "muted", wrap=False), row, 2, Qt.AlignmentFlag.AlignTop)
        for row, note in enumerate(notes, len(goals)):
            grid.addWidget(Label(f"{note.label}{MARK * note.placeholder}: {note.value}", "muted"), row, 0, 1, 3)
        grid.setRowStretch(len(goals) + len(notes), 1)
        self.setWidget(page)
        page.show()
        self.setMinimumHeight(min(_TALLEST, grid.totalHeightForWidth(max(self.width(), _NARROWEST))))
