"""A diagram of what leads to what."""

from PySide6.QtWidgets import QWidget

from editor.document import Document


class FlowView(QWidget):
    def __init__(self, document: Document) -> None:
        super().__init__()
        self._document = document
