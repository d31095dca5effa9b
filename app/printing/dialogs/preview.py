"""A printout's pages, one under another. Only those in sight are painted."""

from functools import lru_cache
from math import ceil

from PySide6.QtCore import QRectF, QSizeF, Qt, Signal
from PySide6.QtGui import QColor, QImage, QKeyEvent, QPainter, QPaintEvent, QResizeEvent, QWheelEvent
from PySide6.QtWidgets import QAbstractScrollArea

from app.printing.press import picture_of
from app.printing.printout import Printout, size_of
from editor.drawing.colours import current_colours, faded

_GAP = 14
_ZOOMS = 1, 1.5, 2, 3
"""As multiples of the size at which a whole page shows."""
_PAGES_KEPT = 6


class Preview(QAbstractScrollArea):
    moved = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName("Preview")
        self.setFrameShape(QAbstractScrollArea.Shape.NoFrame)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.printout: Printout | None = None
        self._zoom = 0
        self._picture = lru_cache(_PAGES_KEPT)(self._draw)
        self.verticalScrollBar().setSingleStep(40)
        self.verticalScrollBar().valueChanged.connect(self.moved)

    @property
    def page(self) -> int:
        """The one in the middle of the view, from 0."""
        middle = self.verticalScrollBar().value() + self.viewport().height() / 2
        return min(int(middle // self._step), len(self.printout.pages) - 1) if self.printout else 0

    def can_zoom(self, steps: int) -> bool:
        return self.printout is not None and 0 <= self._zoom + steps < len(_ZOOMS)

    def show_printout(self, printout: Printout | None, page: int = 0) -> None:
        self.printout = printout
        self._picture.cache_clear()
        self._arrange(page)

    def zoom(self, steps: int) -> None:
        if self.can_zoom(steps):
            page, self._zoom = self.page, self._zoom + steps
            self._arrange(page)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange(self.page)

    def wheelEvent(self, event: QWheelEvent) -> None:
        if event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            self.zoom(1 if event.angleDelta().y() > 0 else -1)
        else:
            super().wheelEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        bar = self.verticalScrollBar()
        if event.key() in (Qt.Key.Key_Home, Qt.Key.Key_End):
            bar.setValue(0 if event.key() == Qt.Key.Key_Home else bar.maximum())
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        colours, size, view = current_colours(), self._page_size, self.viewport()
        top, left = self.verticalScrollBar().value(), max(_GAP, (view.width() - size.width()) // 2)
        pages = len(self.printout.pages) if self.printout else 0
        with QPainter(view) as painter:
            painter.fillRect(view.rect(), QColor(colours.ground))
            for number in range(int(top // self._step), min(pages, ceil((top + view.height() - _GAP) / self._step))):
                rect = QRectF(left - self.horizontalScrollBar().value(), _GAP + number * self._step - top, 0, 0)
                rect.setSize(size)
                painter.fillRect(rect.translated(2, 3), faded(colours.shadow, 0.4))
                painter.drawImage(rect, self._picture(number, round(size.width() * self.devicePixelRatioF())))

    @property
    def _page_size(self) -> QSizeF:
        paper = size_of(self.printout.order.paper) if self.printout else QSizeF(1, 1)
        # The frame's size is used, or a scroll bar's coming and going would change the size for ever.
        room = QSizeF(self.width() - 4 * _GAP, self.height() - 2 * _GAP).expandedTo(QSizeF(50, 50))
        return (paper.scaled(room, Qt.AspectRatioMode.KeepAspectRatio) * _ZOOMS[self._zoom]).toSize().toSizeF()

    @property
    def _step(self) -> float:
        return self._page_size.height() + _GAP

    def _draw(self, number: int, width: int) -> QImage:
        assert self.printout
        return picture_of(self.printout, number, width)

    def _arrange(self, page: int) -> None:
        pages, view, down = len(self.printout.pages) if self.printout else 0, self.viewport(), self.verticalScrollBar()
        down.setRange(0, max(0, round(pages * self._step + _GAP - view.height())))
        down.setPageStep(round(self._step / _ZOOMS[self._zoom]))
        down.setValue(round(page * self._step))
        self.horizontalScrollBar().setRange(0, max(0, round(self._page_size.width() + 2 * _GAP - view.width())))
        self.horizontalScrollBar().setPageStep(view.width())
        view.update()
        self.moved.emit()
