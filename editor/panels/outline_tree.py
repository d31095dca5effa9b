"""A tree that shows rows. An edit touches only the items that differ, so the rest stay open, selected and in place."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from PySide6.QtCore import (
    QEvent,
    QItemSelection,
    QItemSelectionModel,
    QModelIndex,
    QPersistentModelIndex,
    QRectF,
    QSize,
    Qt,
)
from PySide6.QtGui import QHelpEvent, QPainter
from PySide6.QtWidgets import (
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QToolTip,
    QTreeWidget,
    QTreeWidgetItem,
)

from editor.drawing.colours import current_colours
from editor.drawing.fonts import BOLD, font
from editor.drawing.icons import draw_glyph
from editor.edits.things import Thing
from editor.panels.outline_rows import Row
from editor.panels.row_buttons import write_fitted
from editor.widgets.labels import tooltip

_Index = QModelIndex | QPersistentModelIndex
FIRST_OPEN = ("Rooms", "Off the floor", "Not yet on the board", "Teams", "Objectives", "Triggers")


class Item(QTreeWidgetItem):
    def __init__(self, row: Row) -> None:
        super().__init__([row.title])
        self.row = row._replace(children=())
        self.items: list[Item] = []
        if not row.things:
            self.setFlags(Qt.ItemFlag.ItemIsEnabled)


class OutlineTree(QTreeWidget):
    def __init__(self) -> None:
        super().__init__()
        self.setHeaderHidden(True)
        self.setUniformRowHeights(True)
        self.setIndentation(12)
        self.setSelectionMode(QTreeWidget.SelectionMode.ExtendedSelection)
        self.setVerticalScrollMode(QTreeWidget.ScrollMode.ScrollPerPixel)
        self.setItemDelegate(_RowPainter(self))
        self.open = set(FIRST_OPEN)
        """The keys of the rows that are open when there is no search."""
        self._searching = False
        self._items: list[Item] = []
        self.itemExpanded.connect(self._remember)
        self.itemCollapsed.connect(self._remember)

    def show_rows(self, rows: Sequence[Row], *, searching: bool) -> None:
        """Everything that a search finds is open, and afterwards the rows are as they were before."""
        if self._searching and not searching:
            self.empty()
        self._searching = searching
        self._match(self.invisibleRootItem(), self._items, rows)
        if searching:
            self.expandAll()

    def empty(self) -> None:
        self.clear()
        self._items.clear()

    def walk(self) -> Iterator[Item]:
        pending = self._items[::-1]
        while pending:
            yield (item := pending.pop())
            pending += reversed(item.items)

    def chosen(self) -> list[Row]:
        return [item.row for item in self.selectedItems() if isinstance(item, Item)]

    def choose(self, things: set[Thing]) -> Item | None:
        """Selects the rows of these things, and returns the first. A whole room stands for its tiles."""
        ranges, firsts = QItemSelection(), []

        def visit(items: list[Item], wanted: set[Thing]) -> None:
            # Qt is slow with thousands of ranges, so neighbours share one.
            for is_wanted, group in groupby(items, lambda i: bool(i.row.things) and wanted.issuperset(i.row.things)):
                run = list(group)
                if is_wanted:
                    firsts.append(run[0])
                    ranges.select(self.indexFromItem(run[0]), self.indexFromItem(run[-1]))
                for item in run:
                    if is_wanted:
                        wanted.difference_update(item.row.things)
                    if item.items and wanted:
                        visit(item.items, wanted)

        visit(self._items, set(things))
        self.selectionModel().select(ranges, QItemSelectionModel.SelectionFlag.ClearAndSelect)
        return next(iter(firsts), None)

    def bring_into_view(self, item: Item) -> None:
        parent = item.parent()
        while parent:
            parent.setExpanded(True)
            parent = parent.parent()
        self.setCurrentItem(item, 0, QItemSelectionModel.SelectionFlag.NoUpdate)
        self.scrollToItem(item)

    def selectionCommand(self, index: _Index, event: QEvent | None = None) -> QItemSelectionModel.SelectionFlag:
        """Folding a heading leaves the selection alone."""
        if index.isValid() and not index.flags() & Qt.ItemFlag.ItemIsSelectable:
            return QItemSelectionModel.SelectionFlag.NoUpdate
        return super().selectionCommand(index, event)

    def viewportEvent(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.ToolTip and isinstance(event, QHelpEvent):
            item = self.itemAt(event.pos())
            words = f"{item.row.title}\n{item.row.details}".strip() if isinstance(item, Item) else ""
            QToolTip.showText(event.globalPos(), tooltip(words), self)
            return True
        return super().viewportEvent(event)

    def _match(self, parent: QTreeWidgetItem, items: list[Item], rows: Sequence[Row]) -> None:
        """Makes `items`, the children of `parent`, show `rows`."""
        keys = {row.key for row in rows}
        for index in reversed(range(len(items))):
            if items[index].row.key not in keys:
                parent.takeChild(index)
                del items[index]
        for index, row in enumerate(rows):
            if index == len(items) or items[index].row.key != row.key:
                items.insert(index, Item(row))
                parent.insertChild(index, items[index])
            if items[index].row != row:
                self._update(items[index], row)
        while len(items) > len(rows):
            items.pop()
            parent.takeChild(len(items))

    def _update(self, item: Item, row: Row) -> None:
        was, item.row = item.row, row
        if was.title != row.title:
            item.setText(0, row.title)
        if was.children != row.children:
            self._match(item, item.items, row.children)
            if not was.children and row.key in self.open:
                self.scheduleDelayedItemsLayout()  # Or Qt would lay out the tree again for each row that opens.
                item.setExpanded(True)
        self.viewport().update()

    def _remember(self, item: Item) -> None:
        if not self._searching:
            (self.open.add if item.isExpanded() else self.open.discard)(item.row.key)


class _RowPainter(QStyledItemDelegate):
    def __init__(self, tree: OutlineTree) -> None:
        super().__init__(tree)
        self._tree = tree

    def sizeHint(self, option: QStyleOptionViewItem, index: _Index) -> QSize:
        return QSize(60, 24)

    def initStyleOption(self, option: QStyleOptionViewItem, index: _Index) -> None:
        """The style draws the background alone."""

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: _Index) -> None:
        super().paint(painter, option, index)
        item, colours = self._tree.itemFromIndex(index), current_colours()
        assert isinstance(item, Item)
        row, room = item.row, QRectF(option.rect).adjusted(3, 0, -6, 0)
        painter.save()
        painter.setFont(font(11))
        noted = write_fitted(painter, room, row.note, colours.muted, Qt.AlignmentFlag.AlignRight)
        room.adjust(0, 0, -noted - 4 * bool(noted), 0)
        if row.things:
            draw_glyph(painter, row.glyph, QRectF(room.left(), room.top(), 16, room.height()).center(), 15, row.colour)
            painter.setFont(font(13))
            write_fitted(painter, room.adjusted(21, 0, 0, 0), row.title, colours.text, Qt.AlignmentFlag.AlignLeft)
        else:
            painter.setFont(font(11, BOLD, spacing=0.1))
            write_fitted(painter, room, row.title.upper(), colours.muted, Qt.AlignmentFlag.AlignLeft)
        painter.restore()
