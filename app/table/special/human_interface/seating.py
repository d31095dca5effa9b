"""Where everything goes on the board, in the units of its smallest size."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from math import inf

from PySide6.QtCore import QPointF, QRectF, QSizeF

from core.rules.human_interface.secrets import SPACES
from core.rules.human_interface.telling.cyber_board import CyberBoard, Place, Target
from core.rules.human_interface.telling.cyber_moves import Move

SMALLEST = QSizeF(790, 506)
MARGIN, HEADING, SIDE_WIDTH = 12, 17, 268
_CARD, _SMALL_CARD = QSizeF(85, 119), QSizeF(40, 56)
_KEY, _GAP = 19, 6
_HEAD, _TILE, _POOL_WIDTH = 56, 124, 138
_ROW = HEADING + _CARD.height() + 2 + _KEY


@dataclass(frozen=True)
class Seat:
    """Something that can be pointed at."""

    rect: QRectF
    holds: Place | Target
    within: Target | None = None
    pitch: float = inf
    """How far it is to the next in its row, which in a long row lies over it."""

    @property
    def acts_as(self) -> Place | Target:
        """A click on a terminal's defender is a click on the terminal."""
        return self.within if self.within and not self.holds.moves else self.holds


class Seating:
    def __init__(self, board: CyberBoard, size: QSizeF) -> None:
        spare = (size.height() - SMALLEST.height()) / 4
        width = size.width() - SIDE_WIDTH - 3 * MARGIN
        self.head = QRectF(MARGIN, 6, size.width() - 2 * MARGIN, _HEAD - 10)
        self.side = QRectF(width + 2 * MARGIN, _HEAD, SIDE_WIDTH, size.height() - _HEAD - _GAP)
        targets = QRectF(MARGIN, _HEAD, width, _TILE)
        pool = min(_POOL_WIDTH, width - SPACES * (_CARD.width() + 10))
        self.network = QRectF(MARGIN, targets.bottom() + 3 + spare, width - pool - _GAP, _ROW)
        self.hand = QRectF(MARGIN, self.network.bottom() + 3 + spare, width, _ROW)
        self.pool = QRectF(targets.right() - pool, self.network.top() + HEADING, pool, _ROW - HEADING)
        self.seats = [
            *_targets(board.targets, targets),
            *_row(board.spaces, self.network, _CARD.width() + 26),
            *_row(board.hand, self.hand, _CARD.width() + 12),
        ]
        self.keys = [key for seat in self.seats for key in _keys(seat)]
        """Each move that has a button, with where that goes and the seat that it belongs to."""

    def after(self, seat: Seat | None, step: int) -> Seat | None:
        """For the arrow keys: the next card or terminal in reading order, or with -1 the one before."""
        full = [each for each in self.seats if isinstance(each.holds, Target) or each.holds.held]
        order = sorted(full, key=lambda each: (max(each.rect.top(), self.network.top()), each.rect.left()))[::step]
        place = next((number for number, each in enumerate(order) if each is seat), -1)
        return order[(place + 1) % len(order)] if order else None

    def at(self, point: QPointF) -> Seat | None:
        return next((seat for seat in reversed(self.seats) if seat.rect.contains(point)), None)


def _targets(targets: Sequence[Target], row: QRectF) -> Iterator[Seat]:
    shares = [1.5 if target.is_network else 1 for target in targets]
    unit, left = min(200, (row.width() + _GAP) / max(sum(shares), 1)), row.left()
    for target, share in zip(targets, shares, strict=True):
        tile = QRectF(left, row.top(), unit * share - _GAP, row.height())
        yield Seat(tile, target)
        pitch = _pitch(len(target.places), tile.width() - 18, _SMALL_CARD.width(), _SMALL_CARD.width() + 7)
        # The first to fight lies on top.
        for number, place in reversed(list(enumerate(target.places))):
            yield Seat(QRectF(tile.topLeft() + QPointF(7 + number * pitch, 41), _SMALL_CARD), place, target)
        left += unit * share


def _row(places: Sequence[Place], row: QRectF, widest: float) -> Iterator[Seat]:
    pitch = _pitch(len(places), row.width(), _CARD.width(), widest)
    for number, place in enumerate(places):
        yield Seat(QRectF(row.topLeft() + QPointF(number * pitch, HEADING), _CARD), place, pitch=pitch)


def _pitch(count: int, room: float, width: float, widest: float) -> float:
    return min(widest, (room - width) / max(count - 1, 1))


def _keys(seat: Seat) -> Iterator[tuple[Move, QRectF, Seat]]:
    """A card's first key is under it, and any more climb over its text."""
    rect, moves = seat.rect, seat.holds.moves
    if isinstance(seat.holds, Target):
        first = QRectF(rect.left() + 6, rect.bottom() - _KEY - 5, rect.width() - 12, _KEY)
    else:
        first = QRectF(rect.left(), rect.bottom() + 2, min(rect.width(), seat.pitch - 2), _KEY)
    step = min(_KEY + 1, (rect.height() - 18) / max(len(moves) - 1, 1))
    for number, move in enumerate(moves):
        key = first.translated(0, -number * step)
        yield move, key.adjusted(0, 0, 0, min(0, step - _KEY) if number else 0), seat
