from pathlib import Path

from PySide6.QtCore import QObject

from app.roster.desk import Desk
from app.shell.workspace import Menus, Workspace
from campaign.store import Campaign


class SafeKeeper(QObject):
    def __init__(self, desk: Desk, view: Workspace) -> None:
        super().__init__(view)
        self._desk = desk

    def open(self, path: Path) -> None:
        self._desk.adopt(Campaign.open(path))

    def menus(self) -> Menus:
        return {}

    def release(self) -> None:
        pass
