"""The tools on offer, and which of them is in hand."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from PySide6.QtCore import QObject, QPoint, Signal

from core.content.cards import ModelCard
from core.mission.features import Feature
from editor.document import Document
from editor.tools.edges import DoorTool, OpeningTool, WallTool
from editor.tools.erasing import EraseTool
from editor.tools.floor import BrushTool, HallwayTool, RoomTool, SplitTool
from editor.tools.linking import LinkTool
from editor.tools.markers import marker_tool
from editor.tools.placing import LabelTool, ModelTool, PlacingTool, TerminalTool
from editor.tools.selecting import SelectTool
from editor.tools.sight import SightTool
from editor.tools.terrain import HeightTool, ObstacleTool
from editor.tools.tool import Tool
from editor.widgets.actions import Action
from editor.widgets.labels import literal

_TERRAIN: Mapping[Feature, type[Tool]] = {Feature.OBSTACLES: ObstacleTool, Feature.HEIGHTS: HeightTool}


class Toolbox(QObject):
    stocked = Signal()
    """There are new tools, because the mission in front is for another ruleset or has other cards."""
    tool_changed = Signal()
    """There is another tool in hand, or the one in hand has something else to show."""
    taken = Signal()
    """A tool has been taken up on purpose, so the board should have the keyboard."""
    carried = Signal(QPoint)
    """The tool in hand is being dragged out of a palette, and is at this point of the screen."""
    dropped = Signal(QPoint)
    tool: Tool
    """The one in hand."""

    def __init__(self, document: Document, rename: Callable[[object], object]) -> None:
        """`rename` takes the keyboard to the name of what is selected, and is given any gesture to carry on."""
        super().__init__()
        self._document, self._rename = document, rename
        self._mission = document.mission
        self.actions: dict[Tool, Action] = {}
        self._stock()
        document.loaded.connect(self._start_afresh)
        document.changed.connect(self._follow)
        self._start_afresh()

    @property
    def groups(self) -> list[Sequence[Tool]]:
        return [*self.shelves, *self.pieces.values()]

    @property
    def is_borrowing(self) -> bool:
        """Whether the tool in hand is not one of its own, but is placing or picking something for another."""
        return self.tool not in self.actions

    def take(self, tool: Tool) -> None:
        """It need not be one of this box's own: a panel may hand over a tool that it has made."""
        self._swap_for(tool)
        self.taken.emit()

    def put_down(self) -> None:
        self.take(self._select)

    def escape(self) -> None:
        """Steps back once: out of a drag, then out of the tool, then out of the selection."""
        if self.tool.start is not None:
            self.take(self.tool)
        elif self.tool is not self._select:
            self.put_down()
        else:
            self._document.select()

    def _swap_for(self, tool: Tool) -> None:
        self.tool.cancel()
        self.tool = tool
        for other, action in self.actions.items():
            action.setChecked(other is tool)
        self.tool_changed.emit()

    def _follow(self) -> None:
        """No gesture outlives the mission or the cards that it began on. The keyboard stays where it is typing."""
        if self._document.ruleset is not self._ruleset:
            self.tool.cancel()
            self._swap_for(self._first_tool())
        elif self._document.mission is not self._mission:
            self._mission = self._document.mission
            if self.tool.once:
                self._swap_for(self._select)
            self.tool.cancel()

    def _start_afresh(self) -> None:
        self.take(self._first_tool())

    def _first_tool(self) -> Tool:
        """Of those for the mission in front, which are made if need be."""
        self._mission = self._document.mission
        if self._document.ruleset is not self._ruleset:
            self._stock()
        return self._select if self._mission.board.tiles else self._room

    def _stock(self) -> None:
        document, self._ruleset = self._document, self._document.ruleset
        for action in self.actions.values():
            action.setShortcut("")
            action.deleteLater()
        self._select, self._room = SelectTool(document, self._rename), RoomTool(document)
        features = self._ruleset.features
        shelves: list[list[Tool]] = [
            [self._select, EraseTool(document)],
            [self._room, HallwayTool(document), BrushTool(document), SplitTool(document)],
            [WallTool(document), OpeningTool(document), DoorTool(document), LinkTool(document)],
            [tool(document) for feature, tool in _TERRAIN.items() if feature in features],
            [SightTool(document)],
        ]
        self.shelves = [shelf for shelf in shelves if shelf]
        """For the toolbar."""
        kinds = enumerate(self._ruleset.marker_kinds, 1)
        markers = [marker_tool(document, kind, str(number) if number < 10 else "") for number, kind in kinds]
        cards = self._ruleset.cards.of(ModelCard)
        enemies = [card for card in cards if card.opposition and Feature.OPPOSITION in features]
        neutrals = [card for card in cards if card.neutral and Feature.NEUTRALS in features]
        self.pieces: dict[str, list[PlacingTool]] = {
            "Markers": [*markers, TerminalTool(document), LabelTool(document, self._rename)],
            self._ruleset.opposition_title: self._model_tools(enemies, "P"),
            "Neutral models": self._model_tools(neutrals, "N"),
        }
        """For the palette, under these headings."""
        self.actions = {tool: self._action(tool) for group in self.groups for tool in group}
        self.tool = self._select
        self.stocked.emit()

    def _model_tools(self, cards: list[ModelCard], first_key: str) -> list[PlacingTool]:
        return [ModelTool(self._document, card, "" if place else first_key) for place, card in enumerate(cards)]

    def _action(self, tool: Tool) -> Action:
        take = partial(self.take, tool)
        return Action(self, literal(tool.label), take, tool.key, icon=tool.glyph, tip=tool.hint, checkable=True)
