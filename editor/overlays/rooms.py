"""The rooms, and the ways that lead from one to another."""

from __future__ import annotations

import networkx as nx
from PySide6.QtCore import QPointF, QRectF

from core.board.passages import room_graph
from core.board.work import Work
from core.script.wording import counted, listed
from editor.drawing.pointer import Pointer
from editor.drawing.shapes import grown, rect_of
from editor.overlays.clearings import Clearings
from editor.overlays.figures import Figures, middle_of
from editor.overlays.inks import Badge, Ink, Stroke, Tint
from editor.overlays.overlay import Diagram, Overlay, Reading
from editor.overlays.question import Question

_ROOM = Badge(lambda colours: colours.accent, sample="3")
_SEALED = Badge(lambda colours: colours.danger, hollow=True)
_WAYS = {
    "Unlocked": Stroke(lambda colours: colours.accent, 0.08),
    "Locked": Stroke(lambda colours: colours.warning, 0.08, (0.26, 0.14)),
    "Lift": Stroke(lambda colours: colours.teams[1], 0.08, (0.08, 0.14)),
}
_NODE = Stroke(lambda colours: colours.accent, 0.05, halo=False)
_HERE = Tint(lambda colours: colours.accent, 0.14)


def _draw(question: Question) -> Work[Diagram]:
    areas, locked = question.board.plan.areas, question.locked_doors
    graph = room_graph((yield from question.passages()))
    figures, clearings, hubs, used = Figures(), Clearings(question), {}, set()
    for done, area in enumerate(graph):
        yield done / len(graph)
        names = clearings.names(area) or [rect_of(clearings.middle_of(areas[area].squares))]
        hubs[area] = grown(names[0], 0.16)
        figures.box(_NODE, hubs[area])
        figures.badge(
            _ROOM if graph.degree(area) else _SEALED, clearings.corner_of(grown(hubs[area], 0.14)), graph.degree(area)
        )
    for one, other, edge in graph.edges(data=True):
        passage = edge["passage"]
        used.add(kind := "Lift" if passage is None else "Locked" if passage.door in locked else "Unlocked")
        if passage is None:
            figures.line(_WAYS[kind], [_rim(hubs[one], hubs[other].center()), _rim(hubs[other], hubs[one].center())])
        else:
            middle = middle_of(passage.edges)
            figures.line(_WAYS[kind], [_rim(hubs[one], middle), middle, _rim(hubs[other], middle)])

    def read(at: Pointer) -> Reading | None:
        if (area := question.board.plan.area_at.get(at.square)) is None:
            return None
        here = Figures()
        here.wash(_HERE, areas[area].squares)
        onward = listed([areas[other].name for other in graph[area]])
        return Reading(f"{areas[area].name} {f'leads to {onward}' if onward else 'has no way in or out'}.", here)

    legend: list[tuple[Ink, str]] = [(_ROOM, "Ways out"), *((way, kind) for kind, way in _WAYS.items() if kind in used)]
    return Diagram(_summary(graph), figures, legend, read)


def _rim(box: QRectF, toward: QPointF) -> QPointF:
    """Where a line from the middle of a box leaves it."""
    offset = toward - box.center()
    return box.center() + offset / max(1, 2 * abs(offset.x()) / box.width(), 2 * abs(offset.y()) / box.height())


def _summary(graph: nx.MultiGraph[str]) -> str:
    rooms, ways, parts = len(graph), graph.number_of_edges(), nx.number_connected_components(graph)
    dead_ends = sum(graph.degree(area) == 1 for area in graph)
    counts = (rooms, "room"), (ways, "way"), (ways - rooms + parts, "loop"), (dead_ends, "dead end")
    apart = f", in {parts} parts that do not join" if parts > 1 else ""
    return f"{listed([counted(*count) for count in counts])}{apart}."


ROOMS = Overlay(
    "Room graph",
    "graph-outline",
    "Alt+6",
    "Every room, and each door, opening or lift that leads to another.",
    _draw,
)
