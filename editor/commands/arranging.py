"""Nudges, turns, mirrors, flips, merges and separates."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from PySide6.QtCore import QObject, Qt
from PySide6.QtWidgets import QApplication

from core.board.motion import ANTICLOCKWISE, CLOCKWISE, LEFT_TO_RIGHT, STILL, TOP_TO_BOTTOM, Motion
from core.board.squares import Offset
from core.content.tiles import TileCard
from core.files.errors import RefusedError
from core.mission.model import Mission
from editor.document import Document, Edit
from editor.edits.areas import merge, separate, shared_areas
from editor.edits.boxed_tiles import flipped
from editor.edits.growing import trimmed
from editor.edits.moving import Load, move
from editor.edits.removing import losses
from editor.edits.things import Change, Thing
from editor.edits.whole import without_backdrop
from editor.naming import selection_title
from editor.swapping.dialog import swap_in_document
from editor.toolbox import Toolbox
from editor.tools.holding import CarryTool, HoldingTool, TileTool
from editor.tools.selecting import SelectTool
from editor.widgets.actions import Action

_ARROWS = {"Left": (-1, 0), "Right": (1, 0), "Up": (0, -1), "Down": (0, 1)}


@dataclass
class _Run:
    """Nudges and turns in a row. Each starts again from where the first did, so no door is lost on the way."""

    load: Load
    motion: Motion = STILL
    shift: Offset = (0, 0)
    """How far it has made the whole board move."""


class Arranging(QObject):
    """Each action works on what a tool is holding, and if none is, on the selection."""

    def __init__(self, document: Document, toolbox: Toolbox) -> None:
        super().__init__()
        self._document, self._toolbox = document, toolbox
        self._run: _Run | None = None
        self.turns = [
            self._steering("Turn right", CLOCKWISE, "Ctrl+R", "rotate-right"),
            self._steering("Turn left", ANTICLOCKWISE, "Ctrl+Shift+R", "rotate-left"),
            self._steering("Mirror left to right", LEFT_TO_RIGHT, "X", "flip-horizontal"),
            self._steering("Mirror top to bottom", TOP_TO_BOTTOM, "Y", "flip-vertical"),
        ]
        self.nudges = [
            self._steering(f"Nudge {key.lower()}", Motion(offset), key, f"arrow-{key.lower()}")
            for key, offset in _ARROWS.items()
        ]
        for action, key in zip(self.nudges, _ARROWS, strict=True):
            action.also_on(f"Alt+{key}")
            # Lists and tabs need the arrows too.
            action.setShortcutContext(Qt.ShortcutContext.WidgetShortcut)
        self.flip = Action(self, "Flip the tile over", self._flip, "F", icon="autorenew")
        tip = "Puts a tile from the Library in its place, here or throughout the mission."
        self.swap = Action(self, "Swap for another tile…", self._swap, icon="swap-horizontal", tip=tip)
        self.merge = Action(self, "Merge rooms", self._merge, "M", icon="vector-union")
        self.separate = Action(self, "Separate tiles", self._separate, "Shift+M", icon="vector-difference")
        self.trim = Action(self, "Move the board up to A1", self._trim, icon="arrow-top-left")
        self.remove_backdrop = Action(self, "Remove the backdrop", self._remove_backdrop, icon="image-remove")
        document.changed.connect(self._end_run)
        document.changed.connect(self._follow)
        toolbox.tool_changed.connect(self._follow)
        self._follow()

    def wants_the_arrows(self, caret_is_shown: bool) -> bool:
        """What is held always has them. A selection has them only for someone who is working with the mouse."""
        if isinstance(tool := self._toolbox.tool, HoldingTool):
            return tool.pointer is not None
        return self.nudges[0].isEnabled() and not caret_is_shown

    def steer(self, motion: Motion) -> None:
        if isinstance(tool := self._toolbox.tool, SelectTool) and (dragged := tool.dragged) and (at := tool.pointer):
            self._toolbox.take(CarryTool(self._document, *dragged))
            self._toolbox.tool.press(at)
        if isinstance(tool := self._toolbox.tool, HoldingTool):
            tool.steer(motion)
            self._toolbox.tool_changed.emit()
            return
        document = self._document
        run = self._run or _Run(Load(document.mission, document.selection))
        assert run.load.box
        whole = run.motion.then(motion.about(run.motion.box(run.load.box)))
        try:
            outcome = move(run.load, whole)
        except RefusedError as refusal:
            self._lift(motion, str(refusal))
            return
        if outcome.mission == document.mission:
            return
        name = "Nudge" if motion.only_shifts else "Mirror" if motion.mirrored else "Turn"
        further = outcome.shift[0] - run.shift[0], outcome.shift[1] - run.shift[1]
        name += f" {selection_title(document.mission, document.selection, document.ruleset)}"
        document.push(Edit(name, outcome.mission, outcome.selection, further), gesture=run)
        run.motion, run.shift, self._run = whole, outcome.shift, run
        self._tell_losses(run.load.mission)

    @property
    def _tiles(self) -> list[Thing]:
        return [thing for thing in self._document.selection if thing.part == "tiles"]

    def _steering(self, text: str, motion: Motion, key: str, icon: str) -> Action:
        return Action(self, text, partial(self.steer, motion), key, icon=icon)

    def _lift(self, motion: Motion, reason: str) -> None:
        load = Load(self._document.mission, self._document.selection)
        assert load.box
        self._toolbox.take(CarryTool(self._document, load, motion.about(load.box)))
        self._document.said.emit(f"{reason} Put it down somewhere else, or press Esc.")

    def _end_run(self) -> None:
        self._run = None

    def _follow(self) -> None:
        mission, tool, tiles = self._document.mission, self._toolbox.tool, self._tiles
        movable = isinstance(tool, HoldingTool) or Load(mission, self._document.selection).is_on_the_board
        for action in (*self.turns, *self.nudges):
            action.disable_because(None if movable else "Select something on the board first.")
        if isinstance(tool, HoldingTool):
            self.flip.disable_because(None if isinstance(tool, TileTool) else "Put it down first.")
        else:
            boxed = len(tiles) == 1 and mission.board.tiles[tiles[0].index].source
            self.flip.disable_because(None if boxed else "Select one tile that came from the Tiles palette.")
        swappable = mission.board.tiles and self._document.ruleset.cards.of(TileCard)
        self.swap.disable_because(None if swappable else "It takes a room on the board, and a tile in the Library.")
        rooms = {mission.board.tiles[thing.index].area_id for thing in tiles}
        self.merge.disable_because(None if len(rooms) > 1 else "Select two or more rooms first.")
        joined = rooms & shared_areas(mission)
        self.separate.disable_because(None if joined else "Select a tile that is merged with another first.")
        self.remove_backdrop.disable_because(None if mission.board.backdrop else "This mission has no backdrop.")

    def _flip(self) -> None:
        if isinstance(tool := self._toolbox.tool, TileTool):
            tool.flip()
            self._toolbox.tool_changed.emit()
        else:
            self._apply("Flip tile", lambda mission: flipped(mission, self._tiles[0], self._document.ruleset))

    def _swap(self) -> None:
        self._toolbox.put_down()
        swap_in_document(QApplication.activeWindow(), self._document, selected=[thing.index for thing in self._tiles])

    def _merge(self) -> None:
        self._apply("Merge rooms", lambda mission: merge(mission, self._tiles, self._document.ruleset))

    def _separate(self) -> None:
        self._apply("Separate tiles", lambda mission: separate(mission, self._tiles))

    def _trim(self) -> None:
        def trim(mission: Mission) -> Change:
            if not any((change := trimmed(mission, self._document.selection)).shift):
                raise RefusedError("The board already begins at A1.")
            return change

        self._apply("Move the board", trim)

    def _remove_backdrop(self) -> None:
        self._apply("Remove the backdrop", lambda mission: Change(without_backdrop(mission), self._document.selection))

    def _apply(self, name: str, edit: Callable[[Mission], Change]) -> None:
        before = self._document.mission
        try:
            self._document.push(Edit(name, *edit(before)))
        except RefusedError as refusal:
            self._document.said.emit(str(refusal))
        else:
            self._tell_losses(before)

    def _tell_losses(self, before: Mission) -> None:
        lost = losses(before, self._document.mission)
        self._document.said.emit(lost and f"That cost {lost}. Undo brings all back.")
