"""A study's tables, one under another. They are reworded in place as the games come in."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QGridLayout, QVBoxLayout, QWidget

from app.roster.results.lines import prose
from core.lab.tables import Table, shown
from editor.drawing.colours import current_colours, faded
from editor.widgets.labels import Label

_MOST_ROWS, _ROW_GAP, _WIDEST_WORDS = 24, 7, 110


class Figures(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._grids: dict[tuple[str, tuple[str, ...]], _Grid] = {}
        self._column = QVBoxLayout(self)
        self._column.setContentsMargins(0, 0, 0, 0)
        self._column.setSpacing(18)

    def show_tables(self, tables: Sequence[Table]) -> None:
        old, self._grids = self._grids, {}
        for place, table in enumerate(tables):
            self._grids[table[:2]] = grid = old.pop(table[:2], None) or _Grid(table)
            if self._column.indexOf(grid) != place:
                self._column.insertWidget(place, grid)
            grid.show_rows(table)
        for grid in old.values():
            grid.hide()
            grid.deleteLater()


class _Grid(QWidget):
    def __init__(self, table: Table) -> None:
        super().__init__()
        self.setAccessibleName(table.title)
        self._rows: list[list[Label]] = []
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setHorizontalSpacing(12)
        self._grid.setVerticalSpacing(_ROW_GAP)
        self._grid.setColumnStretch(0, 1)
        self._grid.addWidget(prose(table.title.upper(), "section"), 0, 0, 1, len(table.columns))
        for label, title in zip(self._add_row(table, 1, "muted"), table.columns, strict=True):
            label.setText(title)

    def show_rows(self, table: Table) -> None:
        rows = [[*map(shown, row)] for row in table.rows[:_MOST_ROWS]]
        if more := len(table.rows) - len(rows):
            rows.append([f"…and {more} more, in a report.", *[""] * (len(table.columns) - 1)])
        while len(self._rows) < len(rows):
            self._rows.append(self._add_row(table, len(self._rows) + 2, ""))
        for place, labels in enumerate(self._rows):
            for column, label in enumerate(labels):
                label.setVisible(place < len(rows))
                label.setText(rows[place][column] if place < len(rows) else "")

    def paintEvent(self, event: QPaintEvent) -> None:
        """A rule over each row leads the eye from a name to its figures."""
        with QPainter(self) as painter:
            for top in (name.y() for name, *_ in self._rows if name.isVisible()):
                painter.fillRect(0, top - _ROW_GAP // 2 - 1, self.width(), 1, faded(current_colours().line, 0.6))

    def _add_row(self, table: Table, row: int, role: str) -> list[Label]:
        labels = []
        for column in range(len(table.columns)):
            is_number = column and table.is_numeric(column)
            labels.append(label := Label("", role, wrap=False) if column else prose("", role))
            label.setMaximumWidth(_WIDEST_WORDS if column else label.maximumWidth())
            label.setAlignment(
                Qt.AlignmentFlag.AlignTop | (Qt.AlignmentFlag.AlignRight if is_number else Qt.AlignmentFlag.AlignLeft)
            )
            self._grid.addWidget(label, row, column)
        return labels
