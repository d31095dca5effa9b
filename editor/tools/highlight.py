"""Finds what is under the pointer, and shows things as picked out."""

from collections.abc import Iterable

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from core.board.squares import Edge
from core.mission.model import Mission
from editor.drawing import marks
from editor.drawing.colours import faded
from editor.drawing.notes import note_rect
from editor.drawing.pointer import Pointer
from editor.drawing.shapes import grown, line_of, rect_of
from editor.edits.things import GROUND, Thing, edges_of, footprint, thing_at

EDGE_REACH = 0.22
"""How near, in squares, the pointer must be to a door or a wall to pick it and not the square."""
_MOST_OUTLINED = 300
"""More things than this are only tinted, which is many times quicker."""


def thing_under(mission: Mission, at: Pointer) -> Thing | None:
    thing = thing_at(mission, at.square, at.edge if at.edge_distance < EDGE_REACH else None)
    if thing and thing.part not in GROUND:
        return thing
    labels = (index for index, label in enumerate(mission.board.labels) if note_rect(label).contains(at.position))
    return next((Thing("labels", index) for index in labels), thing)


def has_something_on(mission: Mission, edge: Edge) -> bool:
    """A door, a wall or an opening."""
    return thing_at(mission, edge.first, edge) != thing_at(mission, edge.first, None)


class Highlight:
    """The outlines of some things, worked out once."""

    def __init__(self, mission: Mission, things: Iterable[Thing]) -> None:
        things = list(things)
        self._floor = frozenset(footprint(mission, (thing for thing in things if thing.part == "tiles")))
        self._raised = frozenset(footprint(mission, (thing for thing in things if thing.part == "heights")))
        self._edges = [edge for thing in things for edge in edges_of(mission, thing)]
        self._frames: list[QRectF] = [note_rect(mission.board.labels[t.index]) for t in things if t.part == "labels"]
        standing = ("terminals", "markers", "opposition", "neutrals", "obstacles")
        self._rings = footprint(mission, (thing for thing in things if thing.part in standing))
        self._tinted: list[QRectF] = []
        if len(self._edges) + len(self._rings) > _MOST_OUTLINED:
            lines = (line_of(edge) for edge in self._edges if edge.side_by_side)
            self._tinted = [grown(QRectF(line.p1(), line.p2()).normalized(), 0.15) for line in lines]
            self._tinted += map(rect_of, self._rings)
            self._edges, self._rings = [], []

    def paint(self, painter: QPainter, colour: str) -> None:
        marks.wash(painter, self._floor, colour, opacity=0.1)
        marks.wash(painter, self._raised, colour, opacity=0.2)
        marks.door_highlight(painter, self._edges, colour)
        for square in self._rings:
            marks.ring(painter, square, colour)
        for rect in self._frames:
            marks.frame(painter, rect, colour)
        with marks.saved(painter):
            painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
            painter.setBrush(faded(colour, 0.45))
            painter.drawRects(self._tinted)
