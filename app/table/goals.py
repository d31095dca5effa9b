"""The objectives, and how far along each is."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QScrollArea, QWidget

from core.play.presentation import Goal
from editor.widgets.empty import EmptyState
from editor.widgets.labels import Label
from editor.widgets.symbols import Symbol


class GoalList(QScrollArea):
    def __init__(self) -> None:
        super().__init__()
        self.setWidgetResizable(True)
        self.setWidget(EmptyState("", "Start a game to see what the team must do."))
        self._goals: Sequence[Goal] = ()

    def show_goals(self, goals: Sequence[Goal]) -> None:
        if goals == self._goals:
            return
        self._goals = goals
        page = QWidget()
        grid = QGridLayout(page)
        grid.setContentsMargins(12, 8, 12, 8)
        grid.setColumnStretch(1, 1)
        for row, goal in enumerate(goals):
            tick = Symbol("check-circle", 16, "good") if goal.met else Symbol("circle-outline", 16)
            grid.addWidget(tick, row, 0, Qt.AlignmentFlag.AlignTop)
            grid.addWidget(Label(goal.sentence, "good" if goal.met else ""), row, 1, Qt.AlignmentFlag.AlignTop)
            grid.addWidget(Label(goal.progress, "muted", wrap=False), row, 2, Qt.AlignmentFlag.AlignTop)
        grid.setRowStretch(len(goals), 1)
        self.setWidget(page)
        page.show()
