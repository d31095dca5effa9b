"""The page that sets the mission against another version of it."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import ClassVar

from PySide6.QtGui import QAction

from app.lab.figures import Figures
from app.lab.gauge import Gauge
from app.lab.page import StudyPage
from app.lab.versions import Source, Version, versions
from app.roster.results.lines import card, prose
from app.roster.team.popups import popup
from core.lab.comparison import Comparison
from core.lab.study import Subject
from editor.document import Document
from editor.widgets.actions import Action, action_button
from editor.widgets.dialogs import reporting
from editor.widgets.empty import EmptyState
from editor.widgets.labels import literal, section
from editor.widgets.rows import side_by_side

_ADVICE = "Both are played on the same seeds, so that luck is shared and a small difference shows sooner."
_NOW = "As it is now"


class ComparisonPage(StudyPage):
    verb = "Compare"
    lengths: ClassVar[Mapping[str, float]] = {"500 pairs": 500, "200 pairs": 200, "2,000 pairs": 2000}

    def __init__(self, run: QAction, folder: Callable[[], Path]) -> None:
        super().__init__()
        self._folder = folder
        self._subject: Subject | None = None
        self._other: Version | None = None
        self._for: object = None
        self._choose = action_button(Action(self, "Choose a version…", self._offer, icon="source-branch"))
        self._chosen, self._headline, self._remarks = prose("", "heading"), prose("", "heading"), prose("", "muted")
        self._gauges, self._figures = (Gauge(), Gauge()), Figures()
        pair = side_by_side(*map(card, self._gauges))
        setting = section("Compare the mission with"), self._chosen, self._choose
        invitation = EmptyState("Did that change make a real difference?", _ADVICE, run, icon="scale-balance")
        self.lay_out_question(setting, invitation, self._headline, pair, self._remarks, self._figures)
        self._set_other(None)

    @property
    def objection(self) -> str:
        return "" if self._other else "Choose a version to compare it with."

    def take(self, subject: Subject, document: Document | None) -> None:
        super().take(subject, document)
        self._subject = subject
        if self._for is not (mission := document.draft if document else subject):
            self._for = mission
            self._set_other(None)

    def study(self, subject: Subject, length: float, seed: int) -> Comparison:
        assert self._other
        now, other = replace(subject, name=_NOW), replace(self._other.of(subject), name=self._other.name)
        first, second = (now, other) if self._other.is_newer else (other, now)
        return Comparison(first, second, int(length), seed, about=subject)

    def refresh(self) -> None:
        study = self.watch.study
        assert isinstance(study, Comparison)
        for gauge, title, tally in zip(self._gauges, study.titles, study.tallies, strict=True):
            gauge.show_rate(tally.rate, title)
        # A verdict that came and went with each few games would invite stopping on a lucky one.
        self._headline.setText("Playing both…" if self.watch.is_running else study.headline)
        self._remarks.setText("\n".join([*study.remarks(), study.subject.caveat] if not self.watch.is_running else []))
        self._figures.show_tables(study.tables() if study.games else ())

    def _offer(self) -> None:
        assert self._subject
        with popup(self._choose) as menu:
            for label, source in versions(self, self._subject, self.document, self._folder()):
                menu.addAction(Action(menu, literal(label), partial(self._draw_on, source)))

    def _draw_on(self, source: Source) -> None:
        with reporting(self, "That version could not be opened"):
            self._set_other(source() or self._other)

    def _set_other(self, other: Version | None) -> None:
        self._other = other
        self._chosen.setText(other.name if other else "Nothing yet")
        self.asked.emit()
