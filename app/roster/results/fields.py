"""The result form's own kinds of field."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QMouseEvent, QWheelEvent
from PySide6.QtWidgets import QCheckBox, QComboBox, QGridLayout, QSpinBox, QVBoxLayout, QWidget

from app.roster.results.lines import prose
from campaign.figures import times
from core.content.cards import ItemCard
from core.content.catalogue import Catalogue
from editor.widgets.buttons import icon_button
from editor.widgets.labels import Label
from editor.widgets.rows import refill, side_by_side


class Number(QSpinBox):
    """The wheel scrolls the form past it. Left alone, it would change the answer."""

    def __init__(self, name: str, most: int, value: int, least: int = 0) -> None:
        super().__init__(minimum=least, maximum=most)
        self.setAccessibleName(name)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setValue(value)

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()


class Choice(QComboBox):
    """As with a `Number`, the wheel passes it by."""

    def __init__(self, name: str, words: Sequence[str], value: int) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.addItems(words)
        self.setCurrentIndex(value)

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()


class Checklist(QWidget):
    """Sentences to tick. A check box's own label cannot wrap."""

    ticked = Signal(str, bool)
    """By the user."""

    def __init__(self, sentences: Mapping[str, str], recorded: Sequence[str]) -> None:
        """`sentences` are by id."""
        super().__init__()
        self._recorded = recorded
        self._boxes = {name: QCheckBox() for name in sentences}
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setHorizontalSpacing(2)
        grid.setVerticalSpacing(7)
        grid.setColumnStretch(1, 1)
        for row, (name, box) in enumerate(self._boxes.items()):
            box.setAccessibleName(sentences[name])
            box.setChecked(name in recorded)
            box.clicked.connect(partial(self._tell, name))
            grid.addWidget(box, row, 0, Qt.AlignmentFlag.AlignTop)
            grid.addWidget(_Caption(sentences[name], box), row, 1)

    def tick(self, names: Collection[str], on: bool) -> None:
        for name in names:
            self._boxes[name].setChecked(on)

    def chosen(self) -> tuple[str, ...]:
        """What was recorded keeps its order, and stays if it has no box."""
        kept = (name for name in self._recorded if name not in self._boxes or self._boxes[name].isChecked())
        return tuple(dict.fromkeys((*kept, *(name for name, box in self._boxes.items() if box.isChecked()))))

    def _tell(self, name: str, _checked: bool = False) -> None:
        self.ticked.emit(name, self._boxes[name].isChecked())


class _Caption(Label):
    def __init__(self, text: str, box: QCheckBox) -> None:
        super().__init__(text)
        self.setMinimumWidth(40)
        self._box = box

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self._box.click()


class LootList(QWidget):
    changed = Signal()

    def __init__(self, cards: Catalogue, loot: Sequence[str]) -> None:
        super().__init__()
        self.loot = list(loot)
        self._cards = cards
        self._items = sorted(cards.of(ItemCard), key=lambda item: item.name.casefold())
        self._picker = Choice("Add loot", ["Add an item…", *(item.name for item in self._items)], 0)
        self._picker.setMaxVisibleItems(14)
        self._picker.setMaximumWidth(280)
        self._picker.activated.connect(self._add)
        self._rows: list[QWidget] = []
        self._column = QVBoxLayout(self)
        self._column.setContentsMargins(0, 0, 0, 0)
        self._column.setSpacing(2)
        self._column.addWidget(self._picker)
        self._list()

    def _add(self, index: int) -> None:
        if index:
            self.loot.append(self._items[index - 1].id)
            self._picker.setCurrentIndex(0)
            self._list()

    def _remove(self, card: str) -> None:
        self.loot.remove(card)
        self._picker.setFocus()
        self._list()

    def _list(self) -> None:
        old, self._rows = self._rows, []
        for card, count in Counter(self.loot).items():
            name = self._cards.name(card)
            remove = icon_button(f"Remove {name}", "close", partial(self._remove, card))
            self._rows.append(side_by_side(remove, prose(times(name, count)), spacing=2))
        refill(self._column, old, self._rows)
        self.changed.emit()
