"""The mission's objectives and special rules."""

from PySide6.QtWidgets import QWidget

from editor.document import Document
from editor.toolbox import Toolbox


class RulesPanel(QWidget):
    def __init__(self, document: Document, toolbox: Toolbox) -> None:
        super().__init__()
        self._document = document
        self._toolbox = toolbox
