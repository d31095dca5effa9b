"""Opens campaigns with care, backs them up unasked, and takes them in and out of other formats."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, QTimer
from PySide6.QtWidgets import QVBoxLayout, QWidget

from app.roster.desk import Desk
from app.roster.dialogs import ask_new_file
from app.roster.safe.shelf import choose_backup
from app.shell.errand import Errand
from app.shell.notice import Notice
from app.shell.views import is_export
from app.shell.workspace import Menus, Workspace
from campaign.backups import FOLDER_SUFFIX, INTERVAL, Backup, Backups, Reason
from campaign.exchange import export_campaign, import_campaign
from campaign.format import EXPORT_FORMAT, SUFFIX
from campaign.history import PlayedGame
from campaign.restoring import restore
from campaign.sheets import export_ledger, export_roster
from campaign.store import Campaign
from core.files.errors import BreachplanError, RefusedError, UnreadableError
from editor.widgets.actions import Action
from editor.widgets.dialogs import Message, choose_file_to_open, choose_file_to_save, reporting

_NO_CAMPAIGN = "Start or open a campaign first."
_AFTER_OPENING_MILLISECONDS = 1000


class SafeKeeper(QObject):
    def __init__(self, desk: Desk, view: Workspace) -> None:
        super().__init__(view)
        self._desk, self._view = desk, view
        self._unsaved: Backups | None = None
        """Those of a campaign that has changed since its last backup."""
        self._games: tuple[PlayedGame, ...] = ()
        self._due, self._failure = Reason.OPENING, ""
        self._errand, self._timer = Errand(self), QTimer(self, singleShot=True)
        self._trouble, self._warning = Notice("file-alert-outline"), Notice("backup-restore")
        notices = QVBoxLayout(strip := QWidget())
        notices.setContentsMargins(0, 0, 0, 0)
        notices.setSpacing(0)
        notices.addWidget(self._trouble)
        notices.addWidget(self._warning)
        view.setMenuWidget(strip)
        self._backups = Action(self, "&Backups…", lambda: self._go_back(desk.campaign.path), icon="backup-restore")
        self._import = Action(self, "&Import a campaign…", self._choose_export, icon="import")
        self._exports = [
            Action(self, "Export the campaign as JSON…", self._export_all, icon="export"),
            Action(self, "Export the roster as CSV…", partial(self._export_sheet, "roster", export_roster)),
            Action(self, "Export the ledger as CSV…", partial(self._export_sheet, "ledger", export_ledger)),
        ]
        for action in (self._backups, *self._exports):
            action.disable_because(_NO_CAMPAIGN)
        self._timer.timeout.connect(self._back_up)
        self._errand.done.connect(self._tell_of_failure)
        desk.opened.connect(self._begin)
        desk.changed.connect(self._follow)
        desk.fault_changed.connect(self._tell_of_fault)

    def open(self, path: Path) -> None:
        """Raises `BreachplanError`, and keeps what was open, if it cannot be read and has no backups."""
        self._errand.conclude()
        if is_export(path):
            self._import_from(path)
        elif Backup.at(path):
            name = path.parent.name.removesuffix(FOLDER_SUFFIX).removesuffix(SUFFIX)
            self._open_a_copy(path.parent.with_name(f"{name}-copy{SUFFIX}"), partial(_copy_of, path))
        else:
            try:
                self._desk.adopt(Campaign.open(path))
            except UnreadableError as error:
                if not Backups(path).listed():
                    raise
                headline, choice = f"“{path.name}” could not be opened", "See its backups…"
                if Message(self._view, headline, str(error), choice, "Cancel").ask() == choice:
                    self._go_back(path)

    def menus(self) -> Menus:
        return {"Campaign": [self._backups, None, *self._exports, self._import]}

    def release(self) -> None:
        self._timer.stop()
        self._due = Reason.CLOSING
        self._back_up()
        self._errand.conclude()

    def _begin(self) -> None:
        self.release()
        for action in (self._backups, *self._exports):
            action.disable_because("")
        self._games, self._due = self._desk.history.games, Reason.OPENING
        self._timer.start(_AFTER_OPENING_MILLISECONDS)

    def _follow(self) -> None:
        self._unsaved = self._desk.campaign.backups
        if self._desk.history.games != self._games:
            self._games, self._due = self._desk.history.games, Reason.GAME
            self._timer.start(0)
        elif not self._timer.isActive():
            self._timer.start(int(INTERVAL.total_seconds() * 1000))

    def _back_up(self) -> None:
        """On another thread, as a year's campaign takes a moment to copy and check."""
        backups, reason, self._unsaved, self._due = self._unsaved, self._due, None, Reason.WORKING
        if backups and not self._desk.fault:
            self._errand.begin(partial(self._take, backups, reason))

    def _take(self, backups: Backups, reason: Reason) -> None:
        try:
            backups.take(reason)
            self._failure = ""
        except BreachplanError as error:
            self._failure = str(error)

    def _tell_of_failure(self) -> None:
        if self._failure:
            self._warning.tell(f"The campaign is not being backed up. {self._failure}", {"Dismiss": self._warning.hide})
        else:
            self._warning.hide()

    def _tell_of_fault(self) -> None:
        if self._desk.fault:
            self._trouble.tell(self._desk.fault, {"See its backups…": self._backups.trigger})
        else:
            self._trouble.hide()

    def _go_back(self, path: Path) -> None:
        self._errand.conclude()
        if backup := choose_backup(self._view, path):
            with reporting(self._view, "That backup could not be restored"):
                campaign, self._unsaved = restore(backup.path, path), None
                self._desk.adopt(campaign)
                self._desk.said.emit("The backup is restored. What it replaced has been kept.")

    def _open_a_copy(self, suggestion: Path, make: Callable[[Path], Campaign]) -> None:
        if path := ask_new_file(self._view, suggestion):
            self._desk.adopt(make(path))

    def _import_from(self, path: Path) -> None:
        suggestion = path.with_name(path.stem.removesuffix(SUFFIX) + SUFFIX)
        self._open_a_copy(suggestion, partial(import_campaign, path))

    def _choose_export(self) -> None:
        filters = "Exported campaigns (*.json);;All files (*)"
        if path := choose_file_to_open(self._view, "Import a campaign", filters, self._view.usual_folder()):
            with reporting(self._view, "The campaign could not be imported"):
                self._import_from(path)

    def _export_all(self) -> None:
        self._export("", "Exported campaigns", EXPORT_FORMAT.suffix, partial(export_campaign, self._desk.campaign))

    def _export_sheet(self, what: str, write: Callable[..., None]) -> None:
        self._export(f"-{what}", "Spreadsheets", ".csv", lambda path: write(self._desk.overview, path))

    def _export(self, tail: str, noun: str, suffix: str, write: Callable[[Path], None]) -> None:
        source = self._desk.campaign.path
        if path := choose_file_to_save(
            self._view, "Export", source.with_name(source.stem + tail + suffix), noun, suffix
        ):
            with reporting(self._view, "It could not be exported"):
                self._desk.catch_up()
                write(path)
                self._desk.said.emit(f"Exported {path.name}.")


def _copy_of(backup: Path, path: Path) -> Campaign:
    if path.exists():
        raise RefusedError(f"{path}: already exists, and a copy never replaces a file.")
    return restore(backup, path)
