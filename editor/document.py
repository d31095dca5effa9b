"""The missions that are open, and the one in front. Views listen to this, and never to each other."""

from dataclasses import dataclass
from pathlib import Path

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QUndoStack

from core.board.board import Board
from core.board.squares import Offset
from core.files.places import same_file
from core.files.versions import fingerprint
from core.mission.checks import check
from core.mission.file import write_mission
from core.mission.glossary import Glossary
from core.mission.model import Mission
from core.mission.packs import listing_its_packs, take_packs_along
from core.mission.problems import Problem
from core.play.ruleset import Ruleset
from editor.draft import Draft, Step
from editor.edits.relocating import still_there
from editor.edits.things import Change, Selection, Thing, board_of
from editor.edits.whole import new_mission


@dataclass(frozen=True)
class Edit:
    """One step of the history."""

    name: str
    """What follows "Undo" in the menu."""
    mission: Mission
    selection: Selection = ()
    shift: Offset = (0, 0)
    """How far everything has moved, if the board has grown upward or to the left."""


class Document(QObject):
    """There is always at least one draft. Whatever does not name a draft is about the one in front."""

    loaded = Signal()
    """Another draft has come to the front. `changed` follows."""
    changed = Signal()
    """The mission or the selection is different."""
    drafts_changed = Signal()
    """A draft has been opened, closed, moved or saved, or is at another step of its history."""
    shifted = Signal(int, int)
    """The whole board is about to move by so many columns and rows, and a view should move with it."""
    said = Signal(str)
    """Something for the status bar."""
    revealed = Signal(tuple)
    """These squares should be brought into view."""
    spotlit = Signal(tuple)
    """These squares should be picked out on the board, until the next are. There may be none."""

    draft: Draft
    """The one in front."""

    def __init__(self, ruleset: Ruleset) -> None:
        super().__init__()
        self.drafts: list[Draft] = []
        self._problems: list[Problem] | None = None
        self._leap: Offset | None = None
        """How far the board has moved so far, while `go_to` is passing over steps."""
        self.load(new_mission(ruleset), ruleset)

    def load(self, mission: Mission, ruleset: Ruleset, path: Path | None = None, fingerprint: str = "") -> None:
        """Adds a draft, in front. It takes the place of an empty one that has not been touched."""
        blanks = [draft for draft in self.drafts if draft.is_untouched and not draft.mission.board.tiles]
        # Qt clears a history as it destroys it. As a child, it is destroyed only once nothing here is listening.
        draft = Draft(mission, ruleset, path, history=QUndoStack(self), fingerprint=fingerprint)
        draft.history.indexChanged.connect(self._on_step)
        draft.history.cleanChanged.connect(self._on_step)
        self.drafts.append(draft)
        self._find_cards(draft)
        for blank in blanks:
            self._forget(blank)
        self._show(draft)

    def bring_to_front(self, draft: Draft) -> None:
        if draft is not self.draft:
            self._show(draft)

    def close(self, draft: Draft) -> None:
        """Asks nothing, whether or not it has been saved."""
        place = self.drafts.index(draft)
        self._forget(draft)
        if not self.drafts:
            self.load(new_mission(draft.ruleset), draft.ruleset)
        elif draft is self.draft:
            self._show(self.drafts[min(place, len(self.drafts) - 1)])
        else:
            self.drafts_changed.emit()

    def reorder(self, start: int, end: int) -> None:
        self.drafts.insert(end, self.drafts.pop(start))
        self.drafts_changed.emit()

    def draft_of(self, path: Path) -> Draft | None:
        """The one that has this file open, by whatever name."""
        return next((draft for draft in self.drafts if draft.path and same_file(draft.path, path)), None)

    def find_cards_again(self) -> None:
        """For when packs may have changed."""
        if self.draft in [draft for draft in self.drafts if self._find_cards(draft)]:
            self.changed.emit()

    def save(self, path: Path) -> str:
        """Returns what there is to tell of its packs, as `take_packs_along` words it."""
        self.change("List its card packs", listing_its_packs(self.mission, self.ruleset))
        written = write_mission(self.mission, path)
        news, self.draft.path = take_packs_along(self.mission.packs, self.draft.path, path), path
        if self._find_cards(self.draft):
            self.changed.emit()
        self.mark_saved(fingerprint(written))
        return news

    def mark_saved(self, fingerprint: str) -> None:
        """The mission as it stands is what this version of its file holds."""
        self.draft.fingerprint, self.draft.stranded = fingerprint, False
        self.history.setClean()
        self.drafts_changed.emit()

    def mark_differing(self, fingerprint: str) -> None:
        """The mission is to take the place of this version of its file, which no step of the history matches."""
        self.draft.fingerprint = fingerprint
        self.history.resetClean()
        self.drafts_changed.emit()

    def mark_stranded(self, stranded: bool) -> None:
        if stranded != self.draft.stranded:
            self.draft.stranded = stranded
            self.drafts_changed.emit()

    @property
    def mission(self) -> Mission:
        return self.draft.mission

    @property
    def ruleset(self) -> Ruleset:
        return self.draft.ruleset

    @property
    def path(self) -> Path | None:
        return self.draft.path

    @property
    def selection(self) -> Selection:
        return self.draft.selection

    @property
    def history(self) -> QUndoStack:
        return self.draft.history

    @property
    def is_modified(self) -> bool:
        return self.draft.is_modified

    @property
    def board(self) -> Board:
        return board_of(self.mission.board)

    @property
    def glossary(self) -> Glossary:
        return Glossary(self.mission, self.board, self.ruleset.cards)

    @property
    def problems(self) -> list[Problem]:
        """The same list, until the mission or its cards change."""
        if self._problems is None:
            self._problems = check(self.mission, self.ruleset, self.ruleset.cards, self.board)
        return self._problems

    def push(self, edit: Edit, gesture: object = None) -> None:
        """Edits in a row with the same `gesture`, such as the letters typed in one visit to a field, are one step."""
        if edit.mission != self.mission:
            change = Change(edit.mission, edit.selection, edit.shift)
            self.history.push(Step(edit.name, self.draft, change, gesture, self.restore))

    def change(self, name: str, mission: Mission, gesture: object = None) -> None:
        """Pushes an edit that leaves the selection alone, as far as it can."""
        self.push(Edit(name, mission, still_there(self.selection, self.mission, mission)), gesture)

    def select(self, *things: Thing) -> None:
        if things != self.selection:
            self.restore(self.mission, things)

    def go_to(self, step: int) -> None:
        """Undoes or redoes until so many steps are done. Views hear only of where it ends."""
        self._leap = 0, 0
        try:
            self.history.setIndex(step)
        finally:
            shift, self._leap = self._leap, None
        if any(shift):
            self.shifted.emit(*shift)
        self.changed.emit()
        self.drafts_changed.emit()

    def restore(self, mission: Mission, selection: Selection, shift: Offset = (0, 0)) -> None:
        """Makes no step of the history. An edit that can be undone goes by `push`."""
        if self._leap is not None:
            self._leap = self._leap[0] + shift[0], self._leap[1] + shift[1]
        elif any(shift):
            self.shifted.emit(*shift)
        if mission is not self.mission:
            self._problems = None
        packs = self.mission.packs
        self.draft.mission, self.draft.selection = mission, selection
        if mission.packs != packs:
            self._find_cards(self.draft)
        if self._leap is None:
            self.changed.emit()

    def _find_cards(self, draft: Draft) -> bool:
        """Returns whether they differ."""
        before, self._problems = draft.ruleset, None
        for damage in draft.find_cards():
            self.said.emit(str(damage).splitlines()[0])
        return draft.ruleset is not before

    def _show(self, draft: Draft) -> None:
        self.draft, self._problems = draft, None
        self.loaded.emit()
        self.changed.emit()
        self.drafts_changed.emit()

    def _forget(self, draft: Draft) -> None:
        self.drafts.remove(draft)
        draft.history.blockSignals(True)
        draft.history.clear()
        draft.history.setParent(None)

    def _on_step(self) -> None:
        if self._leap is None:
            self.drafts_changed.emit()
