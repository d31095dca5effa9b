"""A campaign's missions and links as a diagram that reads down the page."""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from itertools import pairwise

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPainterPath

from app.cards.strokes import chamfered
from app.printing.blocks import Block
from app.printing.pages import Pages
from editor.drawing.colours import PAPER, mixed
from editor.drawing.fonts import BLACK, BOLD, MEDIUM, REGULAR
from editor.drawing.icons import draw_glyph
from editor.drawing.lettering import Lettering
from editor.drawing.shapes import NO_PEN, grown, pen, polygon
from editor.logic.layers import Place, Route, arrange

_BOX = 150, 32
_LONGEST_LABEL, _LINE, _MOST_LINES = 130, 10, 4
_TITLE, _PAGE, _LABEL, _NUMBER = Lettering(9, BOLD), Lettering(7, REGULAR), Lettering(7.5, MEDIUM), Lettering(14, BLACK)
_LEAST_SCALE, _MOST_SCALE = 0.7, 1.35

Ends = tuple[str, str]


class StoryMap:
    """`numbers` are the missions'; any other stop is an ending. `terms` are the words of each link between two."""

    def __init__(
        self, titles: Mapping[str, str], numbers: Mapping[str, int], terms: Mapping[Ends, Sequence[str]], pages: Pages
    ) -> None:
        self._titles, self._numbers, self._pages = titles, numbers, pages
        self._terms = {ends: _label_lines(words) for ends, words in terms.items()}
        labels = {
            ends: (max(map(_LABEL.width, words)) + 12, _LINE * len(words) + 3)
            for ends, words in self._terms.items()
            if ends[0] != ends[1]
        }
        self._layout = arrange(dict.fromkeys(titles, _BOX), labels, row_width=pages.width)
        places = [*self._layout.boxes.values(), *(each for r in self._layout.routes.values() for each in r.places)]
        self._bounds = QRectF()
        for place in places:
            self._bounds |= grown(_rect(place), 3)

    def blocks(self, room: float) -> Iterator[Block]:
        """One that cannot be read in that `room` is cut between its rows, and flows on."""
        bounds, width = self._bounds, self._pages.width
        scale = min(width / bounds.width(), max(_LEAST_SCALE, room / bounds.height()), _MOST_SCALE)
        feet = sorted({min(_rect(box).bottom() + 3, bounds.bottom()) for box in self._layout.boxes.values()})
        top = bounds.top()
        for foot, following in zip(feet, [*feet[1:], None], strict=True):
            if following is None or (following - top) * scale > room + 0.01:
                part = QRectF(bounds.left(), top, bounds.width(), foot - top)
                yield Block(part.height() * scale, partial(self._paint, part, scale))
                top = foot

    def _paint(self, part: QRectF, scale: float, painter: QPainter) -> None:
        painter.translate((self._pages.width - part.width() * scale) / 2, 0)
        painter.scale(scale, scale)
        painter.translate(-part.topLeft())
        painter.setClipRect(part)
        for ends, route in self._layout.routes.items():
            self._paint_link(painter, route, self._terms[ends])
        for stop, box in self._layout.boxes.items():
            if _rect(box).intersects(part):
                self._paint_stop(painter, stop, _rect(box))

    def _paint_link(self, painter: QPainter, route: Route, words: Sequence[str]) -> None:
        """Where several meet a box, each has a place of its own along its edge."""
        first, *between, last = route.places
        points = [_port(first, between[0], first.below, 1)]
        points += [QPointF(place.x, place.y + side * place.row_height / 2) for place in between for side in (-1, 1)]
        points.append(_port(last, between[-1], last.above, -1))
        path = QPainterPath(points[0])
        for start, end in pairwise(points):
            middle = (start.y() + end.y()) / 2
            path.cubicTo(QPointF(start.x(), middle), QPointF(end.x(), middle), end)
        painter.strokePath(path, pen(PAPER.muted, 0.9))
        painter.setPen(NO_PEN)
        painter.setBrush(QColor(PAPER.muted))
        tip, back = (points[0], 5) if route.upward else (points[-1], -5)
        painter.drawPolygon(polygon((0, 0), (-3, back), (3, back)).translated(tip))
        label = _rect(route.label)
        painter.setPen(pen(PAPER.line, 0.6))
        painter.setBrush(QColor(PAPER.ground))
        painter.drawRoundedRect(label, 6, 6)
        for line, text in enumerate(words):
            _LABEL.draw(
                painter, text, QPointF(label.center().x(), label.top() + 1.5 + (line + 0.5) * _LINE), PAPER.text
            )

    def _paint_stop(self, painter: QPainter, stop: str, rect: QRectF) -> None:
        number, badge = self._numbers.get(stop), QPointF(rect.left() + 16, rect.center().y())
        tint = PAPER.accent if number else PAPER.objective
        painter.fillPath(chamfered(rect, 8), mixed(PAPER.ground, tint, 0.08))
        painter.strokePath(chamfered(rect, 8), pen(tint, 1.1))
        if number:
            _NUMBER.draw(painter, str(number), badge, tint)
        else:
            draw_glyph(painter, "flag-checkered", badge, 16, tint)
        again = " · can be played again" if (stop, stop) in self._terms else ""
        page = f"Page {self._pages.anchors[stop] + 1}{again}" if stop in self._pages.anchors else "An ending"
        title = _TITLE.elided(self._titles[stop], rect.width() - 38)
        _TITLE.draw(painter, title, badge + QPointF(16, -5), PAPER.text, anchor=0)
        _PAGE.draw(painter, page, badge + QPointF(16, 6.5), PAPER.muted, anchor=0)


def _label_lines(words: Sequence[str]) -> list[str]:
    shown = (
        [*words[: _MOST_LINES - 1], f"and {len(words) - _MOST_LINES + 1} more"] if len(words) > _MOST_LINES else words
    )
    return [_LABEL.elided(each, _LONGEST_LABEL) for each in shown]


def _rect(place: Place) -> QRectF:
    return QRectF(place.x - place.width / 2, place.y - place.height / 2, place.width, place.height)


def _port(box: Place, towards: Place, others: Sequence[Place], side: int) -> QPointF:
    rank = sorted(others, key=lambda place: place.x).index(towards) - (len(others) - 1) / 2
    return QPointF(box.x + rank * min(26, box.width * 0.8 / len(others)), box.y + side * box.height / 2)
