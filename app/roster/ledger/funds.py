"""The top of the Ledger page: the totals, and the chart with its key and its switches."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QTimer, Signal
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QCheckBox, QComboBox, QFrame, QHBoxLayout, QVBoxLayout

from app.roster.desk import Desk
from app.roster.ledger.key import Key
from app.roster.tiles import Tiles
from campaign.figures import figure
from campaign.ledger import Entry, totals
from editor.widgets.labels import section, tooltip

if TYPE_CHECKING:
    from app.roster.ledger.chart import FundsChart

_BY_ENTRY, _BY_DATE = "By entry", "By date"
_TOTALS = "Earned is pay, rewards, sales and gifts, after any corrections. Whatever was undone is left out."


class Funds(QFrame):
    picked = Signal(int)
    """Carries the id of an entry that was clicked in the chart."""

    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self.setProperty("role", "ground")
        self._desk = desk
        self._chart: FundsChart | None = None
        self._totals = Tiles(1)
        self._totals.setMinimumWidth(130)
        self._totals.setToolTip(tooltip(_TOTALS))
        self._compare = QCheckBox("Compare teams")
        self._spacing = QComboBox()
        self._spacing.setAccessibleName("Spacing of the chart")
        self._spacing.addItems([_BY_ENTRY, _BY_DATE])
        self._key = Key()
        head = QHBoxLayout()
        head.setSpacing(16)
        head.addWidget(section("Funds over time"))
        head.addWidget(self._key)
        head.addStretch()
        head.addWidget(self._compare)
        head.addWidget(self._spacing)
        self._column, numbers = QVBoxLayout(), QVBoxLayout()
        self._column.addLayout(head)
        self._column.addStretch()
        numbers.addSpacing(8)
        numbers.addWidget(self._totals)
        numbers.addStretch()
        row = QHBoxLayout(self)
        row.setContentsMargins(16, 8, 16, 6)
        row.addLayout(numbers)
        row.addLayout(self._column, 1)
        self._compare.toggled.connect(self._plot)
        self._spacing.currentIndexChanged.connect(self._plot)
        self._loading = QTimer(self, singleShot=True)
        self._loading.timeout.connect(self._add_chart)

    def refresh(self) -> None:
        funded, earned, spent = totals(self._desk.entries)
        numbers = {"Began with": funded, "Earned": earned, "Spent": spent, "Left": self._desk.roster.balance}
        self._totals.show_numbers({label: figure(number) for label, number in numbers.items()})
        self._compare.setVisible(len(self._desk.overview.rosters) > 1)
        self._plot()

    def mark(self, entry: Entry | None) -> None:
        if self._chart:
            self._chart.mark(entry)

    def paintEvent(self, event: QPaintEvent) -> None:
        """The chart's library is slow to import, so the rest of the page is shown first."""
        super().paintEvent(event)
        if self._chart is None:
            self._loading.start()

    def _add_chart(self) -> None:
        from app.roster.ledger.chart import FundsChart

        self._chart = FundsChart()
        self._chart.picked.connect(self.picked)
        self._column.addWidget(self._chart, 1)
        self._plot()

    def _plot(self) -> None:
        overview, ours = self._desk.overview, self._desk.roster.id
        teams = [ours, *(team for team in overview.rosters if team != ours and self._compare.isChecked())]
        self._key.show_teams([overview.rosters[team].name for team in teams] if len(teams) > 1 else [])
        if self._chart:
            self._chart.show_funds(overview, teams, by_date=self._spacing.currentText() == _BY_DATE)
