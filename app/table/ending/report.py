"""What the end screen says of a finished game."""

from dataclasses import replace

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from app.table.column import Column
from app.table.ending.figures import FigureTable
from app.table.panels.goals import GoalRows
from app.table.wording import Words
from core.play.presentation.statistics import Statistics
from core.play.sitting import Sitting
from core.script.wording import counted, listed, numeral
from editor.widgets.labels import Label, muted
from editor.widgets.symbols import Symbol

_OUTCOMES = {"win": "Victory", "loss": "Defeat", "draw": "A draw"}
_SYMBOLS = {"win": ("trophy", "good"), "loss": ("skull", "danger"), "draw": ("scale-balance", "warning")}
_GOALS_WIDTH, _TALLEST_STORY = 260, 120


def report(sitting: Sitting, words: Words, corner: QWidget) -> QWidget:
    game = sitting.game
    statistics = game.scenario.statistics(game.state, game.events)
    page, columns = QWidget(), QHBoxLayout()
    columns.setSpacing(16)
    columns.addWidget(_standings(sitting, statistics))
    columns.addWidget(FigureTable(statistics.measures, statistics.forces), 1, Qt.AlignmentFlag.AlignTop)
    stack = QVBoxLayout(page)
    stack.setContentsMargins(22, 14, 18, 8)
    stack.setSpacing(10)
    stack.addLayout(_headline(sitting, words, statistics, corner))
    if statistics.story:
        story = Column(_TALLEST_STORY)
        story.setAccessibleName("How it ended")
        stack.addWidget(story)
        story.fill([Label(statistics.story, "passage")])
    stack.addLayout(columns, stretch=1)
    return page


def _headline(sitting: Sitting, words: Words, statistics: Statistics, corner: QWidget) -> QHBoxLayout:
    """A person who plays alone hears how it went for them. Otherwise the winner is named."""
    game, scenario = sitting.game, sitting.game.scenario
    results, readers = game.state.results, sitting.people or scenario.sides
    winners = [scenario.side_name(side) for side in scenario.sides if results[side] == "win"]
    result, whose = ("win", f" for {listed(winners)}") if winners and len(readers) > 1 else (results[readers[0]], "")
    draws = f"seed {game.seed} · your own {words.things}" if sitting.typed else f"seed {game.seed}"
    particulars = muted(f"{scenario.mission.title} · {counted(statistics.turns, scenario.turn_word)} · {draws}")
    particulars.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
    lines = QVBoxLayout()
    lines.setSpacing(2)
    for label in (Label(_OUTCOMES[result] + whose, "title"), Label(statistics.verdict), particulars):
        lines.addWidget(label)
    row, (glyph, colour) = QHBoxLayout(), _SYMBOLS[result]
    row.setSpacing(14)
    row.addWidget(Symbol(glyph, 56, colour))
    row.addLayout(lines, stretch=1)
    row.addWidget(corner, alignment=Qt.AlignmentFlag.AlignTop)
    return row


def _standings(sitting: Sitting, statistics: Statistics) -> QWidget:
    game, holder = sitting.game, QWidget()
    holder.setFixedWidth(_GOALS_WIDTH)
    stack = QVBoxLayout(holder)
    stack.setContentsMargins(0, 16, 0, 0)
    stack.setSpacing(14)
    scored = any(standing.score for standing in statistics.standings)
    for standing in statistics.standings:
        parts = [game.scenario.side_name(standing.side), _OUTCOMES[game.state.results[standing.side]]]
        if scored:
            parts.append(f"Score {numeral(standing.score)}")
        begun = [goal if goal.share else replace(goal, progress="") for goal in standing.goals]
        stack.addWidget(GoalRows(begun, " · ".join(parts)))
    stack.addStretch(1)
    return holder
