"""Keeps a recovery copy of each modified draft, never more than a moment behind."""

from dataclasses import dataclass
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, QTimer, Signal

from app.shell.errand import Errand
from app.shell.recovery.copies import Copy, Note
from core.files.errors import BreachplanError, UnwritableError
from core.mission.file import MISSION_FORMAT, write_mission
from core.mission.model import Mission
from editor.document import Document
from editor.draft import Draft

_DELAY_MILLISECONDS = 1000
_RETRY_MILLISECONDS = 3000
_WORK = f"unsaved{MISSION_FORMAT.suffix}"


@dataclass
class _Kept:
    """One draft's copy, and what has reached it."""

    copy: Copy
    mission: Mission | None = None
    note: Note | None = None


class Autosave(QObject):
    fault_changed = Signal()

    def __init__(self, document: Document, folder: Path | None, parent: QObject) -> None:
        """With no folder, it keeps nothing."""
        super().__init__(parent)
        self.fault = ""
        """Why copies cannot be made at present."""
        self._document, self._folder = document, folder
        self._kept: dict[Draft, _Kept] = {}
        self._faults: list[str] = []
        self._errand = Errand(self)
        self._errand.done.connect(self._take_stock)
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._begin)
        document.drafts_changed.connect(self._follow)

    def adopt(self, draft: Draft, copy: Copy) -> None:
        """Carries on with the copy that a draft was restored from, so that there is no moment without one."""
        self._drop(draft)
        self._kept[draft] = _Kept(copy)
        self._follow()

    def catch_up(self) -> None:
        """Returns once every copy is up to date, or else raises `UnwritableError`."""
        self._errand.conclude()
        self._begin()
        self._errand.conclude()
        if self._behind():
            raise UnwritableError(self._faults[0])

    def stop(self, *, discard: bool) -> None:
        """Copies that are not discarded are offered at the next start."""
        self._errand.conclude()
        self._folder = None
        self._timer.stop()
        while self._kept:
            copy = self._kept.popitem()[1].copy
            if discard:
                copy.discard()
            else:
                copy.leave()

    def _follow(self) -> None:
        modified = [draft for draft in self._document.drafts if draft.is_modified]
        for draft in self._kept.keys() - modified:
            self._drop(draft)
        # A running timer is left to run, or steady editing would put the copy off for ever.
        if not self._timer.isActive() and self._behind():
            self._timer.start(_RETRY_MILLISECONDS if self.fault else _DELAY_MILLISECONDS)

    def _behind(self) -> list[Draft]:
        def is_current(draft: Draft) -> bool:
            kept = self._kept.get(draft)
            return kept is not None and kept.mission is draft.mission and kept.note == _note_of(draft)

        drafts = self._document.drafts if self._folder else []
        return [draft for draft in drafts if draft.is_modified and not is_current(draft)]

    def _drop(self, draft: Draft) -> None:
        if kept := self._kept.pop(draft, None):
            self._errand.conclude()
            kept.copy.discard()

    def _begin(self) -> None:
        if self._errand.is_under_way or not (behind := self._behind()):
            return
        assert self._folder is not None
        self._faults, batch = [], []
        for draft in behind:
            try:
                if draft not in self._kept:
                    self._kept[draft] = _Kept(Copy.new(self._folder))
                batch.append((self._kept[draft], draft.mission, _note_of(draft)))
            except BreachplanError as error:
                self._faults.append(str(error))
        self._errand.begin(partial(self._write, batch))

    def _write(self, batch: list[tuple[_Kept, Mission, Note]]) -> None:
        """On the other thread. A mission never changes, so editing can go on."""
        for kept, mission, note in batch:
            try:
                kept.copy.write_note(note)
                write_mission(mission, kept.copy.folder / _WORK)
                kept.mission, kept.note = mission, note
            except Exception as error:  # Whatever it is, the user must hear of it, and the other drafts need copies.
                self._faults.append(str(error) or type(error).__name__)

    def _take_stock(self) -> None:
        if bool(self._faults) != bool(self.fault):
            self.fault = self._faults[0] if self._faults else ""
            self.fault_changed.emit()
        self._follow()


def _note_of(draft: Draft) -> Note:
    return Note.about(draft.title, draft.path, draft.fingerprint)
