"""Finding room for a card beside what it is about."""

from collections.abc import Sequence
from itertools import product

from PySide6.QtCore import QPointF, QRectF, QSizeF

_GAP = 6
_AREA_PER_PIXEL = 12
"""How much of something it is worth covering, in square pixels, to be one pixel nearer."""
_SHIFTS = (0, 40, 90, 160, 260)


def place(size: QSizeF, subject: QRectF, room: QRectF, shunned: Sequence[tuple[QRectF, float]]) -> QRectF:
    """Within `room` and clear of `subject`, shrunk if it must be. Each thing that is `shunned` has a weight."""
    sides = [side for side in _sides(subject, room) if side.isValid()] or [room]
    scales = [min(1, side.width() / size.width(), side.height() / size.height()) for side in sides]
    best = max(scales)
    size, middle = size * best, subject.center()
    lefts = [subject.right() + _GAP + shift for shift in _SHIFTS]
    tops = [subject.bottom() + _GAP + shift for shift in _SHIFTS]
    lefts += [middle.x() - size.width() / 2, subject.left(), *(2 * middle.x() - x - size.width() for x in lefts)]
    tops += [middle.y() - size.height() / 2, subject.top(), *(2 * middle.y() - y - size.height() for y in tops)]
    corners = {
        (max(side.left(), min(x, side.right() - size.width())), max(side.top(), min(y, side.bottom() - size.height())))
        for side, scale in zip(sides, scales, strict=True)
        if scale == best
        for x, y in product(lefts, tops)
    }
    cards = (QRectF(QPointF(*corner), size) for corner in sorted(corners))
    chosen, least = room, float("inf")
    for cost, card in sorted(((_remoteness(card, middle), card) for card in cards), key=lambda each: each[0]):
        if cost >= least:
            break
        if (total := cost + covered(card, shunned)) < least:
            chosen, least = card, total
    return chosen


def _sides(subject: QRectF, room: QRectF) -> list[QRectF]:
    return [
        room.adjusted(max(0, subject.right() + _GAP - room.left()), 0, 0, 0),
        room.adjusted(0, 0, min(0, subject.left() - _GAP - room.right()), 0),
        room.adjusted(0, max(0, subject.bottom() + _GAP - room.top()), 0, 0),
        room.adjusted(0, 0, 0, min(0, subject.top() - _GAP - room.bottom())),
    ]


def _remoteness(card: QRectF, point: QPointF) -> float:
    across = max(card.left() - point.x(), point.x() - card.right(), 0)
    down = max(card.top() - point.y(), point.y() - card.bottom(), 0)
    return _AREA_PER_PIXEL * (across + down + (card.center() - point).manhattanLength() / 10)


def covered(card: QRectF, shunned: Sequence[tuple[QRectF, float]]) -> float:
    overlaps = ((card.intersected(rect), weight) for rect, weight in shunned if card.intersects(rect))
    return sum(overlap.width() * overlap.height() * weight for overlap, weight in overlaps)
