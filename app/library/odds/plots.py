"""Charts under their titles, which cost nothing until there is one to show."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QBoxLayout, QSizePolicy, QWidget

from app.roster.results.lines import stack
from core.play.calculator.reckoning import Chart
from editor.widgets.labels import Label, section

if TYPE_CHECKING:
    from app.library.odds.chart import ChanceChart


class Plots(QWidget):
    def __init__(self, direction: QBoxLayout.Direction) -> None:
        super().__init__()
        self._line = QBoxLayout(direction, self)
        self._line.setContentsMargins(0, 0, 0, 0)
        self._line.setSpacing(16)
        self._slots: list[tuple[QWidget, Label, ChanceChart]] = []

    def show_charts(self, charts: Sequence[Chart], behind: Sequence[Chart] = ()) -> None:
        while len(self._slots) < len(charts):
            self._add_slot()
        for place, (holder, title, plot) in enumerate(self._slots):
            holder.setVisible(place < len(charts))
            if place < len(charts):
                title.setText(charts[place].title.upper())
                plot.show_chart(charts[place], behind[place] if behind else None)

    def _add_slot(self) -> None:
        from app.library.odds.chart import ChanceChart

        title, plot = section(), ChanceChart()
        plot.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        title.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self._slots.append((stack(title, plot), title, plot))
        self._line.addWidget(self._slots[-1][0], 1)
