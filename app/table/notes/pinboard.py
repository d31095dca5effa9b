"""Pinning notes to squares and turns."""

from PySide6.QtCore import QObject, Signal

from app.shell.workspace import Menus
from app.table.board.canvas import PlayBoard
from app.table.host import Host
from app.table.stage import Stage
from editor.widgets.actions import Action


class Pinboard(QObject):
    changed = Signal(tuple, tuple)
    """Carries the game's notes as they were, and as they are now."""

    def __init__(self, host: Host, board: PlayBoard, stage: Stage) -> None:
        super().__init__(stage)
        self.pin = Action(self, "Pin a &note…", lambda: None, "Ctrl+M", icon="pin-outline")

    def menus(self) -> Menus:
        return {}
