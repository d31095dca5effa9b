"""Keeps the game that is on the table, and brings earlier ones back."""

from pathlib import Path

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QVBoxLayout, QWidget

from app.shell.notice import Notice
from app.shell.settings import Settings
from app.shell.workspace import Workspace
from app.table.host import Host
from app.table.keeping.autosave import Autosave, edition
from app.table.keeping.cupboard import Claim, Cupboard
from app.table.keeping.shelf import shelf_for_a_page
from core.files.errors import UnreadableError
from core.files.names import file_name
from core.play.save_format import SAVE_FORMAT
from core.play.saves import read_save, write_snapshot
from core.play.snapshots import Snapshot
from core.rules.registry import find_ruleset
from editor.widgets import dialogs

_ADVICE = "The file has been left as it was. If the game was played here, File > Recent games has another copy."


class Keeper(QObject):
    """Every game that is played is kept without being asked for. A file of the user's changes only when they save."""

    game_chosen = Signal(Path, bool)
    """Carries what was chosen from the shelf, as `Shelf.chosen` does."""

    def __init__(self, host: Host, view: Workspace, settings: Settings) -> None:
        super().__init__(view)
        self._host, self._view = host, view
        self.path: Path | None = None
        """The user's own file of this game."""
        self._saved: object = None
        """The edition that is in that file."""
        self._claim: Claim | None = None
        """Of a kept game, on its way to the table."""
        self._cupboard = Cupboard(settings.games_folder)
        self._autosave = Autosave(self._cupboard, self)
        self._notice, self._doubt = Notice("content-save-alert-outline"), Notice("file-alert-outline")
        notices = QVBoxLayout(strip := QWidget())
        notices.setContentsMargins(0, 0, 0, 0)
        notices.setSpacing(0)
        notices.addWidget(self._notice)
        notices.addWidget(self._doubt)
        view.setMenuWidget(strip)
        self._autosave.fault_changed.connect(self._tell_of_fault)
        host.seated.connect(self._keep)
        host.changed.connect(self._autosave.follow)

    def shelf(self) -> QWidget:
        """The games that can be resumed, for the empty table."""
        shelf = shelf_for_a_page(self._cupboard)
        shelf.chosen.connect(self.game_chosen)
        return shelf

    @property
    def is_modified(self) -> bool:
        """Only while autosave is failing is there anything to lose."""
        return bool(self._autosave.fault) and self._autosave.is_behind and edition(self._host.sitting) != self._saved

    def catch_up(self) -> str:
        """Returns why the game could not be kept, if it could not."""
        self._autosave.catch_up()
        return self._autosave.fault if self._autosave.is_behind else ""

    def open(self, path: Path) -> None:
        """Raises `BreachplanError` if it cannot be read, and leaves the table as it was."""
        self.catch_up()
        is_kept = self._cupboard.holds(path)
        try:
            saved = read_save(path, find_ruleset)
        except UnreadableError as error:
            if is_kept or not path.is_file():
                raise
            raise UnreadableError(f"{_ADVICE}\n\n{error}") from error
        self._autosave.stop()
        # A game that another window has, or that did not open whole, carries on in a new file.
        if is_kept and not saved.notice and (claim := Claim(path)).take():
            self._claim = claim
        self._host.seat(saved.sitting, paused=not saved.sitting.people)
        if saved.notice:
            self._doubt.tell(saved.notice, {"Dismiss": self._doubt.hide})
        elif not is_kept:
            self.path, self._saved = path, edition(saved.sitting)
        self._view.file_used.emit(path)

    def save(self) -> bool:
        return self._save_to(self.path) if self.path else self.save_as()

    def save_as(self) -> bool:
        name = file_name(self._host.sitting.game.scenario.mission.title, SAVE_FORMAT.suffix)
        suggestion = self.path or self._view.usual_folder() / name
        path = dialogs.choose_file_to_save(self._view, "Save the game", suggestion, "Saved games", SAVE_FORMAT.suffix)
        return path is not None and self._save_to(path)

    def release(self) -> None:
        self._autosave.stop()

    def _keep(self) -> None:
        claim, self._claim, self.path, self._saved = self._claim, None, None, None
        self._doubt.hide()
        self._autosave.keep(self._host.sitting, claim)

    def _save_to(self, path: Path) -> bool:
        write_snapshot(path, Snapshot.of(self._host.sitting))
        self.path, self._saved = path, edition(self._host.sitting)
        self._view.file_used.emit(path)
        self._view.show_status(f"Saved the game as {path.name}.")
        self._view.state_changed.emit()
        return True

    def _tell_of_fault(self) -> None:
        if fault := self._autosave.fault:
            choices = {"Save elsewhere…": self._save_elsewhere, "Dismiss": self._notice.hide}
            self._notice.tell(f"This game is not being saved automatically. {fault}", choices)
        else:
            self._notice.hide()
        self._view.state_changed.emit()

    def _save_elsewhere(self) -> None:
        with dialogs.reporting(self._view, "It could not be saved"):
            self.save_as()
