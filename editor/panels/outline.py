"""Everything in the mission, as a list to search."""

from PySide6.QtWidgets import QWidget

from editor.document import Document


class OutlinePanel(QWidget):
    def __init__(self, document: Document) -> None:
        super().__init__()
        self._document = document
