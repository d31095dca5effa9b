"""What the chart says of the entry under the pointer."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, Qt
from PySide6.QtWidgets import QFrame, QVBoxLayout, QWidget

from core.mission.narration import cut_short
from editor.drawing.fonts import BOLD, font
from editor.widgets.labels import Label

_GAP = 14
_LONGEST_LINE = 72


class Readout(QFrame):
    def __init__(self, chart: QWidget) -> None:
        super().__init__(chart)
        self._chart = chart
        self.setProperty("role", "card")
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._when, self._what, self._funds = (Label("", role, wrap=False) for role in ("footnote", "", "muted"))
        self._what.setFont(font(13, BOLD))
        column = QVBoxLayout(self)
        column.setContentsMargins(10, 6, 10, 7)
        column.setSpacing(2)
        for label in (self._when, self._what, self._funds):
            column.addWidget(label)
        self.hide()

    def tell(self, when: str, what: str, funds: Sequence[str], point: QPointF) -> None:
        """It stands beside `point`, on the side that has more room."""
        self._when.setText(when)
        self._what.setText(cut_short(what, _LONGEST_LINE))
        self._funds.setText("\n".join(funds))
        self.show()
        self.adjustSize()
        room, (x, y) = self._chart.size(), (round(point.x()), round(point.y()))
        left = x + _GAP if x < room.width() / 2 else x - _GAP - self.width()
        self.move(max(0, left), max(0, min(y - self.height() // 2, room.height() - self.height())))
