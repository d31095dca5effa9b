"""The last battle's sums, left over a corner of the map when the board has gone."""

from PySide6.QtCore import QPointF, QRectF, Qt, QTimer
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractButton

from app.table.special.human_interface.ink import plate
from app.table.special.human_interface.seating import SIDE_WIDTH
from app.table.special.human_interface.sums import Report, paint_report
from editor.drawing.colours import current_colours
from editor.drawing.icons import draw_glyph
from editor.widgets.labels import tooltip

_MARGIN, _PAD = 10, 10
_READING_MS = 6000


class Recap(QAbstractButton):
    """It goes at a click or after a few seconds, and does not come back for the same battle."""

    def __init__(self) -> None:
        super().__init__()
        self._report: Report | None = None
        self._read: Report | None = None
        self._reading = QTimer(self, interval=_READING_MS)
        self._reading.timeout.connect(self._go_unless_pointed_at)
        self.clicked.connect(self._go)
        self.setAccessibleName("The last battle")
        self.setToolTip(tooltip("Click to put this away."))
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)

    def show_report(self, report: Report | None) -> None:
        if report and self._read and report.battle is self._read.battle:
            report = None
        if report is None:
            self._reading.stop()
        elif report is not self._report:
            self._reading.start()
            height = round(report.height(SIDE_WIDTH - 2 * _PAD)) + 2 * _PAD
            self.setFixedSize(SIDE_WIDTH + 2 * _MARGIN, height + 2 * _MARGIN)
            self.setAccessibleDescription(report.words)
            self.update()
        self._report = report
        self.setVisible(report is not None)

    def put_away(self, report: Report | None) -> None:
        self._read = report
        self.show_report(None)

    def _go(self) -> None:
        self.put_away(self._report)

    def _go_unless_pointed_at(self) -> None:
        if not self.underMouse():
            self._go()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._report is None:
            return
        colours, card = current_colours(), QRectF(self.rect()).adjusted(_MARGIN, _MARGIN, -_MARGIN, -_MARGIN)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            plate(painter, card, colours.panel, colours.muted)
            draw_glyph(painter, "close", card.topRight() + QPointF(-15, 16), 14, colours.muted)
            paint_report(painter, card.adjusted(_PAD, _PAD, -_PAD, 0), self._report)
