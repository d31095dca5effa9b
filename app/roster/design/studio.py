from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtGui import QAction

from app.roster.desk import Desk
from app.shell.settings import Settings
from app.shell.workspace import Workspace


class Studio(Workspace):
    start_requested = Signal(object, object)
    """Carries the design, and its file or None."""

    def __init__(self, settings: Settings, desk: Desk, to_campaign: QAction) -> None:
        super().__init__()
        self.has_design = False

    def new(self, ruleset: str) -> None:
        pass

    def open(self, path: Path) -> None:
        pass
