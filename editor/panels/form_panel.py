"""A scrolling form that follows the document while it shows."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QHBoxLayout, QMenu, QPushButton, QScrollArea, QToolButton, QWidget

from core.content.cards import ModelCard
from core.mission.model import Mission
from editor.document import Document, Edit
from editor.drawing.icons import icon
from editor.panels.following import Follower
from editor.panels.form import Choices, Form, Subject
from editor.widgets.actions import remove_actions
from editor.widgets.labels import literal, tooltip


class FormPanel(QScrollArea):
    """Its fields are made anew only when `shape` changes, so the one being typed in keeps its focus."""

    def __init__(self, document: Document) -> None:
        super().__init__(widgetResizable=True)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.document = document
        self._shape: object = object()
        self.follower = Follower(self, document, self.follow)

    def shape(self) -> object:
        """Whatever decides which fields there are."""
        raise NotImplementedError

    def build(self, form: Form) -> None:
        raise NotImplementedError

    def follow(self) -> None:
        if self.shape() == self._shape:
            self._form.refresh()
            return
        self._shape = self.shape()
        scrolled = self.verticalScrollBar().value()
        if old := self.takeWidget():
            # One of its buttons may be in the middle of the click that led here.
            old.setParent(self)
            old.hide()
            old.deleteLater()
        self._form: Form = Form(self.document)
        self.build(self._form)
        self._form.refresh()
        self.setWidget(self._form)
        self.verticalScrollBar().setValue(scrolled)

    def model_choices(self, *, opposition: bool) -> Choices:
        cards = self.document.ruleset.cards.of(ModelCard)
        return [
            (card.name, card.id)
            for card in cards
            if not card.neutral and (card.opposition if opposition else card.cost is not None)
        ]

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

    def add_equipment(self, form: Form, model: Subject) -> None:
        """For a model that the file gives other than its card's own equipment."""
        equipment, cards = model["equipment"], self.document.ruleset.cards
        if equipment.read() is not None:
            carried = form.words(lambda: ", ".join(map(cards.name, equipment.read())) or "No equipment", "muted")
            form.rows.addRow(row(carried, self.remove_button("Use standard equipment", lambda: equipment.write(None))))


def row(main: QWidget, *others: QWidget) -> QHBoxLayout:
    layout = QHBoxLayout()
    layout.addWidget(main, 1)
    for widget in others:
        layout.addWidget(widget, alignment=Qt.AlignmentFlag.AlignVCenter)
    return layout
