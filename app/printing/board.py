"""The board at true size, on as many pages as it takes."""

from dataclasses import replace
from functools import partial
from math import floor

from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QTransform

from app.printing.blocks import Block, spaced
from app.printing.edition import Edition
from app.printing.maps import FULL_DETAIL, OUTLINE_ONLY
from app.printing.masthead import masthead
from app.printing.pages import Pages
from app.printing.paper import Order
from app.printing.printout import MM, Printout, notice, size_of
from app.printing.ruler import paint_ruler, ruler
from app.printing.special_rules import Step, bulleted
from app.printing.text import section
from core.files.errors import RefusedError
from core.script.wording import counted
from editor.drawing.colours import PAPER, faded
from editor.drawing.fonts import BLACK, BOLD, MEDIUM, REGULAR
from editor.drawing.lettering import Lettering
from editor.drawing.marks import saved
from editor.drawing.painter import BoardPainter
from editor.drawing.rulers import paint_square_names
from editor.drawing.shapes import NO_BRUSH, grown, pen

MOST_PAGES = 2000
_MARGIN, _FOOT = 9.9 * MM, 13 * MM
_SHARED = 5 * MM
"""How far each page reaches into its neighbour."""
_TINTED = replace(PAPER, room="#f0f5fb", hallway="#d9e2ee", grid="#a9b8cc")
_THRIFTY = replace(PAPER, hallway="#f4f4f4", wall="#707070", greyscale=True)
_NAMES, _SMALL, _NUMBER = Lettering(7, MEDIUM), Lettering(7, REGULAR), Lettering(22, BLACK)
_SIDES = {"Above": (0, -1), "Left": (-1, 0), "Right": (1, 0), "Below": (0, 1)}

Cell = tuple[int, int]


def true_size_board(edition: Edition, order: Order) -> Printout:
    return _Board(edition, order).printout()


class _Board:
    """Each page holds whole squares. Models are left off, since real ones will stand there."""

    def __init__(self, edition: Edition, order: Order) -> None:
        self._edition, self._order, self._paper = edition, order, size_of(order.paper)
        self._painter = BoardPainter(edition.board, edition.mission.team_ids, edition.rules)
        self._millimetres = order.square_mm or edition.rules.square_mm
        self._scene, self._square = replace(edition.scene, pieces=()), self._millimetres * MM
        floor_squares = edition.board.plan.tile_at
        if not floor_squares:
            raise RefusedError(f"“{edition.title}” has no rooms yet, so there is no board to print.")
        self._left, self._top = (min(square[axis] for square in floor_squares) for axis in (0, 1))
        room = self._paper.width() - 2 * (_MARGIN + _SHARED), self._paper.height() - 2 * (_MARGIN + _SHARED) - _FOOT
        self._columns, self._rows = (floor(length / self._square) for length in room)
        cells = {((row - self._top) // self._rows, (col - self._left) // self._columns) for col, row in floor_squares}
        self._numbers = {(across, down): number for number, (down, across) in enumerate(sorted(cells), 1)}
        if len(cells) > MOST_PAGES:
            raise RefusedError(f"That would take {len(cells):,} pages, past the limit of {MOST_PAGES:,}.")

    def printout(self) -> Printout:
        edition, pages = self._edition, Pages(self._order)
        plan, millimetres = edition.board.plan, self._millimetres
        width, height = (plan.columns - self._left) * millimetres / 10, (plan.rows - self._top) * millimetres / 10
        steps = (
            "Print at actual size, or 100%. “Fit to page” shrinks it. Check the ruler against a real one.",
            "Cut each page’s top and left edges along the line through its crosses, where it has a neighbour there.",
            "Lay it over that neighbour so that the crosses meet, and tape it down.",
        )
        extent = f"{round(width, 1):g} × {round(height, 1):g} cm"
        facts = f"{counted(len(self._numbers), 'page')} · {millimetres:g} mm a square · {extent}"
        pages.add(masthead(f"The board · {facts}", edition.title, None, pages.width))
        pages.add(section("Putting it together", pages.width, bulleted(map(Step, steps), pages.width)))
        pages.add(spaced(10, [ruler()]))
        index = Block(room := max(200, pages.room_left - 45), partial(self._paint_index, pages.width, room))
        pages.add(section("Page index", pages.width, [index]))
        sheets = [partial(self._paint_page, cell) for cell in self._numbers]
        return pages.printout(edition.title, notice(edition.rules), sheets)

    def _squares(self, cell: Cell) -> QRectF:
        return QRectF(self._left + cell[0] * self._columns, self._top + cell[1] * self._rows, self._columns, self._rows)

    def _paint_index(self, width: float, height: float, painter: QPainter) -> None:
        across, down = (max(cell[axis] for cell in self._numbers) for axis in (0, 1))
        whole = self._squares((0, 0)).united(self._squares((across, down)))
        scale = min(width / whole.width(), height / whole.height()) * 0.98
        painter.translate(width / 2, whole.height() * scale / 2 + 4)
        painter.scale(scale, scale)
        painter.translate(-whole.center())
        with saved(painter):
            painter.setClipRect(grown(whole, 0.3))
            painter.setOpacity(0.45)
            self._painter.paint(painter, self._scene, PAPER, OUTLINE_ONLY)
        lettering = Lettering(min(self._columns / 2.8, 26 / scale), BLACK)
        for cell, number in self._numbers.items():
            painter.setPen(pen(PAPER.accent, 0.9 / scale))
            painter.setBrush(NO_BRUSH)
            painter.drawRect(self._squares(cell))
            lettering.draw(painter, str(number), self._squares(cell).center(), PAPER.accent)

    def _paint_page(self, cell: Cell, painter: QPainter) -> None:
        part, scale = self._squares(cell), self._square
        left, top = (self._paper.width() - part.width() * scale) / 2, _MARGIN + _SHARED
        to_page = QTransform().translate(left, top).scale(scale, scale).translate(-part.left(), -part.top())
        with saved(painter):
            painter.setTransform(to_page, combine=True)
            painter.setClipRect(grown(part, _SHARED / scale))
            self._painter.paint(painter, self._scene, _THRIFTY if self._order.greyscale else _TINTED, FULL_DETAIL, part)
        own = to_page.mapRect(part)
        paint_square_names(painter, part, to_page, grown(own, _SHARED + 6).topLeft(), _NAMES, PAPER)
        _paint_marks(painter, own)
        painter.translate(_MARGIN + _SHARED, self._paper.height() - _MARGIN - _FOOT)
        self._paint_foot(cell, self._paper.width() - 2 * (_MARGIN + _SHARED), painter)

    def _paint_foot(self, cell: Cell, width: float, painter: QPainter) -> None:
        edition, (across, down) = self._edition, cell
        beside = {side: self._numbers.get((across + x, down + y)) for side, (x, y) in _SIDES.items()}
        neighbours = " · ".join(f"{side}: {number}" for side, number in beside.items() if number)
        number, room = str(self._numbers[cell]), width - 50 * MM - 70
        _NUMBER.draw(painter, number, QPointF(0, 16), PAPER.accent, anchor=0)
        left, name = _NUMBER.width(number) + 8, replace(_SMALL, weight=BOLD)
        name.draw(painter, name.elided(edition.title, room), QPointF(left, 11), PAPER.text, anchor=0)
        _SMALL.draw(painter, neighbours, QPointF(left, 21), PAPER.text, anchor=0)
        _SMALL.draw(painter, notice(edition.rules), QPointF(0, 33), PAPER.muted, anchor=0)
        painter.translate(width - 50 * MM, 6)
        paint_ruler(painter, 50)


def _paint_marks(painter: QPainter, own: QRectF) -> None:
    """A neighbour has crosses at the same places on the board."""
    painter.setPen(pen(faded(PAPER.text, 0.6), 0.3, dashes=(3, 3)))
    painter.setBrush(NO_BRUSH)
    painter.drawRect(own)
    for corner in (own.topLeft(), own.topRight(), own.bottomLeft(), own.bottomRight()):
        for colour, width in ((PAPER.ground, 1.8), (PAPER.text, 0.5)):
            painter.setPen(pen(QColor(colour), width))
            painter.drawEllipse(corner, 2 * MM, 2 * MM)
            painter.drawLines([QLineF(corner - arm, corner + arm) for arm in (QPointF(4 * MM, 0), QPointF(0, 4 * MM))])
