"""Shows the panel that a game's ruleset has of its own, if it has one."""

from PySide6.QtCore import QObject

from app.shell.workspace import Menus
from app.table.board.canvas import PlayBoard
from app.table.host import Host
from app.table.moment import Moment
from app.table.stage import Stage


class SpecialPanels(QObject):
    def __init__(self, host: Host, board: PlayBoard, stage: Stage) -> None:
        super().__init__(stage)

    def presents(self, moment: Moment) -> bool:
        """Whether a special panel shows this moment's cards, so that the tray need not."""
        return False

    def menus(self) -> Menus:
        return {}
