"""What a swap would make of each mission, and what would no longer fit."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QListWidget, QListWidgetItem

from core.mission.model import Mission
from core.mission.problems import Problem
from core.mission.rules import MissionRules
from core.mission.scene import opening_scene
from core.script.wording import counted
from editor.drawing import marks
from editor.drawing.canvas import BoardCanvas
from editor.drawing.colours import current_colours
from editor.drawing.icons import icon
from editor.edits.things import Change, board_of, footprint

_MOST_LISTED = 100


class Outcome(NamedTuple):
    place: int
    """The mission's, among those that the swap was asked of."""
    change: Change
    misfits: list[Problem]


class Preview:
    """A board, and a list to go beside it. Choosing a line of the list shows its mission, and its place."""

    def __init__(self, rules: MissionRules) -> None:
        self._rules = rules
        self._lines: list[tuple[Outcome, Problem | None]] = []
        self.board, self.list = BoardCanvas(), QListWidget()
        self.list.setWordWrap(True)
        self.board.setAccessibleName("The board after the swap")
        self.board.set_overlay(self._paint)
        self.list.setAccessibleName("What no longer fits")
        self.list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.list.setTextElideMode(Qt.TextElideMode.ElideNone)
        self.list.currentRowChanged.connect(self._follow)

    def show(self, outcomes: Sequence[Outcome]) -> None:
        self._lines = []
        self.list.clear()
        for outcome in outcomes:
            self._lines += [(outcome, problem) for problem in (None, *outcome.misfits[:_MOST_LISTED])]
            for item in _items(outcome):
                self.list.addItem(item)
        self.list.setCurrentRow(0)

    @property
    def _line(self) -> tuple[Outcome, Problem | None] | None:
        row = self.list.currentRow()
        return self._lines[row] if 0 <= row < len(self._lines) else None

    def _follow(self) -> None:
        if self._line:
            self._show_mission(self._line[0].change.mission)

    def _show_mission(self, mission: Mission) -> None:
        scene = opening_scene(mission, self._rules.cards)
        self.board.show_board(board_of(mission.board), scene, mission.team_ids, self._rules)
        self.board.fit()

    def _paint(self, painter: QPainter) -> None:
        if self._line:
            (outcome, chosen), colours = self._line, current_colours()
            marks.wash(painter, footprint(*outcome.change[:2]), colours.accent, opacity=0.06)
            for problem in outcome.misfits:
                squares = problem.squares or filter(None, [problem.at])
                marks.wash(painter, squares, colours.danger if problem.is_error else colours.warning, opacity=0.3)
            if chosen and chosen.at:
                marks.ring(painter, chosen.at, colours.text)


def _items(outcome: Outcome) -> Iterator[QListWidgetItem]:
    colours, misfits, title = current_colours(), outcome.misfits, " ".join(outcome.change.mission.title.split())
    verdict = counted(len(misfits), "new problem") if misfits else "everything fits"
    head = QListWidgetItem(f"{title or 'Untitled'}: {counted(len(outcome.change.selection), 'tile')}, {verdict}")
    head.setIcon(icon("map-outline") if misfits else icon("check", colours.good))
    font = head.font()
    font.setBold(True)
    head.setFont(font)
    yield head
    for problem in misfits[:_MOST_LISTED]:
        look = ("alert-circle", colours.danger) if problem.is_error else ("alert-outline", colours.warning)
        yield QListWidgetItem(icon(*look), problem.message)
