"""The fields at the head of the market."""

from collections.abc import Sequence

from PySide6.QtCore import QSignalBlocker, Signal
from PySide6.QtWidgets import QComboBox, QHBoxLayout, QLineEdit, QMenu, QTabBar, QVBoxLayout, QWidget

from app.roster.market.sifting import ORDERS, Sieve
from campaign.roster import Roster
from editor.drawing.icons import icon
from editor.widgets.actions import Action
from editor.widgets.boxes import narrow_box
from editor.widgets.buttons import menu_button
from editor.widgets.labels import Label


class Controls(QWidget):
    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._tabs = QTabBar(expanding=False, usesScrollButtons=False)
        self._tabs.setAccessibleName("Market shelves")
        self.search = QLineEdit(placeholderText="Search every shelf", clearButtonEnabled=True)
        self.search.setAccessibleName("Search the market")
        self.search.addAction(icon("magnify"), QLineEdit.ActionPosition.LeadingPosition)
        self._trait, self._order, self._carrier = (narrow_box(name) for name in ("Type", "Order", "Buy for"))
        self._order.addItems(list(ORDERS))
        self.affordable = Action(self, "Only what the team can afford", self.changed.emit, checkable=True)
        self.allowed = Action(self, "Only what the rules allow", self.changed.emit, checkable=True)
        self._unsold = Action(self, "Also what is not for sale", self.changed.emit, checkable=True)
        menu = QMenu(self)
        menu.addActions([self.affordable, self.allowed, self._unsold])
        self._filters = menu_button("Filters", "filter-variant", menu)
        self._for = Label("Buy for", "muted", wrap=False)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 2)
        column.setSpacing(7)
        column.addWidget(self._tabs)
        for parts in ((self.search, self._order, self._filters), (self._trait, self._for, self._carrier)):
            row = QHBoxLayout()
            row.setContentsMargins(14, 0, 14, 0)
            row.setSpacing(8)
            for part in parts:
                row.addWidget(part, 3 if part is self.search else 2 if isinstance(part, QComboBox) else 0)
            column.addLayout(row)
        self._tabs.tabBarClicked.connect(self._leave_the_search)
        self._tabs.currentChanged.connect(self._leave_the_search)
        self.search.textChanged.connect(self.changed)
        for field in (self._trait, self._order, self._carrier):
            field.activated.connect(self.changed)
        self.changed.connect(self._mark_filters)

    @property
    def sieve(self) -> Sieve:
        shelf, trait = self._tabs.tabText(self._tabs.currentIndex()), self._trait.currentData()
        return Sieve(shelf, self.search.text(), trait or "", self._unsold.isChecked(), self._order.currentText())

    @property
    def carrier(self) -> str | None:
        """A member's id, or None for the armoury."""
        return self._carrier.currentData() or None

    def offer_shelves(self, titles: Sequence[str]) -> None:
        if list(titles) != self._shelves:
            with QSignalBlocker(self._tabs):
                while self._tabs.count():
                    self._tabs.removeTab(0)
                for title in titles:
                    self._tabs.addTab(title)

    def offer_traits(self, traits: Sequence[str]) -> None:
        _offer(self._trait, {"": "Any type"} | {trait: trait for trait in traits})

    def offer_carriers(self, roster: Roster, *, needed: bool) -> None:
        members = {member.id: member.name for member in roster.members if not member.fitness.lost}
        _offer(self._carrier, {"": "The armoury"} | members)
        for part in (self._for, self._carrier):
            part.setVisible(needed)

    def turn_to(self, shelf: str, carrier: str | None = None) -> None:
        with QSignalBlocker(self):
            self.search.clear()
            self._tabs.setCurrentIndex(self._shelves.index(shelf) if shelf in self._shelves else 0)
            self._carrier.setCurrentIndex(max(0, self._carrier.findData(carrier or "")))
        self.changed.emit()

    def clear(self) -> None:
        with QSignalBlocker(self):
            self.search.clear()
            self._trait.setCurrentIndex(0)
            for action in (self.affordable, self.allowed):
                action.setChecked(False)
        self.changed.emit()

    @property
    def _shelves(self) -> list[str]:
        return [self._tabs.tabText(index) for index in range(self._tabs.count())]

    def _leave_the_search(self, shelf: int) -> None:
        if shelf == self._tabs.currentIndex():
            with QSignalBlocker(self):
                self.search.clear()
            self.changed.emit()

    def _mark_filters(self) -> None:
        narrowed = self.affordable.isChecked() or self.allowed.isChecked()
        self._filters.setIcon(icon("filter-check" if narrowed else "filter-variant"))


def _offer(field: QComboBox, labels: dict[str, str]) -> None:
    """What was chosen stays so, if it is still there."""
    if list(labels.items()) != [(field.itemData(index), field.itemText(index)) for index in range(field.count())]:
        chosen = field.currentData()
        field.clear()
        for value, label in labels.items():
            field.addItem(label, value)
        field.setCurrentIndex(max(0, field.findData(chosen)))
