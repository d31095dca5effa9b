"""The pins that mark a designer's notes on a board."""

from collections.abc import Sequence
from textwrap import wrap

from PySide6.QtCore import QPointF
from PySide6.QtGui import QColor, QPainter

from core.board.squares import Square
from core.mission.model import Note
from editor.drawing import marks
from editor.drawing.colours import current_colours
from editor.drawing.icons import draw_glyph
from editor.drawing.shapes import centre_of, pen

_CORNER = QPointF(0.34, -0.34)
"""Clear of most of any piece on the square."""
_RADIUS = 0.26
_LEAST_PIXELS = 7
_LINE_LENGTH = 48
_MOST_LINES = 10


def paint_pins(painter: QPainter, notes: Sequence[Note], pointed: Square | None, coming: Square | None = None) -> None:
    """The notes at the square that is pointed at are shown in words. `coming` is where one is being written."""
    colours = current_colours()
    radius = max(_RADIUS, _LEAST_PIXELS / painter.worldTransform().m11())
    with marks.saved(painter):
        painter.setPen(pen(colours.ground, radius / 5))
        for square in filter(None, dict.fromkeys((*(note.at for note in notes), coming))):
            painter.setBrush(QColor(colours.accent if square == coming else colours.warning))
            centre = centre_of(square) + _CORNER
            painter.drawEllipse(centre, radius, radius)
            draw_glyph(painter, "pin", centre, radius * 1.5, colours.on_accent)
    if pointed and (lines := [line for note in notes if note.at == pointed for line in _lines(note)]):
        shown = lines if len(lines) <= _MOST_LINES else [*lines[: _MOST_LINES - 1], "…"]
        marks.callout(painter, pointed, "\n".join([f"Pinned to {pointed}", *shown]), colours.warning)


def _lines(note: Note) -> list[str]:
    text = f"Turn {note.turn}: {note.text}" if note.turn else note.text
    return [line for paragraph in text.splitlines() for line in wrap(paragraph, _LINE_LENGTH)]
