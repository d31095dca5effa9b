"""The game so far, in sentences. A line opens into its arithmetic, and shows its squares on the board."""

from PySide6.QtCore import QEvent, QPoint, QPointF, QRectF, Qt
from PySide6.QtGui import QFocusEvent, QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QTextEdit

from app.table.board.canvas import PlayBoard
from app.table.chronicle.pages import DICE_HEIGHT, MARGIN, LogPages
from app.table.chronicle.spotlight import Spotlight
from app.table.host import Host
from core.play.presentation.lines import Line
from editor.drawing.colours import current_colours, faded
from editor.drawing.dice import paint_in_a_row
from editor.drawing.icons import draw_glyph
from editor.widgets.speech import announce

_STEPS = {Qt.Key.Key_Up: -1, Qt.Key.Key_Down: 1}
_OPENERS = (Qt.Key.Key_Space, Qt.Key.Key_Left, Qt.Key.Key_Right)


class GameLog(QTextEdit):
    """It follows the game, unless the reader has scrolled back."""

    def __init__(self, host: Host, board: PlayBoard) -> None:
        super().__init__()
        self.setReadOnly(True)
        self.setUndoRedoEnabled(False)
        self.setMouseTracking(True)
        self.setAccessibleName("Log")
        self.setStyleSheet("QTextEdit { border: none; border-radius: 0; background: transparent; }")
        self._host = host
        self._pages = LogPages(self.document())
        self._spotlight = Spotlight(board)
        self._pointed: int | None = None
        self._following = True
        self.verticalScrollBar().rangeChanged.connect(self._keep_up)
        self.verticalScrollBar().actionTriggered.connect(self._note_scrolling)
        host.retold.connect(self._retell)
        host.told.connect(self._pages.add)
        host.replied.connect(self._rejoin)

    def place_of(self, number: int) -> QRectF:
        """Where that line is in the viewport."""
        bounds = self.document().documentLayout().blockBoundingRect(self.document().findBlockByNumber(number))
        return QRectF(0, bounds.top() - self.verticalScrollBar().value(), self.viewport().width(), bounds.height())

    def paintEvent(self, event: QPaintEvent) -> None:
        colours, lines = current_colours(), self._pages.lines
        first, last = (self._number_at(QPoint(0, y)) for y in (0, self.viewport().height()))
        with QPainter(self.viewport()) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for number, line in enumerate(lines[first : last + 1], first):
                place = self.place_of(number)
                if number == self._pointed:
                    painter.fillRect(place.adjusted(0, -1, 0, 1), faded(colours.accent, 0.12))
                if line.throws:
                    row = place.adjusted(MARGIN + 3, place.height() - DICE_HEIGHT - 1, -4, -1)
                    paint_in_a_row(painter, line.throws, row, colours)
                if line.workings:
                    glyph = "chevron-down" if self._pages.is_open(number) else "chevron-right"
                    draw_glyph(painter, glyph, place.topLeft() + QPointF(10, 7.5), 15, colours.accent)
                elif line.explains:
                    painter.fillRect(QRectF(9, place.top() + 1, 2, place.height() - 2), colours.opposition)
        super().paintEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        super().mouseMoveEvent(event)
        number = self._number_at(event.position().toPoint())
        self._point_at(number if event.position().y() <= self.place_of(number).bottom() + 2 else None)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        super().mouseReleaseEvent(event)
        if event.button() is Qt.MouseButton.LeftButton and not self.textCursor().hasSelection():
            self.mouseMoveEvent(event)
            self._open()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, count = Qt.Key(event.key()), len(self._pages.lines)
        if key in _STEPS and count:
            number = count - 1 if self._pointed is None else min(max(self._pointed + _STEPS[key], 0), count - 1)
            self._point_at(number)
            self._scroll_to(number)
            announce(self, self._pages.lines[number].sentence)
        elif key in _OPENERS:
            self._open()
        else:
            super().keyPressEvent(event)

    def leaveEvent(self, event: QEvent) -> None:
        self._point_at(None)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        self._point_at(None)

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() is QEvent.Type.PaletteChange and hasattr(self, "_pages"):
            self._pages.follow_the_theme()

    def _retell(self, lines: list[Line]) -> None:
        self._rejoin()
        self._pages.show(lines)

    def _rejoin(self) -> None:
        self._point_at(None)
        self._following = True
        self._keep_up()

    def _keep_up(self) -> None:
        if self._following:
            self.verticalScrollBar().setValue(self.verticalScrollBar().maximum())

    def _note_scrolling(self) -> None:
        self._following = self.verticalScrollBar().sliderPosition() >= self.verticalScrollBar().maximum()

    def _scroll_to(self, number: int) -> None:
        place, bar = self.place_of(number), self.verticalScrollBar()
        bar.setValue(bar.value() + round(min(place.top(), max(0, place.bottom() + 4 - self.viewport().height()))))
        self._note_scrolling()

    def _number_at(self, point: QPoint) -> int:
        return self.cursorForPosition(point).blockNumber()

    def _point_at(self, number: int | None) -> None:
        if number == self._pointed or not self._pages.lines:
            return
        self._pointed, line = number, None if number is None else self._pages.lines[number]
        self._spotlight.show(line)
        self._host.recalled.emit(line)
        opens = line is not None and bool(line.workings)
        self.viewport().setCursor(Qt.CursorShape.PointingHandCursor if opens else Qt.CursorShape.ArrowCursor)
        self.viewport().update()

    def _open(self) -> None:
        if self._pointed is not None:
            self._following = False
            self._spotlight.bring_into_view()
            self._pages.toggle(self._pointed)
            self._scroll_to(self._pointed)
