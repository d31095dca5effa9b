"""The cyberwarfare board as a widget: it lays out what it is given, and follows the pointer."""

from functools import partial

from PySide6.QtCore import QEvent, QPoint, QPointF, QRectF, QSizeF, Qt, QVariantAnimation, Signal
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QMenu, QWidget

from app.table.asking.question import Question
from app.table.special.human_interface import felt, sums
from app.table.special.human_interface.closeup import Closeup
from app.table.special.human_interface.faces import Faces
from app.table.special.human_interface.ink import plate
from app.table.special.human_interface.keys import Key
from app.table.special.human_interface.seating import SMALLEST, Seat, Seating
from app.table.special.human_interface.sums import Report
from core.content.catalogue import Catalogue
from core.play.decisions import Answer
from core.rules.human_interface.telling.cyber_board import CyberBoard
from core.rules.human_interface.telling.cyber_lessons import BATTLE
from core.rules.human_interface.telling.cyber_moves import Move
from editor.drawing.colours import current_colours
from editor.widgets.labels import literal

_RESOLVING_MS, _LEAST_FOR_ODDS = 420, 205


class Surface(QWidget):
    """It is drawn at one size, and scaled to whatever room it has."""

    chosen = Signal(Answer)
    refused = Signal(str)

    def __init__(self) -> None:
        super().__init__()
        self.faces, self.board = Faces(Catalogue((), ())), CyberBoard()
        self.report: Report | None = None
        self._question: Question | None = None
        self._fresh = False
        self._keys: list[Key] = []
        self._closeup = Closeup(self)
        self._pointed: Seat | None = None
        self._move: Move | None = None
        self._resolving = QVariantAnimation(self, startValue=0.0, endValue=1.0, duration=_RESOLVING_MS)
        self._resolving.valueChanged.connect(self._repaint)
        self._resolving.finished.connect(self._repaint)
        self.setAccessibleName("Cyberwarfare board")
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setMouseTracking(True)
        self._lay_out()

    def show_board(self, board: CyberBoard, question: Question | None) -> None:
        self._question = question
        if board != self.board or question:
            self.board = board
            self._lay_out()

    def show_report(self, report: Report | None, *, fresh: bool, animated: bool = False) -> None:
        """A `fresh` one has come of the last answer, and so keeps its place whatever odds are shown."""
        if animated and report and not (self.report and self.report.battle is report.battle):
            self._resolving.stop()
            self._resolving.start()
        self.report, self._fresh = report, fresh
        self.update()

    @property
    def weighed(self) -> Move | None:
        """The move whose odds are showing."""
        return self._move if self._move and self._move.odds else self.board.suggested

    def middle_of(self, seat: Seat) -> QPoint:
        """Of its top half, which no key covers."""
        return ((seat.rect.center() - QPointF(0, seat.rect.height() * 0.4)) * self._scale).toPoint()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._lay_out()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        seat = self.seating.at(event.position() / self._scale)
        if seat is not self._pointed:
            self._point_at(seat, next(iter(_obvious(seat)), None))

    def leaveEvent(self, event: QEvent) -> None:
        self._point_at(None, None)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        """On the press, so that the second half of a double click cannot answer the next question."""
        seat = self.seating.at(event.position() / self._scale)
        if seat is None or self._question is None or event.button() is not Qt.MouseButton.LeftButton:
            return
        if len(obvious := _obvious(seat)) == 1:
            self.chosen.emit(obvious[0].answer)
        elif obvious:
            menu = QMenu(self)
            menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
            for move in seat.acts_as.moves:
                menu.addAction(
                    literal(self._question.preview(move.answer).label), partial(self.chosen.emit, move.answer)
                )
            menu.popup(event.globalPosition().toPoint())
        elif seat.acts_as.why_not:
            self.refused.emit(seat.acts_as.why_not)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        event.accept()

    def paintEvent(self, event: QPaintEvent) -> None:
        board, seating, colours = self.board, self.seating, current_colours()
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), QColor(colours.ground))
            painter.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform)
            painter.scale(self._scale, self._scale)
            fighting = self._fresh and (self._is_resolving or not board.step)
            felt.paint_guide(painter, seating.head, BATTLE if fighting else board.step, board.lesson)
            felt.paint_table(painter, board, seating, self.faces, self._pointed)
            felt.paint_pool(painter, seating.pool, board, self._move.cost if self._move else 0)
            plate(painter, seating.side, colours.panel, colours.line)
            self._paint_side(painter, seating.side.adjusted(10, 7, -10, -38 if board.boosts else -6))

    @property
    def _is_resolving(self) -> bool:
        return self._resolving.state() is QVariantAnimation.State.Running

    def _paint_side(self, painter: QPainter, room: QRectF) -> None:
        """The odds keep to the top, and the last battle to the bottom if there is room for both."""
        odds, report = self.weighed and self.weighed.odds, self.report
        needed, used = report.height(room.width()) if report else 0, 0.0
        if odds:
            kept = min(needed + 6, room.height() - _LEAST_FOR_ODDS) * self._fresh
            used = sums.paint_odds(painter, room.adjusted(0, 0, 0, -kept), odds)
        if report and (self._fresh or used + needed <= room.height()):
            top = max(used, room.height() - needed) if odds else 0
            progress = self._resolving.currentValue() if self._is_resolving else 1
            sums.paint_report(painter, room.adjusted(0, top, 0, 0), report, progress)
        elif not odds:
            sums.paint_primer(painter, room)

    def _lay_out(self) -> None:
        self._scale = scale = max(0.1, min(self.width() / SMALLEST.width(), self.height() / SMALLEST.height()))
        self.seating = Seating(self.board, QSizeF(self.size()) / scale)
        question = self._question
        wanted = self.seating.keys if question else []
        while len(self._keys) < len(wanted):
            self._keys.append(key := Key(self))
            key.clicked.connect(partial(self._press, key))
            key.pointed.connect(partial(self._point_at_key, key))
        for key, (move, rect, seat) in zip(self._keys, wanted, strict=False):
            assert question is not None
            key.offer, key.seat, key.scale = move, seat, scale
            # The bar has a button of the plain name for an answer that is not a card's.
            label = question.preview(move.answer).label
            key.setAccessibleName(f"{label}, on the board" if move.answer in question.buttons else label)
            key.setGeometry(QRectF(rect.topLeft() * scale, rect.size() * scale).toRect())
            key.show()
        for key in self._keys[len(wanted) :]:
            key.offer = key.seat = None
            key.hide()
        self._point_at(None, None)

    def _press(self, key: Key) -> None:
        if key.offer:
            self.chosen.emit(key.offer.answer)

    def _point_at_key(self, key: Key, arrived: bool) -> None:
        self._point_at(*((key.seat, key.offer) if arrived else (None, None)))

    def _point_at(self, seat: Seat | None, move: Move | None) -> None:
        self._pointed, self._move = seat, move
        self.setCursor(Qt.CursorShape.PointingHandCursor if move else Qt.CursorShape.ArrowCursor)
        if seat:
            room = QRectF(4, 4, self.seating.side.left() - 8, self.seating.side.bottom() - 4)
            self._closeup.show_seat(seat, self.faces, room, self._scale)
        else:
            self._closeup.hide()
        self.update()

    def _repaint(self) -> None:
        self.update()


def _obvious(seat: Seat | None) -> list[Move]:
    return [move for move in seat.acts_as.moves if move.obvious] if seat else []
