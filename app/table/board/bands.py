"""The squares within reach, as outlined bands that are labelled with their cost."""

from collections.abc import Iterable, Sequence

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter

from app.table.board.canvas import PlayBoard
from app.table.board.placement import covered
from core.board.squares import Square
from core.play.presentation.previews import Band
from editor.drawing import marks
from editor.drawing.colours import Colour, current_colours, faded
from editor.drawing.lettering import Lettering
from editor.drawing.shapes import NO_PEN, centre_of, outline, pen, rect_of

_OPACITIES = (0.2, 0.1, 0.05)
_LABEL = Lettering(10.5)
_LABEL_HEIGHT = 15


class Bands:
    """Each outline takes in the cheaper bands too, so that they nest like contours."""

    def __init__(self, bands: Sequence[Band], origin: Square | None, board: PlayBoard) -> None:
        scene, layout = board.shown_scene, board.board.layout
        pieces = {piece.at for piece in scene.pieces}
        tokens = pieces.union((each.at for each in layout.terminals), (each.at for each in layout.markers))
        taken = [*map(rect_of, (*tokens, *board.alarm_squares)), *(label.rect for label in board.labels)]
        within: set[Square] = set()
        self._shapes, self._labels = [], []
        for band in bands:
            within |= band.squares
            # A line round each model would only clutter the middle of a band.
            within |= {at for at in pieces if at == origin or within.issuperset(_beside(at))} if origin else set()
            self._shapes.append(outline(within, inset=0.06, bevel=0.12))
            place = _label_square(band.squares, taken, origin)
            self._labels.append((band.label, place))
            taken.append(rect_of(place))
        self.squares = frozenset(within)

    def paint_floor(self, painter: QPainter, colour: Colour) -> None:
        for number, shape in reversed(list(enumerate(self._shapes))):
            painter.setBrush(faded(colour, _OPACITIES[min(number, len(_OPACITIES) - 1)] * 0.8))
            painter.setPen(pen(faded(colour, 0.9), 0.06, dashes=(0.22, 0.14) if number else ()))
            painter.drawPath(shape)

    def paint_labels(self, painter: QPainter, colour: Colour) -> None:
        """The same size at any zoom."""
        colours = current_colours()
        for number, (text, square) in enumerate(self._labels):
            middle: QPointF = painter.worldTransform().map(centre_of(square))
            pill = QRectF(0, 0, _LABEL.width(text) + 9, _LABEL_HEIGHT)
            pill.moveCenter(middle)
            with marks.saved(painter):
                painter.resetTransform()
                painter.setBrush(QColor(colours.panel if number else colour))
                painter.setPen(pen(colour, 1) if number else NO_PEN)
                painter.drawRoundedRect(pill, _LABEL_HEIGHT / 2, _LABEL_HEIGHT / 2)
                _LABEL.draw(painter, text, middle, colour if number else colours.on_accent)


def _beside(square: Square) -> Iterable[Square]:
    return square.shifted(-1, 0), square.shifted(1, 0), square.shifted(0, -1), square.shifted(0, 1)


def _label_square(squares: frozenset[Square], taken: Sequence[QRectF], origin: Square | None) -> Square:
    """The clearest one, with the band to each side of it if possible, and far out from the middle."""

    def merit(square: Square) -> tuple[int, int, Square]:
        room = sum(square.shifted(step, 0) in squares for step in (-1, 1))
        return room, abs(square.column - origin.column) + abs(square.row - origin.row) if origin else 0, square

    def clutter(square: Square) -> float:
        pill = rect_of(square).adjusted(-0.25, 0.1, 0.25, -0.1)
        return covered(pill, [(rect, 1) for rect in taken])

    ranked = sorted(squares, key=merit, reverse=True)
    clear = next((square for square in ranked if not clutter(square)), None)
    return min(ranked, key=clutter) if clear is None else clear
