"""Paints a graph's cards and arrows."""

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFont, QImage, QPainter, QPainterPath

from app.roster.graph.chart import LABEL_FLAGS, LABEL_PIXELS, Arrow, Node, shortened
from app.roster.graph.marks import Standing
from campaign.design.memo import by_identity
from campaign.design.model import Chapter
from core.content.catalogue import Catalogue
from core.mission.model import Mission
from core.play.scenario import Result
from core.rules.registry import RULESETS
from core.script.wording import shown_title
from editor.drawing.colours import Colour, Colours, current_colours, faded, mixed
from editor.drawing.fonts import BOLD, MEDIUM, font
from editor.drawing.icons import draw_glyph
from editor.drawing.shapes import grown, pen, polygon
from editor.drawing.thumbnail import thumbnail

_MAP = QSize(156, 92)
_LOOKS = {
    Standing.PLAIN: ("muted", ""),
    Standing.OPEN: ("accent", "play"),
    Standing.WON: ("good", "trophy"),
    Standing.LOST: ("danger", "close-thick"),
    Standing.LOCKED: ("muted", "lock"),
    Standing.UNKNOWN: ("muted", ""),
    Standing.REACHED: ("objective", "star"),
    Standing.FAULTY: ("warning", "alert"),
}


@by_identity
def map_of(mission: Mission, cards: Catalogue, colours: Colours) -> QImage:
    return thumbnail(mission, cards, _MAP * 2, colours, RULESETS.get(mission.ruleset))


def result_colour(result: Result | None) -> str:
    colours = current_colours()
    return colours.good if result == "win" else colours.danger if result == "loss" else colours.muted


def paint_node(painter: QPainter, node: Node, picture: QImage | None, selected: bool) -> None:
    colours, rect, standing = current_colours(), node.rect, node.mark.standing
    is_chapter, tint = isinstance(node.stop, Chapter), getattr(colours, _LOOKS[standing][0])
    radius = 9 if is_chapter else rect.height() / 2
    painter.setBrush(Qt.BrushStyle.NoBrush)
    if selected:
        painter.setPen(pen(colours.text, 2))
        painter.drawRoundedRect(grown(rect, 4.5), radius + 4, radius + 4)
    if node.is_secret:
        painter.setPen(pen(faded(colours.muted, 0.6), 1.5, dashes=(6, 5)))
        painter.setBrush(faded(colours.panel, 0.7))
        painter.drawRoundedRect(rect, radius, radius)
        draw_glyph(painter, "help" if is_chapter else "flag-checkered", rect.center(), 30, faded(colours.muted, 0.7))
        return
    quiet = standing in (Standing.PLAIN, Standing.LOCKED)
    edge = tint if not quiet else mixed(colours.line, colours.muted, 0.3) if is_chapter else colours.objective
    painter.setPen(pen(edge, 1.3 if quiet else 2.2))
    painter.setBrush(QColor(colours.raised) if is_chapter else mixed(colours.raised, colours.objective, 0.1))
    painter.drawRoundedRect(rect, radius, radius)
    if is_chapter:
        frame = QRectF(rect.topLeft() + QPointF(6, 6), _MAP.toSizeF())
        _paint_map(painter, frame, picture, dim=standing is Standing.LOCKED)
        words = QRectF(frame.left() + 4, frame.bottom() + 3, frame.width() - 8, rect.bottom() - frame.bottom() - 7)
    else:
        draw_glyph(painter, "flag-checkered", QPointF(rect.left() + 24, rect.center().y()), 22, colours.objective)
        words = rect.adjusted(41, 13, -10, -13)
    _paint_words(painter, words, node, tint)
    if glyph := _LOOKS[standing][1]:
        badge = rect.topLeft() + (QPointF(4, 4) if is_chapter else QPointF(12, 6))
        painter.setPen(pen(colours.ground, 2))
        painter.setBrush(QColor(tint))
        painter.drawEllipse(badge, 13, 13)
        draw_glyph(painter, glyph, badge, 16, colours.on_accent)


def paint_line(painter: QPainter, path: QPainterPath, colour: Colour, width: float, dashed: bool = False) -> None:
    painter.strokePath(path, pen(colour, width, dashes=(6, 5) if dashed else ()))
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(colour))
    painter.drawPolygon(polygon((-3, -6), (8, 0), (-3, 6)).translated(path.currentPosition()))


def paint_arrow(painter: QPainter, arrow: Arrow, selected: bool, dim: bool) -> None:
    colours, colour = current_colours(), result_colour(arrow.result)
    if selected:
        painter.strokePath(arrow.path, pen(faded(colours.text, 0.25), 9))
    shade = mixed(colour, colours.ground, 0.45 if dim else 0)
    paint_line(painter, arrow.path, shade, 3.2 if arrow.followed else 2, dashed=not arrow.words)


def paint_label(painter: QPainter, arrow: Arrow, selected: bool, faulty: bool) -> None:
    if arrow.words:
        colours, colour = current_colours(), result_colour(arrow.result)
        painter.setPen(pen(colours.text, 2) if selected else pen(mixed(colour, colours.ground, 0.35), 1))
        painter.setBrush(mixed(colours.panel, colour, 0.12))
        painter.drawRoundedRect(arrow.label, 10, 10)
        painter.setPen(QColor(colours.text))
        painter.setFont(font(LABEL_PIXELS, MEDIUM))
        painter.drawText(arrow.label.adjusted(7, 0, -7, 0), LABEL_FLAGS, shortened(arrow.words))
        if faulty:
            draw_glyph(painter, "alert", arrow.label.topLeft(), 20, colours.warning)


def _paint_map(painter: QPainter, frame: QRectF, picture: QImage | None, dim: bool) -> None:
    window = QPainterPath()
    window.addRoundedRect(frame, 5, 5)
    painter.fillPath(window, QColor(current_colours().ground))
    if picture:
        painter.save()
        painter.setClipPath(window)
        painter.setOpacity(0.4 if dim else 1)
        painter.drawImage(frame, picture)
        painter.restore()


def _paint_words(painter: QPainter, room: QRectF, node: Node, tint: str) -> None:
    title = shown_title(node.stop.title)
    lines: list[tuple[str, QFont, str]] = [(title, font(15, BOLD), current_colours().text)]
    lines += [(node.mark.caption, font(12, MEDIUM), tint)] if node.mark.caption else []
    height = room.height() / len(lines)
    for number, (text, typeface, colour) in enumerate(lines):
        painter.setFont(typeface)
        painter.setPen(QColor(colour))
        shown = painter.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, int(room.width()))
        line = QRectF(room.left(), room.top() + number * height, room.width(), height)
        painter.drawText(line, Qt.AlignmentFlag.AlignVCenter, shown)
