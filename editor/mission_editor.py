"""Puts the editor together: one document, and the board, tools and panels that show it."""

from collections.abc import Mapping, Sequence

from PySide6.QtCore import QObject, QSize, Qt, Signal
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMenu, QSizePolicy, QTabWidget, QToolBar, QToolButton, QWidget

from core.mission.kinds import objective_sentence
from core.play.ruleset import Ruleset
from editor.board_view import BoardView
from editor.document import Document, Edit
from editor.drawing.pointer import Pointer
from editor.edits.removing import remove
from editor.panels.inspector import Inspector
from editor.panels.mission import MissionPanel
from editor.panels.problems import ProblemsPanel
from editor.toolbox import Toolbox
from editor.tools.picking import thing_under
from editor.widgets.actions import Action, action_button, remove_actions

_Keys = QKeySequence.StandardKey


class MissionEditor(QObject):
    """Its owner lays out `toolbar`, `board`, `details` and `problems`, and puts `menus` in a menu bar."""

    said = Signal(str)
    """Something for the status bar."""

    def __init__(self, ruleset: Ruleset, play: QAction) -> None:
        super().__init__()
        self._play = play
        self.document = Document(ruleset)
        self._toolbox = Toolbox(self.document)
        self.board = BoardView(self.document, self._toolbox)
        self.problems = ProblemsPanel(self.document)
        self.details = QTabWidget()
        self.details.addTab(MissionPanel(self.document), "Mission")
        self.details.addTab(Inspector(self.document), "Selection")
        self.details.setMinimumWidth(300)
        self.toolbar = QToolBar("Tools", movable=False, iconSize=QSize(22, 22))
        self.toolbar.setObjectName("Tools")
        self.toolbar.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextUnderIcon)
        self._make_actions()
        self._fill_toolbar()

        self._start_afresh()
        self.document.loaded.connect(self._start_afresh)
        self.document.changed.connect(self._follow)
        self.document.history.indexChanged.connect(self._follow_history)
        self._toolbox.stocked.connect(self._fill_toolbar)
        self.board.refused.connect(self.said)
        self.board.canvas.menu_requested.connect(self._show_context_menu)
        self.problems.place_chosen.connect(self.board.canvas.reveal)
        self._follow()
        self._follow_history()

    def menus(self) -> Mapping[str, Sequence[QAction | None]]:
        toolbox = self._toolbox
        tools = [action for shelf in toolbox.shelves for action in (*map(toolbox.actions.get, shelf), None)]
        return {
            "Edit": [self._undo, self._redo, None, self._delete, self._escape],
            "View": [*self._zooms, None, self._zones],
            "Tools": tools,
        }

    def _make_actions(self) -> None:
        history, canvas = self.document.history, self.board.canvas
        self._undo = Action(self, "Undo", history.undo, _Keys.Undo, icon="undo")
        self._redo = Action(self, "Redo", history.redo, _Keys.Redo, icon="redo")
        self._redo.setShortcuts(_with_keys(self._redo, "Ctrl+Shift+Z", "Ctrl+Y"))
        self._delete = Action(self, "Delete", self._delete_selection, "Del", icon="delete-outline")
        self._delete.setShortcuts(_with_keys(self._delete, "Backspace"))
        self._escape = Action(self, "Cancel or deselect", self._step_back, "Esc")
        tip = "Shows the rooms that each Security Terminal covers."
        self._zones = Action(self, "Terminal zones", self._show_zones, "Z", icon="radar", tip=tip, checkable=True)
        self._zones.setIconText("Zones")
        zoom_in = Action(self, "Zoom in", canvas.zoom_in, _Keys.ZoomIn, icon="magnify-plus-outline")
        zoom_in.setShortcuts(_with_keys(zoom_in, "Ctrl+="))
        self._zooms = [
            zoom_in,
            Action(self, "Zoom out", canvas.zoom_out, _Keys.ZoomOut, icon="magnify-minus-outline"),
            Action(self, "Fit the board", canvas.fit, "Ctrl+0", icon="fit-to-screen-outline"),
        ]
        for action in (self._undo, self._redo):
            action.setIconText(action.text())

    def _fill_toolbar(self) -> None:
        bar = self.toolbar
        remove_actions(bar)
        shelves = [[self._toolbox.actions[tool] for tool in shelf] for shelf in self._toolbox.shelves]
        shelves[-1].append(self._zones)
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
            self.details.setCurrentIndex(1 if document.selection else 0)
        # Objectives come and go with their markers, perhaps while the panel that lists them is out of sight.
        before, after = self._objectives, document.mission.objectives
        if len(after) < len(before):
            self.said.emit("Objective removed." if len(before) - len(after) == 1 else "Objectives removed.")
        elif len(after) > len(before) and (new := next((goal for goal in after if goal not in before), None)):
            sentence = objective_sentence(new, document.glossary, document.ruleset.objective_kinds)
            self.said.emit(f"Objective added: {sentence}")
        self._objectives, self._selection = after, document.selection

    def _follow_history(self) -> None:
        history = self.document.history
        for action, verb, step in ((self._undo, "Undo", history.undoText()), (self._redo, "Redo", history.redoText())):
            action.setText(f"{verb} {step.lower()}".strip())
            action.disable_because(None if step else f"There is nothing to {verb.lower()}.")

    def _delete_selection(self) -> None:
        document = self.document
        if document.selection:
            document.push(Edit("Delete", remove(document.mission, document.selection, document.ruleset)))

    def _step_back(self) -> None:
        if self.details.isAncestorOf(self.details.window().focusWidget()):
            self.board.setFocus()
        else:
            self._toolbox.escape()

    def _show_zones(self) -> None:
        self.board.show_zones(self._zones.isChecked())
        if self._zones.isChecked() and not any(terminal.number for terminal in self.document.mission.board.terminals):
            self.said.emit("There are no zones until a Security Terminal is placed.")

    def _show_context_menu(self, at: Pointer) -> None:
        self._toolbox.tool.cancel()
        self.document.select(thing_under(self.document.mission, at))
        menu = QMenu(self.board)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        menu.addActions([self._delete, self._undo, self._redo])
        menu.addSeparator()
        menu.addActions([self._zooms[-1], self._zones])
        if at.on_screen is not None:
            menu.popup(at.on_screen)


def _with_keys(action: QAction, *keys: str) -> list[QKeySequence]:
    """A key that is listed twice would be ambiguous, and so do nothing."""
    own = action.shortcuts()
    return own + [sequence for sequence in map(QKeySequence, keys) if sequence not in own]
