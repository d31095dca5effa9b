"""Finds each arrow a way between the cards, and its label a place of its own."""

from collections.abc import Iterator, Sequence
from itertools import chain
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QPainterPath

from editor.drawing.shapes import grown

_TURN = 46
_LANE = 18
_SIDESTEPS = (0, *(side * step for step in range(1, 25) for side in (1, -1)))


class Route(NamedTuple):
    path: QPainterPath
    label: QRectF
    probes: Sequence[QRectF]
    """What must be clear of cards."""
    lane: QRectF = QRectF()
    """Its straight run, if it has one."""


class Router:
    """Arrows leave and arrive heading right."""

    def __init__(self, cards: Sequence[QRectF]) -> None:
        self._cards = [grown(card, 8) for card in cards]
        self._taken: list[QRectF] = []

    def route(self, start: QPointF, end: QPointF, label: QSizeF, downward: bool) -> Route:
        """A detour goes `downward` or upward, if either would do."""
        margin = label.width() + _TURN
        left, right = min(start.x(), end.x()) - margin, max(start.x(), end.x()) + margin
        cards, taken = (
            [r for r in each if r.right() > left and r.left() < right] for each in (self._cards, self._taken)
        )

        def is_clear(route: Route) -> bool:
            own = (route.label, route.lane)
            return not any(r.intersects(part) for part in own for r in taken) and not any(
                card.intersects(part) for part in (*own, *route.probes) for card in cards
            )

        ways = chain(_curves(start, end, label), _detours(start, end, label, downward))
        first = next(ways)
        route = next(filter(is_clear, chain([first], ways)), first)
        self._taken += [grown(route.label, 3), route.lane]
        return route


def curve(start: QPointF, end: QPointF, bow: float = 0) -> QPainterPath:
    reach = max(_TURN, (end.x() - start.x()) / 2)
    path = QPainterPath(start)
    path.cubicTo(start + QPointF(reach, bow), end + QPointF(-reach, bow), end)
    return path


def _curves(start: QPointF, end: QPointF, label: QSizeF) -> Iterator[Route]:
    if end.x() - start.x() > _TURN:
        for bow in (0, 36, -36, 72, -72):
            path = curve(start, end, bow)
            probes = [_about(path.pointAtPercent(step / 20), QSizeF(2, 2)) for step in range(4, 17)]
            yield Route(path, _about(path.pointAtPercent(0.5), label), probes)


def _detours(start: QPointF, end: QPointF, label: QSizeF, downward: bool) -> Iterator[Route]:
    forward = end.x() - start.x() > 5 * _TURN
    enter, leave = (start.x() + 2.4 * _TURN, end.x() - 2.4 * _TURN) if forward else (start.x(), end.x())
    swing = QPointF(_TURN * 1.2, 0)
    back = swing if forward else -swing
    for step in _SIDESTEPS:
        y = (start.y() + end.y()) / 2 + step * _LANE * (1 if downward else -1)
        one, two = QPointF(enter, y), QPointF(leave, y)
        path = QPainterPath(start)
        path.cubicTo(start + swing, one - back, one)
        path.lineTo(two)
        path.cubicTo(two + back, end - swing, end)
        middle = (one + two) / 2
        yield Route(path, _about(middle, label), (), _about(middle, QSizeF(abs(leave - enter) + 1, _LANE - 2)))


def _about(centre: QPointF, size: QSizeF) -> QRectF:
    return QRectF(centre - QPointF(size.width(), size.height()) / 2, size)
