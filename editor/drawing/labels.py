"""Room names, TAC and alarm counts, each on a strip of squares that nothing else is using."""

from collections.abc import Iterator, Sequence, Set
from dataclasses import dataclass, replace

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor

from core.board.plan import EdgeKind, FloorPlan
from core.board.squares import Edge, Square
from editor.drawing.brushwork import Brushwork
from editor.drawing.colours import faded, mixed
from editor.drawing.fonts import BLACK, BOLD
from editor.drawing.icons import draw_glyph
from editor.drawing.lettering import Lettering
from editor.drawing.marks import saved
from editor.drawing.shapes import centre_of, pen

_NAME = Lettering(0.39, BOLD, spacing=0.05)
_TAC = Lettering(0.33, BOLD, spacing=0.04)
_ALARMS = Lettering(0.42, BLACK)
_MARGIN = 0.3
_SMALLEST = 0.72
"""How far a name may shrink before it is cut short instead."""

_Strip = tuple[Square, ...]


@dataclass(frozen=True)
class Label:
    name: str
    tac: str
    squares: _Strip
    """Left to right, or top to bottom for a label that reads down a narrow hallway."""
    scale: float = 1

    def paint(self, work: Brushwork) -> None:
        painter, colours = work.painter, work.colours
        if not (opacity := work.detail(9, 15)):
            return
        first, last = self.squares[0], self.squares[-1]
        with saved(painter):
            painter.translate((centre_of(first) + centre_of(last)) / 2)
            painter.rotate(90 if first.row != last.row else 0)
            painter.scale(self.scale, self.scale)
            if self.name:
                _NAME.draw(
                    painter, self.name, QPointF(0, -0.2), faded(mixed(colours.text, colours.muted, 0.3), opacity)
                )
            _TAC.draw(painter, self.tac, QPointF(0, 0.25 if self.name else 0), faded(colours.muted, opacity))


class Signage:
    """Finds the place for one floor's label: as near its middle as there is room."""

    def __init__(self, plan: FloorPlan, squares: Sequence[Square], name: str, tac: int) -> None:
        self._plan = plan
        self._squares = frozenset(squares)
        self._name, self._tac = " ".join(name.upper().split()), f"TAC {tac}".replace("-", "−")
        self._middle = sum(map(centre_of, squares), QPointF()) / len(squares)
        self._latest: tuple[Set[Square], Label | None] | None = None

    def label(self, taken: Set[Square]) -> Label | None:
        """None if there is no free square at all."""
        in_the_way = self._squares & taken
        if self._latest is None or self._latest[0] != in_the_way:
            self._latest = in_the_way, self._place(self._squares - in_the_way)
        return self._latest[1]

    def _place(self, free: Set[Square]) -> Label | None:
        level, upright = list(self._strips(free, 1, 0)), list(self._strips(free, 0, 1))
        if not level:
            return None
        width = max(_NAME.width(self._name), _TAC.width(self._tac))
        for strips, scale in ((level, 1), (level, 0.86), (upright, 1), (level, _SMALLEST), (upright, _SMALLEST)):
            length = int(width * scale + 2 * _MARGIN) + 1
            if fitting := [strip for strip in strips if len(strip) >= length]:
                return Label(self._name, self._tac, self._most_central(fitting, length), scale)
        longest = max(level + upright, key=len)
        label = Label("", self._tac, longest, _SMALLEST)
        room = (len(longest) - 2 * _MARGIN) / _SMALLEST
        return replace(label, name=_NAME.elided(self._name, room)) if len(longest) > 1 else label

    def _most_central(self, strips: Sequence[_Strip], length: int) -> _Strip:
        """One square longer than is needed, where that centres it better."""
        x, y = 2 * self._middle.x() - 1, 2 * self._middle.y() - 1

        def distance(part: _Strip) -> float:
            return (part[0].column + part[-1].column - x) ** 2 + (part[0].row + part[-1].row - y) ** 2

        parts = (s[i : i + n] for s in strips for n in (length, length + 1) for i in range(len(s) - n + 1))
        return min(parts, key=distance)

    def _strips(self, free: Set[Square], across: int, down: int) -> Iterator[_Strip]:
        """The unbroken lines of free squares, which no wall or door crosses."""
        seen = set()
        for square in sorted(free):
            if square in seen:
                continue
            strip = [square]
            while (after := strip[-1].shifted(across, down)) in free and self._is_clear(Edge(strip[-1], after)):
                strip.append(after)
            seen.update(strip)
            yield tuple(strip)

    def _is_clear(self, edge: Edge) -> bool:
        return self._plan.kind(edge) is EdgeKind.FREE


def paint_alarms(work: Brushwork, centre: QPointF, count: int) -> None:
    painter, colours = work.painter, work.colours
    with saved(painter):
        painter.translate(centre)
        work.glow(QPointF(), 1.1, colours.danger, 0.35)
        painter.setPen(pen(colours.danger, 0.04))
        painter.setBrush(QColor(colours.ground))
        painter.drawRoundedRect(QRectF(-0.43, -0.27, 0.86, 0.54), 0.14, 0.14)
        draw_glyph(painter, "alarm-light", QPointF(-0.18, -0.01), 0.4, colours.danger)
        lettering = _ALARMS if count < 10 else replace(_ALARMS, size=0.66 / len(str(count)))
        lettering.draw(painter, str(count), QPointF(0.2, 0), colours.text)
