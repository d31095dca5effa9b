"""The rules of a turn on one page, as this mission has them."""

from collections.abc import Sequence
from functools import partial
from math import inf

from PySide6.QtGui import QColor, QPainter

from app.printing.blocks import Block, balanced, hanging, shrunk, spaced
from app.printing.edition import Edition
from app.printing.masthead import masthead
from app.printing.pages import Pages
from app.printing.paper import Order
from app.printing.printout import Printout, notice
from app.printing.text import ASIDE, Style, paragraph, section
from core.play.paperwork import Point, Topic
from editor.drawing.colours import PAPER
from editor.drawing.fonts import REGULAR
from editor.drawing.lettering import Lettering
from editor.drawing.shapes import NO_PEN, polygon

_STYLE = Style(Lettering(9.5, REGULAR), 12.4)
_INDENT, _BREATH = 10, 4
_SCALES = [percent / 100 for percent in range(100, 50, -3)]


def reference_page(edition: Edition, order: Order) -> Printout:
    pages, topics = Pages(order), edition.paperwork.reference(edition.mission)
    title = ASIDE.lettering.elided(edition.title, 240)
    kicker, word = f"{edition.rules.title} · {title}", edition.rules.turn_word
    pages.add(masthead(kicker, "Reference", edition.turn_limit, pages.width, turn_word=word))
    advice = "Cards and the mission’s special rules outrank this page."
    if any(point.changed for topic in topics for point in topic.points):
        key = paragraph(f"This mission differs from the usual game here. {advice}", pages.width - _INDENT, ASIDE)
        pages.add(spaced(5, hanging(partial(_paint_diamond, ASIDE), _INDENT, key)))
    else:
        pages.add(spaced(5, paragraph(advice, pages.width, ASIDE)))
    for scale in _SCALES:
        if (body := shrunk(_columns(topics, pages.width / scale), scale)).height <= pages.room_left:
            break
    pages.add([body])
    return pages.printout(edition.title, notice(edition.rules))


def _columns(topics: Sequence[Topic], width: float) -> list[Block]:
    return balanced([partial(_topic, topic) for topic in topics], width, inf)


def _topic(topic: Topic, width: float) -> list[Block]:
    width -= _BREATH
    return section(topic.title, width, [line for point in topic.points for line in _point(point, width)])


def _point(point: Point, width: float) -> list[Block]:
    lines = paragraph(point.text, width - _INDENT, _STYLE, lead=point.lead)
    return spaced(2.5, hanging(partial(_paint_diamond, _STYLE) if point.changed else lambda _: None, _INDENT, lines))


def _paint_diamond(style: Style, painter: QPainter) -> None:
    painter.translate(3.5, style.leading / 2)
    painter.setPen(NO_PEN)
    painter.setBrush(QColor(PAPER.danger))
    painter.drawPolygon(polygon((0, -3.5), (3.5, 0), (0, 3.5), (-3.5, 0)))
