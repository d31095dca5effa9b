"""Puts the editor together: one document, and the board, tools and panels that show it."""

from collections.abc import Mapping, Sequence

from PySide6.QtCore import QObject, QSize, Qt, Signal
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMenu, QSizePolicy, QTabWidget, QToolBar, QToolButton, QWidget

from core.mission.kinds import objective_sentence
from core.mission.model import Mission
from core.play.ruleset import Ruleset
from editor.board_view import BoardView
from editor.document import Document, Edit
from editor.drawing.pointer import Pointer
from editor.edits.removing import remove
from editor.logic.flow import FlowView
from editor.logic.panel import RulesPanel
from editor.overlays.switchboard import Overlays
from editor.panels.history import HistoryPanel
from editor.panels.inspector import Inspector
from editor.panels.mission import MissionPanel
from editor.panels.outline import OutlinePanel
from editor.panels.problems import ProblemsPanel
from editor.toolbox import Toolbox
from editor.tools.picking import thing_under
from editor.widgets.actions import Action, action_button, remove_actions

_Keys = QKeySequence.StandardKey


class MissionEditor(QObject):
    """Its owner lays out `toolbar`, `shelf`, `stage`, `details` and `problems`, and puts `menus` in a menu bar."""

    said = Signal(str)
    """Something for the status bar."""
    trial_requested = Signal(Mission)
    """The mission, changed for one playtest, should be taken to the Table."""

    def __init__(self, ruleset: Ruleset, play: QAction) -> None:
        super().__init__()
        self._play = play
        self.document = Document(ruleset)
        self._toolbox = Toolbox(self.document)
        self._overlays = Overlays(self.document)
        self._history = HistoryPanel(self.document)
        self.board = BoardView(self.document, self._toolbox, self._overlays)
        self.stage = QTabWidget(documentMode=True, tabPosition=QTabWidget.TabPosition.South)
        self.stage.addTab(self.board, "Map")
        self.stage.addTab(FlowView(self.document), "Flow")
        self.shelf = QTabWidget()
        self.shelf.addTab(OutlinePanel(self.document), "Outline")
        self.problems = ProblemsPanel(self.document)
        self.details = QTabWidget()
        self.details.addTab(MissionPanel(self.document), "Mission")
        self.details.addTab(RulesPanel(self.document, self._toolbox), "Rules")
        self.details.addTab(Inspector(self.document), "Selection")
        self.details.addTab(self._history, "History")
        self.details.setMinimumWidth(300)
        self.toolbar = QToolBar("Tools", movable=False, iconSize=QSize(22, 22))
        self.toolbar.setObjectName("Tools")
        self.toolbar.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextUnderIcon)
        self._make_actions()
        self._fill_toolbar()

        self._start_afresh()
        self.document.loaded.connect(self._start_afresh)
        self.document.changed.connect(self._follow)
        self.document.said.connect(self.said)
        self._toolbox.stocked.connect(self._fill_toolbar)
        self.board.refused.connect(self.said)
        self.board.canvas.menu_requested.connect(self._show_context_menu)
        self._follow()

    def menus(self) -> Mapping[str, Sequence[QAction | None]]:
        toolbox = self._toolbox
        tools = [action for shelf in toolbox.shelves for action in (*map(toolbox.actions.get, shelf), None)]
        return {
            "Edit": [self._undo, self._redo, None, self._delete, self._escape],
            "View": [*self._zooms, None, *self._overlays.actions],
            "Tools": tools,
        }

    def _make_actions(self) -> None:
        canvas = self.board.canvas
        self._undo, self._redo = self._history.undo, self._history.redo
        self._delete = Action(self, "Delete", self._delete_selection, "Del", icon="delete-outline")
        self._delete.also_on("Backspace")
        self._escape = Action(self, "Cancel or deselect", self._step_back, "Esc")
        zoom_in = Action(self, "Zoom in", canvas.zoom_in, _Keys.ZoomIn, icon="magnify-plus-outline")
        zoom_in.also_on("Ctrl+=")
        self._zooms = [
            zoom_in,
            Action(self, "Zoom out", canvas.zoom_out, _Keys.ZoomOut, icon="magnify-minus-outline"),
            Action(self, "Fit the board", canvas.fit, "Ctrl+0", icon="fit-to-screen-outline"),
        ]

    def _fill_toolbar(self) -> None:
        bar = self.toolbar
        remove_actions(bar)
        shelves = [[self._toolbox.actions[tool] for tool in shelf] for shelf in self._toolbox.shelves]
        for shelf in shelves:
            bar.addActions(shelf)
            bar.addSeparator()
        bar.addActions([self._undo, self._redo])
        for action in bar.actions():
            if isinstance(button := bar.widgetForAction(action), QToolButton):
                button.setProperty("role", "tool")
                button.style().unpolish(button)
                button.style().polish(button)
        gap = QWidget()
        gap.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)
        bar.addWidget(gap)
        play = action_button(self._play, primary=True)
        play.setMinimumWidth(84)
        bar.addWidget(play)

    def _start_afresh(self) -> None:
        self._objectives, self._selection = self.document.mission.objectives, self.document.selection
        self.details.setCurrentIndex(0)

    def _follow(self) -> None:
        document = self.document
        self._delete.disable_because(None if document.selection else "Select something on the board first.")
        if document.selection != self._selection:
            parts = {thing.part for thing in document.selection}
            self.details.setCurrentIndex(1 if parts & {"objectives", "triggers"} else 2 if parts - {"teams"} else 0)
        # Objectives come and go with their markers, perhaps while the panel that lists them is out of sight.
        before, after = self._objectives, document.mission.objectives
        if len(after) < len(before):
            self.said.emit("Objective removed." if len(before) - len(after) == 1 else "Objectives removed.")
        elif len(after) > len(before) and (new := next((goal for goal in after if goal not in before), None)):
            sentence = objective_sentence(new, document.glossary, document.ruleset.objective_kinds)
            self.said.emit(f"Objective added: {sentence}")
        self._objectives, self._selection = after, document.selection

    def _delete_selection(self) -> None:
        document = self.document
        if document.selection:
            document.push(Edit("Delete", remove(document.mission, document.selection[0], document.ruleset)))

    def _step_back(self) -> None:
        if self.details.isAncestorOf(self.details.window().focusWidget()):
            self.board.setFocus()
        else:
            self._toolbox.escape()

    def _show_context_menu(self, at: Pointer) -> None:
        self._toolbox.tool.cancel()
        self.document.select(*filter(None, [thing_under(self.document.mission, at)]))
        menu = QMenu(self.board)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        menu.addActions([self._delete, self._undo, self._redo])
        menu.addSeparator()
        menu.addActions([self._zooms[-1]])
        if at.on_screen is not None:
            menu.popup(at.on_screen)
