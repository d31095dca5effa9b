"""A scrolling form that follows the document while it shows."""

from collections.abc import Callable, Iterator
from itertools import pairwise

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLayout, QMenu, QPushButton, QScrollArea, QToolButton, QVBoxLayout, QWidget

from core.mission.model import Mission
from editor.document import Document, Edit
from editor.drawing.icons import icon
from editor.panels.following import Follower
from editor.panels.form import Form, LiveForm, row
from editor.widgets.actions import remove_actions
from editor.widgets.labels import literal, tooltip

__all__ = ["FormPanel", "row"]


class FormPanel(QScrollArea):
    """Its fields are made anew only when `shape` changes, or another mission comes to the front."""

    def __init__(self, document: Document) -> None:
        super().__init__(widgetResizable=True)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.document = document
        self._live = LiveForm(document, lambda: (document.draft, self.shape()), self.build)
        self._page = QWidget()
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
        return list(_tab_stops(self._page.layout()))

    def focusNextPrevChild(self, forward: bool) -> bool:
        # Qt would go through the fields in the order in which they were made.
        for one, following in pairwise((self, *self.fields())):
            self.setTabOrder(one, following)
        return super().focusNextPrevChild(forward)

    def remove_button(self, name: str, edit: Callable[[], Mission]) -> QToolButton:
        button = QToolButton()
        button.setIcon(icon("close"))
        button.setAccessibleName(name)
        button.setToolTip(tooltip(name))
        button.clicked.connect(lambda: self.document.push(Edit(name, edit())))
        return button

    def add_button(self, name: str, fill: Callable[[QMenu], None]) -> QPushButton:
        """Opens a menu, which `fill` is given afresh each time."""
        button = QPushButton(icon("plus"), name)
        menu = QMenu(button)
        menu.aboutToShow.connect(lambda: remove_actions(menu))
        menu.aboutToShow.connect(lambda: fill(menu))
        button.setMenu(menu)
        return button

    def offer(self, menu: QMenu, label: str, name: str, edit: Callable[[], Mission]) -> None:
        menu.addAction(literal(label)).triggered.connect(lambda: self.document.push(Edit(name, edit())))


def _tab_stops(layout: QLayout | None) -> Iterator[QWidget]:
    for item in filter(None, map(layout.itemAt, range(layout.count())) if layout else ()):
        widget = item.widget()
        if widget is None:
            yield from _tab_stops(item.layout())
        elif not widget.isHidden():
            yield from [widget] if widget.focusPolicy() & Qt.FocusPolicy.TabFocus else _tab_stops(widget.layout())
