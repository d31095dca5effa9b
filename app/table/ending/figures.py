"""The table of statistics."""

from collections.abc import Iterator, Sequence

from PySide6.QtCore import QEvent, QPointF, QRectF
from PySide6.QtGui import QColor, QHelpEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QToolTip, QWidget

from core.play.presentation.statistics import Figures, Force, Measure
from editor.drawing import marks
from editor.drawing.colours import Colours, current_colours, faded
from editor.drawing.fonts import BOLD, MEDIUM, REGULAR
from editor.drawing.lettering import Lettering
from editor.widgets.labels import tooltip

_HEADING, _TOTAL, _PLAIN = Lettering(11, MEDIUM), Lettering(13, BOLD), Lettering(13, REGULAR)
_HEAD, _ROW, _GAP = 34, 23, 6
_LEAST_NAME, _LEAST_COLUMN, _MOST_COLUMN = 110, 46, 84


class FigureTable(QWidget):
    """Each force's total heads its models. A bar behind a count compares it with the other models'."""

    def __init__(self, measures: Sequence[Measure], forces: Sequence[Force]) -> None:
        super().__init__()
        self._measures, self._forces = measures, forces
        models = [model.values for force in forces for model in force.models]
        self._highest = [max((each[n] or 0 for each in models), default=0) for n in range(len(measures))]
        self._name_width = 14 + max((_TOTAL.width(figures.name) for _, figures, _ in self._rows()), default=0)
        self.setFixedHeight(_HEAD + sum(_ROW * (1 + len(force.models)) + _GAP for force in forces))
        self.setMinimumWidth(_LEAST_NAME + _LEAST_COLUMN * len(measures))
        self.setAccessibleName("Statistics")
        self.setAccessibleDescription("\n".join(self._in_words(figures) for _, figures, _ in self._rows()))

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent) and event.type() is QEvent.Type.ToolTip:
            lessons = (
                f"{measure.label}\n{measure.lesson}"
                for number, measure in enumerate(self._measures)
                if self._cell(number, event.y() - 1).contains(event.pos())
            )
            QToolTip.showText(event.globalPos(), tooltip(next(lessons, "")), self)
            return True
        return super().event(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        colours = current_colours()
        with QPainter(self) as painter, marks.saved(painter):
            for number, measure in enumerate(self._measures):
                lines, middle = measure.label.split(" ", 1), self._cell(number, 0).center().x()
                for line, level in zip(reversed(lines), (_HEAD - 11, _HEAD - 24), strict=False):
                    _HEADING.draw(painter, line, QPointF(middle, level), colours.muted)
            for force, figures, top in self._rows():
                self._paint_row(painter, colours, force, figures, top)

    def _paint_row(self, painter: QPainter, colours: Colours, force: Force, figures: Figures, top: float) -> None:
        tint, is_total = colours.side(force.team), figures is force.total
        lettering = _TOTAL if is_total else _PLAIN
        if is_total:
            painter.fillRect(QRectF(0, top, self.width(), _ROW), faded(tint, 0.14))
            painter.fillRect(QRectF(0, top, 3, _ROW), QColor(tint))
        name = lettering.elided(figures.name, self._cell(0, top).left() - 12)
        lettering.draw(painter, name, QPointF(10, top + _ROW / 2), colours.text, anchor=0)
        for number, (measure, value) in enumerate(zip(self._measures, figures.values, strict=True)):
            cell, ink = self._cell(number, top), colours.text if value else colours.muted
            if measure.signed:
                ink = (
                    colours.muted if not round(value or 0, 1) else colours.good if (value or 0) > 0 else colours.danger
                )
            elif value and not is_total:
                bar = cell.adjusted(4, _ROW - 4, -4, -2)
                painter.fillRect(bar, faded(colours.muted, 0.15))
                bar.setWidth(bar.width() * value / self._highest[number])
                painter.fillRect(bar, QColor(tint))
            lettering.draw(painter, _written(measure, value), cell.center(), ink)

    def _rows(self) -> Iterator[tuple[Force, Figures, float]]:
        """Each with where its top is."""
        top = _HEAD
        for force in self._forces:
            for figures in (force.total, *force.models):
                yield force, figures, top
                top += _ROW
            top += _GAP

    def _cell(self, number: int, top: float) -> QRectF:
        count = len(self._measures)
        width = min(_MOST_COLUMN, max(_LEAST_COLUMN, (self.width() - self._name_width) / count))
        return QRectF(self.width() - width * (count - number), top, width, _ROW)

    def _in_words(self, figures: Figures) -> str:
        cells = zip(self._measures, figures.values, strict=True)
        return f"{figures.name}: " + ", ".join(
            f"{measure.label} {_written(measure, value)}" for measure, value in cells
        )


def _written(measure: Measure, value: float | None) -> str:
    if value is None:
        return "–"
    if not measure.signed:
        return f"{value:.0f}"
    return f"{value:+.1f}".replace("-", "−") if round(value, 1) else "0.0"
