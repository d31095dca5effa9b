"""A team's funds over time, with its games marked."""

from bisect import bisect_right
from collections.abc import Sequence

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import QPointF, Signal

from app.roster.ledger.key import RESULT_MARKS, team_pen
from app.roster.ledger.readout import Readout
from app.roster.ledger.series import Series, series_of
from app.roster.listing import day_and_time
from campaign.figures import figure
from campaign.ledger import Entry
from campaign.store import Overview
from editor.drawing.colours import current_colours, faded
from editor.widgets.plot import Plot

_SYMBOLS = {"triangle": "t1", "triangle-down": "t", "rhombus": "d"}
"""What pyqtgraph calls the key's glyphs."""
_LABEL_WIDTH = 75
_CROWD = 60
_MINUTE = 60


class FundsChart(Plot):
    picked = Signal(int)
    """Carries the id of an entry."""

    def __init__(self) -> None:
        super().__init__("Funds over time", dates=True)
        self._names: list[str] = []
        self._series: list[Series] = []
        """The chosen team's is first."""
        self._games: list[tuple[int, int, str]] = []
        """The place in that series, the number and the result of each."""
        self._by_date = False
        self._marked: Entry | None = None
        self._credit, self._debt = pg.PlotCurveItem(fillLevel=0), pg.PlotCurveItem(fillLevel=0)
        self._lines: list[pg.PlotCurveItem] = []
        self._zero, self._hair = pg.InfiniteLine(0, angle=0), pg.InfiniteLine(angle=90)
        self._marks = {result: pg.ScatterPlotItem(antialias=True) for result in RESULT_MARKS}
        self._dot = pg.ScatterPlotItem(antialias=True)
        layers = self._credit, self._debt, self._zero, self._hair, *self._marks.values(), self._dot
        for height, item in enumerate(layers):
            item.setZValue(2 * height)
            self.area.addItem(item, ignoreBounds=True)
        self._readout = Readout(self)
        self.area.vb.sigXRangeChanged.connect(self._draw)
        self.area.vb.sigResized.connect(self._draw)
        self.recoloured.connect(self._draw)
        self.hovered.connect(self._read_out)
        self.left.connect(lambda: self.mark(self._marked))
        self.clicked.connect(self._pick)

    def show_funds(self, overview: Overview, teams: Sequence[int], *, by_date: bool) -> None:
        """The first of `teams` is the one that it is about."""
        self._names, self._by_date = [overview.rosters[team].name for team in teams], by_date
        self._series = series_of([overview.ledgers[team] for team in teams], by_date=by_date)
        seats = {
            seat.entry: (number, seat.debrief.result)
            for number, game in enumerate(overview.history.games, 1)
            if game.counts and (seat := game.seat_of(teams[0]))
        }
        entries = enumerate(self._series[0].entries)
        self._games = [(place, *seats[entry.id]) for place, entry in entries if entry.id in seats]
        while len(self._lines) < len(teams):
            self._lines.append(line := pg.PlotCurveItem())
            line.setZValue(5 if len(self._lines) == 1 else 3)
            self.area.addItem(line, ignoreBounds=True)
        start, end = min(each.x[0] for each in self._series), max(each.x[-1] for each in self._series)
        length = max(end - start, _MINUTE if by_date else 1)
        self.area.vb.sigXRangeChanged.disconnect(self._draw)
        self.set_span(start - length * 0.01, start + length * 1.04)
        self.area.vb.sigXRangeChanged.connect(self._draw)
        self._marked = None
        self._draw()

    def mark(self, entry: Entry | None) -> None:
        """Points to where the funds stood after it."""
        self._marked = entry
        self._readout.hide()
        entries = self._series[0].entries
        self._point_at(None if entry is None else bisect_right(entries, entry.id, key=lambda each: each.id) - 1)

    def _draw(self) -> None:
        if not self._series:
            return
        colours, (start, end) = current_colours(), self.area.viewRange()[0]
        corners = [each.steps(start, end, max(1, self.width() // 3)) for each in self._series]
        for place, line in enumerate(self._lines):
            line.setVisible(place < len(corners))
        for place, (line, (x, y)) in enumerate(zip(self._lines, corners, strict=False)):
            line.setData(x, y, pen=team_pen(place))
        x, y = corners[0]
        self._credit.setData(x, np.maximum(y, 0), pen=None, brush=faded(colours.accent, 0.13))
        self._debt.setData(x, np.minimum(y, 0), pen=None, brush=faded(colours.danger, 0.35))
        self._zero.setPen(faded(colours.muted, 0.6))
        self._hair.setPen(faded(colours.muted, 0.7))
        levels = np.concatenate([[0, 10], *(y for _, y in corners)])
        self.area.setYRange(levels.min(), levels.max(), padding=0.09)
        self._draw_games(start, end)
        self.mark(self._marked)

    def _draw_games(self, start: float, end: float) -> None:
        colours, ours = current_colours(), self._series[0]
        games = [game for game in self._games if start <= ours.x[game[0]] <= end]
        size, edge = (14, pg.mkPen(colours.ground)) if len(games) < _CROWD else (7, pg.mkPen(None))
        for result, marks in self._marks.items():
            glyph, colour = RESULT_MARKS[result]
            places, fill = [place for place, _, outcome in games if outcome == result], getattr(colours, colour)
            marks.setData(ours.x[places], ours.y[places], symbol=_SYMBOLS[glyph], size=size, pen=edge, brush=fill)
        labels: list[tuple[float, str]] = []
        for place, number, _ in games:
            if not labels or (ours.x[place] - labels[-1][0]) / (end - start) * self.width() > _LABEL_WIDTH:
                labels.append((ours.x[place], f"Game {number}"))
        self.area.getAxis("bottom").setTicks(None if self._by_date else [labels])

    def _point_at(self, place: int | None) -> None:
        self._hair.setVisible(place is not None)
        self._dot.setVisible(place is not None)
        if place is not None:
            colours, ours = current_colours(), self._series[0]
            self._hair.setPos(ours.x[place])
            self._dot.setData([ours.x[place]], [ours.y[place]], size=9, pen=colours.ground, brush=colours.text)

    def _read_out(self, pointer: QPointF) -> None:
        ours = self._series[0]
        place = ours.nearest(pointer.x())
        entry, x = ours.entries[place], ours.x[place]
        balances = zip(self._names, (each.balance_at(x) for each in self._series), strict=True)
        standing = [f"{name}: {figure(balance)}" for name, balance in balances if balance is not None]
        self._point_at(place)
        headline = f"{figure(entry.amount, sign=True)}  {entry.text}"
        self._readout.tell(day_and_time(entry.time), headline, standing, self.pixel_of(x, entry.balance))

    def _pick(self, pointer: QPointF) -> None:
        ours = self._series[0]
        self.picked.emit(ours.entries[ours.nearest(pointer.x())].id)
