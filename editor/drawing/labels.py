"""Room names, TAC and alarm counts, each put where it covers no wall, door or token."""

from collections.abc import Hashable, Iterable, Iterator, Set
from dataclasses import dataclass, replace
from functools import cached_property
from heapq import nsmallest

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor

from core.board.plan import FloorPlan
from core.board.squares import Square
from editor.drawing.brushwork import Brushwork
from editor.drawing.colours import faded, mixed
from editor.drawing.fonts import BLACK, BOLD
from editor.drawing.icons import draw_glyph
from editor.drawing.lettering import Lettering
from editor.drawing.marks import saved
from editor.drawing.shapes import bounds_of, grown, pen, squares_under

LEGIBLE = 9
"""The zoom at which labels begin to show."""
_NAME = Lettering(0.39, BOLD, spacing=0.05)
_TAC = Lettering(0.33, BOLD, spacing=0.04)
_ALARMS = Lettering(0.42, BLACK)
_HEIGHT = 0.76
_SMALL = 0.7
"""How far a name may shrink before it is cut short instead."""
_SQUARES_TRIED = 64
_CLEARANCES = (0.45, 0.14)
"""From walls and doors. The first clears a door's padlock; the second is for cramped rooms, and avoids doorways."""


@dataclass(frozen=True)
class Label:
    name: str
    tac: str
    scale: float = 1
    upright: bool = False
    """It reads down the page, to fit a narrow hallway."""
    centre: tuple[float, float] = (0, 0)

    @cached_property
    def rect(self) -> QRectF:
        length = max(_NAME.width(self.name), _TAC.width(self.tac)) * self.scale
        depth = _HEIGHT * self.scale * (1 if self.name and self.tac else 0.5 if self.name else 0.4)
        width, height = (depth, length) if self.upright else (length, depth)
        return QRectF(self.centre[0] - width / 2, self.centre[1] - height / 2, width, height)


def paint_label(work: Brushwork, label: Label) -> None:
    painter, colours, opacity = work.painter, work.colours, work.detail(LEGIBLE, 15)
    with saved(painter):
        painter.translate(*label.centre)
        painter.rotate(90 if label.upright else 0)
        painter.scale(label.scale, label.scale)
        if label.name:
            ink = faded(mixed(colours.text, colours.muted, 0.3), opacity)
            _NAME.draw(painter, label.name, QPointF(0, -0.21 if label.tac else 0), ink)
        _TAC.draw(painter, label.tac, QPointF(0, 0.24 if label.name else 0), faded(colours.muted, opacity))


class Signage:
    """Finds the place for one floor's label: as near its middle as there is room."""

    def __init__(self, plan: FloorPlan, squares: Iterable[Square], name: str, tac: int | None) -> None:
        """The squares are all of one area."""
        self._squares = own = frozenset(squares)
        doors = [edge for edge in plan.door_at if not own.isdisjoint(edge)]
        self._doorways = frozenset(square for edge in doors for square in edge)
        self._barriers = frozenset(filter(plan.is_inner, filter(own.issuperset, (*doors, *plan.layout.walls))))
        self._whole = Label(" ".join(name.upper().split()), "" if tac is None else f"TAC {tac}".replace("-", "−"))
        self._latest: tuple[Set[Square], Label | None] | None = None

    @property
    def circumstances(self) -> Hashable:
        """Two that have the same find the same places."""
        return self._whole, self._squares, self._doorways, self._barriers

    def label(self, taken: Set[Square]) -> Label | None:
        """None if there is nothing to say, or no room even for the TAC."""
        in_the_way = self._squares & taken
        if self._latest is None or self._latest[0] != in_the_way:
            self._latest = in_the_way, self._place(in_the_way)
        return self._latest[1]

    def _place(self, taken: Set[Square]) -> Label | None:
        bounds = bounds_of(self._squares)
        for label, clearance in self._forms(max(bounds.width(), bounds.height())):
            if not (label.name or label.tac):
                break
            if label.rect.width() + 2 * clearance > bounds.width():
                continue
            if label.rect.height() + 2 * clearance > bounds.height():
                continue
            for centre in self._centres:
                rect = label.rect.translated(*centre)
                if taken.isdisjoint(squares_under(grown(rect, 0.1))) and self._is_open(rect, clearance):
                    return replace(label, centre=centre)
        return None

    def _forms(self, longest: float) -> Iterator[tuple[Label, float]]:
        """From the best to the barest, each with the distance that it keeps from walls."""
        whole = self._whole
        for clearance in _CLEARANCES:
            for scale, upright in ((1, False), (0.85, False), (1, True), (_SMALL, False), (_SMALL, True)):
                yield replace(whole, scale=scale, upright=upright), clearance
        room = min(longest, _NAME.width(whole.name) * _SMALL)
        while (room := room * 0.75) > 1:
            for upright in (False, True):
                yield Label(_NAME.elided(whole.name, room / _SMALL), whole.tac, _SMALL, upright), _CLEARANCES[-1]
        yield Label("", whole.tac, _SMALL), _CLEARANCES[-1]

    @cached_property
    def _centres(self) -> list[tuple[float, float]]:
        """Every half square near the middle, nearest first."""
        x, y = (sum(values) / len(values) for values in zip(*self._squares, strict=True))
        near = nsmallest(_SQUARES_TRIED, self._squares, key=lambda s: ((s.column - x) ** 2 + (s.row - y) ** 2, s))
        points = [(column + across, row + down) for column, row in near for across in (0, 0.5) for down in (0, 0.5)]
        return sorted(points, key=lambda point: (point[0] - x - 0.5) ** 2 + (point[1] - y - 0.5) ** 2)

    def _is_open(self, rect: QRectF, clearance: float) -> bool:
        under = set(squares_under(grown(rect, clearance)))
        if clearance < _CLEARANCES[0] and not under.isdisjoint(self._doorways):
            return False
        return under <= self._squares and not any(map(under.issuperset, self._barriers))


def paint_alarms(work: Brushwork, centre: QPointF, count: int) -> None:
    painter, colours = work.painter, work.colours
    with saved(painter):
        painter.translate(centre)
        work.glow(QPointF(), 1.1, colours.danger, 0.35)
        painter.setPen(pen(colours.danger, 0.04))
        painter.setBrush(QColor(colours.ground))
        painter.drawRoundedRect(QRectF(-0.41, -0.27, 0.82, 0.54), 0.14, 0.14)
        draw_glyph(painter, "alarm-light", QPointF(-0.18, -0.01), 0.38, colours.danger)
        lettering = _ALARMS if count < 10 else replace(_ALARMS, size=0.6 / len(str(count)))
        lettering.draw(painter, str(count), QPointF(0.19, 0), colours.text)
