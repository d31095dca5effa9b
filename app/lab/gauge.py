"""A win rate, set large over a bar that shows how sure it is."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from core.lab.rates import Rate
from core.script.wording import counted
from editor.drawing.colours import current_colours, faded
from editor.drawing.fonts import BLACK, BOLD, REGULAR
from editor.drawing.lettering import Lettering
from editor.drawing.shapes import NO_PEN, polygon

_FIGURE, _TITLE, _SMALL = Lettering(46, BLACK), Lettering(17, BOLD), Lettering(12, REGULAR)


class Gauge(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.setFixedHeight(96)
        self.setMinimumWidth(310)
        self._rate, self._title = Rate(0, 0), ""
        self._target: float | None = None

    def show_rate(self, rate: Rate, title: str, target: float | None = None) -> None:
        self._rate, self._title, self._target = rate, title, target
        self.setAccessibleName(f"{title}: {rate}, {self._detail}")
        self.update()

    @property
    def _detail(self) -> str:
        rate = self._rate
        return f"{rate.range}, from {counted(rate.of, 'game')}" if rate.of else "Waiting for the first games"

    def paintEvent(self, event: QPaintEvent) -> None:
        colours, rate, width = current_colours(), self._rate, self.width() - 2
        left, (low, high) = _FIGURE.width(max(str(rate), "88%", key=len)) + 16, rate.interval
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            _FIGURE.draw(painter, str(rate) if rate.of else "–", QPointF(0, 27), colours.accent, anchor=0)
            _TITLE.draw(painter, _TITLE.elided(self._title, width - left), QPointF(left, 17), colours.text, anchor=0)
            _SMALL.draw(painter, _SMALL.elided(self._detail, width - left), QPointF(left, 39), colours.muted, anchor=0)
            painter.setPen(NO_PEN)
            for start, end, colour in ((0, 1, QColor(colours.line)), (low, high, faded(colours.accent, 0.5))):
                painter.setBrush(colour)
                painter.drawRoundedRect(QRectF(1 + start * width, 61, (end - start) * width, 10), 5, 5)
            if rate.of:
                painter.fillRect(QRectF(rate.value * width - 0.5, 57, 3, 18), QColor(colours.text))
            if self._target is not None:
                painter.setBrush(QColor(colours.warning))
                painter.drawPolygon(polygon((-5, 52), (5, 52), (0, 60)).translated(1 + self._target * width, 0))
            for share in (0, 0.25, 0.5, 0.75, 1):
                _SMALL.draw(painter, f"{share:.0%}", QPointF(1 + share * width, 87), colours.muted, anchor=share)
