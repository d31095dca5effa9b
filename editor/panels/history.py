"""Undo and Redo."""

from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QUndoView

from editor.document import Document
from editor.widgets.actions import Action

_Keys = QKeySequence.StandardKey


class HistoryPanel(QUndoView):
    def __init__(self, document: Document) -> None:
        super().__init__()
        self._document = document
        self.undo = Action(self, "Undo", lambda: document.history.undo(), _Keys.Undo, icon="undo")
        self.redo = Action(self, "Redo", lambda: document.history.redo(), _Keys.Redo, icon="redo")
        self.redo.also_on("Ctrl+Shift+Z", "Ctrl+Y")
        for action in (self.undo, self.redo):
            action.setIconText(action.text())
        document.loaded.connect(self._watch)
        self._watch()

    def _watch(self) -> None:
        self.setStack(self._document.history)
        self._document.history.indexChanged.connect(self._follow)
        self._follow()

    def _follow(self) -> None:
        history = self._document.history
        for action, verb, step in ((self.undo, "Undo", history.undoText()), (self.redo, "Redo", history.redoText())):
            action.setText(f"{verb} {step.lower()}".strip())
            action.disable_because(None if step else f"There is nothing to {verb.lower()}.")
