"""Dice. A hit is solid and ticked, a miss hollow, a critical in a starburst and a cancelled die struck through.

A special die carries a diamond. So colour is not all.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from math import ceil, cos, radians, sin
from typing import NamedTuple

from PySide6.QtCore import QLineF, QPointF, QRectF, QSizeF
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPolygonF

from core.play.presentation.dice import Die, Throw
from editor.drawing.colours import Colours, faded, mixed
from editor.drawing.fonts import BLACK, BOLD, MEDIUM, REGULAR
from editor.drawing.icons import draw_glyph
from editor.drawing.lettering import Lettering
from editor.drawing.marks import saved
from editor.drawing.shapes import NO_PEN, pen

_TITLE = Lettering(12, BOLD)
_RESULT = Lettering(12, MEDIUM)
_ASIDE = Lettering(11, REGULAR)
_LINE, _SPACE = 18, 5
_PITCH = 1.14
"""From one die's centre to the next, in dice."""
_FACETED = 32
"""The size in pixels below which a die is only its outline and its number."""


class _Shape(NamedTuple):
    """Within a square of side 1 about the origin."""

    body: QPainterPath
    front: QPainterPath
    """The face that bears the number."""
    edges: list[QLineF]
    middle: float
    """How far down the number is."""
    lettering: float


def _ring(corners: int, radius: float, *, down: float = 0, turn: float = 0) -> list[QPointF]:
    angles = (radians(turn + 360 * corner / corners) for corner in range(corners))
    return [QPointF(radius * sin(angle), down - radius * cos(angle)) for angle in angles]


def _corners(*points: tuple[float, float]) -> list[QPointF]:
    return [QPointF(x, y) for x, y in points]


def _closed(corners: list[QPointF]) -> QPainterPath:
    path = QPainterPath()
    path.addPolygon(QPolygonF(corners))
    path.closeSubpath()
    return path


def _solid(body: list[QPointF], front: list[QPointF], joins: str, middle: float, lettering: float) -> _Shape:
    """`joins` are pairs of digits: a corner of the front, and one of the body."""
    edges = [QLineF(front[int(pair[0])], body[int(pair[1])]) for pair in joins.split()]
    return _Shape(_closed(body), _closed(front), edges, middle, lettering)


def _cube() -> _Shape:
    body, front = QPainterPath(), QPainterPath()
    body.addRoundedRect(QRectF(-0.42, -0.42, 0.84, 0.84), 0.16, 0.16)
    front.addRoundedRect(QRectF(-0.33, -0.33, 0.66, 0.66), 0.12, 0.12)
    return _Shape(body, front, [], 0, 0.54)


_KITE = _corners((0, -0.5), (0.32, 0.17), (0, 0.35), (-0.32, 0.17))
_SPINDLE = _corners((0, -0.5), (0.5, -0.06), (0.48, 0.19), (0, 0.5), (-0.48, 0.19), (-0.5, -0.06))
_DIAMOND = _corners((0, -0.53), (0.48, 0), (0, 0.53), (-0.48, 0))
_SHAPES = {
    4: _solid(_ring(3, 0.6, down=0.12), _ring(3, 0.45, down=0.12), "00 11 22", 0.1, 0.44),
    6: _cube(),
    8: _solid(_DIAMOND, _corners((0, -0.53), (0.3, 0.2), (-0.3, 0.2)), "11 23", -0.01, 0.46),
    10: _solid(_SPINDLE, _KITE, "12 23 34", 0.02, 0.42),
    12: _solid(_ring(10, 0.49), _ring(5, 0.36), "00 12 24 36 48", 0.01, 0.42),
    20: _solid(_ring(6, 0.52), _ring(3, 0.39), "00 01 05 11 12 13 23 24 25", 0.02, 0.4),
}
_ANY_OTHER = _solid(_ring(24, 0.48), _ring(24, 0.38), "", 0, 0.4)
_BURST = QPolygonF([at for pair in zip(_ring(12, 0.64), _ring(12, 0.46, turn=15), strict=True) for at in pair])


def paint_die(painter: QPainter, die: Die, centre: QPointF, size: float, colours: Colours) -> None:
    """`size` is its width in pixels. A starburst and the badges reach a little beyond that."""
    shape, colour = _SHAPES.get(die.sides, _ANY_OTHER), _colour_of(die, colours)
    solid = die.outcome not in ("miss", "cancelled")
    fill = QColor(colour) if solid else mixed(colours.panel, colour, 0.1)
    with saved(painter):
        painter.translate(centre)
        painter.scale(size, size)
        if die.outcome == "critical":
            painter.setBrush(faded(colours.objective, 0.55))
            painter.drawPolygon(_BURST)
        faceted = size >= _FACETED
        painter.setBrush(mixed(fill, colours.shadow, 0.22) if solid and faceted else fill)
        painter.setPen(pen(colour, max(0.035, 1 / size), rounded=True))
        painter.drawPath(shape.body)
        if faceted:
            painter.setBrush(fill)
            painter.setPen(pen(faded(colours.on_accent if solid else colour, 0.22), 0.02, rounded=True))
            painter.drawPath(shape.front)
            painter.drawLines(shape.edges)
        if die.outcome == "cancelled":
            painter.setPen(pen(colours.danger, max(0.055, 1.2 / size), rounded=True))
            painter.drawLine(QLineF(-0.42, 0.42, 0.42, -0.42))
        ink = colours.on_accent if solid else colours.text if die.outcome == "cancelled" else colour
        number = Lettering(shape.lettering * (1 if faceted else 1.25), BLACK)
        number.draw(painter, str(die.face), QPointF(0, shape.middle), ink)
        _paint_badges(painter, die, colours)


def _colour_of(die: Die, colours: Colours) -> str:
    if die.special:
        return colours.teams[1]
    by_outcome = {"plain": colours.wall, "hit": colours.good, "critical": colours.objective}
    return by_outcome.get(die.outcome, colours.muted)


def _paint_badges(painter: QPainter, die: Die, colours: Colours) -> None:
    painter.setPen(pen(colours.panel, 0.04))
    if die.special:
        painter.setBrush(QColor(_colour_of(die, colours)))
        painter.drawPolygon(QPolygonF(_ring(4, 0.17)).translated(-0.37, -0.37))
    if die.outcome == "hit":
        corner = QPointF(0.37, 0.37)
        painter.setBrush(QColor(colours.good))
        painter.drawEllipse(corner, 0.17, 0.17)
        painter.setPen(NO_PEN)
        draw_glyph(painter, "check-bold", corner, 0.24, colours.on_accent)


@dataclass(frozen=True)
class LaidThrow:
    """A throw's title, over its dice in as many rows as they need, over its result. It is measured in pixels."""

    throw: Throw
    widest: float
    die_size: float = 36

    @property
    def size(self) -> QSizeF:
        dice = min(len(self.throw.dice), self._across) * self._pitch
        width = max(dice, _TITLE.width(self.throw.title), _RESULT.width(self.throw.result))
        rows = ceil(len(self.throw.dice) / self._across)
        return QSizeF(min(ceil(width), self.widest), self._top + rows * self._pitch + _LINE * bool(self.throw.result))

    def paint(self, painter: QPainter, corner: QPointF, colours: Colours) -> None:
        throw, box = self.throw, QRectF(corner, self.size)
        middle = box.center().x()
        whose = colours.text if throw.team is None else colours.side(throw.team)
        title, result = _TITLE.elided(throw.title, box.width()), _RESULT.elided(throw.result, box.width())
        _TITLE.draw(painter, title, QPointF(middle, box.top() + _LINE / 2 - 2), whose)
        _RESULT.draw(painter, result, QPointF(middle, box.bottom() - _LINE / 2 + 2), colours.text)
        for number, die in enumerate(throw.dice):
            row, place = divmod(number, self._across)
            in_row = min(self._across, len(throw.dice) - row * self._across)
            offset = QPointF(place - (in_row - 1) / 2, row + 0.5) * self._pitch
            paint_die(painter, die, QPointF(middle, box.top() + self._top) + offset, self.die_size, colours)

    @property
    def _pitch(self) -> float:
        return self.die_size * _PITCH

    @property
    def _top(self) -> int:
        return _LINE * bool(self.throw.title)

    @property
    def _across(self) -> int:
        """Rows are of nearly one length, so that no die is left alone."""
        count, most = max(1, len(self.throw.dice)), max(1, int(self.widest / self._pitch))
        return ceil(count / ceil(count / most))


def paint_in_a_row(painter: QPainter, throws: Sequence[Throw], box: QRectF, colours: Colours) -> None:
    """Small, for a line of text. The results are left out, and then the dice shrink, if there is too little room."""
    count = sum(len(throw.dice) for throw in throws)
    joins = ["against"] * (len(throws) - 1) + [""]
    said = [one.result * (one.result != other.result) for one, other in pairwise(throws)] + [throws[-1].result]
    for results in (said, [""] * len(throws)):
        afters = ["  ".join(filter(None, pair)) for pair in zip(results, joins, strict=True)]
        room = box.width() - sum(_ASIDE.width(after) + 2 * _SPACE for after in afters if after)
        if room >= count * box.height():
            break
    pitch, left, level = min(box.height(), room / max(1, count)), box.left(), box.center().y()
    for throw, after in zip(throws, afters, strict=True):
        for die in throw.dice:
            paint_die(painter, die, QPointF(left + pitch / 2, level), pitch / _PITCH, colours)
            left += pitch
        _ASIDE.draw(painter, after, QPointF(left + _SPACE, level), colours.muted, anchor=0)
        left += _ASIDE.width(after) + 2 * _SPACE
