"""The tabs at the right of the board. The one that shows what is selected comes to the front."""

from PySide6.QtCore import QEvent, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QComboBox, QTabWidget, QWidget

from core.mission.kinds import objective_sentence
from editor.document import Document
from editor.logic.panel import RulesPanel
from editor.panels.history import HistoryPanel
from editor.panels.inspector import Inspector
from editor.panels.mission import MissionPanel
from editor.toolbox import Toolbox
from editor.widgets.actions import Action

_NAMED = ("tiles", "markers", "labels", "neutrals")
_CHANGING_KEYS = (Qt.Key.Key_Delete, Qt.Key.Key_Backspace, Qt.Key.Key_X, Qt.Key.Key_Y, Qt.Key.Key_F, Qt.Key.Key_M)


class Details(QTabWidget):
    finished = Signal()
    """The keyboard is free to go back to the board."""

    def __init__(self, document: Document, toolbox: Toolbox) -> None:
        super().__init__()
        self._document = document
        self._mission, self._rules = MissionPanel(document), RulesPanel(document, toolbox)
        self._inspector, self.history = Inspector(document), HistoryPanel(document)
        self.addTab(self._mission, "Mission")
        self.addTab(self._rules, "Rules")
        self.addTab(self._inspector, "Selection")
        self.addTab(self.history, "History")
        self.setMinimumWidth(300)
        self.rename_action = Action(self, "Rename", self.rename, "F2", icon="rename-box-outline")
        self._start_afresh()
        document.loaded.connect(self._start_afresh)
        document.changed.connect(self._follow)
        self._follow()

    def rename(self, gesture: object = None) -> None:
        if self.rename_action.isEnabled():
            self.setCurrentWidget(self._inspector)
            self._inspector.focus_name(gesture)

    def event(self, event: QEvent) -> bool:
        if event.type() is QEvent.Type.ShortcutOverride and isinstance(event, QKeyEvent) and self._is_stray(event):
            event.accept()
            return True
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.finished.emit()
        else:
            super().keyPressEvent(event)

    def _is_stray(self, press: QKeyEvent) -> bool:
        """Whether a key that changes the selection was meant for a list, or for a page that is about something else."""
        elsewhere = self.currentWidget() is self._mission or isinstance(self.focusWidget(), QComboBox)
        return elsewhere and press.key() in _CHANGING_KEYS and not press.modifiers()

    def _start_afresh(self) -> None:
        self._objectives, self._selection = self._document.mission.objectives, self._document.selection
        self.setCurrentWidget(self._page_for_selection() or self._mission)

    def _follow(self) -> None:
        document = self._document
        named = any(thing.part in _NAMED for thing in document.selection)
        self.rename_action.disable_because(None if named else "Select a room, a marker or a label first.")
        # Someone who is stepping through the history wants to go on seeing it.
        if document.selection != self._selection and not self.history.hasFocus():
            idle = self._mission if self.currentWidget() is self._inspector else self.currentWidget()
            page, had_the_keys = self._page_for_selection() or idle, self.isAncestorOf(self.window().focusWidget())
            if had_the_keys and page is not self.currentWidget():
                # Qt would hand them to the new page's first field, where a tool's key would be typed.
                self.finished.emit()
            self.setCurrentWidget(page)
        if self.currentWidget() is not self._rules:
            self._tell_of_objectives()
        self._objectives, self._selection = document.mission.objectives, document.selection

    def _page_for_selection(self) -> QWidget | None:
        pages = {"objectives": self._rules, "triggers": self._rules, "teams": self._mission}
        return next((pages.get(thing.part, self._inspector) for thing in self._document.selection), None)

    def _tell_of_objectives(self) -> None:
        """They come and go with their markers, while the tab that lists them is out of sight."""
        document, before, after = self._document, self._objectives, self._document.mission.objectives
        if len(after) < len(before):
            document.said.emit("Objective removed." if len(before) - len(after) == 1 else "Objectives removed.")
        elif len(after) > len(before) and (new := next((goal for goal in after if goal not in before), None)):
            sentence = objective_sentence(new, document.glossary, document.ruleset.objective_kinds)
            document.said.emit(f"Objective added: {sentence}")
