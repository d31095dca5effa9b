"""Keeps a recovery copy of a design that has unsaved changes."""

from pathlib import Path

from PySide6.QtCore import QObject, QTimer, Signal

from app.roster.design.draft import DesignDraft
from app.shell.recovery.copies import Copy, Note
from campaign.design.file import write_design
from campaign.design.model import Design
from campaign.format import DESIGN_FORMAT
from core.files.errors import BreachplanError, UnwritableError

_DELAY_MILLISECONDS = 1500


class Spare(QObject):
    failed = Signal(str)

    def __init__(self, draft: DesignDraft, folder: Path | None) -> None:
        """With no folder, it keeps nothing."""
        super().__init__(draft)
        self._draft, self._folder = draft, folder
        self._copy: Copy | None = None
        self._kept: Design | None = None
        self._timer = QTimer(self, singleShot=True, interval=_DELAY_MILLISECONDS)
        self._timer.timeout.connect(self._try)
        draft.history.indexChanged.connect(self._follow)
        draft.history.cleanChanged.connect(self._follow)

    def adopt(self, copy: Copy) -> None:
        """Carries on with the copy that the draft was restored from."""
        self.discard()
        self._copy = copy

    def catch_up(self) -> None:
        """Raises `UnwritableError` if it cannot."""
        draft = self._draft
        if self._folder is None:
            raise UnwritableError("there is no folder for it.")
        if draft.design is not self._kept:
            self._copy = self._copy or Copy.new(self._folder)
            self._copy.write_note(Note.about(draft.title, draft.path, draft.fingerprint))
            write_design(draft.design, self._copy.folder / f"unsaved{DESIGN_FORMAT.suffix}")
            self._kept = draft.design

    def discard(self) -> None:
        self._timer.stop()
        if self._copy:
            self._copy.discard()
        self._copy = self._kept = None

    def _follow(self) -> None:
        if self._draft.history.isClean():
            self.discard()
        elif self._folder and not self._timer.isActive():
            self._timer.start()

    def _try(self) -> None:
        try:
            self.catch_up()
        except BreachplanError as error:
            self.failed.emit(f"No recovery copy of the design could be made. {error}")
