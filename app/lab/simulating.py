"""The page that says how hard the mission is, and why."""

from collections.abc import Mapping
from functools import cached_property, partial
from typing import TYPE_CHECKING, ClassVar

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QSpinBox, QVBoxLayout

from app.lab.figures import Figures
from app.lab.finding_list import FindingList
from app.lab.gauge import Gauge
from app.lab.heat_board import HeatBoard
from app.lab.page import StudyPage
from app.roster.dialogs import Form
from app.roster.results.lines import prose, stack
from core.lab.breakdown import LENGTH
from core.lab.games import MOST_GAMES
from core.lab.simulation import Simulation
from core.lab.study import Subject
from core.play.scenario import Result
from editor.document import Document
from editor.widgets.actions import Action, action_button
from editor.widgets.empty import EmptyState
from editor.widgets.labels import section
from editor.widgets.rows import side_by_side

if TYPE_CHECKING:
    from app.lab.charts import LengthChart

_ADVICE = "Bots play it by the Table’s own rules, and the answer firms up as you watch."


class SimulationPage(StudyPage):
    verb = "Simulate"
    lengths: ClassVar[Mapping[str, float]] = {
        "1,000 games": 1000,
        "200 games": 200,
        "10,000 games": 10_000,
        "Until within 5 points": 0.05,
        "Until within 2 points": 0.02,
        "Until within 1 point": 0.01,
    }

    def __init__(self, run: QAction) -> None:
        super().__init__()
        self.board, self._gauge, self._findings, self._figures = HeatBoard(), Gauge(), FindingList(), Figures()
        self._whose, self._caveat = prose("", "muted"), prose("", "footnote")
        results: tuple[Result, ...] = ("win", "loss")
        self._typical = {
            each: Action(self, f"A typical {each}", partial(self._watch_one, each), icon="play") for each in results
        }
        self._any = Action(self, "Any game…", self._choose_game, icon="play")
        self._lengths = stack(section("Game length: wins above, the rest below"))
        watching = side_by_side(*map(action_button, self.replays), spacing=6, flush_left=True)
        parts = self._whose, self._gauge, self._findings, watching, self._lengths, self._figures, self._caveat
        self._answers = stack(*parts, spacing=12)
        self._empty = EmptyState("Is it fair?", _ADVICE, run, icon="flask-outline")
        self._empty.setMinimumHeight(420)
        self.lay_out(self.board, stack(self._empty, self._answers), 480)
        self._findings.pointed_at.connect(self.board.light)
        self._findings.watch_requested.connect(self._replay)
        self.refresh()

    @property
    def replays(self) -> list[Action]:
        return [*self._typical.values(), self._any]

    def take(self, subject: Subject, document: Document | None) -> None:
        super().take(subject, document)
        if not self.has_an_answer:
            self.board.show_subject(subject)

    def study(self, subject: Subject, length: float, seed: int) -> Simulation:
        return (
            Simulation(subject, MOST_GAMES, seed, margin=length)
            if length < 1
            else Simulation(subject, int(length), seed)
        )

    def refresh(self) -> None:
        study = self._simulation
        self._empty.setVisible(not self.has_an_answer)
        self._answers.setVisible(self.has_an_answer)
        self.board.show_study(study)
        for result, action in self._typical.items():
            action.disable_because("" if study and study.tally.ended_in(result) else f"There has been no {result}.")
        self._any.disable_because("" if study and study.games else "No game has been played yet.")
        if study:
            tally = study.tally
            self._whose.setText(f"{study.subject.title}: how often {study.subject.player} wins")
            self._gauge.show_rate(tally.rate, study.verdict if study.games else "")
            self._findings.show_findings(study.findings())
            self._figures.show_tables([table for table in study.tables() if table.title != LENGTH])
            self._caveat.setText(f"{study.subject.caveat} {study.games_per_second:,.0f} games a second.")
            self._lengths.setVisible(bool(tally.finished))
            if tally.finished:
                self._chart.show_tally(tally)

    @property
    def _simulation(self) -> Simulation | None:
        return study if isinstance(study := self.watch.study, Simulation) else None

    @cached_property
    def _chart(self) -> "LengthChart":
        from app.lab.charts import LengthChart

        column = self._lengths.layout()
        assert isinstance(column, QVBoxLayout)
        column.addWidget(chart := LengthChart())
        return chart

    def _replay(self, seed: int | None) -> None:
        if self._simulation and seed is not None:
            self.replay_requested.emit(self._simulation.subject, seed)

    def _watch_one(self, result: Result) -> None:
        self._replay(self._simulation.tally.typical(result) if self._simulation else None)

    def _choose_game(self) -> None:
        assert self._simulation
        seeds = self._simulation.seeds
        form, number = (
            Form(self, "Watch a game", f"Any from 1 to {len(seeds):,}. It is played again from its seed.", "Watch"),
            QSpinBox(),
        )
        number.setRange(1, len(seeds))
        form.add("Game", number)
        if form.ask() == "Watch":
            self._replay(seeds[number.value() - 1])
