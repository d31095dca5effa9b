"""The building on screen, kept as a quilt of pictures, so that a frame paints only what is new."""

from dataclasses import dataclass, replace
from functools import reduce
from itertools import product
from math import ceil, floor, inf
from time import perf_counter

from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPixmap

from core.board.squares import MAX_SIDE
from editor.drawing import marks
from editor.drawing.brushwork import Brushwork
from editor.drawing.building import Building, paint_elements
from editor.drawing.colours import Colours, faded
from editor.drawing.elements import Element
from editor.drawing.shapes import grown, pen

_PATCH = 192
"""The length of a patch's side, in pixels."""
_BLEED = 4
"""The dots that are painted all round a patch and not shown, since Qt misplaces lines at a picture's very edge."""
_SHARPENING = 0.004
"""The seconds for which a hurried frame goes on starting new patches."""

_Place = tuple[int, int]
"""A patch's column and row. The first has its corner at A1's."""


@dataclass(frozen=True)
class Finish:
    """All that a picture depends on, besides what it shows."""

    colours: Colours
    zoom: float
    ratio: float
    """The screen's dots to a pixel."""
    grid: bool


class Backdrop:
    def __init__(self, *, gradual: bool = False) -> None:
        """If it is `gradual`, a large change is painted over a few frames, with the old patches standing in."""
        self._gradual = gradual
        self._quilt: _Quilt | None = None
        self._last_whole: _Quilt | None = None
        """The last that filled the view."""

    @property
    def sharp(self) -> bool:
        """Whether the last frame needed no stand-in from another zoom."""
        return self._quilt is self._last_whole

    @property
    def is_behind(self) -> bool:
        """Whether the last frame showed anything as it used to be."""
        return self._quilt is not None and self._quilt.is_behind

    def paint(self, painter: QPainter, building: Building, finish: Finish, view: QRectF, *, hurried: bool) -> None:
        """Covers `view`. If `hurried`, the picture from another zoom stands in for what there is no time to paint."""
        if self._quilt is None or self._quilt.finish != finish:
            self._quilt = _Quilt(finish, building)
        quilt, earlier = self._quilt, None if self.sharp else self._last_whole
        stand_in = earlier if hurried and earlier and earlier.can_stand_in(building, finish) else None
        if quilt.cover(view, building, _SHARPENING if stand_in else inf, gradual=self._gradual):
            self._last_whole = quilt
        elif stand_in:
            painter.fillRect(view, QColor(finish.colours.ground))
            stand_in.paint_stretched(painter, view)
        quilt.paint(painter, view)


@dataclass(frozen=True)
class _Patch:
    elements: list[Element]
    picture: QPixmap


class _Quilt:
    """The patches of one finish. Each is always painted whole, so the picture never depends on how it came about."""

    def __init__(self, finish: Finish, building: Building) -> None:
        self.finish, self._building = finish, building
        self._dots = round(_PATCH * finish.ratio)
        self._side = self._dots / finish.ratio / finish.zoom
        """In squares."""
        self._shown = QRectF(_BLEED, _BLEED, self._dots, self._dots)
        self._patches: dict[_Place, _Patch] = {}
        self._outdated: set[_Place] = set()
        self.is_behind = False

    def can_stand_in(self, building: Building, finish: Finish) -> bool:
        return building is self._building and finish == replace(self.finish, zoom=finish.zoom)

    def cover(self, view: QRectF, building: Building, seconds: float, *, gradual: bool) -> bool:
        """Makes the patches that `view` lacks, from its middle outward. False if time ran out first."""
        start, near = perf_counter(), self._places(grown(view, self._side))
        self._patches = {place: self._patches[place] for place in near if place in self._patches}
        self._outdated &= self._patches.keys()
        if building is not self._building:
            self._outdated |= self._touched_by(building)
            self._building = building
        places = sorted(
            self._places(view), key=lambda place: QLineF(self._rect(place).center(), view.center()).length()
        )
        missing = [place for place in places if place not in self._patches]
        outdated = [place for place in places if place in self._outdated]
        self.is_behind = not self._make(outdated, start + _SHARPENING if gradual else inf)
        return self._make(missing, start + seconds)

    def paint(self, painter: QPainter, view: QRectF) -> None:
        """Dot for dot, where one of the painter's squares is this quilt's zoom."""
        ratio, origin = self.finish.ratio, painter.worldTransform().map(QPointF())
        left, top = floor(origin.x() * ratio + 0.5), floor(origin.y() * ratio + 0.5)
        with marks.saved(painter):
            painter.resetTransform()
            for column, row in self._places(view):
                if patch := self._patches.get((column, row)):
                    corner = QPointF(left + column * self._dots, top + row * self._dots)
                    painter.drawPixmap(corner / ratio, patch.picture, self._shown)

    def paint_stretched(self, painter: QPainter, view: QRectF) -> None:
        for place, patch in self._patches.items():
            if view.intersects(rect := self._rect(place)):
                painter.drawPixmap(rect, patch.picture, self._shown)

    def _touched_by(self, building: Building) -> set[_Place]:
        rects = {place: self._rect(place) for place in self._patches}
        whole = reduce(QRectF.united, rects.values(), QRectF())
        changes = building.changes_since(self._building, whole, self.finish.zoom)
        return {place for place, rect in rects.items() if any(map(rect.intersects, changes))}

    def _make(self, places: list[_Place], deadline: float) -> bool:
        """At least one, and then as many as there is time for. Returns whether that was all."""
        for number, place in enumerate(places):
            if number and perf_counter() > deadline:
                return False
            self._patches[place] = self._patch(self._rect(place), self._patches.get(place))
            self._outdated.discard(place)
        return True

    def _places(self, view: QRectF) -> list[_Place]:
        columns = range(floor(view.left() / self._side), ceil(view.right() / self._side))
        rows = range(floor(view.top() / self._side), ceil(view.bottom() / self._side))
        return list(product(columns, rows))

    def _rect(self, place: _Place) -> QRectF:
        return QRectF(place[0] * self._side, place[1] * self._side, self._side, self._side)

    def _patch(self, rect: QRectF, outdated: _Patch | None) -> _Patch:
        finish = self.finish
        elements = self._building.elements(rect, finish.zoom)
        if outdated and outdated.elements == elements:
            return outdated
        picture = QPixmap(self._dots + 2 * _BLEED, self._dots + 2 * _BLEED)
        picture.setDevicePixelRatio(finish.ratio)
        picture.fill(QColor(finish.colours.ground))
        with QPainter(picture) as painter:
            corner = (rect.topLeft() * finish.zoom * finish.ratio).toPoint()
            painter.translate((self._shown.topLeft() - corner) / finish.ratio)
            painter.scale(finish.zoom, finish.zoom)
            work = Brushwork(painter, finish.colours, finish.zoom)
            if finish.grid:
                _paint_grid(work, grown(rect, 1))
            paint_elements(work, elements, rect)
        return _Patch(elements, picture)


def _paint_grid(work: Brushwork, view: QRectF) -> None:
    view = view.intersected(QRectF(QPointF(-MAX_SIDE, -MAX_SIDE), QPointF(MAX_SIDE, MAX_SIDE)))
    if view.isEmpty() or not (opacity := work.detail(3, 14)):
        return
    lines = [QLineF(x, view.top(), x, view.bottom()) for x in range(ceil(view.left()), floor(view.right()) + 1)]
    lines += [QLineF(view.left(), y, view.right(), y) for y in range(ceil(view.top()), floor(view.bottom()) + 1)]
    work.painter.setPen(pen(faded(work.colours.line, 0.45 * opacity), work.at_least(0)))
    work.painter.drawLines(lines)
