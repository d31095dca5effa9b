"""The column at the board's side: the odds, the battle that has just been fought, or else how a battle goes."""

from PySide6.QtCore import QPointF, QRectF, QSizeF, QVariantAnimation
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from app.table.special.human_interface import sums
from app.table.special.human_interface.ink import plate
from app.table.special.human_interface.seating import SIDE_WIDTH
from app.table.special.human_interface.sums import Report
from core.rules.human_interface.telling.cyber_lessons import PRIMER
from core.rules.human_interface.telling.cyber_odds import Forecast
from core.script.wording import percent
from editor.drawing.colours import current_colours

_RESOLVING_MS, _LEAST_FOR_ODDS = 600, 205


class Ledger(QWidget):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self._odds: Forecast | None = None
        self._report: Report | None = None
        self._resolving = QVariantAnimation(self, startValue=0.0, endValue=1.0, duration=_RESOLVING_MS)
        self._resolving.valueChanged.connect(self._repaint)
        self._resolving.finished.connect(self._repaint)
        self.setAccessibleName("Odds and sums")
        self._describe()

    def show_odds(self, odds: Forecast | None) -> None:
        if odds != self._odds:
            self._odds = odds
            self._describe()

    def show_report(self, report: Report | None, *, animated: bool = False) -> None:
        if not (report and self._report and report.battle is self._report.battle):
            self._resolving.stop()
            if report and animated:
                self._resolving.start()
        self._report = report
        self._describe()

    def paintEvent(self, event: QPaintEvent) -> None:
        """The odds keep to the top, and a battle goes under them."""
        colours, scale, odds, report = current_colours(), self.width() / SIDE_WIDTH, self._odds, self._report
        whole = QRectF(QPointF(), QSizeF(self.size()) / scale)
        room = whole.adjusted(10, 7, -10, -6)
        needed, top = report.height(room.width()) if report else 0, 0.0
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.scale(scale, scale)
            plate(painter, whole.adjusted(0.5, 0.5, -0.5, -0.5), colours.panel, colours.line)
            if odds:
                kept = min(needed, room.height() - _LEAST_FOR_ODDS)
                top = max(sums.paint_odds(painter, room.adjusted(0, 0, 0, -kept), odds), room.height() - needed)
            if report:
                resolving = self._resolving.state() is QVariantAnimation.State.Running
                progress = self._resolving.currentValue() if resolving else 1
                sums.paint_report(painter, room.adjusted(0, top, 0, 0), report, progress)
            elif not odds:
                sums.paint_primer(painter, room)

    def _describe(self) -> None:
        words = [self._report.words] if self._report else []
        if odds := self._odds:
            chance = f"{odds.subject}: {percent(odds.chance)} {odds.proviso or 'to win'}."
            words += [chance, f"Win: {odds.if_won}", f"Lose: {odds.if_lost}", *odds.notes]
        self.setAccessibleDescription("\n".join(words or PRIMER))
        self.update()

    def _repaint(self) -> None:
        self.update()
