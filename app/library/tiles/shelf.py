"""The list of tiles, each with pictures of its two sides."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, QSignalBlocker, QSize, Qt, Signal
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from app.roster.listing import Index
from core.content.cards import MARK
from core.content.tiles import TileCard
from editor.drawing.colours import current_colours, faded
from editor.drawing.fonts import MEDIUM, REGULAR
from editor.drawing.lettering import Lettering
from editor.drawing.marks import saved
from editor.drawing.shapes import bounds_of, grown
from editor.drawing.tile_sides import side_picture
from editor.swapping.targets import tile_title
from editor.widgets.labels import tooltip

_PICTURE, _ZOOM, _HEIGHT = QSize(54, 54), 9, 70
_NAME, _FACTS = Lettering(12.5, MEDIUM), Lettering(11, REGULAR)


class TileShelf(QListWidget):
    chosen = Signal(str)

    def __init__(self) -> None:
        super().__init__()
        self.setUniformItemSizes(True)
        self.cards: Sequence[TileCard] = ()
        self.setAccessibleName("Tiles")
        self.setItemDelegate(_Painter(self))
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollMode(QListWidget.ScrollMode.ScrollPerPixel)
        self.verticalScrollBar().setSingleStep(_HEIGHT // 3)
        self.setStyleSheet("QListView { background: transparent; border: none; }")
        self.currentRowChanged.connect(self._announce)

    def show_cards(self, cards: Sequence[TileCard], current: str | None) -> None:
        self.cards = cards
        with QSignalBlocker(self):
            while self.count() > len(cards):
                self.takeItem(self.count() - 1)
            for row, card in enumerate(cards):
                item = self.item(row) or QListWidgetItem(self)
                item.setText(tile_title(card))
                item.setToolTip(tooltip(item.text()))
                if card.id == current:
                    self.setCurrentRow(row)
        self.viewport().update()

    def _announce(self, row: int) -> None:
        if row >= 0:
            self.chosen.emit(self.cards[row].id)


class _Painter(QStyledItemDelegate):
    def __init__(self, shelf: TileShelf) -> None:
        super().__init__(shelf)
        self._shelf = shelf

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(2 * _PICTURE.width(), _HEIGHT)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        card, colours, rect = self._shelf.cards[index.row()], current_colours(), grown(QRectF(option.rect), -2)
        with saved(painter):
            if option.state & (QStyle.StateFlag.State_Selected | QStyle.StateFlag.State_MouseOver):
                selected = option.state & QStyle.StateFlag.State_Selected
                painter.setBrush(faded(colours.accent, 0.18 if selected else 0.06))
                painter.drawRoundedRect(rect, 6, 6)
            left, top = rect.left() + 6, rect.center().y() - _PICTURE.height() / 2
            for side in card.sides:
                picture = side_picture(side, _PICTURE, _ZOOM, self._shelf.devicePixelRatioF(), colours)
                painter.drawImage(QRectF(QPointF(left, top), _PICTURE.toSizeF()), picture)
                left += _PICTURE.width() + 2
            mark, size = MARK if card.invented("sides") else "", bounds_of(card.sides[0].floor)
            left += 6
            room = rect.right() - left - 4
            for down, side in zip((9, 26), card.sides, strict=True):
                name = _NAME.elided(side.name, room - _NAME.width(mark)) + mark
                _NAME.draw(painter, name, QPointF(left, top + down), colours.text, anchor=0)
            facts = f"{size.width():g}×{size.height():g} · {card.copies} in the box"
            _FACTS.draw(painter, _FACTS.elided(facts, room), QPointF(left, top + 45), colours.muted, anchor=0)
