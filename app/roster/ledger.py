"""The ledger as a table, newest first."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QPersistentModelIndex, Qt
from PySide6.QtGui import QColor, QFont
from PySide6.QtWidgets import QHeaderView, QTreeView

from core.script.wording import signed
from editor.drawing.colours import current_colours
from editor.widgets.labels import tooltip

if TYPE_CHECKING:
    from campaign.ledger import Entry

Index = QModelIndex | QPersistentModelIndex

_TEXT, _AMOUNT, _BALANCE = _COLUMNS = range(3)
_ROLE, _ALIGN = Qt.ItemDataRole, Qt.AlignmentFlag
_TOP = QModelIndex()


class LedgerTable(QTreeView):
    def __init__(self) -> None:
        super().__init__()
        self._entries = _Entries(self)
        self.setModel(self._entries)
        self.setAccessibleName("Ledger")
        self.setRootIsDecorated(False)
        self.setUniformRowHeights(True)
        self.setSelectionMode(QTreeView.SelectionMode.NoSelection)
        self.setHeaderHidden(True)
        self.header().setStretchLastSection(False)
        self.header().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        self.header().setResizeContentsPrecision(0)
        self.header().setSectionResizeMode(_TEXT, QHeaderView.ResizeMode.Stretch)
        self.header().setMinimumSectionSize(60)

    def show_entries(self, entries: Sequence["Entry"]) -> None:
        self._entries.beginResetModel()
        self._entries.newest_first = entries[::-1]
        self._entries.endResetModel()


class _Entries(QAbstractTableModel):
    newest_first: Sequence["Entry"] = ()

    def rowCount(self, parent: Index = _TOP) -> int:
        return 0 if parent.isValid() else len(self.newest_first)

    def columnCount(self, parent: Index = _TOP) -> int:
        return len(_COLUMNS)

    def data(self, index: Index, role: int = _ROLE.DisplayRole) -> object:
        entry, column = self.newest_first[index.row()], index.column()
        match role:
            case _ROLE.DisplayRole:
                return (entry.text, signed(entry.amount) if entry.amount else "", f"{entry.balance:,}")[column]
            case _ROLE.ToolTipRole:
                return tooltip(f"{entry.text}\n{entry.time.astimezone():%d %B %Y, %H:%M}")
            case _ROLE.TextAlignmentRole:
                return _ALIGN.AlignVCenter | (_ALIGN.AlignLeft if column == _TEXT else _ALIGN.AlignRight)
            case _ROLE.ForegroundRole:
                return QColor(_colour(entry, column))
            case _ROLE.FontRole if entry.undone and column == _TEXT:
                struck = QFont()
                struck.setStrikeOut(True)
                return struck
        return None


def _colour(entry: "Entry", column: int) -> str:
    colours = current_colours()
    if entry.undone or entry.reverses or column == _BALANCE:
        return colours.muted
    return colours.good if column == _AMOUNT and entry.amount > 0 else colours.text
