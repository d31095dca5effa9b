"""Shows on the board what may be chosen, a piece's reach, and the place in focus."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from app.table.board import markings
from app.table.board.bands import Bands
from app.table.board.canvas import PlayBoard
from app.table.board.focus import Focus, Outlook
from app.table.board.tip import Tip
from core.mission.scene import Piece
from editor.drawing import marks
from editor.drawing.colours import current_colours


class Display:
    def __init__(self, board: PlayBoard) -> None:
        self._board, self._tip = board, Tip(board)
        self._outlook: Outlook | None = None
        self._focus: Focus | None = None
        self._bands: dict[Piece | None, Bands] = {}
        """By whose reach they are, and under None the squares on offer."""
        self.inspected: Piece | None = None
        board.underlays.append(self._paint_floor)
        board.overlays.append(self._paint_marks)

    @property
    def words(self) -> str:
        """All that the tip says."""
        return self._tip.accessibleDescription()

    def begin(self, outlook: Outlook | None) -> None:
        self._outlook, self._bands, self.inspected = outlook, {}, None
        self.show(None)

    def show(self, focus: Focus | None, menu: QWidget | None = None) -> None:
        if focus != self._focus or menu:
            self._focus = focus
            of_a_piece = focus and not focus.journey and self._subject
            reach = self._shown_bands(self._outlook).squares if self._outlook and of_a_piece else ()
            self._tip.tell_of(focus, reach, menu)
            if focus and focus.answers:
                self._board.setCursor(Qt.CursorShape.PointingHandCursor)
            else:
                self._board.unsetCursor()
        self._board.refresh()

    @property
    def _subject(self) -> Piece | None:
        """Whose reach is shown, if it is not that of the piece that is being asked about."""
        piece = (self._focus.reach_of if self._focus else None) or self.inspected
        acting = self._outlook and piece and piece == self._outlook.actor and piece.id in self._outlook.movers
        return None if acting else piece

    @property
    def _colour(self) -> str:
        colours, piece = current_colours(), self._subject
        return colours.accent if piece is None else colours.wall if piece.neutral else colours.side(piece.team)

    def _shown_bands(self, outlook: Outlook) -> Bands:
        piece = self._subject
        if piece not in self._bands:
            bands, origin = (outlook.reach(piece).bands, piece) if piece else (outlook.bands, outlook.actor)
            self._bands[piece] = Bands(bands, origin.at if origin else None, self._board)
        return self._bands[piece]

    def _paint_floor(self, painter: QPainter) -> None:
        if outlook := self._outlook:
            self._shown_bands(outlook).paint_floor(painter, self._colour)
            markings.paint_targets(self._board.brushwork(painter), outlook)
            if self.inspected:
                marks.ring(painter, self.inspected.at, self._colour)

    def _paint_marks(self, painter: QPainter) -> None:
        if outlook := self._outlook:
            self._shown_bands(outlook).paint_labels(painter, self._colour)
            if self._focus:
                markings.paint_focus(self._board.brushwork(painter), self._focus, self._colour)
