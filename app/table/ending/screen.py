"""The outcome and the statistics, over the board."""

from PySide6.QtWidgets import QWidget

from app.shell.workspace import Menus
from app.table.host import Host
from app.table.stage import Stage


class EndScreen(QWidget):
    def __init__(self, host: Host, stage: Stage) -> None:
        super().__init__()
        stage.lay_over(self)

    def menus(self) -> Menus:
        return {}
