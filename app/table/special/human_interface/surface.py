"""The cyberwarfare board as a widget: it lays out what it is given, and follows the pointer and the arrow keys."""

from functools import partial

from PySide6.QtCore import QEvent, QPoint, QPointF, QRect, QRectF, QSizeF, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QMenu, QWidget

from app.table.asking.question import Question
from app.table.special.human_interface import felt
from app.table.special.human_interface.closeup import Closeup
from app.table.special.human_interface.faces import Faces
from app.table.special.human_interface.keys import Key
from app.table.special.human_interface.ledger import Ledger
from app.table.special.human_interface.seating import SMALLEST, Seat, Seating
from core.content.catalogue import Catalogue
from core.play.decisions import Answer
from core.rules.human_interface.telling.cyber_board import CyberBoard, Place
from core.rules.human_interface.telling.cyber_moves import Move
from editor.drawing.colours import current_colours
from editor.widgets.labels import literal
from editor.widgets.speech import describe

_ARROWS = {Qt.Key.Key_Left: -1, Qt.Key.Key_Up: -1, Qt.Key.Key_Right: 1, Qt.Key.Key_Down: 1}


class Surface(QWidget):
    """It is drawn at one size, and scaled to whatever room it has."""

    chosen = Signal(Answer)
    refused = Signal(str)

    def __init__(self) -> None:
        super().__init__()
        self.faces, self.board = Faces(Catalogue((), ())), CyberBoard()
        self.ledger = Ledger(self)
        self._closeup = Closeup(self)
        self._keys: list[Key] = []
        self._question: Question | None = None
        self._hint: Answer | None = None
        self._pointed: Seat | None = None
        self._cost = 0
        self.setAccessibleName("Cyberwarfare board")
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setMouseTracking(True)
        self._lay_out()

    def show_board(self, board: CyberBoard, question: Question | None, hint: Answer | None) -> None:
        if (board, question, hint) != (self.board, self._question, self._hint):
            self.board, self._question, self._hint = board, question, hint
            self.setAccessibleDescription(board.lesson)
            if any(key.hasFocus() for key in self._keys):
                self.setFocus()
            self._lay_out()

    def top_of(self, seat: Seat) -> QPoint:
        """A point on it that no key covers."""
        return (QPointF(seat.rect.center().x(), seat.rect.top() + 8) * self._scale).toPoint()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._lay_out()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        seat = self.seating.at(event.position() / self._scale)
        if seat is not self._pointed:
            self._point_at(seat)

    def leaveEvent(self, event: QEvent) -> None:
        self._point_at(None)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        """On the press, so that the second half of a double click cannot answer the next question."""
        seat = self.seating.at(event.position() / self._scale)
        if seat and event.button() is Qt.MouseButton.LeftButton:
            self._use(seat, event.position().toPoint())

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        event.accept()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if step := _ARROWS.get(Qt.Key(event.key())):
            self._point_at(seat := self.seating.after(self._pointed, step))
            describe(self, self._words_for(seat) if seat else "")
        elif event.key() == Qt.Key.Key_Space and self._pointed and not event.isAutoRepeat():
            self._use(self._pointed, self.top_of(self._pointed))
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        board, seating = self.board, self.seating
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), QColor(current_colours().ground))
            if self.ledger.geometry().contains(event.rect()):
                return
            painter.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform)
            painter.scale(self._scale, self._scale)
            felt.paint_guide(painter, seating.head, board.step, board.lesson)
            felt.paint_table(painter, board, seating, self.faces, self._pointed)
            felt.paint_pool(painter, seating.pool, board, self._cost)

    def _lay_out(self) -> None:
        self._scale = scale = max(0.1, min(self.width() / SMALLEST.width(), self.height() / SMALLEST.height()))
        self.seating = Seating(self.board, QSizeF(self.size()) / scale)
        self.ledger.setGeometry(self._scaled(self.seating.side))
        wanted = self.seating.keys
        while len(self._keys) < len(wanted):
            key = Key(self)
            self._keys.append(key)
            key.clicked.connect(partial(self._press, key))
            key.pointed.connect(partial(self._point_at_key, key))
        for key, (move, rect, seat) in zip(self._keys, wanted, strict=False):
            key.offer, key.seat, key.scale, key.hinted = move, seat, scale, move.answer == self._hint
            key.setAccessibleName(self._label(move))
            key.setAccessibleDescription("The bot would choose this." if key.hinted else "")
            key.setGeometry(self._scaled(rect))
            key.show()
        for key in self._keys[len(wanted) :]:
            key.offer = key.seat = None
            key.hide()
        self._point_at(None)

    def _scaled(self, rect: QRectF) -> QRect:
        return QRectF(rect.topLeft() * self._scale, rect.size() * self._scale).toRect()

    def _label(self, move: Move) -> str:
        assert self._question is not None
        return self._question.preview(move.answer).label

    def _words_for(self, seat: Seat) -> str:
        """For a screen reader."""
        if isinstance(seat.holds, Place):
            programs = map(self.faces.program, seat.holds.held.cards if seat.holds.held else ())
            what = ", ".join(program.name if program else "A card, face down" for program in programs)
        else:
            what = f"{seat.holds.title}, {seat.holds.standing}"
        return ". ".join(filter(None, (what, seat.acts_as.why_not, *map(self._label, seat.acts_as.moves))))

    def _use(self, seat: Seat, at: QPoint) -> None:
        moves = seat.acts_as.moves
        if len(moves) == 1 and moves[0].obvious:
            self.chosen.emit(moves[0].answer)
        elif moves:
            menu = QMenu(self)
            menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
            for move in moves:
                menu.addAction(literal(self._label(move)), partial(self.chosen.emit, move.answer))
            menu.popup(self.mapToGlobal(at))
        elif seat.acts_as.why_not:
            self.refused.emit(seat.acts_as.why_not)

    def _press(self, key: Key) -> None:
        if key.offer:
            self.chosen.emit(key.offer.answer)

    def _point_at_key(self, key: Key, arrived: bool) -> None:
        self._point_at(*((key.seat, key.offer) if arrived else (None, None)))

    def _point_at(self, seat: Seat | None, move: Move | None = None) -> None:
        """A seat by itself stands for its first move."""
        move = move or next(iter(seat.acts_as.moves if seat else ()), None)
        hinted = next((each for each, _, _ in self.seating.keys if each.answer == self._hint), None)
        self._pointed, self._cost = seat, move.cost if move else 0
        self.ledger.show_odds((move and move.odds) or (hinted and hinted.odds) or self.board.odds)
        self.setCursor(Qt.CursorShape.PointingHandCursor if move else Qt.CursorShape.ArrowCursor)
        if seat:
            room = QRectF(4, 4, self.seating.side.left() - 8, self.seating.side.bottom() - 4)
            remark = f"{self._label(move)}\n{move.consequence}" if move and isinstance(seat.acts_as, Place) else ""
            self._closeup.show_seat(seat, remark.strip(), self.faces, room, self._scale)
        else:
            self._closeup.hide()
        self.update()
