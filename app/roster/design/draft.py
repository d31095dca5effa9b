"""The design that is being drawn, with its undo history and its file."""

from contextlib import suppress
from pathlib import Path
from typing import Any

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QUndoCommand, QUndoStack

from campaign.design import edits
from campaign.design.file import in_its_file, read_design, refreshed, write_design
from campaign.design.model import Chapter, Design, Part
from campaign.design.packs import wanted_by_chapters, with_packs_of
from campaign.format import DESIGN_FORMAT, refuse_to_overwrite_a_campaign
from campaign.sources import relative_source
from core.files.errors import UnreadableError
from core.files.versions import Version, fingerprint
from core.mission.model import Mission
from core.mission.packs import take_packs_along
from core.play.ruleset import Ruleset
from core.rules.registry import find_ruleset


class DesignDraft(QObject):
    """Its sources are absolute, so that it can be saved anywhere. Only `portable` may leave it."""

    loaded = Signal()
    changed = Signal()
    """The design is another, or the part that is selected."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.design = Design()
        self.selected: Part = None
        self.path: Path | None = None
        self.fingerprint = ""
        """Of what the file held when it was last read or written."""
        self.history = QUndoStack(self)
        self._on_disk: dict[str, Mission] = {}
        """By source, what each held when it was last looked at."""

    @property
    def rules(self) -> Ruleset:
        """With its missions' packs in force, unless one is damaged."""
        with suppress(UnreadableError):
            return with_packs_of(self.design, find_ruleset(self.design.ruleset), self.path)
        return find_ruleset(self.design.ruleset)

    @property
    def title(self) -> str:
        return " ".join(self.design.title.split()) or (self.path.name if self.path else "Untitled campaign")

    def load(self, design: Design, path: Path | None = None) -> None:
        self.path, self.fingerprint = path, fingerprint_of(path)
        self._on_disk = {}
        self.history.clear()
        self.design, self.selected = design, None
        self.loaded.emit()
        self.changed.emit()

    def save(self, path: Path) -> str:
        """Returns what there is to tell of its packs, as `take_packs_along` words it."""
        refuse_to_overwrite_a_campaign(path)
        old = self.path
        self.path, self.fingerprint = path, fingerprint(write_design(self.portable(path), path))
        self.history.setClean()
        return take_packs_along(wanted_by_chapters(self.design.chapters, None), old, path)

    def portable(self, path: Path | None) -> Design:
        """As it would be in that file. With no file, it forgets where its missions came from."""
        return edits.resourced(self.design, lambda source: relative_source(Path(source), path.parent) if path else "")

    def select(self, part: Part) -> None:
        self.show(self.design, part)

    def show(self, design: Design, selected: Part) -> None:
        """It is no step of the history."""
        if design is not self.design or selected != self.selected:
            self.design, self.selected = design, selected
            self.changed.emit()

    def change(self, step: str, design: Design, selected: Part, *, typing: bool = False) -> None:
        """A run of `typing` in one field is one step."""
        if design != self.design:
            self.history.push(_Step(self, step, (design, selected), typing))

    def edit(self, step: str, *, typing: bool = False, **changes: Any) -> None:
        """Changes fields of what is selected."""
        self.change(step, edits.changed(self.design, self.selected, **changes), self.selected, typing=typing)

    def take_up_missions(self) -> list[str]:
        """Those whose files have changed. Returns their titles."""
        chapters, self._on_disk = [*map(self._as_last_saved, self.design.chapters)], self._read_sources()
        newer = [new.title for old, new in zip(self.design.chapters, chapters, strict=True) if new is not old]
        if newer:
            self.change("Take up changed missions", self.design.but(chapters=chapters), self.selected)
        return newer

    def note_sources(self) -> None:
        """A mission may come from the Editor with unsaved changes, which its older file must not replace."""
        self._on_disk = self._read_sources() | self._on_disk

    def _read_sources(self) -> dict[str, Mission]:
        return {each.source: mission for each in self.design.chapters if (mission := in_its_file(each, Path()))}

    def _as_last_saved(self, chapter: Chapter) -> Chapter:
        if chapter.source not in self._on_disk:
            return refreshed(chapter, Path())
        mission = in_its_file(chapter, Path())
        unchanged = mission in (None, self._on_disk[chapter.source], chapter.mission)
        return chapter if unchanged else chapter.but(mission=mission)


def read_for_editing(path: Path) -> Design:
    design = read_design(path)
    with_packs_of(design, find_ruleset(design.ruleset, str(path)), path)
    return edits.resourced(design, lambda source: (path.absolute().parent / source).as_posix())


def fingerprint_of(path: Path | None) -> str:
    version = Version.of(path, DESIGN_FORMAT.max_megabytes) if path else None
    return fingerprint(version.content) if version else ""


class _Step(QUndoCommand):
    def __init__(self, draft: DesignDraft, text: str, after: tuple[Design, Part], typing: bool) -> None:
        super().__init__(text)
        self._draft, self._before, self._after, self._typing = draft, (draft.design, draft.selected), after, typing

    def id(self) -> int:
        return 1 if self._typing else -1

    def mergeWith(self, other: QUndoCommand) -> bool:
        if not isinstance(other, _Step) or (other.text(), other._after[1]) != (self.text(), self._after[1]):
            return False
        self._after = other._after
        return True

    def redo(self) -> None:
        self._draft.show(*self._after)

    def undo(self) -> None:
        self._draft.show(*self._before)
