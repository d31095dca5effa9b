"""The pins that mark a designer's notes on a board."""

from collections.abc import Sequence
from textwrap import wrap

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPainterPath

from core.board.squares import Square
from core.mission.model import Note
from editor.drawing import marks
from editor.drawing.colours import current_colours
from editor.drawing.icons import draw_glyph
from editor.drawing.shapes import centre_of, pen

_POINT = QPointF(0.08, -0.08)
"""Clear of most of any piece on the square."""
_RADIUS = 0.26
_LEAST_PIXELS = 7
_LINE_LENGTH = 48
_MOST_LINES = 10


def paint_pins(painter: QPainter, notes: Sequence[Note], coming: Square | None = None) -> None:
    """`coming` is where a note is being written."""
    colours = current_colours()
    radius = max(_RADIUS, _LEAST_PIXELS / painter.worldTransform().m11())
    with marks.saved(painter):
        painter.setPen(pen(colours.ground, radius / 5))
        for square in filter(None, dict.fromkeys((*(note.at for note in notes), coming))):
            centre = centre_of(square) + _POINT + QPointF(radius, -radius)
            painter.setBrush(QColor(colours.accent if square == coming else colours.warning))
            painter.drawPath(_teardrop(centre, radius))
            draw_glyph(painter, "pin", centre, radius * 1.5, colours.on_accent)


def spell_out(painter: QPainter, notes: Sequence[Note], square: Square | None, turn_word: str) -> None:
    """Shows the words of a square's notes."""
    if square and (lines := [line for note in notes if note.at == square for line in _lines(note, turn_word)]):
        shown = lines if len(lines) <= _MOST_LINES else [*lines[: _MOST_LINES - 1], "…"]
        text = "\n".join([f"Pinned to {square}", *shown])
        marks.callout(painter, square, text, current_colours().warning)


def _teardrop(centre: QPointF, radius: float) -> QPainterPath:
    """Its point is at the bottom left."""
    bounds = QRectF(centre - QPointF(radius, radius), centre + QPointF(radius, radius))
    path = QPainterPath(bounds.bottomLeft())
    path.arcTo(bounds, 270, 270)
    path.closeSubpath()
    return path


def _lines(note: Note, turn_word: str) -> list[str]:
    text = f"{turn_word.capitalize()} {note.turn}: {note.text}" if note.turn else note.text
    return [line for paragraph in text.splitlines() for line in wrap(paragraph, _LINE_LENGTH)]
