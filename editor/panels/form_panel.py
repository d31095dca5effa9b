"""A scrolling form that follows the document while it shows."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QVBoxLayout, QWidget

from editor.document import Document
from editor.panels.following import Follower
from editor.panels.form import Form, LiveForm
from editor.panels.scrolling import ScrollingPanel


class FormPanel(ScrollingPanel):
    """Its fields are made anew only when `shape` changes, or another mission comes to the front."""

    def __init__(self, document: Document) -> None:
        super().__init__()
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.document = document
        self._live = LiveForm(document, lambda: (document.draft, self.shape()), self.build)
        page = QWidget()
        page.setMinimumWidth(1)  # It cannot scroll sideways, so it must never be wider than the panel.
        column = QVBoxLayout(page)
        column.setContentsMargins(12, 12, 12, 12)
        column.addWidget(self._live)
        column.addStretch()
        self.setWidget(page)
        self.follower = Follower(self, document, self.follow)

    def shape(self) -> object:
        """Whatever decides which fields there are."""
        raise NotImplementedError

    def build(self, form: Form) -> None:
        raise NotImplementedError

    def follow(self) -> None:
        self._live.follow()
