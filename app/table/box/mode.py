"""The table beside the real box."""

from PySide6.QtWidgets import QWidget

from app.shell.workspace import Menus
from app.table.board.canvas import PlayBoard
from app.table.host import Host
from app.table.stage import Stage


class BoxMode(QWidget):
    """Takes the place of the prompt bar while the players are to draw a card."""

    def __init__(self, host: Host, board: PlayBoard, stage: Stage) -> None:
        super().__init__()
        self.hide()

    def menus(self) -> Menus:
        return {}
