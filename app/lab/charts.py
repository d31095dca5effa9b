"""The Lab's plots. This is slow to import, so import it only when there is something to plot."""

import numpy as np
import pyqtgraph as pg

from core.lab.sweep import Sweep
from core.lab.tally import Tally
from core.play.scenario import Result
from editor.drawing.colours import current_colours, faded
from editor.widgets.plot import Plot


class LengthChart(Plot):
    """Wins stand above the line and the rest hang below it, so colour is not all."""

    def __init__(self) -> None:
        super().__init__("Game length")
        self.setFixedHeight(150)
        self.area.setMouseEnabled(x=False, y=False)
        self.area.getAxis("left").tickStrings = lambda values, *_: [f"{abs(value):,.0f}" for value in values]
        self._tally = Tally()
        self.recoloured.connect(lambda: self.show_tally(self._tally))

    def show_tally(self, tally: Tally) -> None:
        self._tally, colours = tally, current_colours()
        self.area.clear()
        last = max((ending.turn for ending in tally.endings), default=1)
        turns, floor = np.arange(1, last + 1), np.zeros(last)
        tints: dict[Result, str] = {"win": colours.good, "loss": colours.danger, "draw": colours.muted}
        for result, tint in tints.items():
            lengths = tally.lengths(result)
            counts = np.array([lengths[turn] for turn in range(1, last + 1)])
            start = np.zeros(last) if result == "win" else (floor := floor - counts)
            self.area.addItem(
                pg.BarGraphItem(x=turns, y0=start, height=counts, width=0.72, brush=tint, pen=pg.mkPen(None))
            )
        self.area.getAxis("bottom").setTicks([[(turn, str(turn)) for turn in turns[:: 1 + last // 20]]])
        self.area.setXRange(0.4, last + 0.6, padding=0)
        self.area.enableAutoRange(axis="y")


class SweepChart(Plot):
    def __init__(self) -> None:
        super().__init__("Win rate by value")
        self.area.setMouseEnabled(x=False, y=False)
        self.area.getAxis("left").setTicks([[(share, f"{share}%") for share in range(0, 101, 25)]])
        self.area.setYRange(0, 100, padding=0.04)
        self._sweep: Sweep | None = None
        self.recoloured.connect(lambda: self._sweep and self.show_sweep(self._sweep))

    def show_sweep(self, sweep: Sweep) -> None:
        self._sweep, colours, knob = sweep, current_colours(), sweep.knob
        rates = {value: tally.rate for value, tally in sweep.points.items() if tally.games}
        self.area.clear()
        self.area.getAxis("bottom").setTicks([[(value, knob.words(value)) for value in sweep.values]])
        self.area.setXRange(sweep.values[0] - knob.step / 2, sweep.values[-1] + knob.step / 2, padding=0)
        now = pg.InfiniteLine(knob.value, pen=pg.mkPen(colours.muted, dash=[4, 4]))
        pg.InfLineLabel(now, "Now", position=0.97, color=colours.muted)
        self.area.addItem(now, ignoreBounds=True)
        if rates:
            values = np.array(list(rates))
            low, high = (
                pg.PlotCurveItem(values, np.array([100 * r.interval[end] for r in rates.values()])) for end in (0, 1)
            )
            self.area.addItem(pg.FillBetweenItem(low, high, faded(colours.accent, 0.18)))
            line, dots = pg.mkPen(colours.accent, width=2), {"symbolBrush": colours.accent, "symbolPen": colours.ground}
            self.area.plot(
                values, [100 * rate.value for rate in rates.values()], pen=line, symbol="o", antialias=True, **dots
            )
