"""What is drawn on the board for a question, and for the place in focus."""

from PySide6.QtCore import QPointF
from PySide6.QtGui import QPainter

from app.table.board.focus import Focus, Outlook
from core.board.squares import Square
from core.play.presentation.previews import Journey, Preview, Refusal
from editor.drawing import marks
from editor.drawing.brushwork import Brushwork
from editor.drawing.colours import Colour
from editor.drawing.fixtures import paint_badge
from editor.drawing.shapes import centre_of, grown, rect_of

_CORNER = QPointF(0.36, 0.3)
_BADGE_SCALE = 1.4


def paint_targets(work: Brushwork, outlook: Outlook) -> None:
    painter, colours, question, actor = work.painter, work.colours, outlook.question, outlook.actor
    if question is None:
        return
    for square in question.things:
        piece = outlook.piece_at(square)
        hostile = actor and piece and piece.team != actor.team
        marks.ring(painter, square, colours.warning if hostile else colours.accent, dashed=True)
    for edges in question.doors:
        marks.door_highlight(painter, edges, colours.accent)
    if question.prompt.threat:
        marks.line(painter, *question.prompt.threat, colours.danger, dashed=True)
    if actor:
        marks.ring(painter, actor.at, colours.text)


def paint_focus(work: Brushwork, focus: Focus, colour: Colour) -> None:
    """`colour` is that of whoever would move."""
    painter, colours, (square, door) = work.painter, work.colours, focus.spot
    colour = colours.objective if focus.hinted else colour
    if focus.answers or focus.journey:
        if door:
            marks.door_highlight(painter, door.edges, colour if focus.hinted else colours.text)
        else:
            marks.frame(painter, grown(rect_of(square), -0.03), colour)
    if focus.journey:
        _paint_watchers(work, focus.journey)
    if focus.preview:
        _paint_preview(painter, focus.preview, colour, colours.objective if focus.hinted else colours.warning)
    if focus.journey:
        for hazard in focus.journey.hazards:
            _badge(work, centre_of(hazard.at), "lightning-bolt", colours.warning)
    if focus.refusal:
        _paint_refusal(work, focus.refusal, None if door else square)


def _paint_preview(painter: QPainter, preview: Preview, path: Colour, shot: Colour) -> None:
    if preview.area:
        marks.wash(painter, preview.area, shot, opacity=0.25)
    marks.path(painter, preview.path, path)
    if preview.shot:
        marks.line(painter, *preview.shot, shot)
        marks.ring(painter, preview.shot[1], shot)


def _paint_watchers(work: Brushwork, journey: Journey) -> None:
    painter, colours = work.painter, work.colours
    marks.door_highlight(painter, journey.doors, colours.good)
    for hazard in journey.hazards:
        marks.line(painter, hazard.source, hazard.at, colours.warning, dashed=True)
        marks.ring(painter, hazard.source, colours.warning)
    for square in journey.onlookers:
        _badge(work, centre_of(square) + _CORNER, "eye", colours.danger)


def _paint_refusal(work: Brushwork, refusal: Refusal, square: Square | None) -> None:
    painter, danger = work.painter, work.colours.danger
    if square is not None:
        marks.frame(painter, grown(rect_of(square), -0.03), danger, dashed=True)
    if refusal.line:
        marks.line(painter, *refusal.line, danger, dashed=True)
    marks.door_highlight(painter, refusal.edges, danger)
    if refusal.blocker is not None:
        marks.ring(painter, refusal.blocker, danger)
        _badge(work, centre_of(refusal.blocker) + _CORNER, "close-thick", danger)


def _badge(work: Brushwork, centre: QPointF, glyph: str, colour: Colour) -> None:
    with marks.saved(work.painter):
        work.painter.translate(centre)
        work.painter.scale(_BADGE_SCALE, _BADGE_SCALE)
        paint_badge(work, QPointF(), glyph, colour)
