"""A chart of chances. This is slow to import, so import it only when there is something to plot."""

import pyqtgraph as pg
from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetrics, QResizeEvent

from core.play.calculator.reckoning import Bar, Chart, percentage
from core.play.presentation.lines import Tone
from editor.drawing.colours import current_colours, faded, mixed
from editor.drawing.fonts import font
from editor.widgets.labels import tooltip
from editor.widgets.plot import Plot

_AXIS_WIDTH, _GAP, _FEWEST_PLACES, _CROWD, _HEADROOM = 38, 4, 5, 8, 1.18


class ChanceChart(Plot):
    """Each bar bears its chance, as exactly as there is room for. With no room, there is an axis instead."""

    def __init__(self) -> None:
        super().__init__("Chances")
        self.chart, self.behind = Chart("", ()), dict[str, float]()
        self._bars, self._ghosts = (pg.BarGraphItem(x=[], height=[], width=width) for width in (0.62, 0.9))
        self._figures: list[pg.TextItem] = []
        self.setMinimumHeight(120)
        self.area.setMouseEnabled(x=False, y=False)
        self.area.getAxis("left").setWidth(_AXIS_WIDTH)
        self.area.getAxis("left").tickStrings = lambda values, *_: [f"{v:.3g}%" if v <= 100 else "" for v in values]
        for item in (self._ghosts, self._bars):
            self.area.addItem(item)
        self.recoloured.connect(self._draw)
        self.hovered.connect(self._point_at)

    def show_chart(self, chart: Chart, behind: Chart | None = None) -> None:
        """Bars of `behind` stand faintly behind those with the same labels."""
        self.chart, self.behind = chart, {bar.label: bar.chance for bar in behind.bars} if behind else {}
        self.setAccessibleName(chart.title)
        self.setAccessibleDescription(". ".join(map(self._words, chart.bars)))
        self._draw()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._label()

    def _draw(self) -> None:
        if not (bars := self.chart.bars):
            return
        colours, places = current_colours(), list(range(len(bars)))
        heights = [100 * bar.chance for bar in bars]
        ghosts = [100 * self.behind.get(bar.label, 0) for bar in bars]
        self._bars.setOpts(x=places, height=heights, brushes=[_tint(bar.tone) for bar in bars], pen=pg.mkPen(None))
        self._ghosts.setOpts(x=places, height=ghosts, brush=faded(colours.muted, 0.3), pen=pg.mkPen(None))
        margin = 0.55 + max(0, _FEWEST_PLACES - len(bars)) / 2
        self.area.setRange(
            xRange=(-margin, len(bars) - 1 + margin), yRange=(0, _HEADROOM * max(1, *heights, *ghosts)), padding=0
        )
        self._label()

    def _label(self) -> None:
        bars = self.chart.bars
        room = self.width() / max(len(bars), _FEWEST_PLACES) - _GAP
        widest = max((QFontMetrics(font(11)).horizontalAdvance(bar.label) for bar in bars), default=0)
        every = 1 + int((widest + _GAP) // max(room + _GAP + 1, 1))
        self.area.getAxis("bottom").setTicks([[(place, bar.label) for place, bar in enumerate(bars)][::every]])
        face, texts = _figures(bars, room)
        self.area.showAxis("left", not texts)
        while len(self._figures) < len(texts):
            self._figures.append(pg.TextItem(anchor=(0.5, 0.92)))
            self.area.addItem(self._figures[-1], ignoreBounds=True)
        for figure in self._figures[len(texts) :]:
            figure.hide()
        for place, (figure, bar, text) in enumerate(zip(self._figures, bars, texts, strict=False)):
            figure.setFont(face)
            figure.setText(text, current_colours().text)
            figure.setPos(place, 100 * max(bar.chance, self.behind.get(bar.label, 0)))
            figure.show()

    def _point_at(self, place: QPointF) -> None:
        bars, number = self.chart.bars, round(place.x())
        self.setToolTip(tooltip(self._words(bars[number]) if 0 <= number < len(bars) else ""))

    def _words(self, bar: Bar) -> str:
        before = f" (shipped: {percentage(self.behind.get(bar.label, 0), 2)})" if self.behind else ""
        return f"{bar.label}: {percentage(bar.chance, 2)}{before}"


def _figures(bars: tuple[Bar, ...], room: float) -> tuple[QFont, list[str]]:
    """The fullest that fit in so many pixels each, which may be none."""
    for pixels, places, unit in ((14 if len(bars) < _CROWD else 12, 1, "%"), (11, 1, "%"), (11, 0, "%"), (11, 0, "")):
        face, texts = font(pixels), [percentage(bar.chance, places).replace("%", unit) for bar in bars]
        if all(QFontMetrics(face).size(Qt.TextFlag.TextSingleLine, text).width() <= room for text in texts):
            return face, texts
    return face, []


def _tint(tone: Tone) -> QColor:
    colours = current_colours()
    tints = {Tone.GOOD: colours.good, Tone.BAD: colours.danger, Tone.QUIET: mixed(colours.ground, colours.muted, 0.55)}
    return QColor(tints.get(tone, colours.accent))
