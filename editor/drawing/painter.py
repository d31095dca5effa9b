"""Paints a board with a plain `QPainter`, so that the same code serves a window, a picture and a PDF."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from core.board.board import Board
from core.board.plan import Area
from core.board.squares import Edge, Square
from core.mission.scene import DoorState, Scene
from editor.drawing import marks
from editor.drawing.brushwork import Brushwork
from editor.drawing.colours import Colours, faded
from editor.drawing.doors import paint_door
from editor.drawing.fixtures import paint_litter, paint_marker, paint_terminal
from editor.drawing.floors import Floor
from editor.drawing.labels import Label, Signage, paint_alarms
from editor.drawing.notes import note_rect, paint_note
from editor.drawing.pieces import paint_piece
from editor.drawing.shapes import bounds_of, centre_of, grown, pen, rect_of, squares_under
from editor.drawing.walls import Walls

_REACH = 1.5
"""The furthest that anything's glow spreads from its square."""


@dataclass(frozen=True)
class _Stretch:
    area: str
    floor: Floor
    signage: Signage


class BoardPainter:
    """Works out a board's shapes once, and paints them as often as asked. It copes with any unfinished board."""

    def __init__(self, board: Board, *, fragment: bool = False) -> None:
        """A `fragment` is to be shown over another board. It casts no shadow, and its loose ends are no faults."""
        self.board, self._fragment = board, fragment
        layout, plan = board.layout, board.plan
        self._stretches = [stretch for area in plan.areas.values() for stretch in self._stretches_of(area)]
        self._walls = Walls(plan)
        self._doors = [(door, [edge for edge in door.edges if edge.side_by_side]) for door in layout.doors]
        self._fixed = {marker.at for marker in layout.markers} | {terminal.at for terminal in layout.terminals}
        self._doorways = {square for _, edges in self._doors for edge in edges for square in edge}
        starts = (marker.team for marker in layout.markers_of("start") if marker.team)
        self._teams = {team: place for place, team in enumerate(dict.fromkeys(starts))}
        listed: list[Edge] = [*layout.walls, *layout.openings, *(e for door in layout.doors for e in door.edges)]
        self._faults = {square for edge in listed if not plan.is_inner(edge) for square in edge}
        self._notes = [(label, note_rect(label)) for label in layout.labels]
        self._bounds = bounds_of([*plan.tile_at, *self._fixed, *self._faults])
        for _, rect in self._notes:
            self._bounds = self._bounds.united(QRectF(rect.toAlignedRect()))

    def bounds(self, scene: Scene) -> QRectF:
        """The squares that anything is drawn on. Empty for an empty board."""
        return self._bounds.united(bounds_of(piece.at for piece in scene.pieces))

    def labels(self, scene: Scene) -> list[Label]:
        taken = self._taken(scene)
        return [label for stretch in self._stretches if (label := stretch.signage.label(taken))]

    def paint(self, painter: QPainter, scene: Scene, colours: Colours, zoom: float, part: QRectF | None = None) -> None:
        """The board, or what shows in `part`. On `painter` one unit is one square, and that is `zoom` pixels."""
        work, view = Brushwork(painter, colours, zoom), part or self.bounds(scene)
        self.paint_building(work, scene, view)
        self.paint_pieces(work, scene, view, {})

    def paint_building(self, work: Brushwork, scene: Scene, view: QRectF) -> None:
        """All but the pieces, as far as it can be seen in `view`."""
        view = grown(view, _REACH)
        stretches = [stretch for stretch in self._stretches if stretch.floor.bounds.intersects(view)]
        with marks.saved(work.painter):
            if not self._fragment:
                self._walls.paint_halo(work, view)
            for stretch in stretches:
                stretch.floor.paint(work, alarmed=bool(scene.alarms.get(stretch.area)))
                self._light(work, stretch, scene)
            self._walls.paint(work, view)
            if not self._fragment:
                self._paint_faults(work, scene)
            self._paint_signs(work, scene, stretches, view)
            self._paint_doors(work, scene, view)
            for label, rect in self._notes:
                if rect.intersects(view):
                    paint_note(work, label)
            self._paint_fixtures(work, scene, view)

    def paint_pieces(self, work: Brushwork, scene: Scene, view: QRectF, moving: Mapping[str, QPointF]) -> None:
        """`moving` gives, by id, the centres of those that are between squares."""
        view = grown(view, _REACH)
        for piece in sorted(scene.pieces, key=lambda piece: (piece.id in moving, not piece.down)):
            centre = moving.get(piece.id, centre_of(piece.at))
            if view.contains(centre):
                paint_piece(work, piece, centre)

    def _stretches_of(self, area: Area) -> Iterator[_Stretch]:
        """An area's tiles may differ in kind and in TAC. The largest stretch carries the name."""
        plan = self.board.plan
        alike: dict[tuple[str, int], list[Square]] = {}
        for square in area.squares:
            tile = plan.tile_at[square]
            alike.setdefault((tile.kind, tile.tac), []).append(square)
        for place, ((kind, tac), squares) in enumerate(sorted(alike.items(), key=lambda item: -len(item[1]))):
            signage = Signage(plan, squares, "" if place else area.name, tac)
            yield _Stretch(area.id, Floor(squares, hallway=kind == "hallway"), signage)

    def _taken(self, scene: Scene) -> set[Square]:
        written_on = (square for _, rect in self._notes for square in squares_under(rect))
        return self._fixed.union(written_on, (piece.at for piece in scene.pieces))

    def _light(self, work: Brushwork, stretch: _Stretch, scene: Scene) -> None:
        colours, floor = work.colours, stretch.floor
        if not (opacity := work.ornament(8, 16)) or not colours.dark or floor.hallway:
            return
        reach = max(floor.bounds.width(), floor.bounds.height()) * 0.7
        lamp = faded(colours.danger, 0.2) if scene.alarms.get(stretch.area) else faded(colours.lamp, 0.13)
        floor.shine(work, floor.bounds.center(), reach, faded(lamp, opacity))
        for terminal in self.board.layout.terminals:
            if self.board.plan.area_at.get(terminal.at) == stretch.area and terminal.id not in scene.taken_terminals:
                floor.shine(work, centre_of(terminal.at), 4, faded(colours.terminal(terminal.number), 0.2 * opacity))

    def _paint_faults(self, work: Brushwork, scene: Scene) -> None:
        """Frames what stands on no floor, and the ends of edges that cannot be, so that they can be found."""
        adrift = {at for at in self._fixed.union(piece.at for piece in scene.pieces) if at not in self.board.plan}
        with marks.saved(work.painter):
            work.painter.setPen(pen(work.colours.danger, work.at_least(0.05), dashes=(0.15, 0.1)))
            for square in sorted(self._faults | adrift):
                work.painter.drawRect(rect_of(square))

    def _paint_signs(self, work: Brushwork, scene: Scene, stretches: list[_Stretch], view: QRectF) -> None:
        taken = self._taken(scene)
        labels = [stretch.signage.label(taken) for stretch in stretches] if work.zoom > 9 else []
        taken |= self._doorways
        for label in filter(None, labels):
            taken.update(squares_under(label.rect))
            if label.rect.intersects(view):
                label.paint(work)
        for area, count in scene.alarms.items():
            squares = self.board.plan.areas[area].squares if area in self.board.plan.areas else ()
            if count and squares:
                corner = min(squares, key=lambda square: (square in taken, square.row, -square.column))
                paint_alarms(work, centre_of(corner), count)

    def _paint_doors(self, work: Brushwork, scene: Scene, view: QRectF) -> None:
        for door, edges in self._doors:
            if any(view.contains(centre_of(edge.first)) for edge in edges):
                state = scene.doors.get(door.id) or DoorState(door.open, self.board.layout.starts_locked(door))
                paint_door(work, edges, state, door.terminal)

    def _paint_fixtures(self, work: Brushwork, scene: Scene, view: QRectF) -> None:
        for marker in self.board.layout.markers:
            if marker.id not in scene.lifted_markers and view.contains(centre := centre_of(marker.at)):
                team = self._teams.get(marker.team or "", 0)
                secured = marker.id in scene.secured_markers
                paint_marker(work, centre, marker.kind, tag=marker.tag, team=team, secured=secured)
        for terminal in self.board.layout.terminals:
            if view.contains(centre := centre_of(terminal.at)):
                paint_terminal(work, centre, terminal.number, taken=terminal.id in scene.taken_terminals)
        for litter in scene.litter:
            paint_litter(work, litter)
