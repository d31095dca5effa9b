"""The list of a campaign's backups, with what each one holds."""

from functools import cache
from pathlib import Path

from PySide6.QtCore import QUrl
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QWidget

from app.roster.dialogs import Form
from app.roster.listing import Cell, Column, Listing, day_and_time
from campaign.backups import Backup, Backups, Contents, Reason
from campaign.figures import figure
from core.script.wording import counted, sentence_case
from editor.widgets.buttons import quiet_button
from editor.widgets.dialogs import reporting
from editor.widgets.labels import Label

_COLUMNS = (Column("Made", 140), Column("When", 140), Column("Games", 60), Column("Funds"), Column("Last entry"))
_ADVICE = (
    "They are made by themselves and thin out with age. Restoring one keeps what it replaces, so you can come back."
)


def choose_backup(parent: QWidget, path: Path) -> Backup | None:
    """The one to be restored, if any."""
    shelf = _Shelf(parent, path)
    return shelf.chosen if shelf.ask() == "Restore" else None


class _Shelf(Form):
    def __init__(self, parent: QWidget, path: Path) -> None:
        super().__init__(parent, f"Backups of {path.name}", _ADVICE, "Restore")
        self.setMinimumWidth(900)
        self.chosen: Backup | None = None
        self._backups, self._now, self._contents = Backups(path), Contents.of(path), cache(Contents.of)
        self._list = self.first = Listing[Backup]("Backups", _COLUMNS, self._word)
        self._list.setMinimumHeight(340)
        self._effect = Label("", "muted")
        self.content.addWidget(self._list, 1)
        self.content.addWidget(self._effect)
        self._folder = quiet_button("Open the folder", "folder-open-outline", self._open_folder)
        for button in (self._folder, quiet_button("Back up now", "content-save-outline", self._back_up)):
            button.setAutoDefault(False)
            self.buttons.insertWidget(0, button)
        self._list.chosen.connect(self._show_effect)
        self._fill()

    def _fill(self) -> None:
        self._list.show_rows(self._backups.listed())
        self._folder.setVisible(bool(self._list.rows))
        self._list.choose(lambda backup: self._contents(backup.path) is not None)
        self._show_effect()

    def _word(self, backup: Backup) -> list[Cell]:
        made = [Cell(day_and_time(backup.time)), Cell(sentence_case(backup.reason.replace("-", " ")), "muted")]
        if (contents := self._contents(backup.path)) is None:
            return [*made, Cell(), Cell("Damaged", "danger", "alert-outline"), Cell()]
        funds = ", ".join(f"{team}: {figure(amount)}" for team, amount in contents.funds.items())
        return [*made, Cell(str(contents.games)), Cell(funds), Cell(contents.last_entry)]

    def _show_effect(self) -> None:
        self.chosen = backup = self._list.current
        then, now = backup and self._contents(backup.path), self._now
        refusal = "" if then else "That one is damaged." if backup else "There is no backup to restore yet."
        self.refuse_because(refusal)
        if not then:
            self._effect.setText(refusal)
        elif now is None:
            self._effect.setText(
                "The campaign’s own file cannot be read. If it is there, it will be kept beside this one."
            )
        else:
            self._effect.setText(f"It has {_size(then)}. The campaign now has {_size(now)}.")

    def _back_up(self) -> None:
        with reporting(self, "It could not be backed up"):
            fresh = self._backups.take(Reason.ASKED) not in self._list.rows
            self._fill()
            if not fresh:
                self._effect.setText("Nothing has changed since the newest backup.")

    def _open_folder(self) -> None:
        QDesktopServices.openUrl(QUrl.fromLocalFile(self._backups.folder))


def _size(contents: Contents) -> str:
    return f"{counted(contents.games, 'game')} and {counted(contents.entries, 'ledger entry', 'ledger entries')}"
