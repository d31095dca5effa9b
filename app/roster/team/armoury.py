"""The equipment that nobody carries."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QVBoxLayout

from app.roster.desk import Desk
from app.roster.grid import CardGrid
from app.roster.team.items import ItemStrip, strips_for
from app.roster.team.veil import Veil
from core.content.cards import LEGEND
from editor.widgets.labels import Label, muted, section

_STRIP_WIDTH, _HEAD = 175, 26


class Armoury(QFrame):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk = desk
        self.strips: list[ItemStrip] = []
        self._title, legend = section(), Label(LEGEND, "footnote")
        empty = muted("Spare equipment waits here.\nDrag an item in, or click one to move or sell it.")
        empty.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._grid = CardGrid(_STRIP_WIDTH, empty, "panel", gap=4)
        self._grid.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._title.setContentsMargins(12, 0, 0, 0)
        legend.setContentsMargins(14, 0, 0, 0)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 9, 0, 5)
        column.setSpacing(2)
        column.addWidget(self._title)
        column.addWidget(self._grid, 1)
        column.addWidget(legend)
        self.setAccessibleName("Armoury")
        self.veil = Veil(self, _HEAD)

    def refresh(self) -> None:
        roster = self._desk.roster
        items = sorted(roster.armoury, key=lambda item: roster.cards.name(item.card))
        self.strips = strips_for(self._desk, items, self.strips)
        self._grid.set_cards(self.strips)
        self._title.setText(f"ARMOURY · {len(items):,}" if items else "ARMOURY")
