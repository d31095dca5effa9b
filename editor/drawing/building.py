"""All that is drawn of a board but its pieces, as a list of elements."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from PySide6.QtCore import QRectF

from core.board.board import Board
from core.board.layout import Layout
from core.board.squares import Square
from core.mission.scene import DoorState, Scene
from editor.drawing import marks
from editor.drawing.brushwork import Brushwork
from editor.drawing.doors import door_rect, paint_door
from editor.drawing.elements import Element
from editor.drawing.fixtures import paint_litter, paint_marker, paint_terminal
from editor.drawing.floors import Lighting, paint_floor
from editor.drawing.labels import LEGIBLE, Label, paint_alarms, paint_label
from editor.drawing.notation import Notation
from editor.drawing.notes import note_rect, paint_note
from editor.drawing.platforms import paint_inches
from editor.drawing.relief import Relief
from editor.drawing.scenery import paint_label_on, paint_pictured_floor, paint_plated_label, paint_surround, scenery_of
from editor.drawing.shapes import bounds_of, centre_of, grown, pen, rect_of, squares_under
from editor.drawing.stretches import stretches_of
from editor.drawing.tile_art import paint_art
from editor.drawing.walls import Walls, paint_casing, paint_halo, paint_walls

_SPILL = 0.15
"""How far, in squares, a line or a letter may stray from the rectangle that it belongs to."""
_GLOW = 0.65
"""The same for a glow."""
_THIN_LINES = 2
"""The same in pixels, for lines that keep their width as the view zooms out."""

_Placed = tuple[QRectF, Element]
"""With a rectangle that holds all that it paints."""


class Shell:
    """What no game changes."""

    def __init__(self, board: Board, notation: Notation) -> None:
        self.board, self.notation, plan = board, notation, board.plan
        areas = plan.areas.values()
        self.stretches = [each for area in areas for each in stretches_of(plan, area, always_tac=notation.tac)]
        self.relief = Relief(plan)
        self.walls = Walls(plan, (stretch.floor.border for stretch in self.stretches))
        self.scenery = scenery_of(board.layout.backdrop)


class Building:
    """A board at one moment. `teams` and `fragment` are as for `BoardPainter`."""

    def __init__(self, shell: Shell, scene: Scene, teams: Sequence[str], *, fragment: bool) -> None:
        self.scene = scene
        self._board, self._stretches, self._walls = shell.board, shell.stretches, shell.walls
        self._teams, self._fragment, layout = teams, fragment, shell.board.layout
        self._scenery, self._relief, self._notation = shell.scenery, shell.relief, shell.notation
        self._with_art = {square for art in scene.art for square in art.squares}
        self._standing = fixed_squares(layout).union(piece.at for piece in scene.pieces)
        self._standing.update(litter.at for litter in scene.litter)
        self._taken = self._standing.union(*(squares_under(note_rect(note)) for note in layout.labels))
        figures = shell.relief.figures(self._taken)
        self._taken.update(figures, shell.relief.brinks)
        self._floors = [*self._surround(), *self._lit_floors()]
        self._faults = [] if fragment else list(self._framed_faults())
        self._fittings = [(_round(at), Element(paint_inches, centre_of(at), inches)) for at, inches in figures.items()]
        self._fittings += [*self._alarms(), *self._doors(), *self._notes(), *self._markers(), *self._tokens()]

    def labels(self, view: QRectF | None = None) -> list[Label]:
        """Of the floors in `view`, or of all."""
        stretches = (each for each in self._stretches if view is None or view.intersects(each.floor.bounds))
        return [label for stretch in stretches if (label := stretch.signage.label(self._taken))]

    def elements(self, view: QRectF, zoom: float) -> list[Element]:
        """What shows in `view`, from the bottom up. While these stay equal, so does the picture."""
        view, has_art = grown(view, _THIN_LINES / zoom), bool(self.scene.art)
        walls, labels = self._walls.near(view), self.labels(view) if zoom > LEGIBLE else []
        return [
            *([] if self._fragment else [Element(paint_halo, walls.outer)]),
            *_within(view, self._floors),
            *self._relief.near(view),
            *([Element(paint_casing, walls, on_paper_too=has_art)] if self._scenery or has_art else []),
            Element(paint_walls, walls),
            *_within(view, self._faults),
            *(self._sign(label) for label in labels if view.intersects(grown(label.rect, _SPILL))),
            *_within(view, self._fittings),
        ]

    def changes_since(self, earlier: "Building", view: QRectF, zoom: float) -> list[QRectF]:
        """Rectangles that hold all that looks different in `view`."""
        if earlier._walls is not self._walls or earlier.scene.art != self.scene.art:
            return [view]
        margin = _THIN_LINES / zoom
        before, now = (building._placed(grown(view, margin)) for building in (earlier, self))
        changed = [*(each for each in before if each not in now), *(each for each in now if each not in before)]
        return [grown(rect, margin) for rect, _ in changed]

    def _placed(self, view: QRectF) -> list[_Placed]:
        labels = [(grown(label.rect, _SPILL), self._sign(label)) for label in self.labels(view)]
        return [each for each in (*self._floors, *self._faults, *labels, *self._fittings) if view.intersects(each[0])]

    def _sign(self, label: Label) -> Element:
        if self._with_art and not self._with_art.isdisjoint(squares_under(label.rect)):
            return Element(paint_plated_label, label)
        pictured = self._scenery and self._scenery.rect.intersects(label.rect)
        return Element(paint_label_on if pictured else paint_label, label)

    def _surround(self) -> Iterator[_Placed]:
        if self._scenery:
            yield self._scenery.rect, Element(paint_surround, self._scenery)

    def _lit_floors(self) -> Iterator[_Placed]:
        scene, area_at = self.scene, self._board.plan.area_at
        lit = [terminal for terminal in self._board.layout.terminals if terminal.id not in scene.taken_terminals]
        for stretch in self._stretches:
            screens = tuple((each.at, each.number) for each in lit if area_at.get(each.at) == stretch.area)
            lighting = Lighting(bool(scene.alarms.get(stretch.area)), screens)
            reach = grown(stretch.floor.bounds, _SPILL)
            if self._scenery and self._scenery.rect.intersects(stretch.floor.bounds):
                yield reach, Element(paint_pictured_floor, stretch.floor, lighting, self._scenery)
            else:
                yield reach, Element(paint_floor, stretch.floor, lighting)
            if art := [each for each in scene.art if not each.squares.isdisjoint(stretch.floor.squares)]:
                yield reach, Element(paint_art, stretch.floor, art, alarmed=lighting.alarmed)

    def _framed_faults(self) -> Iterator[_Placed]:
        """What stands on no floor, and the ends of edges that cannot be, so that they can be found."""
        adrift = {square for square in self._standing if square not in self._board.plan}
        for square in sorted(loose_ends(self._board) | adrift):
            yield _round(square), Element(_paint_fault, square)

    def alarm_counts(self) -> Iterator[tuple[Square, int]]:
        """Each with the square that it is written on."""
        areas = self._board.plan.areas
        for area, count in self.scene.alarms.items():
            if count and area in areas and areas[area].squares:
                yield self._free_corner(areas[area].squares), count

    def _alarms(self) -> Iterator[_Placed]:
        for corner, count in self.alarm_counts():
            yield _round(corner), Element(paint_alarms, centre_of(corner), count)

    def _free_corner(self, squares: Sequence[Square]) -> Square:
        doorways = (edge for door in self._board.layout.doors for edge in door.edges if edge.side_by_side)
        taken = self._taken.union(*doorways, *(squares_under(label.rect) for label in self.labels(bounds_of(squares))))
        return min(squares, key=lambda square: (square in taken, square.row, -square.column))

    def _doors(self) -> Iterator[_Placed]:
        layout = self._board.layout
        for door in layout.doors:
            if edges := [edge for edge in door.edges if edge.side_by_side]:
                state = self.scene.doors.get(door.id) or DoorState(door.open, layout.starts_locked(door))
                yield door_rect(edges), Element(paint_door, edges, state, door.terminal)

    def _notes(self) -> Iterator[_Placed]:
        for note in self._board.layout.labels:
            # Accents piled on a letter can rise well out of the frame.
            yield grown(note_rect(note), 1), Element(paint_note, note)

    def _markers(self) -> Iterator[_Placed]:
        owners = {team: place for place, team in enumerate(self._teams)} if len(self._teams) > 1 else {}
        for marker in self._board.layout.markers:
            if marker.id not in self.scene.lifted_markers:
                owner = owners.get(marker.team or "") if marker.kind in ("start", "exit") else None
                element = Element(
                    paint_marker,
                    centre_of(marker.at),
                    marker.kind,
                    tag=marker.tag,
                    icon=self._notation.marker_icons.get(marker.kind, ""),
                    team=owner or 0,
                    numbered=owner is not None,
                    secured=marker.id in self.scene.secured_markers,
                )
                yield _round(marker.at), element

    def _tokens(self) -> Iterator[_Placed]:
        for terminal in self._board.layout.terminals:
            taken = terminal.id in self.scene.taken_terminals
            centre, holder = centre_of(terminal.at), self.scene.holders.get(terminal.id)
            yield _round(terminal.at), Element(paint_terminal, centre, terminal.number, taken=taken, holder=holder)
        for litter in self.scene.litter:
            yield _round(litter.at), Element(paint_litter, litter)


def paint_elements(work: Brushwork, elements: Sequence[Element], view: QRectF) -> None:
    work = replace(work, view=grown(view, _THIN_LINES / work.zoom))
    with marks.saved(work.painter):
        for element in elements:
            element.paint(work)


def fixed_squares(layout: Layout) -> set[Square]:
    return {*(marker.at for marker in layout.markers), *(each.at for each in layout.terminals), *layout.obstacles}


def loose_ends(board: Board) -> set[Square]:
    """The squares of each height that has no floor, and of each wall, opening or door that lacks it on a side."""
    layout = board.layout
    listed = [*layout.walls, *layout.openings, *(edge for door in layout.doors for edge in door.edges)]
    raised = {square for height in layout.heights for square in height.squares if square not in board.plan}
    return raised | {square for edge in listed if not board.plan.is_inner(edge) for square in edge}


def _within(view: QRectF, placed: Sequence[_Placed]) -> list[Element]:
    meets = view.intersects
    return [element for reach, element in placed if meets(reach)]


def _round(square: Square) -> QRectF:
    return grown(rect_of(square), _GLOW)


def _paint_fault(work: Brushwork, square: Square) -> None:
    with marks.saved(work.painter):
        work.painter.setPen(pen(work.colours.danger, work.at_least(0.05), dashes=(0.15, 0.1)))
        work.painter.drawRect(rect_of(square))
