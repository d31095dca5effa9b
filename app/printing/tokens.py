"""Tokens and doors to cut out, sized to the board's squares."""

from collections.abc import Iterator, Sequence
from functools import partial

from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QPainter

from app.printing import pieces
from app.printing.blocks import Block, Paint, kept, spaced
from app.printing.edition import Edition
from app.printing.maps import symbol
from app.printing.masthead import masthead
from app.printing.pages import Pages
from app.printing.paper import Order
from app.printing.pieces import Lot
from app.printing.printout import MM, Printout, notice
from app.printing.text import ASIDE, fitting, paragraph, section
from core.board.layout import Door
from core.board.squares import Edge, Square
from core.files.errors import RefusedError
from core.mission.scene import DoorState
from core.play.paperwork import Chit
from editor.drawing.brushwork import Brushwork
from editor.drawing.colours import PAPER
from editor.drawing.doors import paint_door
from editor.drawing.fonts import BOLD
from editor.drawing.icons import card_glyph, card_icons, draw_glyph
from editor.drawing.lettering import Lettering
from editor.drawing.marks import saved
from editor.drawing.shapes import NO_BRUSH, pen

_LARGEST_MM, _CHIT = 80, 16 * MM
_MOST_TOKENS = 3000
_SHARE_OF_A_SQUARE = 0.9
_DOOR_DEPTH = 0.72
"""Of each half, in squares."""
_CUT = pen(PAPER.muted, 0.3)

Cutting = tuple[float, Paint]
"""Its width, and what is on it."""


def token_sheets(edition: Edition, order: Order) -> Printout:
    pages, square = Pages(order), min(order.square_mm or edition.rules.square_mm, _LARGEST_MM) * MM
    size, width, mission = square * _SHARE_OF_A_SQUARE, pages.width, edition.mission
    pages.add(masthead(f"Tokens and doors · {square / MM:g} mm a square", edition.title, None, width))
    models = *pieces.members(edition), *pieces.others(edition, edition.known_rules)
    markers = tuple(pieces.fixtures(edition))
    if (count := sum(lot.copies for lot in (*models, *markers)) + len(mission.board.doors)) > _MOST_TOKENS:
        raise RefusedError(f"That is {count:,} tokens, past the limit of {_MOST_TOKENS:,}.")
    for title, lots in (("Models", models), ("Markers", markers)):
        tokens = [(size, partial(_paint_token, lot, size)) for lot in lots for _ in range(lot.copies)]
        pages.add(section(title, width, list(_rows(tokens, size, width))))
    doors = [
        (len(door.edges) * square, partial(_paint_door, door, edition.scene.doors[door.id].locked, square))
        for door in sorted(mission.board.doors, key=lambda door: (-len(door.edges), door.terminal or 0))
    ]
    if rows := list(_rows(doors, 2 * _DOOR_DEPTH * square, width)):
        advice = paragraph("Fold each on its dashed line and glue it. Turn it over when the door opens.", width, ASIDE)
        pages.add(section("Doors", width, [*kept(advice), *spaced(4, rows)]))
    chits = [
        (_CHIT, partial(_paint_chit, chit)) for chit in edition.paperwork.chits(mission) for _ in range(chit.copies)
    ]
    pages.add(section("States", width, list(_rows(chits, _CHIT, width))))
    return pages.printout(edition.title, notice(edition.rules))


def _rows(cuttings: Sequence[Cutting], height: float, width: float) -> Iterator[Block]:
    """They touch, so that one cut serves two."""
    row: list[Cutting] = []
    for cutting in cuttings:
        if row and sum(across for across, _ in (*row, cutting)) > width:
            yield Block(height, partial(_paint_row, row, height))
            row = []
        row.append(cutting)
    if row:
        yield Block(height, partial(_paint_row, row, height))


def _paint_row(row: Sequence[Cutting], height: float, painter: QPainter) -> None:
    for width, paint in row:
        with saved(painter):
            paint(painter)
        painter.setPen(_CUT)
        painter.setBrush(NO_BRUSH)
        painter.drawRect(QRectF(0, 0, width, height))
        painter.translate(width, 0)


def _caption(painter: QPainter, text: str, size: float) -> None:
    lettering = fitting(Lettering(size / 9.5, BOLD), text, size * 0.94)
    lettering.draw(painter, lettering.elided(text, size * 0.94), QPointF(size / 2, size * 0.89), PAPER.text)


def _paint_token(lot: Lot, size: float, painter: QPainter) -> None:
    _caption(painter, lot.name, size)
    painter.translate(size * 0.12, size * 0.04)
    symbol(lot.draw, size * 0.76)(painter)


def _paint_chit(chit: Chit, painter: QPainter) -> None:
    lettering = fitting(Lettering(6.5, BOLD), chit.name, _CHIT * 0.93)
    glyph = card_glyph(chit.icon) if chit.icon in card_icons() else chit.icon
    draw_glyph(painter, glyph, QPointF(_CHIT / 2, _CHIT * 0.41), _CHIT * 0.52, getattr(PAPER, chit.tone))
    lettering.draw(painter, chit.name, QPointF(_CHIT / 2, _CHIT * 0.82), PAPER.text)


def _paint_door(door: Door, locked: bool, square: float, painter: QPainter) -> None:
    edges = [Edge(Square(column, -1), Square(column, 0)) for column in range(len(door.edges))]
    painter.scale(square, square)
    painter.setPen(pen(PAPER.muted, 0.3 / square, dashes=(0.05, 0.05)))
    painter.drawLine(QLineF(0, _DOOR_DEPTH, len(edges), _DOOR_DEPTH))
    for half, state in enumerate((DoorState(open=False, locked=locked), DoorState(open=True, locked=False))):
        with saved(painter):
            painter.translate(len(edges) / 2, _DOOR_DEPTH * (half + 0.5))
            painter.scale(0.84, 0.84)
            painter.translate(-len(edges) / 2, 0)
            paint_door(Brushwork(painter, PAPER, square), edges, state, door.terminal)
