"""Links doors to the terminals that work their locks."""

from collections.abc import Collection

from PySide6.QtCore import QLineF, QPointF
from PySide6.QtGui import QPainter

from core.board.squares import Edge
from core.files.errors import RefusedError
from core.mission.model import Mission
from editor.document import Edit
from editor.drawing import marks
from editor.drawing.colours import current_colours
from editor.drawing.pointer import Pointer
from editor.drawing.shapes import centre_of, line_of
from editor.edits.edges import link_door
from editor.edits.things import Thing, edges_of
from editor.tools.highlight import Highlight
from editor.tools.strokes import is_click
from editor.tools.tool import Tool

_REACH = 0.9
"""In squares. Nothing else can be picked with this tool, so it need not be aimed well."""


def paint_links(painter: QPainter, mission: Mission, things: Collection[Thing] | None = None) -> None:
    """Those with an end at one of `things`, or by default all."""
    doors: dict[int, list[Thing]] = {}
    for index, linked in enumerate(mission.board.doors):
        if linked.terminal:
            doors.setdefault(linked.terminal, []).append(Thing("doors", index))
    for index, terminal in enumerate(mission.board.terminals):
        if terminal.number in doors:
            source, colour = Thing("terminals", index), current_colours().terminal(terminal.number)
            for door in doors[terminal.number]:
                if things is None or source in things or door in things:
                    marks.cable(painter, _middle(mission, source), _middle(mission, door), colour)


class LinkTool(Tool):
    label, glyph, key = "Link", "link-variant", "L"
    hint = "Click a terminal and a door, or drag between them, to link them. From a door to nothing unlinks it."
    _halfway = False
    """Whether one end has been clicked. The gesture then stays open, like a drag, until the next click."""

    def press(self, at: Pointer) -> None:
        if not self._halfway:
            super().press(at)

    def release(self, at: Pointer) -> str:
        if self.start is None or not self._stays_on_one_end(self.start, at):
            return super().release(at)
        if self._halfway:
            self.cancel()
        else:
            self._halfway = True
        return ""

    def cancel(self) -> None:
        self._halfway = False
        super().cancel()

    def stops_at(self, edge: Edge) -> bool:
        return edge in self.document.board.plan.door_at

    def propose(self, start: Pointer, end: Pointer) -> Edit | None:
        if self.start is None or self._stays_on_one_end(start, end):
            return None
        first, last = self._end_at(start), self._end_at(end)
        if first is None:
            raise RefusedError("Start at a terminal or a door.")
        if self._halfway and last is None and first.part == "terminals":
            return None
        ends = {thing.part: thing for thing in (last, first) if thing}
        if "doors" not in ends or (last and len(ends) < 2):
            raise RefusedError("A link joins a terminal and a door.")
        mission = link_door(self.document.mission, ends["doors"], ends.get("terminals"))
        return Edit("Link door" if last else "Unlink door", mission, (ends["doors"],))

    def paint(self, painter: QPainter) -> None:
        paint_links(painter, self.document.mission)
        super().paint(painter)

    def paint_ghost(self, painter: QPainter, start: Pointer, end: Pointer, colour: str) -> None:
        mission, first, last = self.document.mission, self._end_at(start), self._end_at(end)
        if last is None and first and first.part == "terminals":
            colour = current_colours().accent
        Highlight(mission, filter(None, (first, last))).paint(painter, colour)
        if self.start and first:
            marks.cable(painter, _middle(mission, first), _middle(mission, last) if last else end.position, colour)

    def note(self, start: Pointer, end: Pointer) -> str:
        return self.proposal.name if self.proposal else "Now click the other end" * self._halfway

    def _stays_on_one_end(self, start: Pointer, end: Pointer) -> bool:
        first = self._end_at(start)
        return first is not None and (is_click(start, end) or first == self._end_at(end))

    def _end_at(self, at: Pointer) -> Thing | None:
        mission = self.document.mission
        ends = [Thing("terminals", index) for index in range(len(mission.board.terminals))]
        ends += [Thing("doors", index) for index in range(len(mission.board.doors))]

        def distance(thing: Thing) -> float:
            points = [line_of(edge).center() for edge in edges_of(mission, thing)] or [_middle(mission, thing)]
            return min(QLineF(point, at.position).length() for point in points)

        return min((thing for thing in ends if distance(thing) < _REACH), key=distance, default=None)


def _middle(mission: Mission, thing: Thing) -> QPointF:
    if thing.part == "terminals":
        return centre_of(mission.board.terminals[thing.index].at)
    edges = edges_of(mission, thing)
    return (line_of(edges[0]).center() + line_of(edges[-1]).center()) / 2
