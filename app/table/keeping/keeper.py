"""Keeps the game that is on the table."""

from pathlib import Path

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QWidget

from app.shell.settings import Settings
from app.shell.workspace import Menus, Workspace
from app.table.host import Host
from core.play.save_format import SAVE_FORMAT
from core.play.saves import read_save, write_save
from core.play.sitting import Sitting
from core.play.timeline import Branch, Timeline
from core.rules.registry import find_ruleset
from editor.widgets import dialogs


class Keeper(QObject):
    def __init__(self, host: Host, view: Workspace, settings: Settings) -> None:
        super().__init__(view)
        self._host, self._view = host, view
        self.path: Path | None = None
        self.unsaved = False
        host.seated.connect(self._forget)
        host.replied.connect(lambda: setattr(self, "unsaved", True))

    def menus(self) -> Menus:
        return {}

    def shelf(self) -> QWidget:
        """The games that can be resumed, for the empty table."""
        return QWidget()

    @property
    def is_modified(self) -> bool:
        return self.unsaved and not self._host.sitting.game.over

    def open(self, path: Path) -> None:
        saved = read_save(path, find_ruleset)
        self._host.seat(Sitting(Timeline(Branch(saved.game)), dict(saved.bots)))
        self.path = path
        self._view.file_used.emit(path)
        if saved.notice:
            self._view.show_status(saved.notice)

    def save(self) -> bool:
        return self._save_to(self.path) if self.path else self.save_as()

    def save_as(self) -> bool:
        suggestion = self.path or self._view.usual_folder() / self._file_name()
        path = dialogs.choose_file_to_save(self._view, "Save the game", suggestion, "Saved games", SAVE_FORMAT.suffix)
        return path is not None and self._save_to(path)

    def write_recovery(self, folder: Path) -> Path | None:
        if not self.is_modified:
            return None
        write_save(folder / self._file_name(), self._host.sitting.game, self._host.sitting.bots)
        return folder / self._file_name()

    def release(self) -> None:
        """The window is closing."""

    def _forget(self) -> None:
        self.path, self.unsaved = None, False

    def _save_to(self, path: Path) -> bool:
        write_save(path, self._host.sitting.game, self._host.sitting.bots)
        self.path, self.unsaved = path, False
        self._view.file_used.emit(path)
        self._view.show_status(f"Saved the game as {path.name}.")
        self._view.state_changed.emit()
        return True

    def _file_name(self) -> str:
        return dialogs.file_name(self._host.sitting.game.scenario.mission.title, SAVE_FORMAT.suffix)
