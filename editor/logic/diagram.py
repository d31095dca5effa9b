"""A mission's flow as boxes and arrows: where each is, and how it is painted. Its units are pixels at full size."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import pairwise

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QPainterPath

from core.mission.flow import LOSS, WIN, Flow, Node
from core.mission.narration import cut_short
from core.mission.problems import Problem
from core.script.wording import counted
from editor.drawing.colours import Colour, current_colours, faded, mixed
from editor.drawing.fonts import BOLD, MEDIUM, REGULAR, font
from editor.drawing.icons import draw_glyph
from editor.drawing.shapes import NO_BRUSH, NO_PEN, grown, pen, polygon
from editor.logic.layers import Place, Route, arrange
from editor.logic.looks import LOOKS

_CARD_WIDTH, _PILL_WORDS, _LABEL_WIDTH = 208, 130, 150
_PAD, _GLYPH, _LEADING = 10, 22, 3
_LONGEST_TEXT, _LONGEST_TITLE = 220, 60
_ARROW = 8
_WRAPPED = Qt.TextFlag.TextWordWrap
_Style = tuple[int, QFont.Weight]
_TITLE, _TEXT, _SMALL, _PILL = (13, BOLD), (13, REGULAR), (12, REGULAR), (13, MEDIUM)


@dataclass(frozen=True)
class _Words:
    text: str
    style: _Style
    colour: str
    """The name of a field of `Colours`."""
    room: QRectF
    """From the top left corner of the box."""


@dataclass(frozen=True)
class Box:
    node: Node
    rect: QRectF
    words: tuple[_Words, ...]
    problems: tuple[Problem, ...]

    @property
    def fault(self) -> str:
        """Its worst: "error", "warning" or nothing."""
        if self.node.missing or any(problem.is_error for problem in self.problems):
            return "error"
        return "warning" if self.problems else ""


@dataclass(frozen=True)
class Arrow:
    ends: tuple[Node, Node]
    path: QPainterPath
    tip: QPointF
    upward: bool
    causes: bool
    label: str
    label_rect: QRectF


class Diagram:
    def __init__(self, flow: Flow, problems: Mapping[tuple[str, int | str], list[Problem]]) -> None:
        faults = {node: tuple(problems.get((node.kind, node.key), ())) for node in flow}
        words = {node: _card_words(node, faults[node]) if node.is_rule else _pill_words(node) for node in flow}
        sizes = {node: _size(node, words[node]) for node in flow}
        labels = {edge: "\n".join(flow.edges[edge]["labels"]) for edge in flow.edges}
        label_sizes = {edge: _label_size(label) for edge, label in labels.items()}
        laid = arrange(sizes, label_sizes, last=(WIN, LOSS))
        self.boxes = [Box(node, _rect(laid.boxes[node]), words[node], faults[node]) for node in flow]
        self.arrows = [
            Arrow(edge, *_line(route), route.upward, flow.edges[edge]["causes"], labels[edge], _rect(route.label))
            for edge, route in laid.routes.items()
        ]
        self.bounds = QRectF()
        for rect in (*(box.rect for box in self.boxes), *(a.path.boundingRect() | a.label_rect for a in self.arrows)):
            self.bounds |= rect

    def box_at(self, point: QPointF) -> Box | None:
        return next((box for box in self.boxes if box.rect.contains(point)), None)

    def paint(self, painter: QPainter, seen: QRectF, selected: Node | None, hovered: Node | None) -> None:
        """The arrows of the box under the pointer, or else of the selected one, stand out."""
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        focus, colours = hovered or selected, current_colours()
        for arrow in sorted(self.arrows, key=lambda arrow: focus in arrow.ends):
            if grown(arrow.path.boundingRect() | arrow.label_rect, _ARROW).intersects(seen):
                lit = focus in arrow.ends
                _paint_arrow(painter, arrow, colours.accent if lit else mixed(colours.ground, colours.muted, 0.8), lit)
        for box in self.boxes:
            if grown(box.rect, 6).intersects(seen):
                _paint_box(painter, box, selected=box.node == selected, hovered=box.node == hovered)


@cache
def _font(style: _Style) -> QFont:
    """Unhinted, so that words wrap in the same places at any zoom."""
    result = font(*style)
    result.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    result.setStyleStrategy(QFont.StyleStrategy.NoSubpixelAntialias)
    return result


@lru_cache(maxsize=4096)
def _measure(text: str, style: _Style, width: float) -> QSizeF:
    size = QFontMetricsF(_font(style)).boundingRect(QRectF(0, 0, width, 0), _WRAPPED, text).size()
    return QSizeF(min(size.width() + 1, width), size.height())


def _card_words(node: Node, problems: tuple[Problem, ...]) -> tuple[_Words, ...]:
    errors = sum(problem.is_error for problem in problems)
    counts = ((errors, "error"), (len(problems) - errors, "warning"))
    faults = ", ".join(counted(count, noun) for count, noun in counts if count)
    lines = (
        (cut_short(node.title, _LONGEST_TITLE), _TITLE, "text", _GLYPH),
        (cut_short(node.text, _LONGEST_TEXT), _TEXT, "text", 0),
        (cut_short(node.small_print, _LONGEST_TEXT), _SMALL, "muted", 0),
        (faults, _SMALL, "danger" if errors else "warning", 0),
    )
    words, top = [], _PAD - 1.0
    for text, style, colour, indent in lines:
        if text:
            width = _CARD_WIDTH - 2 * _PAD - indent
            room = QRectF(_PAD + indent, top, width, _measure(text, style, width).height())
            words.append(_Words(text, style, colour, room))
            top = room.bottom() + _LEADING + 2 * bool(indent)
    return tuple(words)


def _pill_words(node: Node) -> tuple[_Words, ...]:
    title = cut_short(node.title, _LONGEST_TITLE)
    room = QRectF(QPointF(_PAD + _GLYPH, 8), _measure(title, _PILL, _PILL_WORDS))
    return (_Words(title, _PILL, "danger" if node.missing else "text", room),)


def _size(node: Node, words: tuple[_Words, ...]) -> tuple[float, float]:
    last = words[-1].room
    return (_CARD_WIDTH, last.bottom() + _PAD) if node.is_rule else (last.right() + _PAD + 2, last.bottom() + 8)


def _label_size(label: str) -> tuple[float, float]:
    size = _measure(label, _SMALL, _LABEL_WIDTH)
    return (size.width() + 8, size.height() + 2) if label else (0, 0)


def _rect(place: Place) -> QRectF:
    return QRectF(place.x - place.width / 2, place.y - place.height / 2, place.width, place.height)


def _port(box: Place, toward: Place, among: list[Place]) -> float:
    """Lines meet a box side by side, in the order that they come from."""
    ordered = sorted(among, key=lambda place: place.x)
    reach, rank = box.width / 2 - 18, ordered.index(toward)
    step = min(14, 2 * reach / len(ordered))
    return max(box.x - reach + rank * step, min(box.x + reach - (len(ordered) - 1 - rank) * step, toward.x))


def _line(route: Route) -> tuple[QPainterPath, QPointF]:
    """It runs straight down through each row and bends only between rows. Also returns where its head is."""
    upper, *waypoints, lower = route.places
    xs = [_port(upper, waypoints[0], upper.below), *(p.x for p in waypoints), _port(lower, waypoints[-1], lower.above)]
    start, end = QPointF(xs[0], _rect(upper).bottom()), QPointF(xs[-1], _rect(lower).top())
    path = QPainterPath(start)
    for (one, x1), (two, x2) in pairwise(zip(route.places, xs, strict=True)):
        y1 = one.y + one.row_height / 2 + _ARROW * (route.upward and one is upper)
        y2 = two.y - two.row_height / 2 - _ARROW * (not route.upward and two is lower)
        path.lineTo(x1, y1)
        path.cubicTo(x1, (y1 + y2) / 2, x2, (y1 + y2) / 2, x2, y2)
    path.lineTo(end)
    return path, start if route.upward else end


def _paint_arrow(painter: QPainter, arrow: Arrow, colour: Colour, lit: bool) -> None:
    colours, back = current_colours(), _ARROW if arrow.upward else -_ARROW
    painter.setBrush(NO_BRUSH)
    painter.setPen(pen(colour, 1.9 if lit else 1.3, dashes=() if arrow.causes else (5, 4)))
    painter.drawPath(arrow.path)
    painter.setPen(NO_PEN)
    painter.setBrush(QColor(colour))
    painter.drawPolygon(polygon((0, 0), (-4.5, back), (4.5, back)).translated(arrow.tip))
    if arrow.label:
        painter.fillRect(arrow.label_rect, colours.ground)
        painter.setFont(_font(_SMALL))
        painter.setPen(colours.text if lit else colours.muted)
        painter.drawText(arrow.label_rect.adjusted(4, 0, -4, 0), _WRAPPED | Qt.AlignmentFlag.AlignCenter, arrow.label)


def _paint_box(painter: QPainter, box: Box, *, selected: bool, hovered: bool) -> None:
    colours, node = current_colours(), box.node
    glyph, tint_name = LOOKS[box.fault or node.kind]
    tint = getattr(colours, tint_name)
    milestone = node.kind in ("start", "win", "loss")
    radius = 7 if node.is_rule else 15
    if selected:
        painter.setPen(pen(faded(colours.accent, 0.3), 8))
        painter.drawRoundedRect(box.rect, radius, radius)
    border = tint if box.fault or milestone else mixed(colours.line, tint, 0.7 if hovered else 0.3 * node.is_rule)
    painter.setPen(pen(colours.accent if selected else border, 2 if selected else 1.3))
    painter.setBrush(mixed(colours.raised if node.is_rule else colours.panel, tint, 0.16 * milestone))
    painter.drawRoundedRect(box.rect, radius, radius)
    level = box.rect.top() + 16.5 if node.is_rule else box.rect.center().y()
    draw_glyph(painter, glyph, QPointF(box.rect.left() + _PAD + 8, level), 16, tint)
    for words in box.words:
        painter.setFont(_font(words.style))
        painter.setPen(getattr(colours, words.colour))
        painter.drawText(words.room.translated(box.rect.topLeft()), _WRAPPED, words.text)
