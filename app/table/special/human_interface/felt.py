"""Paints the board itself: the step guide, the terminals, the network, the resources and the hand."""

from math import ceil, cos, pi, sin

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QPolygonF

from app.table.special.human_interface.faces import Faces
from app.table.special.human_interface.ink import CENTRE, RIGHT, heading, plate, width_of, wrap, write
from app.table.special.human_interface.seating import HEADING, Seat, Seating
from core.content.cards import MARK
from core.rules.human_interface.telling.cyber_board import CyberBoard, Place, Target
from core.rules.human_interface.telling.cyber_lessons import STEPS
from editor.drawing.colours import DARK, current_colours, faded, mixed
from editor.drawing.fonts import BLACK, BOLD, MEDIUM, font
from editor.drawing.icons import TERMINAL_GLYPH, draw_glyph

_CHIP, _ROWS_OF_CHIPS = 17, 2
_HEXAGON = QPolygonF([QPointF(sin(n * pi / 3), cos(n * pi / 3)) * 8 for n in range(6)])


def paint_guide(painter: QPainter, rect: QRectF, current: str, lesson: str) -> None:
    colours, left = current_colours(), rect.left()
    for step in STEPS:
        pill, lit = QRectF(left, rect.top(), width_of(step, font(12, BOLD)) + 22, 22), step == current
        plate(painter, pill, colours.accent if lit else colours.panel, None if lit else colours.line, 11)
        write(painter, pill, step, font(12, BOLD), colours.on_accent if lit else colours.muted, CENTRE)
        if step != STEPS[-1]:
            draw_glyph(painter, "chevron-right", QPointF(pill.right() + 8, pill.center().y()), 14, colours.muted)
        left = pill.right() + 16
    draw_glyph(painter, "school-outline", QPointF(rect.left() + 9, rect.bottom() - 10), 16, colours.accent)
    write(painter, QRectF(rect.left() + 24, rect.bottom() - 20, rect.width() - 24, 20), lesson, font(13), colours.text)


def paint_table(painter: QPainter, board: CyberBoard, seating: Seating, faces: Faces, pointed: Seat | None) -> None:
    for row, title in ((seating.network, board.network_title), (seating.hand, board.hand_title)):
        heading(painter, QRectF(row.left(), row.top(), row.width(), HEADING), title)
    legend = QRectF(seating.hand.left(), seating.hand.top(), seating.hand.width(), HEADING)
    write(painter, legend, f"{MARK} a placeholder, not an official value", font(10), current_colours().muted, RIGHT)
    space = 0
    for seat in seating.seats:
        lit = pointed is not None and pointed.acts_as is seat.holds
        if isinstance(seat.holds, Target):
            _target(painter, seat.rect, seat.holds, lit=lit)
        elif seat.holds.held:
            _card(painter, seat, seat.holds, faces, lit=lit)
        else:
            _empty_space(painter, seat.rect, "" if seat.within else f"Space {space + 1}")
        space += isinstance(seat.holds, Place) and not seat.within


def paint_pool(painter: QPainter, rect: QRectF, board: CyberBoard, cost: int) -> None:
    """The chips that `cost` would take are drawn hollow."""
    colours, inside, left = current_colours(), rect.adjusted(9, 5, -7, -4), board.resources - cost
    plate(painter, rect, colours.panel, colours.line)
    across = int(inside.width() // _CHIP)
    title = "System Resources" if across > 6 else "Resources"
    heading(painter, QRectF(inside.topLeft(), QSizeF(inside.width(), 16)), title)
    words = f"{board.resources} − {cost} = {left}" if cost else f"{board.resources} SR"
    line = QRectF(inside.left(), inside.top() + 16, inside.width(), 28)
    write(painter, line, words, font(18 if cost else 22, BLACK), colours.warning if cost else colours.accent)
    for chip in range(shown := min(board.resources, _ROWS_OF_CHIPS * across)):
        row, column = divmod(chip, across)
        kept = chip < shown - cost
        painter.setPen(QPen(QColor(colours.accent if kept else colours.warning), 1.2))
        painter.setBrush(faded(colours.accent, 0.75) if kept else Qt.BrushStyle.NoBrush)
        painter.drawPolygon(_HEXAGON.translated(inside.topLeft() + QPointF(7 + column * _CHIP, 55 + row * 18)))
    top = 52 + 18 * ceil(shown / across)
    wrap(painter, inside.adjusted(0, top, 0, 0), "\n".join(board.decks), font(11), colours.muted)


def _target(painter: QPainter, rect: QRectF, target: Target, *, lit: bool) -> None:
    colours = current_colours()
    holder = None if target.holder is None else colours.side(target.holder)
    tint = holder if holder and target.is_network else colours.terminal(target.number)
    marked = lit or target.fighting
    edge = tint if marked else mixed(colours.line, tint, 0.35)
    plate(painter, rect, mixed(colours.panel, tint, 0.16 if marked else 0.05), edge, pen=2 if marked else 1)
    badge = QRectF(rect.left() + 7, rect.top() + 6, 18, 18)
    plate(painter, badge, tint, radius=4)
    if target.number:
        write(painter, badge, str(target.number), font(13, BLACK), colours.on_accent, CENTRE)
    else:
        draw_glyph(painter, "lan" if target.is_network else TERMINAL_GLYPH, badge.center(), 14, colours.on_accent)
    name = QRectF(badge.right() + 5, badge.top(), rect.width() - 33, 18)
    write(painter, name, target.title, font(12, BOLD), colours.text)
    line = QRectF(badge.left(), badge.bottom() + 1, rect.width() - 11, 15)
    write(painter, line, target.standing, font(11, MEDIUM), holder or colours.muted)
    if not target.places:
        write(painter, rect.adjusted(0, 30, 0, -16), "No defenders", font(11), colours.muted, CENTRE)


def _card(painter: QPainter, seat: Seat, place: Place, faces: Faces, *, lit: bool) -> None:
    assert place.held is not None
    colours, rect = current_colours(), seat.rect
    if lit or place.fighting or place.hostile:
        glow = colours.opposition if place.hostile else colours.accent
        plate(painter, rect.adjusted(-2, -2, 2, 2), faded(glow, 0.4), glow, pen=1.5)
    if place.held.booster:
        strip = QRectF(rect.right(), rect.top() + 5, 5 if seat.within else 15, rect.height() - 10)
        faces.paint_tucked(painter, strip, place.held.booster)
    faces.paint(painter, rect, place.held.program)
    if place.why_not and not (place.hostile or place.fighting):
        plate(painter, rect, faded(DARK.ground if colours.dark else colours.muted, 0.5), radius=5)
    if place.badge:
        width = width_of(place.badge, font(9, BOLD)) + 8
        tag = QRectF(rect.right() - width - 3, rect.top() + 17, width, 12)
        plate(painter, tag, DARK.opposition if place.hostile else DARK.text, radius=4)
        write(painter, tag, place.badge, font(9, BOLD), DARK.on_accent, CENTRE)


def _empty_space(painter: QPainter, rect: QRectF, name: str) -> None:
    colours = current_colours()
    painter.setBrush(faded(colours.panel, 0.7))
    painter.setPen(QPen(mixed(colours.line, colours.muted, 0.3), 1, Qt.PenStyle.DashLine))
    painter.drawRoundedRect(rect.adjusted(0.5, 0.5, -0.5, -0.5), 5, 5)
    write(painter, rect, name, font(11), colours.muted, CENTRE)
