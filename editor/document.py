"""The mission that is being edited, with its history. Views listen to this, and never to each other."""

from dataclasses import dataclass
from pathlib import Path

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QUndoCommand, QUndoStack

from core.board.board import Board
from core.mission.checks import check
from core.mission.file import write_mission
from core.mission.glossary import Glossary
from core.mission.model import Mission
from core.mission.problems import Problem
from core.play.ruleset import Ruleset
from editor.edits.things import Thing, board_of
from editor.edits.whole import new_mission


@dataclass(frozen=True)
class Edit:
    """One step of the history."""

    name: str
    """What follows "Undo" in the menu."""
    mission: Mission
    selection: Thing | None = None


class Document(QObject):
    loaded = Signal()
    """Another mission has taken the place of the last. `changed` follows."""
    changed = Signal()
    """The mission or the selection is different."""

    def __init__(self, ruleset: Ruleset) -> None:
        super().__init__()
        self.history = QUndoStack(self)
        self.load(new_mission(ruleset), ruleset)

    def load(self, mission: Mission, ruleset: Ruleset, path: Path | None = None) -> None:
        self.mission, self.ruleset, self.path = mission, ruleset, path
        self.selection: Thing | None = None
        self._problems: list[Problem] | None = None
        self.history.clear()
        self.loaded.emit()
        self.changed.emit()

    def save(self, path: Path) -> None:
        write_mission(self.mission, path)
        self.path = path
        self.history.setClean()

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

    def select(self, thing: Thing | None) -> None:
        if thing != self.selection:
            self.restore(self.mission, thing)

    def restore(self, mission: Mission, selection: Thing | None) -> None:
        """For the history's use. Anything else that changes the mission calls `push`."""
        if mission is not self.mission:
            self._problems = None
        self.mission, self.selection = mission, selection
        self.changed.emit()


class _Step(QUndoCommand):
    """Missions never change and share what they have in common, so a step simply keeps the one on each side of it."""

    def __init__(self, document: Document, edit: Edit, gesture: object) -> None:
        super().__init__(edit.name)
        self._document, self._gesture = document, gesture
        self._before = document.mission, document.selection
        self._after = edit.mission, edit.selection

    def redo(self) -> None:
        self._document.restore(*self._after)

    def undo(self) -> None:
        self._document.restore(*self._before)

    def id(self) -> int:
        return -1 if self._gesture is None else 1

    def mergeWith(self, other: QUndoCommand) -> bool:
        if not isinstance(other, _Step) or other._gesture is not self._gesture:
            return False
        self._after = other._after
        self.setObsolete(self._after == self._before)
        return True
