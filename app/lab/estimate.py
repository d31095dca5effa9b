"""A quick win rate, worked out in the background whenever what it is about has changed."""

from collections.abc import Callable
from contextlib import suppress

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QHideEvent, QShowEvent
from PySide6.QtWidgets import QToolButton, QVBoxLayout, QWidget

from app.lab.crew import Watch, crew
from core.files.errors import BreachplanError
from core.lab.games import Variant
from core.lab.simulation import Simulation
from core.lab.study import Subject
from core.script.wording import counted
from editor.drawing.icons import icon
from editor.widgets.labels import tooltip

_PAUSE_MILLISECONDS = 1200
_MOST_GAMES, _MARGIN, _FEWEST_SHOWN = 150, 0.08, 20


class Estimate(QWidget):
    """It keeps one worker busy at most, and only while it is on screen."""

    def __init__(self, subject: Callable[[], Subject | None], *, with_verdict: bool) -> None:
        """`subject` gives None, or raises `BreachplanError`, if there is nothing that can be played."""
        super().__init__()
        self._subject, self._with_verdict = subject, with_verdict
        self._asked: Variant | None = None
        self._watch, self._pause = Watch(self, lots_in_hand=1), QTimer(self, singleShot=True)
        self.button = QToolButton(toolButtonStyle=Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        self.button.setAccessibleName("Estimate")
        self.button.setIcon(icon("flask-outline"))
        self.button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.button.hide()
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.addWidget(self.button)
        self._pause.timeout.connect(self._ask)
        self._watch.changed.connect(self._show)
        crew().switched.connect(self.invalidate)

    def invalidate(self) -> None:
        if crew().estimating and self.isVisible():
            self._pause.start(_PAUSE_MILLISECONDS)
        elif not crew().estimating:
            self._drop()

    def showEvent(self, event: QShowEvent) -> None:
        self.invalidate()

    def hideEvent(self, event: QHideEvent) -> None:
        self._pause.stop()
        if self._watch.is_running:
            self._drop()

    def _drop(self) -> None:
        self._asked = None
        self._pause.stop()
        self._watch.stop()
        self.button.hide()

    def _ask(self) -> None:
        subject = None
        with suppress(BreachplanError):
            subject = self._subject()
        if subject is None:
            self._drop()
        elif (variant := subject.variant) != self._asked:
            self._asked = variant
            self._watch.begin(Simulation(subject, _MOST_GAMES, margin=_MARGIN))

    def _show(self) -> None:
        study = self._watch.study
        self.button.setVisible(self._asked is not None and not self._watch.fault)
        if not isinstance(study, Simulation) or study.games < _FEWEST_SHOWN:
            self.button.setText("Estimating…")
            self.button.setToolTip("")
            return
        rate, errors = study.tally.rate, study.tally.errors
        who = "first side" if study.subject.mission.mode == "skirmish" else "bot"
        figure = f"{who} wins {rate.range}" + (f", with {counted(errors, 'error')}" if errors else "")
        self.button.setText(f"{study.verdict}: the {figure}" if self._with_verdict else f"The {figure}")
        self.button.setToolTip(tooltip(f"{study.headline}\n{study.subject.caveat}\nClick for the reasons, in the Lab."))
