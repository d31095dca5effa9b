"""The overlay of the rooms that each Security Terminal covers."""

from PySide6.QtGui import QColor, QPainter

from core.board.squares import Square
from core.mission.model import Mission
from editor.drawing import marks
from editor.drawing.colours import current_colours
from editor.drawing.fonts import BOLD
from editor.drawing.lettering import Lettering
from editor.drawing.shapes import centre_of
from editor.edits.things import board_of, tokens

_NUMBER = Lettering(0.46, BOLD)


def paint_zones(painter: QPainter, mission: Mission) -> None:
    """Each room also carries its zones' numbers, because where two overlap, colour alone cannot tell them."""
    board = board_of(mission.board)
    zones: dict[int, set[str]] = {}
    for terminal in board.layout.terminals:
        if terminal.number:
            zones.setdefault(terminal.number, set()).update(board.zone(terminal))
    for number, zone in zones.items():
        squares = (square for area in zone for square in board.plan.areas[area].squares)
        marks.wash(painter, squares, current_colours().terminal(number))
    taken = {square for _, square in tokens(mission)}
    for area in board.plan.areas.values():
        numbers = sorted(number for number, zone in zones.items() if area.id in zone)
        free = (square for square in area.squares if square not in taken)
        for number, square in zip(numbers, free, strict=False):
            _paint_number(painter, number, square)


def _paint_number(painter: QPainter, number: int, square: Square) -> None:
    colours = current_colours()
    with marks.saved(painter):
        painter.setBrush(QColor(colours.terminal(number)))
        painter.drawEllipse(centre_of(square), 0.3, 0.3)
        _NUMBER.draw(painter, str(number), centre_of(square), colours.on_accent)
