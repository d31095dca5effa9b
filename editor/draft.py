"""One open mission: its cards, its file and its history."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from pathlib import Path

from PySide6.QtGui import QUndoCommand, QUndoStack

from core.board.squares import Offset
from core.content.shelf import Shelf, read_shelf
from core.files.errors import UnreadableError
from core.mission.model import Mission
from core.mission.packs import overlaid_with, pack_paths, read_custom_pack, wanted_by
from core.play.ruleset import Ruleset
from core.script.wording import shown_title
from editor.edits.things import Change, Selection

Restore = Callable[[Mission, Selection, Offset], None]


@dataclass(eq=False)
class Draft:
    mission: Mission
    ruleset: Ruleset
    path: Path | None = None
    selection: Selection = ()
    history: QUndoStack = field(default_factory=QUndoStack)
    fingerprint: str = ""
    """Of the version of its file that it was read from or saved as."""
    stranded: bool = False
    """Its file has gone or been damaged, which leaves this the only copy."""

    @property
    def title(self) -> str:
        return shown_title(self.mission.title)

    @property
    def name(self) -> str:
        return self.path.name if self.path else self.title

    @property
    def is_modified(self) -> bool:
        return self.stranded or not self.history.isClean()

    @property
    def is_untouched(self) -> bool:
        """It has no file, and nothing has been done to it."""
        return not (self.path or self.history.count() or self.is_modified)

    def versions(self) -> Iterator[Mission]:
        """As it stands, and as it was before each step of its history."""
        yield self.mission
        for step in map(self.history.command, range(self.history.count())):
            assert isinstance(step, Step)
            yield step.mission_before

    def find_cards(self) -> list[UnreadableError]:
        """Puts in force the user's packs, and its own as they are found from its file. Returns what is damaged."""
        self.ruleset, shelf, damage = self.ruleset.shipped, Shelf(), []
        try:
            shelf = read_shelf(self.ruleset.id)
        except UnreadableError as error:
            damage.append(error)
        for path in pack_paths(self.ruleset, wanted_by(self.mission, self.path), shelf):
            try:
                self.ruleset = overlaid_with(self.ruleset, [read_custom_pack(path)])
            except UnreadableError as error:
                damage.append(error)
        return damage


class Step(QUndoCommand):
    """Missions never change and share what they have in common, so a step simply keeps the one on each side of it."""

    def __init__(self, name: str, draft: Draft, change: Change, gesture: object, restore: Restore) -> None:
        # Qt gives a line break a meaning of its own, and a name may quote what the user wrote.
        super().__init__(" ".join(name.split()))
        self._restore, self._gesture = restore, gesture
        self._before = draft.mission, draft.selection
        self._after = change.mission, change.selection
        self._shift = change.shift

    @property
    def mission_before(self) -> Mission:
        return self._before[0]

    def redo(self) -> None:
        self._restore(*self._after, self._shift)

    def undo(self) -> None:
        self._restore(*self._before, (-self._shift[0], -self._shift[1]))

    def id(self) -> int:
        return -1 if self._gesture is None else 1

    def mergeWith(self, other: QUndoCommand) -> bool:
        if not isinstance(other, Step) or other._gesture is not self._gesture:
            return False
        self._after = other._after
        self._shift = self._shift[0] + other._shift[0], self._shift[1] + other._shift[1]
        self.setObsolete(self._after == self._before)
        return True
