"""Markers, terminals and whatever else lies on the floor."""

from dataclasses import replace

from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QColor

from core.mission.scene import Litter
from editor.drawing.brushwork import Brushwork
from editor.drawing.colours import Colour, faded, mixed
from editor.drawing.fonts import BLACK
from editor.drawing.icons import card_glyph, draw_glyph, marker_glyph
from editor.drawing.lettering import Lettering
from editor.drawing.marks import saved
from editor.drawing.shapes import NO_PEN, centre_of, pen, polygon

_PAD = QRectF(-0.37, -0.37, 0.74, 0.74)
_BRACKETS = [
    polygon((0.37 * x, 0.18 * y), (0.37 * x, 0.37 * y), (0.18 * x, 0.37 * y)) for x in (-1, 1) for y in (-1, 1)
]
_SCREEN = polygon((-0.42, -0.38), (0.3, -0.38), (0.42, -0.26), (0.42, 0.22), (-0.3, 0.22), (-0.42, 0.1))
_NUMBER = Lettering(0.52, BLACK)
_TEAM_NUMBER = Lettering(0.36, BLACK)
_PROMPT = Lettering(0.36, BLACK)


def paint_marker(
    work: Brushwork,
    centre: QPointF,
    kind: str,
    *,
    icon: str = "",
    tag: str = "",
    team: int = 0,
    numbered: bool = False,
    secured: bool = False,
) -> None:
    """A pad on the floor. A `tag` takes the place of its icon.

    `team`, a place in the mission's list, gives a start its colour. Any pad that is `numbered` is that team's alone,
    and has both its colour and its number.
    """
    painter, colours = work.painter, work.colours
    colour = colours.side(team) if numbered or kind == "start" else colours.marker(kind)
    solid = kind == "objective" and not secured
    with saved(painter):
        painter.translate(centre)
        if solid:
            work.glow(QPointF(), 1.1, colour, 0.45)
        painter.fillRect(_PAD, QColor(colour) if solid else mixed(colours.room, colour, 0.16))
        if work.zoom < 10:
            painter.fillRect(_PAD, faded(colour, 0.6))
            return
        painter.setPen(pen(colour, 0.055))
        for bracket in _BRACKETS:
            painter.drawPolyline(bracket)
        ink = faded(colours.on_accent if solid else colour, 0.45 if secured else 1)
        if tag:
            replace(_NUMBER, size=min(_NUMBER.size, 0.85 / len(tag))).draw(painter, tag, QPointF(), ink)
        else:
            draw_glyph(painter, marker_glyph(kind, icon), QPointF(), 0.58, ink)
        if numbered:
            _paint_team_number(work, team + 1, colour)
        if secured:
            paint_badge(work, QPointF(0.3, 0.3), "check-bold", colours.good)


def _paint_team_number(work: Brushwork, number: int, colour: Colour) -> None:
    centre = QPointF(0.27, 0.27)
    work.painter.setPen(pen(work.colours.ground, 0.04))
    work.painter.setBrush(QColor(colour))
    work.painter.drawEllipse(centre, 0.23, 0.23)
    _TEAM_NUMBER.draw(work.painter, str(number), centre, work.colours.on_accent)


def paint_terminal(
    work: Brushwork, centre: QPointF, number: int | None, *, taken: bool = False, holder: int | None = None
) -> None:
    """A screen that is lit while the building controls it, and dark with a tick once it is taken.

    If its `holder` is given, as a place in the mission's list, it has that team's colour and number for a tick.
    """
    painter, colours = work.painter, work.colours
    colour = colours.terminal(number) if holder is None else colours.side(holder)
    with saved(painter):
        painter.translate(centre)
        if not taken:
            work.glow(QPointF(), 1.0, colour, 0.4)
        painter.setPen(pen(colour, 0.08))
        painter.drawLines([QLineF(0, 0.22, 0, 0.36), QLineF(-0.26, 0.37, 0.26, 0.37)])
        painter.setPen(pen(colour, 0.05))
        painter.setBrush(QColor(colours.ground if taken else colour))
        painter.drawPolygon(_SCREEN)
        if work.zoom < 10:
            return
        lettering, text = (_NUMBER, str(number)) if number else (_PROMPT, ">_")
        lettering.draw(painter, text, QPointF(0, -0.08), colour if taken else colours.on_accent)
        if holder is not None:
            _paint_team_number(work, holder + 1, colour)
        elif taken:
            paint_badge(work, QPointF(0.32, 0.28), "check-bold", colours.good)


def paint_litter(work: Brushwork, litter: Litter) -> None:
    """A small token in a corner of its square, so that it still shows under a model."""
    colours = work.colours
    colour = colours.objective if litter.team is None else colours.side(litter.team)
    with saved(work.painter):
        work.painter.translate(centre_of(litter.at) + QPointF(0.2, 0.2))
        work.painter.scale(1.5, 1.5)
        paint_badge(work, QPointF(), card_glyph(litter.icon), colour)


def paint_badge(work: Brushwork, centre: QPointF, glyph: str, colour: Colour) -> None:
    """A small disc at a token's corner that tells of its state."""
    work.painter.setPen(pen(work.colours.ground, 0.04))
    work.painter.setBrush(QColor(colour))
    work.painter.drawEllipse(centre, 0.2, 0.2)
    work.painter.setPen(NO_PEN)
    draw_glyph(work.painter, glyph, centre, 0.3, work.colours.on_accent)
