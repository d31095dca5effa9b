"""How the chart tells teams and results apart, and the key that says so."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QHBoxLayout, QWidget

from core.mission.narration import cut_short
from editor.drawing.colours import current_colours
from editor.widgets.labels import Label
from editor.widgets.rows import refill, side_by_side
from editor.widgets.symbols import Symbol

_DASHES = Qt.PenStyle.DashLine, Qt.PenStyle.DotLine, Qt.PenStyle.DashDotLine
_MOST_TEAMS, _LONGEST_NAME = 4, 16

RESULT_MARKS = {"win": ("triangle", "good"), "loss": ("triangle-down", "danger"), "draw": ("rhombus", "warning")}
"""The glyph of each, and the name of its colour."""


def team_pen(place: int) -> QPen:
    """By its place in the chart, where the chosen team is first."""
    style = _DASHES[(place - 1) % len(_DASHES)] if place else Qt.PenStyle.SolidLine
    pen = QPen(QColor(current_colours().side(place)), 2, style)
    pen.setCosmetic(True)
    return pen


class Key(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._names: Sequence[str] = []
        self._teams: list[QWidget] = []
        self._row = QHBoxLayout(self)
        self._row.setContentsMargins(0, 0, 0, 0)
        self._row.setSpacing(14)
        for result, (glyph, colour) in RESULT_MARKS.items():
            self._row.addWidget(_explained(Symbol(glyph, 12, colour), result.capitalize()))

    def show_teams(self, names: Sequence[str]) -> None:
        if names != self._names:
            old, shown = self._teams, enumerate(names[:_MOST_TEAMS])
            self._names = names
            self._teams = [_explained(_Stroke(place), cut_short(name, _LONGEST_NAME)) for place, name in shown]
            refill(self._row, old, self._teams)


def _explained(sign: QWidget, words: str) -> QWidget:
    return side_by_side(sign, Label(words, "muted", wrap=False), spacing=5)


class _Stroke(QWidget):
    def __init__(self, place: int) -> None:
        super().__init__()
        self._place = place
        self.setFixedSize(22, 12)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setPen(team_pen(self._place))
            painter.drawLine(0, self.height() // 2, self.width(), self.height() // 2)
