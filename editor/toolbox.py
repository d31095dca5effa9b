"""The tools on offer, and which of them is in hand."""

from functools import partial

from PySide6.QtCore import QObject, Signal

from editor.document import Document
from editor.tools.edges import DoorTool, OpeningTool, WallTool
from editor.tools.floor import HallwayTool, RoomTool
from editor.tools.picking import EraseTool, SelectTool
from editor.tools.placing import MarkerTool, OppositionTool, TerminalTool
from editor.tools.sight import SightTool
from editor.tools.tool import Tool
from editor.widgets.actions import Action


class Toolbox(QObject):
    stocked = Signal()
    """There are new tools, because a mission has been loaded and its ruleset decides some of them."""
    tool_changed = Signal()
    tool: Tool
    """The one in hand."""

    def __init__(self, document: Document) -> None:
        super().__init__()
        self._document = document
        self.actions: dict[Tool, Action] = {}
        document.loaded.connect(self._stock)
        self._stock()

    def take(self, tool: Tool) -> None:
        """It need not be one of this box's own: a panel may hand over a tool that it has made."""
        self.tool.cancel()
        self.tool = tool
        for other, action in self.actions.items():
            action.setChecked(other is tool)
        self.tool_changed.emit()

    def put_down(self) -> None:
        self.take(self._select)

    def escape(self) -> None:
        """Steps back once: out of a drag, then out of the tool, then out of the selection."""
        if self.tool.start is not None:
            self.take(self.tool)
        elif self.tool is not self._select:
            self.take(self._select)
        else:
            self._document.select()

    def _stock(self) -> None:
        document = self._document
        for action in self.actions.values():
            action.setShortcut("")
            action.deleteLater()
        self._select, room = SelectTool(document), RoomTool(document)
        markers = [
            MarkerTool(document, kind, str(number) if number < 10 else "")
            for number, kind in enumerate(document.ruleset.marker_kinds, 1)
        ]
        self.shelves: list[list[Tool]] = [
            [self._select, EraseTool(document)],
            [room, HallwayTool(document), WallTool(document), OpeningTool(document), DoorTool(document)],
            [*markers, TerminalTool(document), OppositionTool(document)],
            [SightTool(document)],
        ]
        self.actions = {tool: self._action(tool) for shelf in self.shelves for tool in shelf}
        self.tool = self._select if document.mission.board.tiles else room
        self.stocked.emit()
        self.take(self.tool)

    def _action(self, tool: Tool) -> Action:
        take = partial(self.take, tool)
        return Action(self, tool.label, take, tool.key, icon=tool.glyph, tip=tool.hint, checkable=True)
