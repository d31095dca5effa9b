"""The page on which a game is set up."""

from PySide6.QtCore import Signal
from PySide6.QtGui import QHideEvent
from PySide6.QtWidgets import QVBoxLayout, QWidget

from app.shell.settings import Settings
from app.table.setup.memory import recall, remember
from app.table.setup.sheet import SetupSheet
from app.table.wording import words_for
from core.mission.model import Mission
from core.play.plan import Lineup
from core.play.ruleset import Ruleset
from core.play.sitting import Sitting
from core.script.wording import listed


class SetupPage(QWidget):
    started = Signal(Sitting)
    cancelled = Signal()
    said = Signal(str)
    """Something for the status bar."""

    def __init__(self, settings: Settings) -> None:
        super().__init__()
        self._settings = settings
        self._sheet: SetupSheet | None = None
        self._column = QVBoxLayout(self)
        self._column.setContentsMargins(0, 0, 0, 0)

    def prepare(self, mission: Mission, ruleset: Ruleset) -> None:
        """Shows the choices for that mission, as they were last left."""
        self._keep_choices()
        self._clear()
        self._sheet = SetupSheet(recall(self._settings, mission, ruleset), self._settings)
        self._sheet.started.connect(self._start)
        self._sheet.cancelled.connect(self.cancelled)
        self._column.addWidget(self._sheet)

    def sitting_for(self, mission: Mission, ruleset: Ruleset, seed: int | None = None) -> Sitting:
        """A new game, set up as that mission's last was. Raises a BreachplanError if it cannot be played."""
        self._keep_choices()
        lineup, _, news = recall(self._settings, mission, ruleset)
        if lineup.plan.squads and (obstacles := lineup.obstacles()):
            news.append(f"The squad that you brought cannot play, so the mission’s own does. {obstacles[0]}")
            lineup = Lineup(mission, ruleset, lineup.plan.but(squads={}), lineup.board)
        sitting = lineup.sitting(seed)
        if departures := _departures(lineup, seed):
            news.append(f"Set up as last time: {listed(departures)}. Shift+F5 changes that.")
        self.said.emit(" ".join(news))
        return sitting

    def hideEvent(self, event: QHideEvent) -> None:
        """In another view the mission or a campaign may be changed, so the page closes, and keeps what was chosen."""
        if event.spontaneous():
            return
        view_was_left = not self.isHidden()
        if view_was_left:
            self._keep_choices()
        self._clear()
        if view_was_left:
            self.cancelled.emit()

    def _start(self, sitting: Sitting) -> None:
        assert self._sheet
        remember(self._settings, self._sheet.planner.lineup)
        self.started.emit(sitting)

    def _keep_choices(self) -> None:
        if self._sheet and self._sheet.planner.can_undo:
            remember(self._settings, self._sheet.planner.lineup)

    def _clear(self) -> None:
        if self._sheet:
            self._sheet.hide()
            self._sheet.deleteLater()
            self._sheet = None


def _departures(lineup: Lineup, seed: int | None) -> list[str]:
    """How it differs from the mission as written, which might otherwise pass unnoticed in a playtest."""
    plan, things = lineup.plan, words_for(lineup.ruleset).things
    departures = {
        f"the {lineup.difficulty.title} level": lineup.difficulty.rank != 0,
        "your own squad": bool(plan.squads),
        "your start squares": bool(plan.starts),
        "your house rules": bool(plan.options),
        "your seats": bool(plan.seats),
        f"{things} from the real box": plan.typed,
        f"seed {plan.seed}": seed is None and plan.seed is not None,
    }
    return [words for words, applies in departures.items() if applies]
