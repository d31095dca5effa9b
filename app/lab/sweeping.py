"""The page that plots the win rate against one number."""

from collections.abc import Mapping
from functools import cached_property
from typing import TYPE_CHECKING, ClassVar

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QSpinBox, QVBoxLayout

from app.lab.figures import Figures
from app.lab.page import APPLY_TIP, StudyPage
from app.roster.results.lines import prose, stack
from core.lab.knobs import Knob, knobs_of
from core.lab.study import Subject
from core.lab.sweep import MOST_VALUES, Sweep
from editor.document import Document
from editor.widgets.actions import Action, action_button
from editor.widgets.boxes import narrow_box
from editor.widgets.empty import EmptyState
from editor.widgets.labels import section
from editor.widgets.rows import side_by_side

if TYPE_CHECKING:
    from app.lab.charts import SweepChart

_STEPS = 3
_ADVICE = "Every value is played on the same seeds. The band is the 95% interval."
_ON_BUDGETS = "With less money the squad sheds kit and then members; with more it hires and shops."


class SweepPage(StudyPage):
    verb = "Sweep"
    lengths: ClassVar[Mapping[str, float]] = {"200 games each": 200, "100 games each": 100, "1,000 games each": 1000}

    def __init__(self, run: QAction) -> None:
        super().__init__()
        self._knobs: list[Knob] = []
        self._box, self._from, self._to = narrow_box("What to vary"), QSpinBox(), QSpinBox()
        self._box.setMaxVisibleItems(20)
        self._ends, self._advice = side_by_side(self._from, self._to), prose("", "muted")
        for label, field in (("From", self._from), ("To", self._to)):
            field.setAccessibleName(label)
            field.valueChanged.connect(self.asked)
            field.setPrefix(f"{label} ")
        self._headline, self._remarks = prose("", "heading"), prose("", "muted")
        self._figures, self._plot = Figures(), stack()
        self._value, self._hindrance = narrow_box("Value to apply"), prose("", "muted")
        self._value.setFixedWidth(160)
        self._apply = Action(self, "Apply", self._apply_value, tip=APPLY_TIP)
        applying = side_by_side(self._value, action_button(self._apply), self._hindrance)
        invitation = EmptyState("What would more money, less time or another rule do?", _ADVICE, run, icon="chart-line")
        setting = section("What to vary"), self._box, self._ends, self._advice
        self.lay_out_question(setting, invitation, self._headline, self._plot, applying, self._figures, self._remarks)
        self._box.activated.connect(self._suggest)
        self._value.activated.connect(self._offer_to_apply)

    @property
    def objection(self) -> str:
        return f"A sweep takes up to {MOST_VALUES} values." if self._knobs and len(self._values) > MOST_VALUES else ""

    def take(self, subject: Subject, document: Document | None) -> None:
        super().take(subject, document)
        was, self._knobs = self._knob if self._knobs else None, knobs_of(subject.mission, subject.rules)
        self._box.clear()
        self._box.addItems([knob.title for knob in self._knobs])
        self._box.setCurrentIndex(next((n for n, knob in enumerate(self._knobs) if was and knob.id == was.id), 0))
        if was is None or (was.id, was.value, was.least) != (self._knob.id, self._knob.value, self._knob.least):
            self._suggest()
        if self.watch.study:
            self._offer_to_apply()

    def study(self, subject: Subject, length: float, seed: int) -> Sweep:
        return Sweep(subject, self._knob, self._values, int(length), seed)

    def refresh(self) -> None:
        study = self._sweep
        self._headline.setText(study.headline)
        self._remarks.setText("\n".join([*study.remarks(), study.subject.caveat]))
        self._figures.show_tables(study.tables())
        self._chart.show_sweep(study)
        self._list_values()
        self._offer_to_apply()

    @property
    def _sweep(self) -> Sweep:
        assert isinstance(self.watch.study, Sweep)
        return self.watch.study

    @property
    def _knob(self) -> Knob:
        return self._knobs[self._box.currentIndex()]

    @property
    def _values(self) -> range:
        low, high = sorted((self._from.value(), self._to.value()))
        return range(low, high + 1, self._knob.step)

    @cached_property
    def _chart(self) -> "SweepChart":
        from app.lab.charts import SweepChart

        column = self._plot.layout()
        assert isinstance(column, QVBoxLayout)
        column.addWidget(chart := SweepChart())
        chart.setFixedHeight(300)
        return chart

    def _suggest(self) -> None:
        knob = self._knob
        for field, value in ((self._from, knob.around(_STEPS)[0]), (self._to, knob.around(_STEPS)[-1])):
            field.setRange(knob.least, knob.most)
            field.setSingleStep(knob.step)
            field.setValue(value)
        self._ends.setVisible(knob.most - knob.least > 1 and not knob.choices)
        meaning = _ON_BUDGETS if knob.family == "budget" else knob.meaning
        self._advice.setText(f"It is {knob.words(knob.value)} now. {meaning}")

    def _list_values(self) -> None:
        """Those that could be played, once it has stopped."""
        study, knob = self._sweep, self._sweep.knob
        self._value.clear()
        for value, tally in () if self.watch.is_running else study.points.items():
            if tally.games:
                self._value.addItem(f"{knob.words(value)} (wins {tally.rate})", value)
        self._value.setCurrentIndex(max(0, self._value.findData(knob.value)))
        self._value.setEnabled(bool(self._value.count()))

    def _offer_to_apply(self) -> None:
        study, value = self._sweep, self._value.currentData()
        if value is None:
            objection = "Wait for it to finish, or stop it." if self.watch.is_running else "No value was played."
        elif value == study.knob.value:
            objection = "Choose another value to give the mission."
        else:
            objection = self.why_not_apply(study, study.knob.turned(study.subject.mission, value))
        self._apply.disable_because(objection)
        self._hindrance.setText(objection)

    def _apply_value(self) -> None:
        knob, value = self._sweep.knob, self._value.currentData()
        self.apply(knob.change(value), lambda mission: knob.turned(mission, value), knob.change(value))
