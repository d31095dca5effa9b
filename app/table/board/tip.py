"""The card that floats over the board, beside what is being pointed at."""

from collections.abc import Collection, Iterator

from PySide6.QtCore import QPoint, QRect, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPixmap
from PySide6.QtWidgets import QWidget

from app.table.board.canvas import PlayBoard
from app.table.board.focus import Focus
from app.table.board.placement import place
from app.table.board.sheet import Sheet
from app.table.board.writing import sheet_for
from core.board.squares import Square
from editor.drawing import marks
from editor.drawing.colours import current_colours, faded
from editor.drawing.navigation import RULER
from editor.drawing.shapes import bounds_of, centre_of, grown, pen, rect_of, square_at

_PADDING = 10


class Tip(QWidget):
    """It never covers its own square, and keeps off the marks that go with it where it can."""

    def __init__(self, board: PlayBoard) -> None:
        super().__init__(board)
        self.setAccessibleName("Preview")
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._board = board
        self._focus: Focus | None = None
        self._reach: Collection[Square] = ()
        self._menu = QRect()
        self._sheet = Sheet(0, current_colours())
        self._picture: QPixmap | None = None
        self.hide()
        board.zoom_changed.connect(self._move_into_place)
        for bar in (board.horizontalScrollBar(), board.verticalScrollBar()):
            bar.valueChanged.connect(self._move_into_place)

    def tell_of(self, focus: Focus | None, reach: Collection[Square], menu: QWidget | None = None) -> None:
        """It would rather keep off the squares in `reach`, and the `menu`, too."""
        self._focus, self._reach, self._picture = focus, reach, None
        self._menu = QRect(self._board.mapFromGlobal(menu.pos()), menu.size()) if menu else QRect()
        self._sheet = sheet_for(focus, current_colours()) if focus else Sheet(0, current_colours())
        self.setAccessibleDescription(" ".join(self._sheet.words))
        self._move_into_place()
        self.setVisible(bool(self._sheet.words))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._focus and self._sheet.colours is not current_colours():
            self._sheet, self._picture = sheet_for(self._focus, current_colours()), None
        ratio = self.devicePixelRatioF()
        if self._picture is None or self._picture.size() != self.size() * ratio:
            self._picture = QPixmap(self.size() * ratio)
            self._picture.setDevicePixelRatio(ratio)
            self._picture.fill(Qt.GlobalColor.transparent)
            with QPainter(self._picture) as painter:
                self._paint_card(painter)
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, self._picture)

    @property
    def _full_size(self) -> QSizeF:
        return QSizeF(self._sheet.widest + 2 * _PADDING, self._sheet.y + 2 * _PADDING - 4)

    def _paint_card(self, painter: QPainter) -> None:
        colours, focus, size = self._sheet.colours, self._focus, self._full_size
        refused, hinted = bool(focus and focus.refusal), bool(focus and focus.hinted)
        edge = colours.danger if refused else colours.objective if hinted else faded(colours.muted, 0.6)
        with marks.saved(painter):
            painter.scale(self.width() / size.width(), self.height() / size.height())
            painter.setBrush(QColor(colours.panel))
            painter.setPen(pen(edge, 1))
            painter.drawRoundedRect(grown(QRectF(0, 0, size.width(), size.height()), -0.5), 7, 7)
            painter.translate(_PADDING, _PADDING - 2)
            self._sheet.paint(painter)

    def _move_into_place(self) -> None:
        board, focus = self._board, self._focus
        if focus is None or not self._sheet.words:
            return
        pixels = board.viewportTransform().mapRect
        door = [square for edge in focus.spot.door.edges for square in edge] if focus.spot.door else []
        subject = pixels(grown(bounds_of([focus.spot.square, *door]), 0.2))
        neighbours = stage.children() if (stage := board.parentWidget()) else []
        covers = [each for each in neighbours if isinstance(each, QWidget) and each is not board and each.isVisible()]
        shunned = [
            *((pixels(rect_of(square)), 12.0) for square in _marked(focus)),
            *((pixels(rect_of(piece.at)), 2.0) for piece in board.shown_scene.pieces),
            *((pixels(rect_of(square)), 0.5) for square in self._reach),
            *((QRectF(each.geometry().translated(QPoint() - board.pos())), 12.0) for each in covers),
            (QRectF(self._menu), 40.0),
        ]
        room = QRectF(board.viewport().rect()).adjusted(RULER + 4, RULER + 4, -4, -4)
        self.setGeometry(place(self._full_size, subject, room, shunned).toRect())


def _marked(focus: Focus) -> set[Square]:
    squares: set[Square] = set()
    if preview := focus.preview:
        squares.update(preview.path, preview.area, _along(preview.shot))
    if focus.journey:
        squares.update(focus.journey.onlookers, *(_along((each.source, each.at)) for each in focus.journey.hazards))
    if focus.refusal:
        squares.update(_along(focus.refusal.line), *focus.refusal.edges, filter(None, [focus.refusal.blocker]))
    return squares


def _along(line: tuple[Square, Square] | None) -> Iterator[Square]:
    if line:
        start, end = map(centre_of, line)
        steps = max(1, round((end - start).manhattanLength()))
        yield from (square_at(start + (end - start) * (step / steps)) for step in range(steps + 1))
