"""One model's whole dashboard, over the board."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from app.table.host import Host
from app.table.panels.cover import Cover
from app.table.panels.gauges import gauge_colour, gauges_of, paint_dial, paint_portrait, reading, stat_line, state_line
from app.table.panels.spread import columns_in, spread
from app.table.stage import Stage
from core.content.cards import LEGEND, MARK
from core.mission.scene import Piece
from core.play.presentation.status import Dashboard, Gauge
from editor.drawing.colours import current_colours
from editor.drawing.fonts import MEDIUM
from editor.drawing.lettering import Lettering
from editor.widgets.buttons import icon_button
from editor.widgets.keys import ENTER
from editor.widgets.labels import Label, heading, tooltip

_MARGIN, _SCROLL_BAR = 14, 14
_CAPTION = Lettering(11, MEDIUM)


class Sheet(Cover):
    """It follows the game while it is out, and goes when a person replies."""

    closing_keys = (Qt.Key.Key_Escape, *ENTER)

    def __init__(self, host: Host, stage: Stage) -> None:
        super().__init__(stage)
        self.setAccessibleName("Model’s sheet")
        self._host = host
        self._model = ""
        self._shown: tuple[Dashboard, int] | None = None
        self._head = QWidget()
        self._top = QHBoxLayout()
        self._top.addWidget(self._head, stretch=1)
        for button in (
            icon_button("Previous model", "chevron-left", partial(self._leaf, -1)),
            icon_button("Next model", "chevron-right", partial(self._leaf, 1)),
            icon_button("Put the sheet away", "close", self.put_away, "Put the sheet away  (Esc)"),
        ):
            self._top.addWidget(button, alignment=Qt.AlignmentFlag.AlignTop)
        column = QVBoxLayout(self)
        column.setContentsMargins(_MARGIN, 10, _MARGIN, 6)
        column.addLayout(self._top)
        column.addWidget(self.body, stretch=1)
        column.addWidget(Label(LEGEND, "footnote"))
        host.shown.connect(self._refresh)
        host.seated.connect(self.put_away)
        host.replied.connect(self.put_away)

    def open(self, model: str) -> None:
        self._model, self._shown = model, None
        self.bring_out()
        self._refresh()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._refresh()

    @property
    def _dashboards(self) -> dict[str, Dashboard]:
        moment = self._host.moment
        return {each.piece.id: each for each in moment.status.dashboards} if moment else {}

    def _leaf(self, by: int) -> None:
        models = list(self._dashboards)
        self._model = models[(models.index(self._model) + by) % len(models)]
        self._refresh()

    def _refresh(self) -> None:
        if self.isHidden():
            return
        dashboard, columns = self._dashboards.get(self._model), columns_in(self.width() - 2 * _MARGIN - _SCROLL_BAR)
        if dashboard is None:
            self.put_away()
        elif (dashboard, columns) != self._shown:
            self._shown, old, self._head = (dashboard, columns), self._head, _head(dashboard)
            self._top.replaceWidget(old, self._head)
            old.hide()
            old.deleteLater()
            self.body.setWidget(spread(dashboard, self._host.sitting.game.scenario.cards, columns))


def _head(dashboard: Dashboard) -> QWidget:
    head, words = QWidget(), QVBoxLayout()
    words.setSpacing(2)
    words.addStretch()
    words.addWidget(heading(dashboard.piece.name))
    words.addWidget(Label(f"Now: {stat_line(dashboard)}"))
    if state := state_line(dashboard):
        words.addWidget(Label(state, "warning"))
    words.addStretch()
    row = QHBoxLayout(head)
    row.setContentsMargins(0, 0, 16, 6)
    row.addWidget(_Portrait(dashboard.piece))
    row.addLayout(words, stretch=1)
    for gauge in gauges_of(dashboard):
        row.addWidget(_Dial(gauge, dashboard))
    return head


class _Portrait(QWidget):
    def __init__(self, piece: Piece) -> None:
        super().__init__()
        self._piece = replace(piece, full_health=0)
        self.setFixedSize(68, 68)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            paint_portrait(painter, self._piece, QPointF(32, 34), 58)


class _Dial(QWidget):
    def __init__(self, gauge: Gauge, dashboard: Dashboard) -> None:
        super().__init__()
        self._gauge, self._dashboard = gauge, dashboard
        self.setFixedSize(76, 68)
        self.setAccessibleName(reading(gauge))
        self.setToolTip(tooltip(f"{reading(gauge)}\n{gauge.lesson}"))

    def paintEvent(self, event: QPaintEvent) -> None:
        gauge, middle = self._gauge, self.width() / 2
        with QPainter(self) as painter:
            paint_dial(painter, gauge, QPointF(middle, 27), 52, gauge_colour(gauge, self._dashboard))
            _CAPTION.draw(painter, gauge.label + MARK * gauge.placeholder, QPointF(middle, 59), current_colours().muted)
