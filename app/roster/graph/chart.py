"""Where everything in a design's graph lies, in pixels at full size."""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass
from functools import reduce

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QFontMetricsF, QPainterPath, QPainterPathStroker

from app.roster.graph.marks import Mark, Standing
from app.roster.graph.routes import Router
from campaign.design.model import Chapter, Design, Ending, Link
from campaign.design.wording import requirement_words
from core.content.catalogue import Catalogue
from core.play.scenario import Result
from core.rules.registry import find_ruleset
from editor.drawing.fonts import MEDIUM, font
from editor.drawing.shapes import grown
from editor.logic.layers import arrange

CHAPTER, ENDING = QSizeF(168, 148), QSizeF(152, 68)
PORTS: Mapping[Result, float] = {"win": -22, "loss": 22}
"""How far below the middle of a card's right edge."""
LABEL_PIXELS = 13
LABEL_FLAGS = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap
_LABEL_ROOM, _LABEL_LETTERS = QRectF(0, 0, 136, 200), 64


@dataclass(frozen=True)
class Node:
    stop: Chapter | Ending
    rect: QRectF
    mark: Mark

    @property
    def is_secret(self) -> bool:
        return self.mark.standing is Standing.UNKNOWN

    def port(self, result: Result | None) -> QPointF:
        return QPointF(self.rect.right(), self.rect.center().y() + (PORTS[result] if result else 0))


@dataclass(frozen=True)
class Arrow:
    index: int
    """Its link's place in the design."""
    result: Result | None
    """The port that it leaves by."""
    words: str
    path: QPainterPath
    label: QRectF
    followed: bool


class Chart:
    def __init__(
        self, design: Design, cards: Catalogue, marks: Mapping[str, Mark], followed: Collection[Link] = ()
    ) -> None:
        self.design = design
        stops = _stops(design)
        marks = {stop: marks.get(stop, Mark(Standing.PLAIN)) for stop in stops}
        rules, self._words = find_ruleset(design.ruleset), dict[int, str]()
        for index, link in enumerate(design.links):
            if isinstance(chapter := stops.get(link.after), Chapter) and link.unlocks in stops:
                secret = Standing.UNKNOWN in (marks[link.after].standing, marks[link.unlocks].standing)
                self._words[index] = "" if secret else requirement_words(link.when, chapter.mission, rules, cards)
        places = {stop.id: stop.at for stop in stops.values() if stop.at}
        places = places if len(places) == len(stops) else self.tidy_places() | places
        self.nodes = {
            name: Node(stop, QRectF(QPointF(*places[name]), size_of(stop)), marks[name]) for name, stop in stops.items()
        }
        self.arrows = list(self._routed(followed))
        parts = [*(n.rect for n in self.nodes.values()), *(a.path.boundingRect() | a.label for a in self.arrows)]
        self.bounds = reduce(QRectF.united, parts) if parts else QRectF(QPointF(), CHAPTER)

    def tidy_places(self) -> dict[str, tuple[int, int]]:
        """The top left corner of each stop, for a story that reads from left to right."""
        sizes = {name: size_of(stop) for name, stop in _stops(self.design).items()}
        edges: dict[tuple[str, str], tuple[float, float]] = {}
        for index, words in self._words.items():
            link, label = self.design.links[index], _label_size(words)
            if link.after != link.unlocks:
                across, along = edges.get((link.after, link.unlocks), (0, 0))
                edges[link.after, link.unlocks] = across + label.height() + 8, max(along, label.width() + 24, 36)
        # It lays out downward, so widths and heights change places.
        boxes = arrange({name: (size.height() + 24, size.width()) for name, size in sizes.items()}, edges).boxes
        # A loss leaves by the lower port, so fewer arrows cross if what it unlocks lies below.
        links = [self.design.links[index] for index in self._words]
        sag = sum(PORTS[port] * (boxes[k.unlocks].x - boxes[k.after].x) for k in links if (port := _port_of(k)))
        side = -1 if sag < 0 else 1
        return {
            name: (round(box.y - box.row_height / 2), round(side * box.x - sizes[name].height() / 2))
            for name, box in boxes.items()
        }

    def node_at(self, point: QPointF) -> Node | None:
        return next((node for node in reversed(self.nodes.values()) if node.rect.contains(point)), None)

    def arrow_at(self, point: QPointF) -> Arrow | None:
        stroker = QPainterPathStroker()
        stroker.setWidth(14)
        near = (arrow for arrow in self.arrows if grown(arrow.path.controlPointRect(), 8).contains(point))
        on_line = (arrow for arrow in near if stroker.createStroke(arrow.path).contains(point))
        return next((arrow for arrow in self.arrows if arrow.label.contains(point)), None) or next(on_line, None)

    def _routed(self, followed: Collection[Link]) -> Iterator[Arrow]:
        links, nodes = self.design.links, self.nodes
        ports = {index: _port_of(links[index]) if words else None for index, words in self._words.items()}
        starts = {index: nodes[links[index].after].port(port) for index, port in ports.items()}
        arrivals: dict[str, list[int]] = {}
        for index in sorted(starts, key=lambda index: starts[index].y()):
            arrivals.setdefault(links[index].unlocks, []).append(index)
        router = Router([node.rect for node in nodes.values()])
        for index in sorted(starts, key=lambda index: abs(nodes[links[index].unlocks].rect.x() - starts[index].x())):
            link, words = links[index], self._words[index]
            target, others = nodes[link.unlocks].rect, arrivals[link.unlocks]
            offset = (others.index(index) - (len(others) - 1) / 2) * min(20, target.height() / 2 / len(others))
            end = QPointF(target.left() - 9, target.center().y() + offset)
            route = router.route(starts[index], end, _label_size(words), downward=ports[index] == "loss")
            yield Arrow(index, ports[index], words, route.path, route.label, link in followed)


def size_of(stop: Chapter | Ending) -> QSizeF:
    return CHAPTER if isinstance(stop, Chapter) else ENDING


def shortened(words: str) -> str:
    return words if len(words) <= _LABEL_LETTERS else f"{words[: _LABEL_LETTERS - 1]}…"


def _stops(design: Design) -> dict[str, Chapter | Ending]:
    """Of two with one id, the one that play would use."""
    stops: dict[str, Chapter | Ending] = {}
    for stop in design.stops:
        stops.setdefault(stop.id, stop)
    return stops


def _port_of(link: Link) -> Result | None:
    named = [result for result in PORTS if result in link.when.results]
    return named[0] if len(named) == 1 else None


def _label_size(words: str) -> QSizeF:
    if not words:
        return QSizeF(0, 0)
    return QFontMetricsF(font(LABEL_PIXELS, MEDIUM)).boundingRect(
        _LABEL_ROOM, LABEL_FLAGS, shortened(words)
    ).size() + QSizeF(16, 6)
