"""The missions that are open, and the one in front. Views listen to this, and never to each other."""

from dataclasses import dataclass, field
from pathlib import Path

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QUndoCommand, QUndoStack

from core.board.board import Board
from core.board.squares import Offset
from core.mission.checks import check
from core.mission.file import write_mission
from core.mission.glossary import Glossary
from core.mission.model import Mission
from core.mission.problems import Problem
from core.play.ruleset import Ruleset
from editor.edits.things import Selection, Thing, board_of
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


@dataclass(eq=False)
class Draft:
    """One open mission."""

    mission: Mission
    ruleset: Ruleset
    path: Path | None = None
    selection: Selection = ()
    history: QUndoStack = field(default_factory=QUndoStack)


class Document(QObject):
    loaded = Signal()
    """Another draft has come to the front. `changed` follows."""
    changed = Signal()
    """The mission or the selection is different."""
    shifted = Signal(int, int)
    """The whole board is about to move by so many columns and rows, and a view should move with it."""
    said = Signal(str)
    """Something for the status bar."""
    revealed = Signal(tuple)
    """These squares should be brought into view."""
    spotlit = Signal(tuple)
    """These squares should be picked out on the board, until the next are. There may be none."""

    def __init__(self, ruleset: Ruleset) -> None:
        super().__init__()
        self.load(new_mission(ruleset), ruleset)

    def load(self, mission: Mission, ruleset: Ruleset, path: Path | None = None) -> None:
        self.draft = Draft(mission, ruleset, path)
        self._problems: list[Problem] | None = None
        self.loaded.emit()
        self.changed.emit()

    def save(self, path: Path) -> None:
        write_mission(self.mission, path)
        self.draft.path = path
        self.history.setClean()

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
        return not self.history.isClean()

    @property
    def board(self) -> Board:
        return board_of(self.mission.board)

    @property
    def glossary(self) -> Glossary:
        return Glossary(self.mission, self.board, self.ruleset.cards)

    @property
    def problems(self) -> list[Problem]:
        if self._problems is None:
            self._problems = check(self.mission, self.ruleset, self.ruleset.cards, self.board)
        return self._problems

    def push(self, edit: Edit, gesture: object = None) -> None:
        """Edits in a row with the same `gesture`, such as the letters typed in one visit to a field, are one step."""
        if edit.mission != self.mission:
            self.history.push(_Step(self, edit, gesture))

    def select(self, *things: Thing) -> None:
        if things != self.selection:
            self.restore(self.mission, things)

    def restore(self, mission: Mission, selection: Selection, shift: Offset = (0, 0)) -> None:
        """For the history's use. Anything else that changes the mission calls `push`."""
        if any(shift):
            self.shifted.emit(*shift)
        if mission is not self.mission:
            self._problems = None
        self.draft.mission, self.draft.selection = mission, selection
        self.changed.emit()


class _Step(QUndoCommand):
    """Missions never change and share what they have in common, so a step simply keeps the one on each side of it."""

    def __init__(self, document: Document, edit: Edit, gesture: object) -> None:
        super().__init__(edit.name)
        self._document, self._gesture = document, gesture
        self._before = document.mission, document.selection
        self._after = edit.mission, edit.selection
        self._shift = edit.shift

    def redo(self) -> None:
        self._document.restore(*self._after, self._shift)

    def undo(self) -> None:
        self._document.restore(*self._before, (-self._shift[0], -self._shift[1]))

    def id(self) -> int:
        return -1 if self._gesture is None else 1

    def mergeWith(self, other: QUndoCommand) -> bool:
        if not isinstance(other, _Step) or other._gesture is not self._gesture:
            return False
        self._after = other._after
        self._shift = self._shift[0] + other._shift[0], self._shift[1] + other._shift[1]
        self.setObsolete(self._after == self._before)
        return True
