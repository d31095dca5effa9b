"""Saves the draft in front without costing anyone a version, and brings earlier versions back."""

import os
from pathlib import Path

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QTreeWidget, QTreeWidgetItem

from app.shell.dates import day_and_time
from app.shell.drafts.disk import fingerprint_of, read_for, version_of
from app.shell.workspace import Workspace
from core.files.errors import UnwritableError
from core.files.names import file_name
from core.files.versions import VERSIONS_KEPT, Archive, Version, fingerprint, written_at
from core.mission.file import MISSION_FORMAT
from editor.document import Document, Edit
from editor.widgets import dialogs

_SAVE_AS = "Save As…"
_ROW_HEIGHT = 28
_ROWS_IN_SIGHT = 8


class Saving:
    def __init__(self, view: Workspace, document: Document, versions_folder: Path | None) -> None:
        self._view, self._document = view, document
        self._archive = Archive(versions_folder, MISSION_FORMAT.suffix) if versions_folder else None

    def save(self) -> bool:
        draft = self._document.draft
        if draft.path is None:
            return self.save_as()
        theirs = fingerprint_of(draft.path)
        if os.path.isfile(draft.path) and theirs != draft.fingerprint:
            message = "Another program has written to it since you opened or saved it."
            message += " If you replace it, that version is kept under File > Previous versions." if theirs else ""
            headline = f"“{draft.name}” has changed on disk"
            answer = dialogs.Message(self._view, headline, message, _SAVE_AS, "Cancel", "Replace").ask()
            if answer != "Replace":
                return answer == _SAVE_AS and self.save_as()
        return self._save_to(draft.path)

    def save_as(self) -> bool:
        suffix = MISSION_FORMAT.suffix
        suggestion = self._document.path or self.suggested(suffix)
        path = dialogs.choose_file_to_save(self._view, "Save the mission", suggestion, "Missions", suffix)
        return path is not None and self._save_to(path)

    def suggested(self, suffix: str) -> Path:
        if path := self._document.path:
            return path.with_name(path.stem.removesuffix(Path(MISSION_FORMAT.suffix).stem) + suffix)
        return self._view.usual_folder() / file_name(self._document.mission.title, suffix)

    def versions(self) -> list[Path]:
        path = self._document.path
        return self._archive.versions_of(path) if self._archive and path else []

    def choose_version(self) -> None:
        document, versions = self._document, self.versions()
        message = f"Each save keeps the version that it replaces, up to {VERSIONS_KEPT}. "
        message += "Restoring one is a step that you can undo, and changes no file until you save."
        dialog = dialogs.Message(
            self._view, f"Previous versions of “{document.draft.name}”", message, "Restore", "Cancel"
        )
        listing = QTreeWidget(columnCount=2)
        listing.setAccessibleName("Versions")
        listing.setHeaderHidden(True)
        listing.setRootIsDecorated(False)
        for version in versions:
            note = "Before the last save" if version is versions[0] else ""
            item = QTreeWidgetItem(listing, [day_and_time(written_at(version)), note])
            item.setForeground(1, listing.palette().placeholderText())
            item.setSizeHint(0, QSize(0, _ROW_HEIGHT))
        listing.setFixedHeight(_ROW_HEIGHT * min(len(versions), _ROWS_IN_SIGHT) + 2)
        listing.setColumnWidth(0, 250)
        listing.setCurrentIndex(listing.model().index(0, 0))
        dialog.content.addWidget(listing, 1)
        if dialog.ask() != "Restore" or not versions:
            return
        with dialogs.reporting(self._view, "That version could not be restored"):
            mission = read_for(document.draft, versions[listing.currentIndex().row()])
            if mission == document.mission:
                self._view.show_status("That version is the same as the one that is open.")
            document.push(Edit("Restore a previous version", mission))

    def _save_to(self, path: Path) -> bool:
        replaced = version_of(path)
        try:
            if self._document.draft_of(path) not in (None, self._document.draft):
                raise UnwritableError(f"{path} is open in another tab.")
            of_packs = self._document.save(path)
        except UnwritableError as error:
            message = f"{error}\n\nYour changes are still here, and no file has been harmed."
            answer = dialogs.Message(self._view, f"“{path.name}” could not be saved", message, _SAVE_AS, "Cancel").ask()
            return answer == _SAVE_AS and self.save_as()
        self._view.file_used.emit(path)
        news = f"Saved {path}{self._keep(path, replaced)}"
        self._view.show_status(f"{news.removesuffix('.')}.{of_packs}" if of_packs else news)
        return True

    def _keep(self, path: Path, replaced: Version | None) -> str:
        """Returns what to add to the news of the save."""
        if self._archive and replaced and fingerprint(replaced.content) != self._document.draft.fingerprint:
            try:
                self._archive.keep(path, replaced)
            except UnwritableError as error:
                return f", but its previous version could not be kept. {error}"
        return ""
