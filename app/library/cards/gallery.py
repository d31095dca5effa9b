"""Cards as cards. Only those in sight are painted."""

from collections.abc import Sequence

from PySide6.QtCore import QAbstractListModel, QModelIndex, QRectF, QSignalBlocker, QSize, Qt, Signal
from PySide6.QtGui import QPainter, QResizeEvent
from PySide6.QtWidgets import QListView, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from app.cards.picture import CardPicture
from app.roster.listing import Index
from core.content.cards import Card
from editor.widgets.labels import tooltip

_LEAST_WIDTH, _HEIGHT, _GAP, _EDGES = 205, 98, 10, 24
_TOP = QModelIndex()


class Gallery(QListView):
    chosen = Signal(str)

    def __init__(self) -> None:
        super().__init__(uniformItemSizes=True, isWrapping=True)
        self._model, self._least_width = _Cards(self), _LEAST_WIDTH
        self.setModel(self._model)
        self.setItemDelegate(_Painter(self))
        self.setAccessibleName("Cards")
        self.setFlow(QListView.Flow.LeftToRight)
        self.setResizeMode(QListView.ResizeMode.Adjust)
        self.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        self.verticalScrollBar().setSingleStep(_HEIGHT // 4)
        self.setStyleSheet("QListView { background: transparent; border: none; }")
        self.setViewportMargins(_GAP // 2, _GAP // 2, 0, 0)
        self.selectionModel().currentChanged.connect(self._announce)

    @property
    def cards(self) -> Sequence[Card]:
        return self._model.cards

    def show_cards(self, cards: Sequence[Card], current: str | None) -> None:
        ids, model = [card.id for card in cards], self._model
        with QSignalBlocker(self):
            if ids == [card.id for card in model.cards]:
                model.cards = cards
                self.viewport().update()
            else:
                model.beginResetModel()
                model.cards = cards
                model.endResetModel()
                widths = (CardPicture(card, compact=True).least_width for card in {c.kind: c for c in cards}.values())
                self._least_width = max(_LEAST_WIDTH, *(width + _GAP for width in widths), 0)
                self._fit_grid()
            if current in ids and self.currentIndex().row() != ids.index(current):
                self.setCurrentIndex(model.index(ids.index(current)))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit_grid()
        super().resizeEvent(event)

    def _fit_grid(self) -> None:
        room = self.width() - _EDGES
        self.setGridSize(QSize(room // max(1, room // self._least_width), _HEIGHT))

    def _announce(self, index: QModelIndex) -> None:
        if index.isValid():
            self.chosen.emit(self.cards[index.row()].id)


class _Cards(QAbstractListModel):
    cards: Sequence[Card] = ()

    def rowCount(self, parent: Index = _TOP) -> int:
        return 0 if parent.isValid() else len(self.cards)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> object:
        card = self.cards[index.row()]
        if role == Qt.ItemDataRole.ToolTipRole:
            return tooltip(CardPicture(card, price=True).words)
        return card.name if role == Qt.ItemDataRole.DisplayRole else None


class _Painter(QStyledItemDelegate):
    def __init__(self, gallery: Gallery) -> None:
        super().__init__(gallery)
        self._gallery = gallery

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return self._gallery.gridSize()

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        picture = CardPicture(self._gallery.cards[index.row()], price=True, compact=True)
        rect = QRectF(option.rect).adjusted(_GAP / 2, _GAP / 2, -_GAP / 2, -_GAP / 2)
        picture.paint(painter, rect, lit=bool(option.state & QStyle.StateFlag.State_Selected))
        picture.paint_gist(painter, rect)
