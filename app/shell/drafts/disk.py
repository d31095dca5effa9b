"""Notices what other programs do to the file of the draft in front."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QObject, QTimer
from PySide6.QtWidgets import QApplication

from app.shell.notice import Notice
from core.files.errors import UnreadableError
from core.files.versions import Version, fingerprint
from core.mission.file import MISSION_FORMAT, read_mission
from core.mission.model import Mission
from editor.document import Document, Edit
from editor.draft import Draft

_LOOK_MILLISECONDS = 1000


def version_of(path: Path) -> Version | None:
    return Version.of(path, MISSION_FORMAT.max_megabytes)


def fingerprint_of(path: Path) -> str:
    version = version_of(path)
    return fingerprint(version.content) if version else ""


def read_for(draft: Draft, path: Path) -> Mission:
    """A mission that could be a step in this draft's history."""
    mission = read_mission(path)
    if mission.ruleset != draft.mission.ruleset:
        raise UnreadableError(f"{path}: it is for another game, “{mission.ruleset}”.")
    return mission


class DiskWatch(QObject):
    """Looks once a second, and when a draft comes to the front.

    A watch set through the system would be lost when the file is replaced, and never fires on some shared drives.
    """

    def __init__(self, document: Document, save: Callable[[], object], parent: QObject) -> None:
        super().__init__(parent)
        self.notice = Notice("file-alert-outline")
        self._document, self._save = document, save
        self._last_seen: object = None
        self._timer = QTimer(self, interval=_LOOK_MILLISECONDS)
        self._timer.timeout.connect(self._look_if_idle)
        self._timer.start()
        self._soon = QTimer(self, singleShot=True, interval=0)
        self._soon.timeout.connect(self._look_if_idle)
        document.loaded.connect(self._start_afresh)

    def stop(self) -> None:
        self._timer.stop()
        self._soon.stop()

    def look(self) -> None:
        draft = self._document.draft
        seen = draft.path, draft.fingerprint, _signature(draft.path)
        if seen == self._last_seen:
            return
        self._last_seen = seen
        self.notice.hide()
        if draft.path is None:
            return
        if seen[-1] is None:
            self._strand(f"“{draft.name}” has been deleted or moved. This may be the only copy.")
        elif (found := fingerprint_of(draft.path)) and found == draft.fingerprint:
            self._document.mark_stranded(False)
        else:
            self._consider(draft.path, reload=draft.history.isClean())

    def look_at(self, draft: Draft) -> None:
        """For one that is about to close, and may be the only copy. If its file has changed, it comes to the front."""
        if draft.path and fingerprint_of(draft.path) != draft.fingerprint:
            self._document.bring_to_front(draft)
            self.look()

    def _start_afresh(self) -> None:
        self._last_seen = None
        self.notice.hide()
        self._soon.start()

    def _look_if_idle(self) -> None:
        """The mission must not change under a drag, or under a question about it."""
        busy = QApplication.activeModalWidget() or QApplication.activePopupWidget() or QApplication.mouseButtons()
        if not busy:
            self.look()

    def _consider(self, path: Path, *, reload: bool) -> None:
        document, draft = self._document, self._document.draft
        # Taken first, so that a change in between is noticed the next time.
        found = fingerprint_of(path)
        try:
            mission = read_for(draft, path)
        except UnreadableError as error:
            cause = str(error).splitlines()[0].removeprefix(f"{path}: ")
            self._strand(f"“{draft.name}” has changed on disk and cannot be read, so yours is kept: {cause}")
            return
        document.mark_stranded(False)
        if mission == draft.mission:
            document.mark_saved(found)
        elif reload:
            document.push(Edit("Reload from disk", mission))
            document.mark_saved(found)
            document.said.emit(f"“{draft.name}” changed on disk and has been reloaded. Undo brings back what you had.")
        else:
            self.notice.tell(
                f"“{draft.name}” has changed on disk, and you have unsaved changes too.",
                {"Reload": lambda: self._reload(path), "Keep mine": lambda: self._keep(found)},
            )

    def _reload(self, path: Path) -> None:
        self.notice.hide()
        self._consider(path, reload=True)

    def _keep(self, found: str) -> None:
        """Saving will now replace that version without asking."""
        self.notice.hide()
        self._document.mark_differing(found)

    def _strand(self, message: str) -> None:
        self._document.mark_stranded(True)
        self.notice.tell(message, {"Save mine": self._save, "Dismiss": self.notice.hide})


def _signature(path: Path | None) -> tuple[int, ...] | None:
    """Far cheaper than a fingerprint, and all but sure to change with the file."""
    try:
        status = path.stat() if path else None
    except OSError:
        return None
    return status and (status.st_mtime_ns, status.st_ctime_ns, status.st_size, status.st_ino)
