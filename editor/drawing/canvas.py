"""The board on screen. It only shows, and tells its owner what the mouse or the caret does."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from PySide6.QtCore import QEvent, QPoint, QPointF, QRect, QRectF, Qt, QTimer, Signal
from PySide6.QtGui import QContextMenuEvent, QGuiApplication, QMouseEvent, QPainter
from PySide6.QtWidgets import QWidget

from core.board.board import Board
from core.board.layout import Layout
from core.board.squares import Edge, Square
from core.mission.rules import MissionRules
from core.mission.scene import Piece, Scene
from editor.drawing import marks
from editor.drawing.backdrop import Backdrop, Finish
from editor.drawing.brushwork import Brushwork
from editor.drawing.caret import Caret
from editor.drawing.colours import Colours, current_colours, faded
from editor.drawing.fonts import MEDIUM
from editor.drawing.labels import Label
from editor.drawing.lettering import Lettering
from editor.drawing.navigation import RULER, NavigableView
from editor.drawing.notation import Notation
from editor.drawing.painter import BoardPainter, pieces_in
from editor.drawing.pieces import paint_piece, piece_rect
from editor.drawing.pointer import Pointer
from editor.drawing.rulers import paint_names, square_names
from editor.drawing.shapes import bounds_of, centre_of, grown, line_of, square_at
from editor.drawing.stickers import Stickers

Overlay = Callable[[QPainter], None]
"""Paints in board units, where one is a square. See `marks`."""

_BLANK_PAGE = QRectF(0, 0, 26, 18)
_ROOM_TO_GROW = 12
"""How many squares above and to the left of A1 the caret may go, where there is a grid."""
_NAMES = Lettering(11, MEDIUM)


class BoardCanvas(NavigableView):
    """Each signal but `left` carries a `Pointer`. Presses and drags are the left button's."""

    hovered = Signal(Pointer)
    pressed = Signal(Pointer)
    dragged = Signal(Pointer)
    released = Signal(Pointer)
    double_clicked = Signal(Pointer)
    """Comes in place of the second press."""
    menu_requested = Signal(Pointer)
    left = Signal()

    def __init__(self, parent: QWidget | None = None, *, grid: bool = False, gradual: bool = False) -> None:
        """`grid` rules the empty ground into squares, to draw on. `gradual` is as for `Backdrop`."""
        super().__init__(parent)
        self.setAccessibleName("Board")
        self._grid = grid
        self._painter = BoardPainter(Board(Layout(tiles=())))
        self._scene = Scene({})
        self._moving: Mapping[str, QPointF] = {}
        self._overlay: Overlay | None = None
        self._underlay: Overlay | None = None
        self._pointed: Square | None = None
        self._held = False
        self._backdrop = Backdrop(gradual=gradual)
        self._stickers = Stickers()
        self._zooming = False
        self.caret = Caret(self)
        self.fit()

    @property
    def board(self) -> Board:
        return self._painter.board

    @property
    def shown_scene(self) -> Scene:
        return self._scene

    @property
    def labels(self) -> list[Label]:
        return self._painter.labels(self._scene)

    @property
    def alarm_squares(self) -> list[Square]:
        return [square for square, _ in self._painter.building(self._scene).alarm_counts()]

    @property
    def sharp(self) -> bool:
        """False for the few frames in which an earlier picture fills in for the new one."""
        return not (self._zooming or self._backdrop.is_behind)

    @property
    def is_held(self) -> bool:
        """Whether the mouse is dragging or panning."""
        return self._held or self.panning

    def show_board(
        self, board: Board, scene: Scene, teams: Sequence[str] = (), rules: MissionRules | None = None
    ) -> None:
        """Leaves the view where it is, so that the board never shifts under an edit. For a new mission, `fit` next.

        `teams` and `rules` are as for `BoardPainter`.
        """
        shown = self._painter
        if board is not shown.board or tuple(teams) != shown.teams or Notation.of(rules) != shown.notation:
            self._painter = BoardPainter(board, teams, rules)
        self.show_scene(scene)

    def show_scene(self, scene: Scene) -> None:
        self._scene = scene
        self.refresh()

    def show_moving(self, centres: Mapping[str, QPointF]) -> None:
        """Draws the pieces with these ids at these points instead of on their squares. `{}` puts them back."""
        self._moving = dict(centres)
        self.refresh()

    def set_overlay(self, overlay: Overlay | None) -> None:
        """Painted above everything. Call `refresh` when what it would paint has changed."""
        self._overlay = overlay
        self.refresh()

    def set_underlay(self, underlay: Overlay | None) -> None:
        """Painted above the building but below the pieces, which suits washes."""
        self._underlay = underlay
        self.refresh()

    def refresh(self) -> None:
        self.viewport().update()

    def brushwork(self, painter: QPainter) -> Brushwork:
        """Lets an overlay draw a ghost with `paint_door`, `paint_marker`, `paint_terminal` or `paint_piece`."""
        return Brushwork(painter, current_colours(), self.zoom)

    def point_of(self, place: Square | Edge) -> QPoint:
        """The middle of a square or an edge, in the viewport's pixels."""
        return self.mapFromScene(centre_of(place) if isinstance(place, Square) else line_of(place).center())

    def pointer_at(self, on_screen: QPoint) -> Pointer | None:
        """For a drag that began outside the board. None if it is not over the board now."""
        point = self.viewport().mapFromGlobal(on_screen)
        if not self.viewport().rect().contains(point):
            return None
        return Pointer(
            self.to_board(QPointF(point)), modifiers=QGuiApplication.keyboardModifiers(), on_screen=on_screen
        )

    def reveal(self, *squares: Square) -> None:
        """Brings squares to the middle of the view, unless they can already be seen."""
        bounds = bounds_of(squares)
        if squares and not self.visible_squares().contains(bounds):
            self.pan_by(QPointF(self.viewport().rect().center() - self.mapFromScene(bounds.center())))

    def content(self) -> QRectF:
        bounds = self._painter.bounds(self._scene)
        if bounds.isEmpty():
            return _BLANK_PAGE
        if self._grid and bounds.width() < _BLANK_PAGE.width() and bounds.height() < _BLANK_PAGE.height():
            # A mission that is only begun needs room to grow more than it needs to fill the view.
            page = _BLANK_PAGE.translated(bounds.center() - _BLANK_PAGE.center())
            return page.translated(max(0, -page.left()), max(0, -page.top()))
        return grown(bounds, 0.4)

    def reach(self) -> QRectF:
        """Where the caret may go."""
        return self.ground().adjusted(-_ROOM_TO_GROW, -_ROOM_TO_GROW, 0, 0) if self._grid else self.content()

    def point(self, at: Pointer, *, dragging: bool) -> None:
        self._point_at(at.square)
        (self.dragged if dragging else self.hovered).emit(at)
        if self.caret.is_shown:
            self.refresh()

    def follow_shift(self, columns: int, rows: int) -> None:
        super().follow_shift(columns, rows)
        self.caret.shift(columns, rows)

    def zoom_by(self, factor: float, about: QPointF | None = None) -> None:
        self._zooming = True
        super().zoom_by(factor, about)
        self.refresh()

    def drawBackground(self, painter: QPainter, rect: QRectF | QRect) -> None:
        finish = Finish(current_colours(), self.zoom, self.devicePixelRatioF(), self._grid)
        view = self.viewportTransform().inverted()[0].mapRect(grown(QRectF(self.viewport().rect()), 1))
        self._backdrop.paint(painter, self._painter.building(self._scene), finish, view, hurried=self._zooming)
        self._zooming = not self._backdrop.sharp
        if not self.sharp:
            QTimer.singleShot(0, self, self.refresh)

    def drawForeground(self, painter: QPainter, rect: QRectF | QRect) -> None:
        self._stickers.next_frame()
        self._paint_layer(painter, self._underlay)
        self._paint_pieces(painter, current_colours())
        self._paint_layer(painter, self._overlay)
        self.caret.paint(painter)
        self._paint_rulers(painter, current_colours())

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.caret.put_away()
        super().mousePressEvent(event)
        if event.button() is Qt.MouseButton.LeftButton and not self.panning:
            self._held = True
            self.pressed.emit(self._pointer(event))

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        super().mousePressEvent(event)
        if event.button() is Qt.MouseButton.LeftButton and not self.panning:
            self._held = True
            self.double_clicked.emit(self._pointer(event))

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        super().mouseMoveEvent(event)
        if not (self.panning or self.caret.is_dragging):
            # A dialog that opened on the press will have swallowed the release.
            self._held &= bool(event.buttons() & Qt.MouseButton.LeftButton)
            self.point(self._pointer(event), dragging=self._held)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        super().mouseReleaseEvent(event)
        if event.button() is Qt.MouseButton.LeftButton and self._held:
            self._held = False
            self.released.emit(self._pointer(event))

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        if event.reason() is QContextMenuEvent.Reason.Keyboard:
            self.menu_requested.emit(self.caret.pointer())
        else:
            position = self.to_board(QPointF(event.pos()))
            self.menu_requested.emit(Pointer(position, modifiers=event.modifiers(), on_screen=event.globalPos()))

    def leaveEvent(self, event: QEvent) -> None:
        if not self.caret.is_shown:
            self._point_at(None)
            self.left.emit()

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() is QEvent.Type.PaletteChange:
            self.refresh()

    def _pointer(self, event: QMouseEvent) -> Pointer:
        """The mouse has taken over from the caret."""
        position, on_screen = self.to_board(event.position()), event.globalPosition().toPoint()
        if self.caret.is_shown:
            self.refresh()
        self.caret.put_away(square_at(position))
        return Pointer(position, event.button(), event.buttons(), event.modifiers(), on_screen)

    def _point_at(self, square: Square | None) -> None:
        if square != self._pointed:
            self._pointed = square
            self.refresh()

    def _paint_layer(self, painter: QPainter, layer: Overlay | None) -> None:
        if layer:
            with marks.saved(painter):
                layer(painter)

    def _paint_pieces(self, painter: QPainter, colours: Colours) -> None:
        for piece, centre in pieces_in(self.visible_squares(), self._scene, self._moving):
            paint = partial(self._paint_piece, piece, centre)
            if self._zooming:
                paint(painter)
            else:
                self._stickers.put(painter, piece_rect(piece, centre), (piece, colours), paint)

    def _paint_piece(self, piece: Piece, centre: QPointF, painter: QPainter) -> None:
        paint_piece(self.brushwork(painter), piece, centre)

    def _paint_rulers(self, painter: QPainter, colours: Colours) -> None:
        width, height = self.viewport().width(), self.viewport().height()
        squares = self.visible_squares() if self._grid else self.visible_squares().intersected(self.content())
        corner = QPointF(RULER / 2, RULER / 2)
        letters, numbers = square_names(squares, self.viewportTransform(), corner, _NAMES, self._pointed)
        with marks.saved(painter):
            painter.resetTransform()
            for band in (QRectF(0, 0, width, RULER), QRectF(0, RULER, RULER, height)):
                painter.fillRect(band, faded(colours.ground, 0.96))
            for band, names in ((QRectF(0, 0, width, RULER), letters), (QRectF(0, 0, RULER, height), numbers)):
                self._stickers.put(painter, band, (names, colours), partial(paint_names, names, _NAMES, colours))
