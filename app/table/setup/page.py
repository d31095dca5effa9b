"""The page on which a game is set up."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from app.shell.settings import Settings
from core.mission.model import Mission
from core.play.ruleset import Ruleset
from core.play.sitting import Sitting


class SetupPage(QWidget):
    started = Signal(Sitting)
    cancelled = Signal()

    def __init__(self, settings: Settings) -> None:
        super().__init__()

    def prepare(self, mission: Mission, ruleset: Ruleset) -> None:
        """Shows the choices for that mission, as they were last left."""

    def sitting_for(self, mission: Mission, ruleset: Ruleset, seed: int | None = None) -> Sitting:
        """A new game, set up as that mission's last was. Raises a BreachplanError if it cannot be played."""
        return Sitting.new(ruleset.prepare(mission), seed)
