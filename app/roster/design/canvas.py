"""The graph as its designer has it: cards move, and links are drawn from their ports."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from PySide6.QtCore import QLineF, QPoint, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QContextMenuEvent, QFocusEvent, QKeyEvent, QMouseEvent, QPainter

from app.roster.design.draft import DesignDraft
from app.roster.graph.canvas import StoryGraph
from app.roster.graph.chart import PORTS, Node
from app.roster.graph.drawing import paint_line, result_colour
from app.roster.graph.marks import Mark, Standing
from app.roster.graph.routes import curve
from campaign.design import edits
from campaign.design.checks import Flaw
from campaign.design.model import Chapter, Design, Part, Requirement
from campaign.design.progress import Progress
from core.play.scenario import Result
from editor.drawing.colours import current_colours
from editor.drawing.icons import draw_glyph
from editor.drawing.shapes import pen
from editor.widgets.keys import ARROWS

_PORT, _SNAP, _NUDGE = 9, 8, 32
_CAPTIONS = {"unreachable": "Unreachable", "dead-end": "Dead end", "endless": "Never ends"}


class _Port(NamedTuple):
    node: Node
    result: Result


class _Move(NamedTuple):
    stop: str
    grip: QPointF
    """From the card's corner."""
    places: dict[str, edits.Place]


class DesignCanvas(StoryGraph):
    link_drawn = Signal(str, object, Requirement)
    """Carries the chapter that it is from, and the stop that it is to or else the empty place where it was let go."""
    menu_requested = Signal(QPoint)

    def __init__(self, draft: DesignDraft) -> None:
        super().__init__()
        self._draft = draft
        self._flaws: Sequence[Flaw] = ()
        self._drawn: tuple[Design, dict[str, Mark]] | None = None
        self._wire: tuple[_Port, QPointF] | None = None
        self._move: _Move | None = None
        self.chosen.connect(draft.select)
        draft.loaded.connect(self.fit)
        draft.changed.connect(self._follow)

    @property
    def places(self) -> dict[str, edits.Place]:
        """Of every card, as it is now drawn."""
        return {name: (round(node.rect.x()), round(node.rect.y())) for name, node in self.chart.nodes.items()}

    def show_flaws(self, flaws: Sequence[Flaw]) -> None:
        self._flaws = flaws
        self.faulty_links = {flaw.about for flaw in flaws if isinstance(flaw.about, int)}
        self._follow()

    def port_of(self, chapter: str, result: Result) -> QPoint:
        return self.to_pixel(self.chart.nodes[chapter].port(result))

    def paint_chart(self, painter: QPainter, seen: QRectF) -> None:
        super().paint_chart(painter, seen)
        colours = current_colours()
        for node, result in self._ports():
            painter.setPen(pen(colours.ground, 2))
            painter.setBrush(QColor(result_colour(result)))
            painter.drawEllipse(node.port(result), _PORT, _PORT)
            draw_glyph(painter, "trophy" if result == "win" else "skull", node.port(result), 12, colours.on_accent)
        if self._wire:
            (node, result), end = self._wire
            paint_line(painter, curve(node.port(result), end), result_colour(result), 2.5)

    def words_at(self, point: QPointF) -> str:
        if port := self._port_at(point):
            return f"Drag to what a {port.result} unlocks, or to an empty place to add it."
        part = self._part_at(point)
        flaws = [flaw.message for flaw in self._flaws if flaw.about == part and part is not None]
        return "\n".join(flaws) or super().words_at(point)

    def click_at(self, point: QPointF) -> None:
        self._draft.select(self._part_at(point))

    def begin_drag(self, pixel: QPointF) -> None:
        point = self.to_chart(pixel)
        if port := self._port_at(point):
            self._wire = port, point
        elif node := self.chart.node_at(point):
            self._draft.select(node.stop.id)
            self._move, self._fitted = _Move(node.stop.id, point - node.rect.topLeft(), self.places), False
        else:
            super().begin_drag(pixel)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        super().mouseMoveEvent(event)
        point = self.to_chart(event.position())
        if self._wire:
            self._wire = self._wire[0], point
            self.viewport().update()
        elif self._move:
            self._draw(self._moved_to(self._move, point))
        self.setCursor(Qt.CursorShape.CrossCursor if self._wire or self._port_at(point) else Qt.CursorShape.ArrowCursor)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        super().mouseReleaseEvent(event)
        point, wire, move = self.to_chart(event.position()), self._wire, self._move
        self._drop_everything()
        if move:
            self._draft.change("Move", self._moved_to(move, point), move.stop)
        elif wire and self._port_at(point) != (port := wire[0]):
            target = node.stop.id if (node := self.chart.node_at(point)) else point
            self.link_drawn.emit(port.node.stop.id, target, Requirement(results=(port.result,)))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape and (self._wire or self._move):
            self._drop_everything()
        elif event.key() == Qt.Key.Key_Escape:
            self._draft.select(None)
        elif event.key() in ARROWS and event.modifiers() & Qt.KeyboardModifier.AltModifier:
            self._nudge(*ARROWS[event.key()])
        else:
            super().keyPressEvent(event)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        self._drop_everything()

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        if event.reason() is QContextMenuEvent.Reason.Mouse:
            self.click_at(self.to_chart(event.pos()))
        self.menu_requested.emit(event.globalPos())

    def _nudge(self, across: int, down: int) -> None:
        if isinstance(stop := self.selected, str) and stop in (places := self.places):
            x, y = places[stop]
            places[stop] = x + across * _NUDGE, y + down * _NUDGE
            self._draft.change("Move", edits.placed(self._draft.design, places), stop)

    def _drop_everything(self) -> None:
        self._wire = self._move = None
        self._follow()

    def _follow(self) -> None:
        if self._move is None:
            self._draw(self._draft.design)
        self.select(self._draft.selected)
        self.viewport().update()

    def _draw(self, design: Design) -> None:
        marks = dict.fromkeys(Progress.at_the_start(design).open, Mark(Standing.OPEN, "Open from the start"))
        for flaw in reversed(self._flaws):
            if isinstance(flaw.about, str):
                marks[flaw.about] = Mark(Standing.FAULTY, _CAPTIONS.get(flaw.code, "Has a problem"))
        if self._drawn is None or self._drawn[0] is not design or self._drawn[1] != marks:
            self._drawn = design, marks
            self.show_design(design, self._draft.rules.cards, marks)

    def _moved_to(self, move: _Move, point: QPointF) -> Design:
        corner = (point - move.grip) / _SNAP
        place = round(corner.x()) * _SNAP, round(corner.y()) * _SNAP
        return edits.placed(self._draft.design, move.places | {move.stop: place})

    def _ports(self) -> Iterator[_Port]:
        chapters = (node for node in self.chart.nodes.values() if isinstance(node.stop, Chapter))
        return (_Port(node, result) for node in chapters for result in PORTS)

    def _port_at(self, point: QPointF) -> _Port | None:
        near = (port for port in self._ports() if QLineF(port.node.port(port.result), point).length() <= _PORT + 5)
        return next(near, None)

    def _part_at(self, point: QPointF) -> Part:
        if node := self.chart.node_at(point):
            return node.stop.id
        return arrow.index if (arrow := self.chart.arrow_at(point)) else None
