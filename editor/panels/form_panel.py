"""A scrolling form that follows the document while it shows."""

from itertools import pairwise

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QScrollArea, QVBoxLayout, QWidget

from editor.document import Document
from editor.panels.following import Follower
from editor.panels.form import Form, LiveForm


class FormPanel(QScrollArea):
    """Its fields are made anew only when `shape` changes, or another mission comes to the front."""

    def __init__(self, document: Document) -> None:
        super().__init__(widgetResizable=True)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.document = document
        self._live = LiveForm(document, lambda: (document.draft, self.shape()), self.build)
        self._page = QWidget()
        self._page.setMinimumWidth(1)  # It cannot scroll sideways, so it must never be wider than the panel.
        column = QVBoxLayout(self._page)
        column.setContentsMargins(12, 12, 12, 12)
        column.addWidget(self._live)
        column.addStretch()
        self.setWidget(self._page)
        self.follower = Follower(self, document, self.follow)

    def shape(self) -> object:
        """Whatever decides which fields there are."""
        raise NotImplementedError

    def build(self, form: Form) -> None:
        raise NotImplementedError

    def follow(self) -> None:
        self._live.follow()

    def fields(self) -> list[QWidget]:
        """Whatever the Tab key stops at, from top to bottom."""
        return [
            widget
            for widget in self._page.findChildren(QWidget)
            if widget.focusPolicy() & Qt.FocusPolicy.TabFocus
            and widget.window() is self.window()
            and widget.isVisibleTo(self._page)
            and not widget.focusProxy()
        ]

    def focusNextPrevChild(self, forward: bool) -> bool:
        # Qt would go through the fields in the order in which they were made.
        for one, following in pairwise((self, *self.fields())):
            self.setTabOrder(one, following)
        return super().focusNextPrevChild(forward)
