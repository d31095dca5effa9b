"""Cut, copy, paste, duplicate and delete."""

from pathlib import Path

from PySide6.QtCore import QObject
from PySide6.QtGui import QGuiApplication, QKeySequence

from core.board.motion import STILL
from core.files.errors import BreachplanError, RefusedError
from core.files.reading import parse_json
from core.mission.file import MISSION_FORMAT, mission_bytes, parse_mission
from core.mission.model import Mission
from editor.document import Document, Edit
from editor.edits.fragments import copied, cut, is_empty, pasted
from editor.edits.moving import Load
from editor.edits.removing import losses, remove_all
from editor.edits.things import everything_placed
from editor.naming import selection_title
from editor.toolbox import Toolbox
from editor.tools.holding import PasteTool
from editor.widgets.actions import Action

_Keys = QKeySequence.StandardKey
_SOURCE = "the clipboard"


class Clipboard(QObject):
    """What is copied is the text of a mission file, so it can be pasted into another window, or sent to a friend."""

    def __init__(self, document: Document, toolbox: Toolbox) -> None:
        super().__init__()
        self._document, self._toolbox = document, toolbox
        self.cut = Action(self, "Cut", self._cut, _Keys.Cut, icon="content-cut")
        self.copy = Action(self, "Copy", self._copy, _Keys.Copy, icon="content-copy")
        self.paste = Action(self, "Paste", self._paste, _Keys.Paste, icon="content-paste")
        self.duplicate = Action(self, "Duplicate", self._duplicate, "Ctrl+D", icon="content-duplicate")
        self.delete = Action(self, "Delete", self._delete, "Del", icon="delete-outline")
        self.delete.also_on("Backspace")
        self.select_all = Action(self, "Select all", self._select_all, _Keys.SelectAll, icon="select-all")
        document.changed.connect(self._follow)
        self._follow()

    @property
    def _load(self) -> Load:
        document = self._document
        return Load(document.mission, tuple(thing for thing in document.selection if thing.part != "teams"))

    def _follow(self) -> None:
        load, nothing = self._load, "Select something on the board first."
        can_copy = load.is_on_the_board or any(thing.part in ("objectives", "triggers") for thing in load.selection)
        for action in (self.cut, self.copy, self.duplicate):
            action.disable_because(None if can_copy else nothing)
        self.delete.disable_because(None if load.selection else nothing)

    def _copy(self) -> None:
        QGuiApplication.clipboard().setText(mission_bytes(copied(self._load)).decode())
        self._document.said.emit("Copied.")

    def _cut(self) -> None:
        self._copy()
        document = self._document
        name = f"Cut {selection_title(document.mission, self._load.selection, document.ruleset)}"
        document.push(Edit(name, cut(self._load)))
        document.said.emit("Cut. Whatever names it is flagged until it is pasted.")

    def _paste(self) -> None:
        try:
            text = QGuiApplication.clipboard().text()
            fragment = parse_mission(MISSION_FORMAT.contents(parse_json(text, Path(_SOURCE)), _SOURCE), _SOURCE)
        except BreachplanError:
            fragment = None
        if fragment is None or is_empty(fragment):
            self._document.said.emit("There is nothing from a mission on the clipboard.")
        elif fragment.ruleset != self._document.mission.ruleset:
            self._document.said.emit("What is on the clipboard is from a mission for another game.")
        else:
            self._place(fragment, "Paste")

    def _duplicate(self) -> None:
        self._place(copied(self._load), "Duplicate")

    def _place(self, fragment: Mission, name: str) -> None:
        document = self._document
        if everything_placed(fragment):
            self._toolbox.take(PasteTool(document, fragment, name))
            return
        try:
            document.push(Edit(name, *pasted(document.mission, fragment, STILL, document.ruleset)))
        except RefusedError as refusal:
            document.said.emit(str(refusal))

    def _delete(self) -> None:
        if self._toolbox.is_borrowing:
            self._toolbox.put_down()
            return
        document, before, doomed = self._document, self._document.mission, self._load.selection
        name = f"Delete {selection_title(before, doomed, document.ruleset)}"
        document.push(Edit(name, remove_all(before, doomed, document.ruleset)))
        if lost := losses(before, document.mission):
            document.said.emit(f"Deleted {lost}.")

    def _select_all(self) -> None:
        self._toolbox.put_down()
        self._document.select(*everything_placed(self._document.mission))
