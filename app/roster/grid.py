"""Cards in as many columns as fit."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QFrame, QGridLayout, QScrollArea, QVBoxLayout, QWidget

_GAP, _MARGIN = 10, 14


class CardGrid(QScrollArea):
    """Shows `when_empty` while it has no cards. `role` is its background, as the theme names it."""

    def __init__(self, card_width: int, when_empty: QWidget, role: str, gap: int = _GAP) -> None:
        super().__init__()
        self._card_width, self._when_empty = card_width, when_empty
        self._cards: list[QWidget] = []
        self._columns = 0
        self._grid = QGridLayout()
        self._grid.setSpacing(gap)
        page = QFrame()
        page.setProperty("role", role)
        column = QVBoxLayout(page)
        column.setContentsMargins(_MARGIN, gap, _MARGIN, gap)
        column.setSpacing(0)
        column.addLayout(self._grid)
        column.addWidget(when_empty, 1000)
        column.addStretch(1)
        self.setWidget(page)
        self.setWidgetResizable(True)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setMinimumWidth(card_width + self._edges)

    def set_cards(self, cards: Sequence[QWidget]) -> None:
        """Takes over these widgets, and deletes any others that it had."""
        if list(cards) == self._cards:
            return
        for old in set(self._cards).difference(cards):
            self._grid.removeWidget(old)
            old.hide()
            old.deleteLater()
        self._cards = list(cards)
        self._when_empty.setVisible(not cards)
        self._arrange()

    def resizeEvent(self, event: QResizeEvent) -> None:
        if self._columns != self._columns_that_fit:
            self._arrange()
        super().resizeEvent(event)

    @property
    def _edges(self) -> int:
        """Room is always kept for the scroll bar, or its coming and going could change the columns for ever."""
        return 2 * _MARGIN + self.verticalScrollBar().sizeHint().width()

    @property
    def _columns_that_fit(self) -> int:
        gap = self._grid.spacing()
        return max(1, (self.width() - self._edges + gap) // (self._card_width + gap))

    def _arrange(self) -> None:
        self._columns = self._columns_that_fit
        for place, card in enumerate(self._cards):
            self._grid.removeWidget(card)
            self._grid.addWidget(card, *divmod(place, self._columns))
            card.show()
        for column in range(max(self._columns, self._grid.columnCount())):
            self._grid.setColumnStretch(column, int(column < self._columns))
