"""Holds the library, its history and its files. Pages listen to this, and never to each other."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtGui import QUndoCommand, QUndoStack

from core.files.errors import BreachplanError, RefusedError, UnwritableError
from core.library.library import Library
from core.library.storage import Storage, path_of
from core.mission.file import MISSION_FORMAT, read_mission
from core.mission.model import Mission
from core.play.ruleset import Ruleset
from editor.document import Document

_PAUSE_MILLISECONDS = 500


class Librarian(QObject):
    changed = Signal()
    saved = Signal()
    """The files have caught up, or have failed to: see `fault`."""
    said = Signal(str)
    """Something for the status bar."""
    show_requested = Signal(object)
    """Carries the `Key` of a card or a deck to open, on whichever page edits it."""
    import_requested = Signal(Path)
    """Carries a pack's file, which may be for another game."""

    def __init__(self, shipped: Ruleset, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._storage = Storage(shipped)
        self.library = self._saved = self._storage.read()
        self.history = QUndoStack(self)
        self.fault = ""
        """Why it could not be saved."""
        self.document: Document | None = None
        """The Editor's, while that has a mission, of whatever game."""
        self.recent_files: Callable[[], list[Path]] = list
        self.usual_folder: Callable[[], Path] = Path.home
        self._pause = QTimer(self, singleShot=True, interval=_PAUSE_MILLISECONDS)
        self._pause.timeout.connect(self.save)

    @property
    def is_saved(self) -> bool:
        return self.library is self._saved

    @property
    def own_document(self) -> Document | None:
        """The same, while the mission in front is of this game."""
        document = self.document
        return document if document and document.mission.ruleset == self.library.shipped.id else None

    def do(self, name: str, edit: Callable[[Library], Library], gesture: object = None) -> None:
        """One step of the history, as are edits in a row with the same `gesture`. Raises `RefusedError`."""
        if self.is_saved:
            self.catch_up()
        if (library := edit(self.library)) is not self.library:
            self.history.push(_Step(self, name, library, gesture))

    def attempt(self, name: str, edit: Callable[[Library], Library], gesture: object = None) -> str:
        """The same, but it returns any refusal, to be shown where the user is."""
        try:
            self.do(name, edit, gesture)
        except RefusedError as refusal:
            return str(refusal)
        return ""

    def restore(self, library: Library) -> None:
        """For the history's use."""
        self.library = library
        self._pause.start()
        self.changed.emit()

    def save(self) -> bool:
        """After a failure it writes again even if that edit has been undone, as a part of it may be on disk."""
        self._pause.stop()
        if self.fault or not self.is_saved:
            try:
                self._storage.write(self.library)
            except UnwritableError as error:
                self.fault = str(error)
            else:
                self._saved, self.fault = self.library, ""
                self._look_at_faults_again()
            self.saved.emit()
        return not self.fault

    def catch_up(self) -> None:
        """Takes up what another program has done to the packs, as a step that can be undone."""
        if self.save() and self._storage.is_behind:
            self._saved = self._read_again()
            self.history.push(_Step(self, "Take up changes to the packs’ files", self._saved, None))
            self.saved.emit()

    def set_aside(self, faulty: str) -> None:
        """One of the library's `faults`. Raises `UnwritableError`."""
        self.save()
        self.said.emit(f"Moved it to {self._storage.set_aside(path_of(faulty))}")
        self.history.clear()
        self._saved = self._read_again()
        self.restore(self._saved)
        self.saved.emit()

    def missions(self) -> Iterator[tuple[str, Mission]]:
        """This game's that are open or were lately, each with what to call it."""
        return (each for each in self._all_missions() if each[1].ruleset == self.library.shipped.id)

    def _all_missions(self) -> Iterator[tuple[str, Mission]]:
        document = self.document
        yield from ((draft.name, draft.mission) for draft in (document.drafts if document else []))
        for path in self.recent_files():
            if path.name.endswith(MISSION_FORMAT.suffix) and not (document and document.draft_of(path)):
                with suppress(BreachplanError):
                    yield path.name, read_mission(path)

    def _look_at_faults_again(self) -> None:
        """A pack that did not fit those beneath it may do so now."""
        if self.library.faults:
            self.library = self._saved = self._read_again()
            self.changed.emit()

    def _read_again(self) -> Library:
        return self._storage.read().but(unfinished=self.library.unfinished)


class _Step(QUndoCommand):
    def __init__(self, librarian: Librarian, name: str, after: Library, gesture: object) -> None:
        super().__init__(" ".join(name.split()))
        self._librarian, self._before, self._after, self._gesture = librarian, librarian.library, after, gesture

    def redo(self) -> None:
        self._librarian.restore(self._after)

    def undo(self) -> None:
        self._librarian.restore(self._before)

    def id(self) -> int:
        return -1 if self._gesture is None else 1

    def mergeWith(self, other: QUndoCommand) -> bool:
        if not isinstance(other, _Step) or other._gesture is not self._gesture:
            return False
        self._after = other._after
        return True
