"""Changing a game from outside its rules."""

from PySide6.QtCore import QObject

from app.shell.workspace import Menus
from app.table.board.canvas import PlayBoard
from app.table.host import Host
from app.table.stage import Stage
from editor.widgets.actions import Action


class DesignerMode(QObject):
    def __init__(self, host: Host, board: PlayBoard, stage: Stage) -> None:
        super().__init__(stage)
        self.toggle = Action(
            self,
            "&Designer’s mode",
            lambda: host.set_designing(self.toggle.isChecked()),
            "Ctrl+D",
            icon="auto-fix",
            checkable=True,
        )

    def menus(self) -> Menus:
        return {}
