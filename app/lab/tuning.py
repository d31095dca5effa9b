"""The page that proposes changes to reach a win rate."""

from collections.abc import Mapping
from functools import partial
from typing import ClassVar

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QCheckBox, QSpinBox, QVBoxLayout, QWidget

from app.lab.gauge import Gauge
from app.lab.page import APPLY_TIP, StudyPage
from app.roster.results.lines import card, prose, stack
from core.lab.knobs import FAMILIES, Knob, families_of, knobs_called, knobs_of
from core.lab.study import Subject
from core.lab.tuning import USUAL_GAMES, Proposal, Tuning, usual_families
from editor.document import Document
from editor.widgets.actions import Action, action_button
from editor.widgets.empty import EmptyState
from editor.widgets.labels import section, tooltip
from editor.widgets.rows import refill, side_by_side

_ADVICE = "The Lab looks for the smallest changes, and confirms them on seeds that the search never saw."


class TuningPage(StudyPage):
    verb = "Tune"
    lengths: ClassVar[Mapping[str, float]] = {
        f"Confirm on {games:,} games": games for games in (USUAL_GAMES, 300, 3000)
    }

    def __init__(self, run: QAction) -> None:
        super().__init__()
        self._knobs: list[Knob] = []
        self._target = QSpinBox(minimum=5, maximum=95, singleStep=5, suffix="%", value=50)
        self._target.setAccessibleName("Target")
        self._ticks = {family: QCheckBox(title) for family, title in FAMILIES.items()}
        self._kind = ("", "")
        """The game and the mode that the ticks were set for."""
        for tick in self._ticks.values():
            tick.toggled.connect(self.asked)
        self._headline, self._doing, self._holder = prose("", "heading"), prose("", "muted"), QWidget()
        self._list, self._cards, self._shown = QVBoxLayout(self._holder), list[QWidget](), object()
        self._list.setContentsMargins(0, 0, 0, 0)
        setting = section("The bot should win"), self._target, section("It may change"), stack(*self._ticks.values())
        invitation = EmptyState("How often should the bot win?", _ADVICE, run, icon="tune-variant")
        self.lay_out_question(setting, invitation, self._headline, self._holder, self._doing)

    @property
    def objection(self) -> str:
        return "" if self._allowed else "Tick something that it may change."

    def take(self, subject: Subject, document: Document | None) -> None:
        super().take(subject, document)
        self._knobs = knobs_of(subject.mission, subject.rules)
        titles, kind = families_of(subject.rules), (subject.rules.id, subject.mission.mode)
        is_new, self._kind = kind != self._kind, kind
        for family, tick in self._ticks.items():
            if is_new:
                tick.setChecked(family in usual_families(subject))
                tick.setText(titles.get(family, ""))
                tick.setVisible(family in titles)
            tick.setEnabled(any(knob.family == family for knob in self._knobs))
            tick.setToolTip(tooltip("" if tick.isEnabled() else "The mission has none."))
        self.refresh()

    def study(self, subject: Subject, length: float, seed: int) -> Tuning:
        return Tuning(subject, self._target.value() / 100, self._allowed, int(length), seed)

    def is_about(self, subject: Subject) -> bool:
        study = self.watch.study
        tried = study.tried if isinstance(study, Tuning) else ()
        return super().is_about(subject) or any(subject.plays_as(each.mission) for each in tried)

    def refresh(self) -> None:
        study = self.watch.study
        if not isinstance(study, Tuning):
            return
        self._headline.setText(study.headline)
        self._doing.setText(
            f"{study.doing}…" if self.watch.is_running else "\n".join([*study.remarks(), study.subject.caveat])
        )
        shown = sorted(study.proposals or filter(None, [study.best]), key=lambda each: each is not study.best)
        objections = [self.why_not_apply(study, proposal.mission) for proposal in shown]
        if (state := ([*map(id, shown)], objections)) != self._shown:
            cards = [self._card(*pair, study.target) for pair in zip(shown, objections, strict=True)]
            refill(self._list, self._cards, cards)
            self._cards, self._shown = cards, state

    @property
    def _allowed(self) -> list[Knob]:
        return knobs_called((family for family, tick in self._ticks.items() if tick.isChecked()), self._knobs)

    def _card(self, proposal: Proposal, objection: str, target: float) -> QWidget:
        gauge = Gauge()
        gauge.show_rate(proposal.tally.rate, "On target" if proposal.on_target else "The nearest", target)
        if not proposal.changes:
            return card(side_by_side(prose("As it is", "passage"), gauge))
        edit = partial(self.apply, "Tune the mission", proposal.applied_to, proposal.words)
        apply = Action(gauge, "Apply", edit, tip=APPLY_TIP)
        apply.disable_because(objection)
        button = action_button(apply, primary=True)
        button.setAccessibleName(f"Apply {proposal.words}")
        changes = (prose(knob.change(value), "passage") for knob, value in proposal.changes)
        doing = side_by_side(button, prose(objection, "muted"), flush_left=not objection)
        return card(side_by_side(stack(*changes, doing), gauge))
