"""The steps that have been taken, and Undo and Redo."""

from PySide6.QtCore import QAbstractListModel, QModelIndex, QPersistentModelIndex, QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QKeySequence, QPainter, QPen
from PySide6.QtWidgets import QListView, QStyle, QStyledItemDelegate, QStyleOptionViewItem, QVBoxLayout, QWidget

from editor.document import Document
from editor.drawing.colours import current_colours, faded, mixed
from editor.drawing.fonts import font
from editor.widgets.actions import Action
from editor.widgets.labels import literal, muted, tooltip

_Keys = QKeySequence.StandardKey
_Index = QModelIndex | QPersistentModelIndex
_ROOT = QModelIndex()
_LONGEST_IN_A_MENU = 48
_ROW_HEIGHT = 28
_RAIL = 20
"""How far in the line that joins the steps runs."""


class HistoryPanel(QWidget):
    def __init__(self, document: Document) -> None:
        super().__init__()
        self._document = document
        self.undo = Action(self, "Undo", lambda: document.history.undo(), _Keys.Undo, icon="undo")
        self.redo = Action(self, "Redo", lambda: document.history.redo(), _Keys.Redo, icon="redo")
        self.redo.also_on("Ctrl+Shift+Z", "Ctrl+Y")
        for action in (self.undo, self.redo):
            action.setIconText(action.text())

        self._following = False
        self._steps = _Steps(document)
        self._list = QListView(uniformItemSizes=True)
        self._list.setAccessibleName("Steps")
        self._list.setModel(self._steps)
        self._list.setItemDelegate(_StepPainter(document, self._list))
        self._list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._list.selectionModel().currentChanged.connect(self._go_to)
        self._advice = muted()
        self._advice.setContentsMargins(14, 8, 14, 10)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 8, 0, 0)
        column.setSpacing(0)
        column.addWidget(self._list, 1)
        column.addWidget(self._advice)
        self.setFocusProxy(self._list)
        document.drafts_changed.connect(self._follow)
        self._follow()

    def _go_to(self, index: QModelIndex) -> None:
        if index.isValid() and not self._following:
            self._document.go_to(index.row())

    def _follow(self) -> None:
        history = self._document.history
        for action, verb, step in ((self.undo, "Undo", history.undoText()), (self.redo, "Redo", history.redoText())):
            action.setText(f"{verb} {literal(_after_a_verb(step))}".strip())
            action.disable_because(None if step else f"There is nothing to {verb.lower()}.")
        self._following = True
        self._steps.follow()
        self._list.setCurrentIndex(self._steps.index(history.index()))
        self._following = False
        if history.canRedo():
            self._advice.setText("Click a dimmed step to redo it. Your next change replaces the dimmed steps.")
        elif history.canUndo():
            self._advice.setText("Click a step to go back to it.")
        else:
            self._advice.setText("Each change that you make is listed here.")


def _after_a_verb(step: str) -> str:
    """Loses only the capital that began the sentence: "Move OPFOR" is "move OPFOR", and "TAC" stays."""
    if len(step) > _LONGEST_IN_A_MENU:
        step = f"{step[: _LONGEST_IN_A_MENU - 1]}…"
    first, space, rest = step.partition(" ")
    return f"{first.lower()}{space}{rest}" if first[1:].islower() else step


class _Steps(QAbstractListModel):
    """Row n is the mission after n steps."""

    def __init__(self, document: Document) -> None:
        super().__init__()
        self._document = document
        self._rows = 1

    def follow(self) -> None:
        rows = self._document.history.count() + 1
        if rows > self._rows:
            self.beginInsertRows(_ROOT, self._rows, rows - 1)
            self._rows = rows
            self.endInsertRows()
        elif rows < self._rows:
            self.beginRemoveRows(_ROOT, rows, self._rows - 1)
            self._rows = rows
            self.endRemoveRows()
        self.dataChanged.emit(self.index(0), self.index(rows - 1))

    def rowCount(self, parent: _Index = _ROOT) -> int:
        return 0 if parent.isValid() else self._rows

    def data(self, index: _Index, role: int = Qt.ItemDataRole.DisplayRole) -> str | None:
        draft, row = self._document.draft, index.row()
        name = draft.history.text(row - 1) if row else "Start"
        match role:
            case Qt.ItemDataRole.DisplayRole:
                return name
            case Qt.ItemDataRole.ToolTipRole:
                return tooltip(name)
            case Qt.ItemDataRole.AccessibleTextRole:
                marks = {"saved": _is_saved(self._document, row), "undone": row > draft.history.index()}
                return ", ".join([name, *(mark for mark, holds in marks.items() if holds)])
        return None


def _is_saved(document: Document, row: int) -> bool:
    return document.path is not None and not document.draft.stranded and row == document.history.cleanIndex()


class _StepPainter(QStyledItemDelegate):
    """Draws the steps as stops along a line, which is lit as far as the present one."""

    def __init__(self, document: Document, parent: QWidget) -> None:
        super().__init__(parent)
        self._document = document

    def sizeHint(self, option: QStyleOptionViewItem, index: _Index) -> QSize:
        return QSize(120, _ROW_HEIGHT)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: _Index) -> None:
        colours, row, present = current_colours(), index.row(), self._document.history.index()
        box = QRectF(option.rect)
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if row == present or option.state & QStyle.StateFlag.State_MouseOver:
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(faded(colours.accent, 0.2) if row == present else faded(colours.text, 0.07))
            painter.drawRoundedRect(box.adjusted(6, 1, -6, -1), 5, 5)
        self._paint_stop(painter, box, row)
        words = box.adjusted(_RAIL + 16, 0, -14, 0)
        if _is_saved(self._document, row):
            words.setRight(self._paint_saved(painter, words) - 8)
        painter.setFont(option.font)
        painter.setPen(colours.muted if row > present else colours.text)
        name = painter.fontMetrics().elidedText(index.data(), Qt.TextElideMode.ElideRight, int(words.width()))
        painter.drawText(words, Qt.AlignmentFlag.AlignVCenter, name)
        painter.restore()

    def _paint_stop(self, painter: QPainter, box: QRectF, row: int) -> None:
        colours, history = current_colours(), self._document.history
        present, lit = history.index(), mixed(colours.panel, colours.accent, 0.6)
        stop = QPointF(box.left() + _RAIL, box.center().y())
        for neighbour, end in ((row - 1, box.top()), (row + 1, box.bottom())):
            if 0 <= neighbour <= history.count():
                painter.setPen(QPen(lit if max(row, neighbour) <= present else QColor(colours.line), 2))
                painter.drawLine(stop, QPointF(stop.x(), end))
        ring = colours.accent if row == present else lit if row < present else mixed(colours.panel, colours.muted, 0.6)
        painter.setPen(QPen(QColor(ring), 1.5))
        painter.setBrush(colours.panel if row > present else ring)
        radius = 4.5 if row == present else 3
        painter.drawEllipse(stop, radius, radius)

    def _paint_saved(self, painter: QPainter, words: QRectF) -> float:
        """Returns the badge's left edge."""
        good = current_colours().good
        painter.setFont(font(11))
        width = painter.fontMetrics().horizontalAdvance("Saved") + 14
        badge = QRectF(words.right() - width, words.center().y() - 9, width, 18)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(faded(good, 0.16))
        painter.drawRoundedRect(badge, 9, 9)
        painter.setPen(good)
        painter.drawText(badge, Qt.AlignmentFlag.AlignCenter, "Saved")
        return badge.left()
