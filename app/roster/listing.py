"""A read-only table that words only the rows in sight, so ten thousand cost no more than ten."""

from collections.abc import Callable, Sequence
from datetime import datetime
from functools import cache
from typing import Generic, NamedTuple, TypeVar

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QPersistentModelIndex, Qt, Signal
from PySide6.QtGui import QColor, QFont, QIcon, QKeyEvent
from PySide6.QtWidgets import QHeaderView, QTableView

from editor.drawing.colours import current_colours
from editor.drawing.icons import icon
from editor.widgets.labels import tooltip

T = TypeVar("T")
Index = QModelIndex | QPersistentModelIndex

_ROLE, _ALIGN = Qt.ItemDataRole, Qt.AlignmentFlag
_TOP = QModelIndex()
_ROW_HEIGHT = 30


class Column(NamedTuple):
    title: str
    width: int = 0
    """With none, it shares what is left."""
    numbers: bool = False


class Cell(NamedTuple):
    text: str = ""
    colour: str = "text"
    """The name of a field of `Colours`."""
    glyph: str = ""
    struck: bool = False
    tip: str = ""
    """By default its text, which may have been cut short."""


def day(when: datetime) -> str:
    local = when.astimezone()
    return f"{local.day} {local:%b %Y}"


def day_and_time(when: datetime) -> str:
    return f"{day(when)}, {when.astimezone():%H:%M}"


class Listing(QTableView, Generic[T]):
    chosen = Signal()
    """`current` is another."""
    opened = Signal()
    """`current` was double-clicked, or Enter was pressed on it."""

    def __init__(self, name: str, columns: Sequence[Column], word: Callable[[T], Sequence[Cell]]) -> None:
        super().__init__()
        self._model = _Model(self, columns, word)
        self.setModel(self._model)
        self.setAccessibleName(name)
        self.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        self.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        self.setShowGrid(False)
        self.setWordWrap(False)
        self.setTabKeyNavigation(False)
        self.verticalHeader().hide()
        self.verticalHeader().setDefaultSectionSize(_ROW_HEIGHT)
        header = self.horizontalHeader()
        header.setSectionsClickable(False)
        header.setHighlightSections(False)
        for place, column in enumerate(columns):
            header.resizeSection(place, column.width)
            if not column.width:
                header.setSectionResizeMode(place, QHeaderView.ResizeMode.Stretch)
        self.selectionModel().currentRowChanged.connect(self._take_choice)
        self.doubleClicked.connect(self.opened)

    @property
    def rows(self) -> Sequence[T]:
        return self._model.rows

    @property
    def current(self) -> T | None:
        index = self.currentIndex()
        return self.rows[index.row()] if index.isValid() else None

    def show_rows(self, rows: Sequence[T]) -> None:
        """None is chosen afterwards, and `chosen` does not say so."""
        self._model.beginResetModel()
        self._model.rows, self._model.worded = rows, {}
        self._model.endResetModel()

    def choose(self, wanted: Callable[[T], bool]) -> bool:
        """Chooses the first such row, and returns whether there is one."""
        place = next((place for place, row in enumerate(self.rows) if wanted(row)), None)
        if place is not None:
            self.setCurrentIndex(self._model.index(place, 0))
        return place is not None

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = event.key()
        if key in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.opened.emit()
        elif key in (Qt.Key.Key_Home, Qt.Key.Key_End):
            self.setCurrentIndex(self._model.index(0 if key == Qt.Key.Key_Home else len(self.rows) - 1, 0))
        else:
            super().keyPressEvent(event)

    def _take_choice(self, index: QModelIndex) -> None:
        if index.isValid():
            self.chosen.emit()


class _Model(QAbstractTableModel, Generic[T]):
    def __init__(self, view: QTableView, columns: Sequence[Column], word: Callable[[T], Sequence[Cell]]) -> None:
        super().__init__(view)
        self.rows: Sequence[T] = ()
        self.worded: dict[int, Sequence[Cell]] = {}
        self._columns, self._word = columns, word
        self._alignments = [
            _ALIGN.AlignVCenter | (_ALIGN.AlignRight if c.numbers else _ALIGN.AlignLeft) for c in columns
        ]

    def rowCount(self, parent: Index = _TOP) -> int:
        return 0 if parent.isValid() else len(self.rows)

    def columnCount(self, parent: Index = _TOP) -> int:
        return len(self._columns)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = _ROLE.DisplayRole) -> object:
        if orientation is Qt.Orientation.Horizontal and role == _ROLE.DisplayRole:
            return self._columns[section].title
        if orientation is Qt.Orientation.Horizontal and role == _ROLE.TextAlignmentRole:
            return self._alignments[section]
        return None

    def data(self, index: Index, role: int = _ROLE.DisplayRole) -> object:
        if role == _ROLE.TextAlignmentRole:
            return self._alignments[index.column()]
        if (answer := _ANSWERS.get(role)) is None:
            return None
        if (row := index.row()) not in self.worded:
            self.worded[row] = self._word(self.rows[row])
        return answer(self.worded[row][index.column()])


def _colour(cell: Cell) -> str:
    return str(getattr(current_colours(), cell.colour))


@cache
def _icon(glyph: str, colour: str) -> QIcon:
    return icon(glyph, colour)


def _struck() -> QFont:
    font = QFont()
    font.setStrikeOut(True)
    return font


_ANSWERS: dict[int, Callable[[Cell], object]] = {
    _ROLE.DisplayRole: lambda cell: cell.text,
    _ROLE.ToolTipRole: lambda cell: tooltip(cell.tip or cell.text),
    _ROLE.ForegroundRole: lambda cell: QColor(_colour(cell)),
    _ROLE.DecorationRole: lambda cell: _icon(cell.glyph, _colour(cell)) if cell.glyph else None,
    _ROLE.FontRole: lambda cell: _struck() if cell.struck else None,
}
