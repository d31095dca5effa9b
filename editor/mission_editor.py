"""Puts the editor together: one document, and the board, tools and panels that show it."""

from collections.abc import Mapping, Sequence

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMenu, QTabWidget

from core.board.motion import CLOCKWISE
from core.board.squares import Square
from core.content.tiles import TileCard
from core.files.errors import RefusedError
from core.mission.model import Mission
from core.play.ruleset import Ruleset
from editor.board_view import BoardView
from editor.commands.arranging import Arranging
from editor.commands.clipboard import Clipboard
from editor.details import Details
from editor.document import Document
from editor.drawing.navigation import NavigableView
from editor.drawing.pointer import Pointer
from editor.edits.trials import starting_at
from editor.logic.flow import FlowView
from editor.overlays.switchboard import Overlays
from editor.palettes.pieces import PiecePalette
from editor.palettes.tiles import TilePalette
from editor.panels.outline import OutlinePanel
from editor.panels.problems import ProblemsPanel
from editor.toolbar import EditorToolbar
from editor.toolbox import Toolbox
from editor.tools.highlight import thing_under
from editor.tools.holding import HoldingTool
from editor.tools.trial import TrialTool
from editor.widgets.actions import Action

_Keys = QKeySequence.StandardKey


class MissionEditor(QObject):
    """Its owner lays out `toolbar`, `shelf`, `stage`, `details` and `problems`, and puts `menus` in a menu bar."""

    said = Signal(str)
    """Something for the status bar."""
    restocked = Signal()
    """`menus` would give other actions."""
    trial_requested = Signal(Mission)
    """The mission, changed for one playtest, should be taken to the Table."""

    def __init__(self, ruleset: Ruleset, play: QAction) -> None:
        super().__init__()
        self.document = document = Document(ruleset)
        self.toolbox = toolbox = Toolbox(document, rename=lambda gesture: self.details.rename(gesture))
        self._overlays = Overlays(document)
        self._clipboard, self._arranging = Clipboard(document, toolbox), Arranging(document, toolbox)
        self.board = BoardView(document, toolbox, self._overlays)
        self.details: Details = Details(document, toolbox)
        self.problems = ProblemsPanel(document)
        self.stage = QTabWidget(documentMode=True, tabPosition=QTabWidget.TabPosition.South)
        self.stage.addTab(self.board, "Map")
        self._flow = FlowView(document)
        self.stage.addTab(self._flow, "Flow")
        self.shelf = QTabWidget()
        self.shelf.addTab(PiecePalette(toolbox), "Pieces")
        self._tiles = TilePalette(document, toolbox)
        self.shelf.addTab(self._tiles, "Tiles")
        self.shelf.addTab(OutlinePanel(document), "Outline")
        self.shelf.setMinimumWidth(212)
        self._history = [self.details.history.undo, self.details.history.redo]
        self.toolbar = EditorToolbar(toolbox, self._overlays, self._history, play)
        self._make_actions()

        self._follow_game()
        toolbox.stocked.connect(self._follow_game)
        document.said.connect(self.said)
        for action in self._history:
            action.triggered.connect(lambda: self.said.emit(""))
        self.details.finished.connect(self.board.setFocus)
        toolbox.taken.connect(lambda: self.stage.setCurrentWidget(self.board))
        self.board.canvas.menu_requested.connect(self._show_context_menu)

    def menus(self) -> Mapping[str, Sequence[QAction | None]]:
        toolbox, board, arrange = self.toolbox, self._clipboard, self._arranging
        tools = [action for group in toolbox.groups for action in (*map(toolbox.actions.get, group), None)]
        return {
            "Edit": [
                *(*self._history, None, board.cut, board.copy, board.paste, board.duplicate, board.delete, None),
                *(board.select_all, self.details.rename_action, self._escape),
            ],
            "View": [*self._zooms, self._point, None, *self._overlays.actions],
            "Arrange": [
                *(*arrange.turns, arrange.flip, arrange.swap, None, *arrange.nudges, None),
                *(arrange.merge, arrange.separate, None, arrange.trim, arrange.remove_backdrop),
            ],
            "Tools": [*tools, self._play_here],
        }

    @property
    def _view(self) -> NavigableView:
        return self._flow.canvas if self._flow.isVisible() else self.board.canvas

    def _make_actions(self) -> None:
        self.board.canvas.addActions(self._arranging.nudges)
        caret = self.board.canvas.caret
        caret.is_wanted = lambda: not self._arranging.wants_the_arrows(caret.is_shown)
        tip = "The arrows then move it, Enter clicks, and Space begins a drag."
        self._point = Action(self, "Put the cursor on the board", self._show_caret, "Ctrl+G", tip=tip)
        self._escape = Action(self, "Cancel or deselect", self._step_back, "Esc")
        tip = "Starts a game with the team at the square under the pointer."
        self._play_here = Action(self, "Play from here", self._play_at_pointer, "Ctrl+F5", icon="play-outline", tip=tip)
        zoom_in = Action(self, "Zoom in", lambda: self._view.zoom_in(), _Keys.ZoomIn, icon="magnify-plus-outline")
        zoom_in.also_on("Ctrl+=")
        self._zooms = [
            zoom_in,
            Action(self, "Zoom out", lambda: self._view.zoom_out(), _Keys.ZoomOut, icon="magnify-minus-outline"),
            Action(self, "Fit the board", lambda: self._view.fit(), "Ctrl+0", icon="fit-to-screen-outline"),
        ]

    def _follow_game(self) -> None:
        has_tiles = bool(self.document.ruleset.cards.of(TileCard))
        self.shelf.setTabVisible(self.shelf.indexOf(self._tiles), has_tiles)
        for action in (self._arranging.flip, self._arranging.swap):
            action.setVisible(has_tiles)
        self.restocked.emit()

    def _show_caret(self) -> None:
        self.stage.setCurrentWidget(self.board)
        self.board.show_caret()

    def _step_back(self) -> None:
        focused = self.details.window().focusWidget()
        if self.details.isAncestorOf(focused) or self.shelf.isAncestorOf(focused):
            self.board.setFocus()
        else:
            self.toolbox.escape()

    def _play_at_pointer(self) -> None:
        if self.board.pointer:
            self._play_from(self.board.pointer.square)
        else:
            self.toolbox.take(TrialTool(self.document, self._play_from))

    def _play_from(self, square: Square) -> None:
        try:
            trial = starting_at(self.document.mission, square, self.document.ruleset)
        except RefusedError as refusal:
            self.said.emit(str(refusal))
        else:
            self.trial_requested.emit(trial)

    def _show_context_menu(self, at: Pointer) -> None:
        if isinstance(self.toolbox.tool, HoldingTool):
            self._arranging.steer(CLOCKWISE)
            return
        self.toolbox.tool.cancel()
        if (thing := thing_under(self.document.mission, at)) not in self.document.selection:
            self.document.select(*filter(None, [thing]))
        menu, board, arrange = QMenu(self.board), self._clipboard, self._arranging
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        play = Action(menu, "Play from here", lambda: self._play_from(at.square), icon="play-outline")
        play.setEnabled(at.square in self.document.board.plan)
        for group in (
            [self.details.rename_action, board.cut, board.copy, board.paste, board.duplicate, board.delete],
            [*arrange.turns, arrange.flip, arrange.swap, arrange.merge, arrange.separate],
            [play, self._zooms[-1]],
        ):
            menu.addActions([action for action in group if action.isEnabled()])
            menu.addSeparator()
        if at.on_screen is not None:
            menu.popup(at.on_screen)
