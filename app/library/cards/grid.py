"""Cards as a table that is typed in and pasted into, as a spreadsheet is."""

import csv
import io
from collections.abc import Callable, Sequence
from functools import cache

from PySide6.QtCore import QAbstractItemModel, QAbstractTableModel, QModelIndex, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QAbstractItemDelegate, QApplication, QLineEdit, QStyledItemDelegate, QTableView, QWidget

from app.cards.strokes import marked
from app.library.librarian import Librarian
from app.library.origins import LOOKS, provenance
from app.library.sheets.exchange import import_pasted
from app.roster.listing import Index
from core.content.cards import Card, Origin
from core.content.catalogue import Key
from core.files.spreadsheets import inert
from core.library.cells import to_text
from core.library.fields import CardField, Sort, fields_of
from core.library.library import Library
from core.library.pasting import with_block
from core.library.placeholders import placeholders, printed_values
from core.play.ruleset import Ruleset
from editor.drawing.colours import current_colours
from editor.widgets.keys import is_delete
from editor.widgets.labels import tooltip

_ROLE, _Keys, _TOP = Qt.ItemDataRole, QKeySequence.StandardKey, QModelIndex()
_NOT_TYPED = Sort.ABILITIES, Sort.PICTURE, Sort.OTHER, Sort.ICON
_WIDEST = 260


class CardTable(QTableView):
    chosen = Signal(str)
    refused = Signal(str)
    """With why, or with nothing once an edit has gone through or is given up."""

    def __init__(self, librarian: Librarian) -> None:
        super().__init__(wordWrap=False)
        self.setTabKeyNavigation(False)
        self._librarian, self._model = librarian, _Cells(self, librarian, self._put)
        self._kind: str | None = None
        self.setModel(self._model)
        self.setItemDelegate(_Typist(self))
        self.setAccessibleName("Table of cards")
        self.setHorizontalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        self.horizontalHeader().setMaximumSectionSize(_WIDEST)
        self.horizontalHeader().setDefaultAlignment(Qt.AlignmentFlag.AlignCenter)
        self.verticalHeader().setDefaultSectionSize(30)
        self.verticalHeader().setMaximumWidth(170)
        self.selectionModel().currentRowChanged.connect(self._announce)

    def show_cards(self, cards: Sequence[Card], kind: str | None) -> None:
        """With no kind, it has the columns that all cards share."""
        model, fields = self._model, _columns(self._librarian.library.shipped, kind)
        is_same = (kind, [card.id for card in cards]) == (self._kind, [card.id for card in model.cards])
        self._kind, place = kind, self.currentIndex()
        if is_same and model.fields:
            model.take(cards, fields)
            self.viewport().update()
            self.verticalHeader().viewport().update()
        else:
            model.beginResetModel()
            model.take(cards, fields)
            model.endResetModel()
            self.resizeColumnsToContents()
            self.setCurrentIndex(model.index(min(place.row(), len(cards) - 1), place.column()))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.matches(_Keys.Copy):
            self._copy()
        elif event.matches(_Keys.Paste):
            self._paste()
        elif is_delete(event):
            values = [self._model.value_at(index) for index in self.selectedIndexes()]
            self._do("Revert values", lambda library: library.reverted((key, each.name) for key, each in values))
        elif event.matches(_Keys.Cancel):
            self.refused.emit("")
        elif event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and self.state() != QTableView.State.EditingState:
            if self.currentIndex().flags() & Qt.ItemFlag.ItemIsEditable:
                self.edit(self.currentIndex())
        else:
            super().keyPressEvent(event)

    def closeEditor(self, editor: QWidget, hint: QAbstractItemDelegate.EndEditHint) -> None:
        """Enter goes down a row."""
        super().closeEditor(editor, hint)
        below = self.currentIndex().siblingAtRow(self.currentIndex().row() + 1)
        if hint is QAbstractItemDelegate.EndEditHint.SubmitModelCache and below.isValid():
            self.setCurrentIndex(below)

    def _copy(self) -> None:
        indexes, text = self.selectedIndexes(), io.StringIO()
        rows, columns = (sorted({place(each) for each in indexes}) for place in (QModelIndex.row, QModelIndex.column))
        cells = ([inert(self._model.index(row, column).data(_ROLE.EditRole)) for column in columns] for row in rows)
        csv.writer(text, csv.excel_tab, lineterminator="\n").writerows(cells)
        QApplication.clipboard().setText(text.getvalue())

    def _paste(self) -> None:
        """One cell fills all that are selected."""
        try:
            rows = list(
                csv.reader(io.StringIO(QApplication.clipboard().text().rstrip("\r\n"), newline=""), csv.excel_tab)
            )
        except csv.Error:
            self.refused.emit("What is on the clipboard is not cells from a spreadsheet.")
            return
        if not rows or (self._kind and import_pasted(self, self._librarian, self._kind, rows)):
            return
        indexes = self.selectedIndexes() or [self._model.index(0, 0)]
        top, left = (max(0, min(map(place, indexes))) for place in (QModelIndex.row, QModelIndex.column))
        if len(rows) == len(rows[0]) == 1:
            height, width = len({each.row() for each in indexes}), len({each.column() for each in indexes})
            rows = [rows[0] * width] * height if height * width == len(indexes) else rows
        self._put(top, left, rows, "Paste")

    def _put(self, top: int, left: int, rows: Sequence[Sequence[str]], step: str) -> None:
        cards, fields = self._model.cards[top:], self._model.fields[left:]
        self._do(step, lambda library: with_block(library, self._kind, cards, fields, rows))

    def _do(self, step: str, edit: Callable[[Library], Library]) -> None:
        self.refused.emit(self._librarian.attempt(step, edit))

    def _announce(self, index: QModelIndex) -> None:
        if index.isValid():
            self.chosen.emit(self._model.cards[index.row()].id)


class _Typist(QStyledItemDelegate):
    def setModelData(self, editor: QWidget, model: QAbstractItemModel, index: Index) -> None:
        """Passing through a cell must not confirm its placeholder."""
        if isinstance(editor, QLineEdit) and editor.isModified():
            super().setModelData(editor, model, index)


@cache
def _columns(shipped: Ruleset, kind: str | None) -> list[CardField]:
    """The values that most cards of the kind have come first."""
    fields = [each for each in fields_of(shipped.card_kinds[kind] if kind else Card) if each.sort not in _NOT_TYPED]
    alike = [printed_values(card) for card in shipped.cards if card.kind == kind]
    return sorted(fields, key=lambda field: 2 * sum(field in each for each in alike) < len(alike))


class _Cells(QAbstractTableModel):
    def __init__(
        self, view: QWidget, librarian: Librarian, put: Callable[[int, int, list[list[str]], str], None]
    ) -> None:
        super().__init__(view)
        self._librarian, self._put = librarian, put
        self.take((), ())

    def take(self, cards: Sequence[Card], fields: Sequence[CardField]) -> None:
        self.cards, self.fields = cards, fields
        self._invented: dict[int, list[CardField]] = {}

    def value_at(self, index: Index) -> tuple[Key, CardField]:
        return Key.of(self.cards[index.row()]), self.fields[index.column()]

    def rowCount(self, parent: Index = _TOP) -> int:
        return 0 if parent.isValid() else len(self.cards)

    def columnCount(self, parent: Index = _TOP) -> int:
        return 0 if parent.isValid() else len(self.fields)

    def flags(self, index: Index) -> Qt.ItemFlag:
        return super().flags(index) | Qt.ItemFlag.ItemIsEditable

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = _ROLE.DisplayRole) -> object:
        if role != _ROLE.DisplayRole:
            return None
        if orientation is Qt.Orientation.Vertical:
            return self.cards[section].name
        return self.fields[section].label.replace(" ", "\n", 1)

    def data(self, index: Index, role: int = _ROLE.DisplayRole) -> object:
        library, card, field = self._librarian.library, self.cards[index.row()], self.fields[index.column()]
        if role in (_ROLE.DisplayRole, _ROLE.EditRole):
            text = to_text(field, field.of(card), library.cards)
            return marked(text, role == _ROLE.DisplayRole and self._is_invented(index))
        if role == _ROLE.ForegroundRole:
            origin = Origin.PLACEHOLDER if self._is_invented(index) else card.origins.get(field.name)
            colour = LOOKS[origin][2] if origin in (Origin.PLACEHOLDER, Origin.OWNER) else "text" if origin else "muted"
            return QColor(getattr(current_colours(), colour))
        if role == _ROLE.ToolTipRole and (self._is_invented(index) or field.name in card.origins):
            return tooltip(provenance(library, Key.of(card), field))
        if role == _ROLE.TextAlignmentRole and field.sort in (Sort.NUMBER, Sort.SWITCH):
            return Qt.AlignmentFlag.AlignCenter
        return None

    def setData(self, index: Index, value: object, role: int = _ROLE.EditRole) -> bool:
        step = f"Change {self.fields[index.column()].label.lower()} of {self.cards[index.row()].name}"
        self._put(index.row(), index.column(), [[str(value)]], step)
        return True

    def _is_invented(self, index: Index) -> bool:
        if index.row() not in self._invented:
            self._invented[index.row()] = placeholders(self.cards[index.row()])
        return self.fields[index.column()] in self._invented[index.row()]
