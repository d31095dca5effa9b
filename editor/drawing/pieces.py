"""Models. A team's are round, the opposition's six-sided and neutral ones square: colour is not all."""

from math import cos, radians, sin

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter

from core.mission.scene import Piece
from editor.drawing.brushwork import Brushwork
from editor.drawing.colours import Colours, faded, mixed
from editor.drawing.fixtures import paint_badge
from editor.drawing.fonts import BLACK
from editor.drawing.icons import card_glyph, draw_glyph
from editor.drawing.lettering import Lettering
from editor.drawing.marks import saved
from editor.drawing.shapes import NO_PEN, pen, polygon

_RADIUS = 0.41
_HEXAGON = polygon(*((0.46 * sin(radians(turn)), 0.46 * cos(radians(turn))) for turn in range(0, 360, 60)))
_TAG = Lettering(0.3, BLACK)
_LEGIBLE_ZOOM, _MOST_GROWTH = 30, 1.4
"""With fewer pixels than that to a square, a tag shrinks less than its piece."""
_LARGE_TAG = Lettering(0.52, BLACK)
_HEALTH_BAR = QRectF(-0.36, 0.37, 0.72, 0.1)
_MOST_PIPS = 8
_HIGH_LEFT, _LOW_LEFT = QPointF(-0.32, -0.3), QPointF(-0.34, 0.14)
_HIGH_RIGHT, _LOW_RIGHT = QPointF(0.32, -0.3), QPointF(0.34, 0.14)


def piece_rect(piece: Piece, centre: QPointF) -> QRectF:
    """Holds all that is painted of it. A long tag reaches out to the left."""
    return QRectF(centre, centre).adjusted(-max(0.7, _TAG.width(piece.tag) * _MOST_GROWTH), -0.8, 0.7, 0.7)


def paint_piece(work: Brushwork, piece: Piece, centre: QPointF) -> None:
    """A piece that can still act is lit. One that is spent is hollow, and one that is down is grey and crossed out."""
    painter, colours = work.painter, work.colours
    colour = colours.muted if piece.down else colours.wall if piece.neutral else colours.side(piece.team)
    lit = not (piece.spent or piece.down)
    with saved(painter):
        painter.translate(centre)
        if opacity := work.ornament(10, 18):
            painter.setBrush(faded(colours.shadow, (0.6 if colours.dark else 0.3) * opacity))
            painter.drawEllipse(QPointF(0.03, 0.08), 0.45, 0.44)
        painter.setBrush(QColor(colour) if lit else mixed(colours.ground, colour, 0.14))
        painter.setPen(pen(mixed(colour, colours.text, 0.55) if lit else colour, 0.05))
        _draw_base(painter, piece)
        if work.zoom < 10:
            return
        ink = colours.on_accent if lit else colour
        if colours.flat and piece.tag:
            # In print the letter is what ties a model to its entry in the list, and it may be only millimetres high.
            _LARGE_TAG.draw(painter, piece.tag, QPointF(), ink)
            return
        draw_glyph(painter, "close-thick" if piece.down else card_glyph(piece.icon), QPointF(0, -0.01), 0.54, ink)
        if work.zoom >= 14:
            _paint_state(work, piece, colour)


def _draw_base(painter: QPainter, piece: Piece) -> None:
    if piece.neutral:
        painter.drawRoundedRect(QRectF(-0.38, -0.38, 0.76, 0.76), 0.16, 0.16)
    elif piece.team is None:
        painter.drawPolygon(_HEXAGON)
    else:
        painter.drawEllipse(QPointF(), _RADIUS, _RADIUS)


def _paint_state(work: Brushwork, piece: Piece, colour: str) -> None:
    if piece.full_health and not piece.down:
        _paint_health(work, piece)
    for corner, glyph, tint in _badges(piece, work.colours):
        paint_badge(work, corner, glyph, tint)
    if piece.tag:
        _paint_tag(work, piece.tag, colour)


def _paint_tag(work: Brushwork, tag: str, colour: str) -> None:
    """It grows upwards and to the left, and so leaves the piece's icon clear."""
    painter, growth = work.painter, max(1, min(_MOST_GROWTH, _LEGIBLE_ZOOM / work.zoom))
    width = max(0.34, _TAG.width(tag) + 0.12)
    plate = QRectF(-width, -0.34, width, 0.34)
    with saved(painter):
        painter.translate(0.56, -0.22)
        painter.scale(growth, growth)
        painter.setPen(pen(colour, 0.03))
        painter.setBrush(QColor(work.colours.ground))
        painter.drawRoundedRect(plate, 0.08, 0.08)
        _TAG.draw(painter, tag, plate.center(), work.colours.text)


def _badges(piece: Piece, colours: Colours) -> list[tuple[QPointF, str, str]]:
    """Marks take the places that are left. If there are too many, the last place says that there are more."""
    badges = []
    if piece.hurt and not piece.down:
        badges.append((_LOW_LEFT, "water", colours.danger))
    if piece.stunned:
        badges.append((_HIGH_LEFT, "creation", colours.danger))
    elif piece.reacted:
        badges.append((_HIGH_LEFT, "lightning-bolt", colours.warning))
    places = (_HIGH_LEFT, _LOW_LEFT, _LOW_RIGHT, *[_HIGH_RIGHT] * (not piece.tag))
    free = [place for place in places if all(place != taken for taken, _, _ in badges)]
    marks = [(card_glyph(mark.icon), colours.danger if mark.harmful else colours.good) for mark in piece.marks]
    if len(marks) > len(free) > 1:
        marks[len(free) - 1] = "dots-horizontal", colours.warning
    return badges + [(place, *mark) for place, mark in zip(free, marks, strict=False)]


def _paint_health(work: Brushwork, piece: Piece) -> None:
    """A pip to a wound, or a plain bar where there are too many to count."""
    painter, colours, bar = work.painter, work.colours, _HEALTH_BAR
    share = max(0.0, min(1.0, piece.health / piece.full_health))
    colour = colours.danger if piece.hurt else colours.good if share > 0.5 else colours.warning
    painter.setPen(NO_PEN)
    painter.setBrush(QColor(colours.ground))
    painter.drawRoundedRect(bar.adjusted(-0.04, -0.035, 0.04, 0.035), 0.05, 0.05)
    painter.fillRect(bar, faded(colours.muted, 0.35))
    painter.fillRect(QRectF(bar.left(), bar.top(), bar.width() * share, bar.height()), QColor(colour))
    if piece.full_health <= _MOST_PIPS:
        for pip in range(1, piece.full_health):
            gap = QRectF(bar.left() + bar.width() * pip / piece.full_health - 0.017, bar.top(), 0.034, bar.height())
            painter.fillRect(gap, QColor(colours.ground))
