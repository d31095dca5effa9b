"""Dice that have been rolled."""

from collections.abc import Iterable

from PySide6.QtCore import QPointF, QRectF, QSize
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from core.play.presentation.dice import Throw, in_words
from editor.drawing.colours import current_colours
from editor.drawing.dice import LaidThrow
from editor.widgets.labels import tooltip

_GAP, _MARGIN = 20, 4
_USUAL_WIDTH = 480


class DiceView(QWidget):
    """Throws from left to right, and on further rows if it is too narrow. It takes no room while there are none."""

    def __init__(self, throws: Iterable[Throw] = (), *, name: str = "Dice", die_size: int = 36) -> None:
        super().__init__(accessibleName=name)
        self._die_size = die_size
        policy = QSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred)
        policy.setHeightForWidth(True)
        self.setSizePolicy(policy)
        self.show_throws(throws)

    def show_throws(self, throws: Iterable[Throw]) -> None:
        self.throws = tuple(throws)
        words = "\n".join(map(in_words, self.throws))
        self.setAccessibleDescription(words)
        self.setToolTip(tooltip(words))
        self.updateGeometry()
        self.update()

    def sizeHint(self) -> QSize:
        return self._extent(_USUAL_WIDTH)

    def heightForWidth(self, width: int) -> int:
        return self._extent(width).height()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            for laid, box in self._places(self.width()):
                laid.paint(painter, box.topLeft(), current_colours())

    def _extent(self, width: int) -> QSize:
        whole = QRectF()
        for _, box in self._places(width):
            whole |= box.adjusted(-_MARGIN, -_MARGIN, _MARGIN, _MARGIN)
        return whole.toAlignedRect().size()

    def _places(self, width: int) -> list[tuple[LaidThrow, QRectF]]:
        places: list[tuple[LaidThrow, QRectF]] = []
        corner, foot = QPointF(_MARGIN, _MARGIN), 0.0
        for throw in self.throws:
            laid = LaidThrow(throw, max(self._die_size, width - 2 * _MARGIN), self._die_size)
            if places and corner.x() + laid.size.width() > width - _MARGIN:
                corner = QPointF(_MARGIN, foot + _GAP / 2)
            box = QRectF(corner, laid.size)
            places.append((laid, box))
            corner, foot = box.topRight() + QPointF(_GAP, 0), max(foot, box.bottom())
        return places
